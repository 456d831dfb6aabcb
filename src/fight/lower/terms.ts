import {
  as,
  block,
  both,
  call,
  either,
  ending,
  freshId,
  holding,
  int,
  leave,
  load,
  not,
  operation,
  real,
  when,
  widest,
} from "../../compiler/build.js";
import type { Node, Operator } from "../../compiler/form.js";
import { itemOf } from "../../compiler/layout.js";
import type { Term, TermOf } from "../../language/tree/terms.js";
import { LIMITS } from "../../limits.js";
import { lowerAverage } from "./averages.js";
import { FACTS, NOBODY } from "./facts.js";
import { eachOfPool, lowerFold } from "./folds.js";
import { field, run } from "./lifted.js";
import type { Lowering } from "./lowering.js";
import {
  ANY_SIZE,
  asInt,
  isInt,
  kindOfTable,
  LONGEST_ROW,
  ranged,
  row,
  type Sized,
  sized,
  wholeOf,
} from "./numbers.js";
import { typeOfStored } from "./records.js";
import { toldComparison, toldOrigin } from "./rolled.js";
import { lowerRoll, MOST_FACE } from "./rolls.js";
import { holdsPool } from "./settled.js";

const STEPS_OF_POOL = 64;

const flag = (node: Node): Sized => sized(node, 1);

/** The code for a term. A pool is released as soon as it has been read. */
export function lower(lowering: Lowering, term: Term): Sized {
  const { pools } = lowering;
  lowering.steps++;
  // The variables of a formula are traced before the tests that read them.
  lowering.origins?.of(term);
  const value = toldOrigin(lowering, term, valueIn(lowering, term));
  if (lowering.pools === pools || holdsPool(term)) return value;
  lowering.pools = pools;
  const released = (mark: Node): Node => holding(value.node, (result) => ending(run("release", mark), result));
  return sized(holding(run("markScratch"), released), value.size);
}

export function nodeOf(lowering: Lowering, term: Term): Node {
  return lower(lowering, term).node;
}

function valueIn(lowering: Lowering, term: Term): Sized {
  const { constants, shared } = lowering;
  const parts = (): Sized[] => term.parts.map((part) => lower(lowering, part));
  const first = (): Node => nodeOf(lowering, term.parts[0]);
  switch (term.kind) {
    case "number":
      return constants.number(term.value);
    case "text":
      return sized(lowering.text(term.text, term.isApart));
    case "variable":
      return lowering.homeOf(term);
    case "let":
      return withVariables(lowering, term);
    case "choice":
      return chosen(parts());
    case "logic": {
      const [goesOn, settled] = term.operator === "or" ? [(test: Node) => test, int(1)] : [not, int(0)];
      const tests = parts();
      if (term.operator === "and" && tests.length <= LONGEST_ROW)
        return flag(tests.map(({ node }) => node).reduceRight((rest, test) => both(test, rest)));
      return chosen(
        tests.flatMap((test, i) => (i < tests.length - 1 ? [flag(goesOn(test.node)), flag(settled)] : [test])),
      );
    }
    case "chain":
      return row(parts(), (place) => term.operators[place]);
    case "apply":
      return toldComparison(lowering, term, parts(), (given) => applied(term, given));
    case "within":
      return within(lowering, term, parts()[0]);
    case "divisor": {
      const [{ node, size }] = parts();
      const isNothing = (value: Node): Node => (value.type === "int" ? not(value) : run("isNothing", value));
      return sized(
        holding(node, (value) => ending(when(isNothing(value), lowering.fail(term.failure, value)), value)),
        size,
      );
    }
    case "fold":
      return lowerFold(lowering, term, lower);
    case "made": {
      lowering.pools++;
      lowering.steps += STEPS_OF_POOL;
      return sized(run(term.by, ...parts().map(({ node }) => asInt(node)), int(term.line ?? 0)));
    }
    case "each":
      return eachOfPool(lowering, term, lower);
    case "average":
      return lowerAverage(lowering, term, lower);
    case "lookup": {
      const [{ type, size }, table, place] = [
        kindOfTable(term.table),
        constants.table({ values: term.table, type: kindOfTable(term.table).type }),
        asInt(first()),
      ];
      return sized(type === "int" ? run("intAt", table, place) : itemOf(type, table, place), size);
    }
    case "row":
      lowering.steps += term.starts.length >> 2;
      return wholeOf(
        run("rowOfNumber", constants.table({ values: term.starts, type: "real" }), first()),
        term.starts.length,
      );
    case "field":
      return ranged(
        load(typeOfStored(term.field), shared.keys.get(term.field.key) as string, first()),
        term.field.size,
      );
    case "fact": {
      const [read, size = LIMITS.life] = FACTS[term.fact];
      const given = term.parts.map((part) =>
        part.kind === "number" && Number.isInteger(part.value) ? int(part.value) : nodeOf(lowering, part),
      );
      return ranged(read(...given), size);
    }
    case "reading": {
      const { name, type, size, steps } = shared.asked(term.reading);
      lowering.steps += steps;
      const [fighter, other = sized(NOBODY)] = parts();
      return sized(call(type, name, [fighter.node, other.node]), size);
    }
    case "told": {
      const [{ node, size }, forWhom = sized(int(0))] = parts();
      const given = (value: Node) => () => [
        lowering.text(term.label),
        lowering.text(term.isFlag ? "flag" : "number"),
        value,
        forWhom.node,
      ];
      return sized(
        lowering.isTold ? holding(node, (value) => ending(lowering.tell("cameTo", given(value)), value)) : node,
        size,
      );
    }
    case "given":
      return sized(
        call(
          "real",
          term.routine,
          parts().map(({ node }) => field("Fighter.number", node)),
        ),
      );
    default:
      return lowerRoll(lowering, term, (part) => lower(lowering, part));
  }
}

