import { chooserNote, choosersOf } from "../../results/choosers.js";
import type { Results } from "../../results/results.js";
import { isRanked } from "../../scenario/matchups.js";

/** Says whose play a run's figures rest on. */
export function learnHint({ matchups }: Pick<Results, "matchups">): string {
  const choosers = choosersOf(matchups);
  return (
    chooserNote(choosers) +
    (choosers.expert || isRanked(matchups) ? "" : " To see what better players would find, use fairfight learn.")
  );
}
