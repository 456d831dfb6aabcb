import { byName, matchupKey, rankedSides } from "../scenario/matchups.js";
import type { Outcomes } from "../statistics/intervals.js";
import { type MatchupResult, outcomesOf } from "./matchup-result.js";

/** As much of a matchup's result as says who won. */
export type Tallied = Pick<MatchupResult, "a" | "b" | "fights" | "aWins" | "bWins" | "draws" | "learning" | "dummy">;

/** Two different sides, in name order, with their matchup: or both, if they met both ways round. */
export interface HeadToHead<Result extends Tallied = Tallied> {
  readonly a: string;
  readonly b: string;
  readonly matchups: readonly Result[];
}

export function headToHeadsOf<Result extends Tallied>(matchups: readonly Result[]): HeadToHead<Result>[] {
  const headToHeads = new Map<string, HeadToHead<Result>>();
  for (const matchup of matchups) {
    if (rankedSides(matchup).length < 2 || matchup.dummy) continue;
    const [a, b] = [matchup.a, matchup.b].sort(byName);
    const key = matchupKey({ a, b });
    headToHeads.set(key, { a, b, matchups: [...(headToHeads.get(key)?.matchups ?? []), matchup] });
  }
  return [...headToHeads.values()];
}

/** One side's outcomes in each matchup between the two. */
export function outcomesIn({ matchups }: HeadToHead, name: string): Outcomes[] {
  return matchups.map((matchup) => outcomesOf(matchup, matchup.a === name ? "a" : "b"));
}
