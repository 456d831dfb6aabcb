import type { Choosers } from "../../results/choosers.js";
import { keyOfFigure, readingFor } from "../../results/figures/figure.js";
import { estimateFor, fightsToSettle, type JudgedGoal, judgeGoals } from "../../results/goals.js";
import { outcomesOf } from "../../results/matchup-result.js";
import { type Played, type Standing, standingsOf } from "../../results/standings.js";
import type { FigureIn } from "../../scenario/figure-goals.js";
import { type Matchup, matchupKey, rankedSides } from "../../scenario/matchups.js";
import { isOutcome, nameOf } from "../../scenario/measures.js";
import type { Scenario } from "../../scenario/resolve.js";
import { type Estimate, halfWidth, score, wilson, worth } from "../../statistics/intervals.js";
import { ALL_PICKS, figuresNamed } from "../../variants/figure-option.js";

/** A matchup's outcomes with their intervals, worked out as `run` does. */
export interface RatedMatchup extends Omit<Played, "rounds" | "seconds" | "figures"> {
  readonly meanRounds: number;
  readonly meanSeconds?: number;
  readonly aWinRate: Estimate;
  readonly aScore: Estimate;
}

/** One combination of the varied values. An illegal one has an `error`, and no figures. */
export interface Combination {
  /** From 1. */
  readonly cell: number;
  readonly values: readonly string[];
  readonly error?: string;
  /** Those that the scenario did not have already. */
  readonly warnings: readonly string[];
  readonly matchups: readonly RatedMatchup[];
  readonly standings: readonly Standing[];
  readonly goals: readonly JudgedGoal[];
  /** The named figures that the sweep follows, if any. */
  readonly figures?: readonly (FigureIn & { readonly estimate: Estimate })[];
  /** The teams whose members are not the scenario's own, if any. */
  readonly teams?: Readonly<Record<string, readonly string[]>>;
}

/** A figure that is followed across the cells: a side's score, side A's win rate in a matchup, or a named one. */
export type Series =
  { readonly side: string } | { readonly matchup: Matchup } | { readonly figure: FigureIn; readonly isAsked: boolean };

export function kindOf(series: Series): "side" | "matchup" | "pick" | "figure" {
  if (!("figure" in series)) return "side" in series ? "side" : "matchup";
  return series.figure.measure === "score" && !isOutcome(series.figure) ? "pick" : "figure";
}

export function figureKey({ side, matchup, ...name }: FigureIn): string {
  return JSON.stringify(side) + matchupKey(matchup) + keyOfFigure(name);
}

/** What is kept of a cell once it has been written. */
export interface CombinationSummary extends Pick<Combination, "values" | "error"> {
  readonly goals: number;
  readonly goalsMet: number;
  readonly goalsMissed: number;
  /** For each matchup, what would settle the goals that have too few fights; 0 if none has. */
  readonly fightsToSettle: number;
  /** How far from even the most lopsided standing is. */
  readonly imbalance: number;
  /** The half-width of that standing's interval. Absent where nobody has a standing. */
  readonly margin?: number;
  /** The value, low and high of each series in turn; NaN where the cell has none. */
  readonly figures: Float64Array;
}

/** What `sweep` found, in brief. `sweep.json` holds every figure of every cell. */
export interface SweepResults {
  readonly axes: readonly { readonly path: string; readonly values: readonly string[] }[];
  /** For each axis, the value that the scenario has, if it has one; spelled as on the axis if it is there. */
  readonly today: readonly (string | undefined)[];
  readonly series: readonly Series[];
  /** Series that were too many to keep. */
  readonly seriesLeftOut: number;
  readonly cells: readonly CombinationSummary[];
  /** Where one team grows along the sweep, how large a one each opponent can take on. */
  readonly answers: readonly string[];
  /** Scores of 50% are what the designer is after, as far as the scenario shows. */
  readonly aimsAtEven: boolean;
  readonly choosers: Choosers;
}

