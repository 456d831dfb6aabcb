import { byName, matchupKey } from "../scenario/matchups.js";
import type { Outcomes } from "./intervals.js";
import { type MatchupResult, outcomesOf } from "./matchup-result.js";

/** As much of a matchup's result as says who won. */
export type Tallied = Pick<MatchupResult, "a" | "b" | "fights" | "aWins" | "bWins" | "draws">;

/** Two different sides, in name order, with their matchup: or both, if they met both ways round. */
export interface Pairing<Result extends Tallied = Tallied> {
  readonly a: string;
  readonly b: string;
  readonly matchups: readonly Result[];
}

export function pairingsOf<Result extends Tallied>(matchups: readonly Result[]): Pairing<Result>[] {
  const pairings = new Map<string, Pairing<Result>>();
  for (const matchup of matchups) {
    if (matchup.a === matchup.b) continue;
    const [a, b] = [matchup.a, matchup.b].sort(byName);
    const key = matchupKey({ a, b });
    pairings.set(key, { a, b, matchups: [...(pairings.get(key)?.matchups ?? []), matchup] });
  }
  return [...pairings.values()];
}

/** One side's outcomes in each matchup of a pairing. */
export function outcomesIn({ matchups }: Pairing, name: string): Outcomes[] {
  return matchups.map((matchup) => outcomesOf(matchup, matchup.a === name ? "a" : "b"));
}
