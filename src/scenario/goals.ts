import { INPUT_LIMITS } from "../limits.js";
import type { Path } from "../text/path.js";
import { grouped } from "../text/wording.js";
import type { GoalData } from "./format.js";
import { type Cast, type Matchup, matchupKey, rankedSides } from "./matchups.js";
import type { Reviewer } from "./validate/rulebook.js";

const MEASURES = ["score", "winRate", "drawRate", "meanRounds"] as const;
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

/** Looking one pair up takes about as long as passing over this many matchups. */
const LOOKUP_COST = 20;

type Subject = Pick<Goal, "side" | "matchup">;

export function goalsOf(
  written: readonly (GoalData | undefined)[],
  cast: Cast,
  matchups: readonly Matchup[],
  reviewer: Reviewer,
  isPartial = false,
): Goal[] {
  if (written.length === 0) return [];
  const played = new Map(matchups.map((matchup, index) => [matchupKey(matchup), index]));
  const ranked = new Set(matchups.flatMap(rankedSides));
  const expand = (name: string, path: Path): Set<string> =>
    new Set(name === "*" ? cast.sides.keys() : cast.expand(name, path));

  /** The matchups that may be between these sides. A goal that names few need not look through them all. */
  function candidates(sides: ReadonlySet<string>, opponents: ReadonlySet<string>): readonly Matchup[] {
    if (sides.size * opponents.size * LOOKUP_COST > matchups.length) return matchups;
    const keys = [...sides].flatMap((a) =>
      [...opponents].flatMap((b) =>
        [
          { a, b },
          { a: b, b: a },
        ].map(matchupKey),
      ),
    );
    return [...new Set(keys.flatMap((key) => played.get(key) ?? []))].sort((x, y) => x - y).map((i) => matchups[i]);
  }

  function subjectsOf({ archetype, matchup }: GoalData, path: Path): Subject[] | undefined {
    if (archetype !== undefined) {
      const sides = expand(archetype, [...path, "archetype"]);
      return sides.size === 0 ? undefined : [...sides].filter((side) => ranked.has(side)).map((side) => ({ side }));
    }
    const [sides, opponents] = (matchup ?? []).map((name, i) => expand(name, [...path, "matchup", i]));
    if (sides.size === 0 || opponents.size === 0) return undefined;
    const subjects: Subject[] = [];
    for (const matchup of candidates(sides, opponents)) {
      const { a, b } = matchup;
      if (sides.has(a) && opponents.has(b)) subjects.push({ side: a, matchup });
      else if (sides.has(b) && opponents.has(a) && !played.has(matchupKey({ a: b, b: a })))
        subjects.push({ side: b, matchup });
    }
    return subjects;
  }

  const goals: Goal[] = [];
  for (const [index, goal] of written.entries()) {
    const path = ["goals", index];
    if (goal === undefined || reviewer.isFaulty(path)) continue;
    if ((goal.archetype === undefined) === (goal.matchup === undefined)) {
      reviewer.reject(path, "needs either archetype or matchup");
      continue;
    }
    const subjects = subjectsOf(goal, path);
    if (subjects?.length === 0 && !isPartial)
      reviewer.reject(path, "no matchup that is played bears on this goal; add one under matchups");
    if (!MEASURES.some((measure) => goal[measure]))
      reviewer.reject(path, `needs a band for one of ${MEASURES.join(", ")}`);
    for (const measure of MEASURES) {
      const band = goal[measure];
      if (band === undefined) continue;
      const [low, high] = band;
      if (low > high) reviewer.reject([...path, measure], "a band is [lowest, highest]; swap the two");
      for (const { side, matchup } of subjects ?? []) {
        goals.push(matchup ? { side, matchup, measure, low, high } : { side, measure, low, high });
      }
    }
    if (goals.length > INPUT_LIMITS.bands) {
      reviewer.reject(
        path,
        `the goals judge over the limit of ${grouped(INPUT_LIMITS.bands)} figures; name fewer sides`,
      );
      break;
    }
  }
  return goals;
}
