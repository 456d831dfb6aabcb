import { plus, type Whole } from "./whole.js";

/** How the side that runs a gauntlet fared in one of its encounters. */
export interface EncounterTally {
  readonly name: string;
  readonly reached: number;
  readonly passed: number;
  /** Its "life", its "fighters" who are in, and each resource, before its rest, summed over the fights that passed. */
  readonly left: readonly { readonly name: string; readonly sum: Whole; readonly squares: Whole }[];
}

export function mergeEncounters(x: EncounterTally, y: EncounterTally): EncounterTally {
  const left = x.left.map(({ name, sum, squares }, i) => {
    return { name, sum: plus(sum, y.left[i].sum), squares: plus(squares, y.left[i].squares) };
  });
  return { name: x.name, reached: x.reached + y.reached, passed: x.passed + y.passed, left };
}
