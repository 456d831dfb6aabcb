import { ending, holding, int } from "../../compiler/build.js";
import type { Node } from "../../compiler/form.js";
import type { Term, TermOf, Variable } from "../../language/tree/terms.js";
import type { Lowering } from "./lowering.js";
import { type Sized, sized } from "./numbers.js";
import { holdingAll } from "./rolls.js";

// Which numbers come of dice, so that a replay can tell a roll with its bonus and what it was against.

/** Where a number comes from. */
export interface Origin {
  /** The rolls that may go into it, each by its number. */
  readonly rolls: ReadonlySet<number>;
  /** It is those rolls, added up, and a bonus. */
  readonly isSum: boolean;
}

/** For each test of which is greater, the words for a tie that fails it. */
const ORDERINGS: Readonly<Record<string, string>> = {
  "<=": "",
  ">=": "",
  "<": "is not under",
  ">": "is not over",
  isUnder: "",
  isOver: "",
};
const UNROLLED: Origin = { rolls: new Set(), isSum: true };
/** A line cannot tell more, and a long chain of values would otherwise gather them without bound. */
const MOST_ROLLS = 50;

const isZero = (term: Term): boolean => term.kind === "number" && term.value === 0;
const isRoll = (term: Term): boolean =>
  term.kind === "roll" ||
  term.kind === "pool" ||
  term.kind === "chance" ||
  (term.kind === "formula" && (term.use === "roll" || term.use === "dice"));

/** The parts that a term's value is the sum of, or one of, unchanged. */
function summed(term: Term): readonly Term[] {
  const { parts } = term;
  switch (term.kind) {
    case "chain":
      return term.operators.every((each) => each === "+" || each === "-")
        ? parts.filter((_, i) => term.operators[i - 1] !== "-")
        : [];
    case "choice":
      return parts.filter((_, i) => i % 2 === 1 || i === parts.length - 1);
    case "apply":
      return term.name === "totalOfPool" || (term.name === "max" && parts.length === 2 && isZero(parts[0]))
        ? parts
        : [];
    case "let":
    case "within":
    case "told":
      return parts;
    default:
      return [];
  }
}

/** Of the terms of one game. They are met in the order in which they are worked out. */
export class Origins {
  private readonly all: Origin[] = [];
  private readonly known = new Map<Term, Origin>();

  at(number: number): Origin {
    return this.all[number];
  }

  numberOf(term: Term): number {
    return this.all.push(this.of(term)) - 1;
  }

  /** With `isAgain`, the variable may also still hold what it did. */
  name(variable: Variable, value: Term, isAgain = false): void {
    const origins = [this.of(value), ...(isAgain ? [this.of(variable)] : [])];
    this.known.set(
      variable,
      together(
        origins,
        origins.every(({ isSum }) => isSum),
      ),
    );
  }

  of(term: Term): Origin {
    if (term.kind === "variable" || term.kind === "average") return this.known.get(term) ?? UNROLLED;
    const origin = this.known.get(term) ?? this.find(term);
    this.known.set(term, origin);
    return origin;
  }

  private find(term: Term): Origin {
    if (isRoll(term)) return { rolls: new Set([this.known.size]), isSum: term.kind !== "chance" };
    if (term.kind === "let") {
      for (const [i, variable] of term.variables.entries()) this.name(variable, term.parts[i]);
      return this.of(term.parts[term.variables.length]);
    }
    const added = new Set(summed(term));
    const rolled = term.parts.filter((part) => this.of(part).rolls.size > 0);
    // What only picks among the values, as whether a hit is critical does, is no part of their sum.
    const values = term.kind === "choice" && rolled.some((part) => added.has(part)) ? [...added] : rolled;
    return together(
      values.map((part) => this.of(part)),
      values.every((part) => added.has(part) && this.of(part).isSum),
    );
  }
}

function together(origins: readonly Origin[], isSum: boolean): Origin {
  const rolls = origins.flatMap((each) => [...each.rolls]);
  return rolls.length === 0 ? UNROLLED : { rolls: new Set(rolls.slice(-MOST_ROLLS)), isSum };
}

function isRolled({ origins }: Lowering, term: Term): boolean {
  return origins !== undefined && origins.of(term).rolls.size > 0;
}

/** Its place among the origins, or -1 if it rests on no roll. */
export function originOf(lowering: Lowering, term: Term): Node {
  return int(isRolled(lowering, term) ? (lowering.origins as Origins).numberOf(term) : -1);
}

function withTold(lowering: Lowering, node: Node, method: string, given: (value: Node) => Node[]): Node {
  return holding(node, (value) =>
    ending(
      lowering.tell(method, () => given(value)),
      value,
    ),
  );
}

/** Tells what a roll, or a step's amount, came to. */
export function toldOrigin(lowering: Lowering, term: Term, value: Sized): Sized {
  const { origins } = lowering;
  if (!origins || !(isRoll(term) || (term.kind === "told" && !term.isFlag)) || !isRolled(lowering, term)) return value;
  const origin = int(origins.numberOf(term));
  const method = term.kind === "told" ? "addsUp" : term.kind === "pool" ? "keeps" : "falls";
  return sized(
    withTold(lowering, value.node, method, (held) => [origin, held]),
    value.size,
  );
}

/** Tells the two sides of a test of a roll. One against 0 only asks whether there is anything. */
export function toldComparison(
  lowering: Lowering,
  term: TermOf<"apply">,
  parts: readonly Sized[],
  compare: (parts: readonly Sized[]) => Sized,
): Sized {
  const { origins } = lowering;
  if (!origins || !(term.name in ORDERINGS) || term.parts.some(isZero) || !isRolled(lowering, term))
    return compare(parts);
  const told = (held: Node[]): Node =>
    ending(
      lowering.tell("compares", () => [
        ...held.flatMap((value, i) => [int(origins.numberOf(term.parts[i])), value]),
        lowering.text(ORDERINGS[term.name]),
      ]),
      compare(held.map((value, i) => sized(value, parts[i].size))).node,
    );
  return sized(
    holdingAll(
      parts.map(({ node }) => node),
      told,
    ),
    1,
  );
}

/** Tells that a condition which rests on a roll is settled. */
export function toldTest(lowering: Lowering, term: Term, node: Node): Node {
  return isRolled(lowering, term) ? withTold(lowering, node, "decides", () => []) : node;
}
