import type { Ruleset } from "../engine/api/definition.js";
import type { DrawnMap } from "../engine/map/board.js";
import { INPUT_LIMITS } from "../limits.js";
import type { Path } from "../text/path.js";
import { grouped } from "../text/wording.js";
import { FigureFinder, ofMaps, type Subjects, type View } from "./figure-goals.js";
import type { GoalData, ResolvedScenario } from "./format.js";
import { type Matchup, matchupKey, rankedSides } from "./matchups.js";
import {
  CARD_MEASURES,
  COURSE_MEASURES,
  ENCOUNTER_MEASURES,
  FATE_MEASURES,
  type FigureName,
  isOfMap,
  isOutcome,
  LENGTHS,
  type Measure,
  OUTCOME_MEASURES,
  PER_SECOND,
  RELATIONS,
} from "./measures.js";
import type { Cast } from "./sides/cast.js";
import type { Reviewer } from "./validate/rulebook.js";

export type { Measure };

/** The keys of a goal that hold one band. */
export const BANDS = [
  ...OUTCOME_MEASURES,
  "anyFalls",
  ...FATE_MEASURES,
  ...RELATIONS,
  ...ENCOUNTER_MEASURES,
  ...CARD_MEASURES,
  "terrainGain",
  "startGain",
  "unmetRate",
  ...LENGTHS,
  ...PER_SECOND,
  "cannotAct",
] as const;

/** One band for one figure, with groups and "*" spelled out. */
export interface Goal extends FigureName {
  /** Whose figure it is, or on which side its fighter or pick is. */
  readonly side: string;
  /** The matchup as it is played, in which `side` may be either one. Without it, the figure is the side's standing. */
  readonly matchup?: Matchup;
  readonly low: number;
  readonly high: number;
}

/** Looking one pair up takes about as long as passing over this many matchups. */
const LOOKUP_COST = 20;

/** What goals are read against. */
export interface GoalContext {
  readonly cast: Cast;
  readonly matchups: readonly Matchup[];
  readonly maps?: readonly DrawnMap[];
  readonly ruleset: Ruleset;
  readonly resolved: ResolvedScenario;
}

export function goalsOf(
  written: readonly (GoalData | undefined)[],
  { cast, matchups, maps = [], ruleset, resolved }: GoalContext,
  reviewer: Reviewer,
  isPartial = false,
): Goal[] {
  if (written.length === 0) return [];
  const played = new Map(matchups.map((matchup, index) => [matchupKey(matchup), index]));
  const ranked = new Set(cast.contests(matchups).flatMap(rankedSides));
  const expand = (name: string, path: Path): Set<string> =>
    new Set(name === "*" ? cast.everyone : cast.expand(name, path, reviewer));
  const namesIn = (table: string): string[] =>
    Object.hasOwn(ruleset.tables ?? {}, table) ? Object.keys(resolved[table] ?? {}) : [];
  const finder = new FigureFinder(cast, ruleset, namesIn, reviewer, resolved.archetypes);
  const allViews = matchups.flatMap((matchup) =>
    [...new Set([matchup.a, matchup.b])].map((side) => ({ side, matchup })),
  );
  const draftViews = allViews.filter(({ side }) => cast.drafts.has(side));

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

  function viewsOf(matchup: readonly string[], path: Path): View[] | undefined {
    const [sides, opponents] = matchup.map((name, i) => expand(name, [...path, "matchup", i]));
    if (sides.size === 0 || opponents.size === 0) return undefined;
    const views: View[] = [];
    for (const matchup of candidates(sides, opponents)) {
      const { a, b } = matchup;
      if (sides.has(a) && opponents.has(b)) views.push({ side: a, matchup });
      else if (sides.has(b) && opponents.has(a) && !played.has(matchupKey({ a: b, b: a })))
        views.push({ side: b, matchup });
    }
    return views;
  }

  function subjectsOf(goal: GoalData, path: Path): Subjects | undefined {
    const archetypes = goal.archetype === undefined ? undefined : expand(goal.archetype, [...path, "archetype"]);
    const views = goal.matchup ? viewsOf(goal.matchup, path) : allViews;
    return views && archetypes?.size !== 0 ? { views, archetypes, goal, path } : undefined;
  }

  function figuresOf(subjects: Subjects, { measure, what, at }: Band): Omit<Goal, "low" | "high">[] | undefined {
    const { views, archetypes, goal } = subjects;
    if (isOfMap(measure) || goal.map !== undefined)
      return ofMaps(subjects, measure, maps, Object.keys(resolved.maps ?? {}), reviewer);
    if (!isOutcome({ measure }) || (goal.item ?? goal.pair ?? goal.encounter ?? goal.card) !== undefined)
      return finder.find(subjects, measure, what, at);
    if (archetypes === undefined) return views.map((view) => ({ ...view, measure }));
    // A hero's score is the one that it has in its draft.
    const picks = finder.find({ ...subjects, views: goal.matchup ? views : draftViews }, measure, what, at) ?? [];
    const drafted = new Set(picks.map(({ of }) => of));
    const sides = goal.matchup ? [] : [...archetypes].filter((side) => ranked.has(side) && !drafted.has(side));
    return [...sides.map((side) => ({ side, measure })), ...picks];
  }

  const goals: Goal[] = [];
  for (const [index, goal] of written.entries()) {
    const path = ["goals", index];
    if (goal === undefined || reviewer.isFaulty(path)) continue;
    if (
      (goal.archetype ?? goal.matchup ?? goal.item ?? goal.pair ?? goal.encounter ?? goal.card ?? goal.map) ===
      undefined
    ) {
      reviewer.reject(path, "needs either archetype or matchup, or else item, pair or encounter");
      continue;
    }
    const subjects = subjectsOf(goal, path);
    const bands = bandsOf(goal, path);
    if (bands.length === 0)
      reviewer.reject(path, `needs a band for one of ${[...BANDS, "counts", "left", ...COURSE_MEASURES].join(", ")}`);
    for (const band of bands) {
      const [low, high] = band.edges;
      if (low > high) reviewer.reject(band.at, "a band is [lowest, highest]; swap the two");
      const figures = subjects && figuresOf(subjects, band);
      if (figures?.length === 0 && !isPartial) reviewer.reject(path, withoutFigures(goal, band.measure));
      for (const figure of figures ?? []) goals.push({ ...figure, low, high });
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

interface Band {
  readonly measure: Measure;
  readonly what?: string;
  readonly edges: readonly number[];
  readonly at: Path;
}

function bandsOf(goal: GoalData, path: Path): Band[] {
  const byName = (measure: Measure, key: "counts" | "left" | (typeof COURSE_MEASURES)[number]): Band[] =>
    Object.entries(goal[key] ?? {}).map(([what, edges]) => ({ measure, what, edges, at: [...path, key, what] }));
  return [
    ...BANDS.flatMap((measure) => (goal[measure] ? { measure, edges: goal[measure], at: [...path, measure] } : [])),
    ...byName("count", "counts"),
    ...byName("left", "left"),
    ...COURSE_MEASURES.flatMap((measure) => byName(measure, measure)),
  ];
}

function withoutFigures({ archetype, matchup }: GoalData, measure: Measure): string {
  if (archetype !== undefined && matchup && isOutcome({ measure }))
    return "needs either archetype or matchup; both go together only for a fighter's figures, or a hero's score in a draft";
  return "no matchup that is played bears on this goal; add one under matchups";
}
