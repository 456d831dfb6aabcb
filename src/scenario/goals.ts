import type { Path } from "../engine/definition.js";
import type { GoalData } from "./format.js";
import { type Cast, type Matchup, matchupKey } from "./matchups.js";
import type { Reviewer } from "./rulebook.js";

export const MEASURES = ["score", "winRate", "drawRate", "meanRounds"] as const;
export type Measure = (typeof MEASURES)[number];

/** One band for one figure, with groups and "*" spelled out. */
export interface Goal {
  /** Whose figure it is. */
  readonly side: string;
  /** The matchup as it is played, in which `side` may be either one. Without it, the figure is the side's standing. */
  readonly matchup?: Matchup;
  readonly measure: Measure;
  readonly low: number;
  readonly high: number;
}

type Subject = Pick<Goal, "side" | "matchup">;

export function goalsOf(
  written: readonly (GoalData | undefined)[],
  cast: Cast,
  matchups: readonly Matchup[],
  reviewer: Reviewer,
): Goal[] {
  if (written.length === 0) return [];
  const played = new Set(matchups.map(matchupKey));
  const ranked = new Set(matchups.flatMap(({ a, b }) => (a === b ? [] : [a, b])));
  const expand = (name: string, path: Path): Set<string> =>
    new Set(name === "*" ? cast.sides.keys() : cast.expand(name, path));

  function subjectsOf({ archetype, matchup }: GoalData, path: Path): Subject[] | undefined {
    if (archetype !== undefined) {
      const sides = expand(archetype, [...path, "archetype"]);
      return sides.size === 0 ? undefined : [...sides].filter((side) => ranked.has(side)).map((side) => ({ side }));
    }
    const [sides, opponents] = (matchup ?? []).map((name, i) => expand(name, [...path, "matchup", i]));
    if (sides.size === 0 || opponents.size === 0) return undefined;
    return matchups.flatMap(({ a, b }) => {
      if (sides.has(a) && opponents.has(b)) return [{ side: a, matchup: { a, b } }];
      const isReversed = sides.has(b) && opponents.has(a) && !played.has(matchupKey({ a: b, b: a }));
      return isReversed ? [{ side: b, matchup: { a, b } }] : [];
    });
  }

  return written.flatMap((goal, index) => {
    const path = ["goals", index];
    if (goal === undefined || reviewer.isFaulty(path)) return [];
    if ((goal.archetype === undefined) === (goal.matchup === undefined)) {
      reviewer.reject(path, "needs either archetype or matchup");
      return [];
    }
    const subjects = subjectsOf(goal, path);
    if (subjects?.length === 0)
      reviewer.reject(path, "no matchup that is played bears on this goal; add one under matchups");
    if (!MEASURES.some((measure) => goal[measure]))
      reviewer.reject(path, `needs a band for one of ${MEASURES.join(", ")}`);
    return MEASURES.flatMap((measure) => {
      const band = goal[measure];
      if (band === undefined) return [];
      const [low, high] = band;
      if (low > high) reviewer.reject([...path, measure], "a band is [lowest, highest]; swap the two");
      return (subjects ?? []).map((subject) => ({ ...subject, measure, low, high }));
    });
  });
}
