import { hash } from "node:crypto";
import {
  block,
  call,
  declare,
  either,
  ending,
  freshId,
  holding,
  int,
  known,
  leave,
  loop,
  not,
  operation,
  variable,
  when,
} from "../../compiler/build.js";
import type { Node } from "../../compiler/form.js";
import type { Term, TermOf, Variable } from "../../language/tree/terms.js";
import { NOBODY } from "./facts.js";
import type { Lower } from "./folds.js";
import { field, run } from "./lifted.js";
import type { Lowering } from "./lowering.js";
import { type Sized, sized } from "./numbers.js";
import { holdingAll } from "./rolls.js";
import { freeIn, parted } from "./settled.js";

const HALVES = [0, 1] as const;

/** What a number at that place is multiplied by, for each half of a key. They are odd, and as good as random. */
export function factorsAt(place: number | string): number[] {
  const digest = hash("sha256", String(place), "buffer");
  return HALVES.map((half) => digest.readInt32LE(4 * half) | 1);
}

/** The term and all its parts, without those of its readings. */
function termsIn(term: Term): Term[] {
  const terms = new Set([term]);
  // A set's loop also visits what is added on the way.
  for (const { parts } of terms) for (const part of parts) terms.add(part);
  return [...terms];
}

function readsFight(term: Term): boolean {
  if (term.kind === "fact") return term.fact !== "name";
  return term.kind === "reading" || (term.kind === "fold" && term.group !== undefined);
}

/** What needs no roll is worked out first. The average is kept under those values, and is found only if they are new. */
export function lowerAverage(lowering: Lowering, { parts, line, isSure }: TermOf<"average">, lower: Lower): Sized {
  const { settled, rest } = parted(parts[0]);
  const [names, terms] = [[...freeIn(rest)], termsIn(rest)];
  const canKeep = !terms.some(readsFight);
  if (isSure && !canKeep) return lower(lowering, parts[0]);
  const lets = settled.map(([name, term]) => lowering.declare(name, lower(lowering, term)));
  const values = names.map((name) => lowering.homeOf(name));
  const { name, place } = lowering.shared.averageOf((inner) => routineOf(inner, rest, names, values, lower));

  const isGiven = (term: Term): boolean => term.kind === "number" || names.includes(term as Variable);
  const everyFormula = terms.filter(({ kind }) => kind === "formula");
  const formulas = everyFormula.filter((formula) => formula.parts.every(isGiven));
  const readsSheets = terms.some(
    (term) => ["formula", "field", "fact"].includes(term.kind) || (term.kind === "fold" && !term.isPool),
  );
  const keyOf = (half: number): Node => {
    const words = [
      ...values.map(({ node }, i) => {
        if (names[i].holds === "pool") return run("keyOfPool", node, int(half));
        return node.type === "real" ? run("keyOfReal", node, int(half)) : node;
      }),
      ...formulas.map((formula) => {
        const [dice, owner, self, target = NOBODY] = formula.parts.map((part) => lower(lowering, part).node);
        return run("keyOfFormula", dice, owner, self, target, int(half));
      }),
      ...(readsSheets ? [field("Matchup.number", known("matchup"))] : []),
    ];
    const start = int(factorsAt(`average ${place}`)[half]);
    return words.reduce((key, word, i) => operation("+", key, operation("*", word, int(factorsAt(i)[half]))), start);
  };
  const found = (key: Node[]): Node => call("int", `apart.${name}`, [...key, ...values.map(({ node }) => node)]);
  const [anew, hasNames] = [() => found([int(0), int(0)]), field("Matchup.hasNamedFormulas", known("matchup"))];
  const lookedUp = (): Node =>
    holdingAll(HALVES.map(keyOf), (key) => holding(run("findKept", ...key), (held) => either(held, held, found(key))));
  // What the other formulas name would be no part of the key.
  const kept = !canKeep
    ? anew()
    : formulas.length < everyFormula.length
      ? either(hasNames, anew(), lookedUp())
      : lookedUp();
  lowering.steps += values.length;
  return sized(ending(...lets, run("useKept", kept, int(line ?? 0))));
}

/** Takes the two halves of the key, and then the values. */
function routineOf(lowering: Lowering, term: Term, names: readonly Variable[], values: readonly Sized[], lower: Lower) {
  const [one, two, weighing, done] = [variable("int"), variable("int"), variable("int"), freshId()];
  const given = values.map(({ node }) => variable(node.type));
  for (const [i, name] of names.entries()) lowering.bind(name, sized(given[i], values[i].size));
  const path = lowering.body(() => {
    const [counting, value] = lowering.repeated(int(1), undefined, () => lower(lowering, term).node);
    return ending(counting, value);
  });
  const body = ending(
    declare(weighing, run("beginWeighing")),
    block([loop(when(not(run("nextPath", weighing, path)), leave(done)))], "void", done),
    run("endWeighing", weighing, one, two),
  );
  return { parameters: [one, two, ...given].map((each) => ({ variable: each })), type: "int", body } as const;
}