function withVariables(lowering: Lowering, { variables, parts }: TermOf<"let">): Sized {
  const given = variables.map((name, i) => {
    const value = lower(lowering, parts[i]);
    return name.holds === "fighter" ? lowering.declareForAll(name, value) : lowering.declare(name, value);
  });
  const { node, size } = lower(lowering, parts[variables.length]);
  return sized(block([...given, node], node.type), size);
}

/** Tests and values by turns, and a last value. */
function chosen(parts: readonly Sized[]): Sized {
  const values = parts.filter((_, i) => i % 2 === 1 || i === parts.length - 1);
  const [type, size] = [
    widest(values.map(({ node }) => node)),
    values.reduce((most, each) => Math.max(most, each.size), 0),
  ];
  const last = as(type, parts[parts.length - 1].node);
  const pairs = values.slice(0, -1).map(({ node }, i) => [parts[2 * i].node, as(type, node)]);
  if (pairs.length <= LONGEST_ROW)
    return sized(
      pairs.reduceRight((rest, [test, value]) => either(test, value, rest), last),
      size,
    );
  const label = freshId();
  return sized(block([...pairs.map(([test, value]) => when(test, leave(label, value))), last], type, label), size);
}

const BETWEEN_INTS: Readonly<Record<string, Operator>> = { isUnder: "<", isOver: ">", isNear: "==" };

function applied({ name }: TermOf<"apply">, parts: readonly Sized[]): Sized {
  const [x, y] = parts;
  const nodes = parts.map(({ node }) => node);
  switch (name) {
    case "min":
    case "max":
      return row(parts, () => name);
    case "abs":
      return sized(
        isInt(x)
          ? holding(x.node, (held) => operation("max", held, operation("-", int(0), held)))
          : operation(name, x.node),
        x.size,
      );
    case "power":
      return sized(run("host.power", ...nodes));
    case "isUnder":
    case "isOver":
    case "isNear":
      return flag(parts.every(isInt) ? operation(BETWEEN_INTS[name], ...nodes) : run(name, ...nodes));
    case "floored":
    case "ceiled":
    case "rounded":
      return isInt(x) ? x : wholeOf(run(name, x.node), x.size + 2);
    case "remainder":
      return parts.every(isInt) ? wholeOf(run(name, ...nodes), y.size) : sized(run(name, ...nodes));
    case "root":
    case "inParts":
    case "totalOfPool":
      return sized(run(name, ...nodes));
    case "sizeOfPool":
    case "faceOfPool":
      return sized(run(name, ...nodes.map(asInt)), MOST_FACE);
    default:
      return flag(operation(name, ...nodes));
  }
}

function within(lowering: Lowering, { least, most, isWhole, failure }: TermOf<"within">, given: Sized): Sized {
  const size = Math.min(given.size, Math.max(-least, most));
  const check = (value: Node): Node => {
    const bound = (number: number): Node => (value.type === "int" ? int(Math.trunc(number)) : real(number));
    // A gap in a chart is no number at all, and so within no bounds.
    const reach = most === Number.MAX_VALUE && value.type === "real" ? ANY_SIZE : given.size;
    const tests = [
      ...(reach > -least ? [operation(">=", value, bound(least))] : []),
      ...(reach > most ? [operation("<=", value, bound(most))] : []),
      ...(isWhole && value.type === "real" && lowering.mayMeetFractions
        ? [operation("==", operation("floor", value), value)]
        : []),
    ];
    const result = isWhole ? wholeOf(value, size).node : value;
    return tests.length === 0
      ? result
      : ending(when(not(tests.reduce((all, test) => both(all, test))), lowering.fail(failure, value)), result);
  };
  return sized(holding(given.node, check), size);
}
