import type { Results } from "../../results/results.js";

/** Says what a run's figures rest on, beyond their intervals. */
export function learnHint({ matchups }: Pick<Results, "matchups">): string {
  return matchups.some(({ learning }) => learning)
    ? "Experts played, who are a lower bound on the best play. The intervals allow for their luck."
    : "These figures rest on the tactics as written. To see what better players would find, use fairfight learn.";
}
