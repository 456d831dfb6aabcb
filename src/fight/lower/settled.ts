import { type Term, type Variable, variable } from "../../language/tree/terms.js";
import { onceEach } from "../../once-each.js";

/** What is averaged, cut in two. */
export interface Parted {
  /** What needs no roll and cannot fail, in the order in which it is to be worked out. */
  readonly settled: readonly (readonly [Variable, Term])[];
  /** All the rest, which reads those by their variables. */
  readonly rest: Term;
}

const ROLLS: ReadonlySet<string> = new Set(["roll", "pool", "chance"]);
const MAY_FAIL: ReadonlySet<string> = new Set(["within", "divisor", "formula"]);

function declaredBy(term: Term): readonly Variable[] {
  if (term.kind === "let") return term.variables;
  if (term.kind === "successes") return [term.face, term.bound];
  return term.kind === "fold" || term.kind === "each" ? [term.item] : [];
}

export function holdsPool(term: Term): boolean {
  if (term.kind === "let") return holdsPool(term.parts[term.variables.length]);
  if (term.kind === "fact") return term.fact === "list";
  return ["pool", "made", "each"].includes(term.kind) || (term.kind === "variable" && term.holds === "pool");
}

/** The variables that a term reads and does not itself declare. */
export const freeIn = onceEach((term: Term): ReadonlySet<Variable> => {
  const free = new Set(term.kind === "variable" ? [term] : term.parts.flatMap((part) => [...freeIn(part)]));
  for (const own of declaredBy(term)) free.delete(own);
  return free;
});

/** Why a term cannot be worked out ahead. A fighter that a formula is given may be read after the formula's own term. */
const hindrancesIn = onceEach((term: Term): { readonly rolls: boolean; readonly mustStay: boolean } => {
  const ofParts = term.parts.map(hindrancesIn);
  const isRoll = ROLLS.has(term.kind) || (term.kind === "made" && term.by === "rollBestSet");
  // Its address says nothing of its cards.
  const isPile = term.kind === "fact" && term.fact === "cards";
  const namesFighter = term.kind === "let" && term.variables.some(({ holds }) => holds === "fighter");
  return {
    rolls: isRoll || (term.kind !== "average" && ofParts.some(({ rolls }) => rolls)),
    mustStay: MAY_FAIL.has(term.kind) || isPile || namesFighter || ofParts.some(({ mustStay }) => mustStay),
  };
});

export function parted(whole: Term): Parted {
  const settled: [Variable, Term][] = [];
  const inner = new Set<Variable>();
  const isSettled = (term: Term): boolean =>
    !hindrancesIn(term).rolls && !hindrancesIn(term).mustStay && ![...freeIn(term)].some((each) => inner.has(each));

  function restOf(term: Term): Term {
    if (term.kind === "number" || term.kind === "variable") return term;
    if (isSettled(term)) {
      const name = variable(holdsPool(term) ? "pool" : "other");
      settled.push([name, term]);
      return name;
    }
    if (term.kind !== "let") {
      for (const own of declaredBy(term)) inner.add(own);
      return { ...term, parts: term.parts.map(restOf) };
    }
    const staying: [Variable, Term][] = [];
    for (const [i, name] of term.variables.entries()) {
      const value = restOf(term.parts[i]);
      if (isSettled(value)) settled.push([name, value]);
      else staying.push([name, value]);
      if (!isSettled(value)) inner.add(name);
    }
    const result = restOf(term.parts[term.variables.length]);
    if (staying.length === 0) return result;
    return { ...term, variables: staying.map(([name]) => name), parts: [...staying.map(([, value]) => value), result] };
  }

  // Twice, since a part may be left with nothing to wait for once its own parts have been moved.
  return { settled, rest: restOf(restOf(whole)) };
}