export function figuresOf(
  goals: Scenario["goals"],
  played: readonly Played[],
  followed: readonly FigureIn[] = [],
): Pick<Combination, "matchups" | "standings" | "goals" | "figures"> {
  const byKey = new Map(followed.length > 0 ? played.map((each) => [matchupKey(each), each]) : []);
  const figures = followed.flatMap((figure) => {
    const own = byKey.get(matchupKey(figure.matchup));
    const isSeen = own && (isOutcome(figure) || readingFor(figure, own.figures).fights > 0);
    return isSeen ? { ...figure, estimate: estimateFor(figure, own) } : [];
  });
  const rated = ({ rounds, seconds, figures: _, dealt: _dealt, ...outcomes }: Played): RatedMatchup => ({
    ...outcomes,
    meanRounds: rounds.mean,
    ...(seconds && { meanSeconds: seconds.mean }),
    aWinRate: wilson(outcomes.aWins / outcomes.fights, worth(outcomes.fights, outcomes.learning?.rateLuck)),
    aScore: score(outcomesOf(outcomes, "a")),
  });
  return {
    matchups: played.map(rated),
    standings: standingsOf(played),
    goals: judgeGoals(goals, played),
    ...(figures.length > 0 && { figures }),
  };
}

/**
 * The figures that were asked for, the picks, the sides that have a standing, the matchups, and then the figures of
 * encounters and goals. A lone matchup says all that its sides' scores would.
 */
export function seriesOf(scenario: Scenario, asked: readonly FigureIn[] = []): Series[] {
  const { sides, matchups, goals } = scenario;
  const judged = goals.flatMap(({ side, matchup, ...name }) =>
    matchup && !isOutcome(name) ? { side, matchup, ...nameOf(name) } : [],
  );
  const seen = new Set<string>();
  const fresh = (figures: readonly FigureIn[], isAsked = false): Series[] =>
    figures
      .filter((figure) => !seen.has(figureKey(figure)) && seen.add(figureKey(figure)))
      .map((figure) => ({ figure, isAsked }));
  const contests = scenario.cast.contests(scenario.matchups);
  const ranked = new Set(matchups.length > 1 ? contests.flatMap(rankedSides) : []);
  return [
    ...fresh(asked, true),
    ...fresh(scenario.drafts.size > 0 ? figuresNamed(scenario, ALL_PICKS) : []),
    ...[...sides.keys()].filter((side) => ranked.has(side)).map((side) => ({ side })),
    ...matchups.map((matchup) => ({ matchup })),
    ...fresh([...figuresNamed(scenario, [{ encounter: "*", passRate: [0, 1] }]), ...judged]),
  ];
}

/** `asOpponents` are the sides that `--only` left with just some of their matchups, whose scores say nothing of balance. */
export function summaryOf(
  cell: Combination,
  series: readonly Series[],
  asOpponents: ReadonlySet<string>,
): CombinationSummary {
  const { values, error, goals, standings, matchups } = cell;
  const scores = new Map(standings.map((standing) => [standing.name, standing.score]));
  const rates = new Map(matchups.map((matchup) => [matchupKey(matchup), matchup.aWinRate]));
  const named = new Map(cell.figures?.map((figure) => [figureKey(figure), figure.estimate]));
  const figures = new Float64Array(3 * series.length).fill(Number.NaN);
  series.forEach((each, i) => {
    const estimate =
      "figure" in each
        ? named.get(figureKey(each.figure))
        : "side" in each
          ? scores.get(each.side)
          : rates.get(matchupKey(each.matchup));
    if (estimate) figures.set([estimate.value, estimate.low, estimate.high], 3 * i);
  });
  // Only where a draft plays itself is 50% what a pick should score.
  const picks = (cell.figures ?? []).filter(
    ({ measure, of, matchup: { a, b } }) => measure === "score" && of && a === b,
  );
  const [worst] = (
    picks.length > 0
      ? picks.map(({ estimate }) => estimate)
      : standings.filter(({ name }) => !asOpponents.has(name)).map(({ score }) => score)
  ).sort((x, y) => Math.abs(y.value - 0.5) - Math.abs(x.value - 0.5));
  const played = matchups.reduce((most, { fights }) => Math.max(most, fights), 0);
  return {
    values,
    error,
    goals: goals.length,
    goalsMet: goals.filter(({ status }) => status === "met").length,
    goalsMissed: goals.filter(({ status }) => status === "missed").length,
    fightsToSettle: goals
      .filter(({ status }) => status === "inconclusive")
      .reduce((most, goal) => Math.max(most, 2 * played, fightsToSettle(goal, played)), 0),
    imbalance: worst ? Math.abs(worst.value - 0.5) : 0,
    ...(worst && { margin: halfWidth(worst) }),
    figures,
  };
}

export function estimateIn({ figures }: CombinationSummary, series: number): Estimate | undefined {
  const [value, low, high] = figures.subarray(3 * series);
  return Number.isNaN(value) ? undefined : { value, low, high };
}
