import { type JudgedGoal, judgeGoals } from "../../results/goals.js";
import { outcomesOf } from "../../results/matchup-result.js";
import { type Played, type Standing, standingsOf } from "../../results/standings.js";
import { type Matchup, matchupKey, rankedSides } from "../../scenario/matchups.js";
import type { Scenario } from "../../scenario/resolve.js";
import { type Estimate, halfWidth, score, wilson } from "../../statistics/intervals.js";

/** A matchup's outcomes with their intervals, worked out as `run` does. */
export interface Rated extends Omit<Played, "rounds"> {
  readonly meanRounds: number;
  readonly aWinRate: Estimate;
  readonly aScore: Estimate;
}

/** One combination of the varied values. An illegal one has an `error`, and no figures. */
export interface SweepCell {
  /** From 1. */
  readonly cell: number;
  readonly values: readonly string[];
  readonly error?: string;
  /** Those that the scenario did not have already. */
  readonly warnings: readonly string[];
  readonly matchups: readonly Rated[];
  readonly standings: readonly Standing[];
  readonly goals: readonly JudgedGoal[];
}

/** A figure that is followed across the cells: a side's score, or side A's win rate in a matchup. */
export type Series = { readonly side: string } | { readonly matchup: Matchup };

/** What is kept of a cell once it has been written. */
export interface CellSummary extends Pick<SweepCell, "values" | "error"> {
  readonly goals: number;
  readonly goalsMet: number;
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
  readonly cells: readonly CellSummary[];
}

export function figuresOf(
  goals: Scenario["goals"],
  played: readonly Played[],
): Pick<SweepCell, "matchups" | "standings" | "goals"> {
  const rated = ({ rounds, ...outcomes }: Played): Rated => ({
    ...outcomes,
    meanRounds: rounds.mean,
    aWinRate: wilson(outcomes.aWins / outcomes.fights, outcomes.fights),
    aScore: score(outcomesOf(outcomes, "a")),
  });
  return { matchups: played.map(rated), standings: standingsOf(played), goals: judgeGoals(goals, played) };
}

/** The sides that have a standing, and then the matchups. A lone matchup says all that its sides' scores would. */
export function seriesOf({ sides, matchups }: Scenario): Series[] {
  const ranked = new Set(matchups.length > 1 ? matchups.flatMap(rankedSides) : []);
  return [
    ...[...sides.keys()].filter((side) => ranked.has(side)).map((side) => ({ side })),
    ...matchups.map((matchup) => ({ matchup })),
  ];
}

/** `asOpponents` are the sides that `--only` left with just some of their matchups, whose scores say nothing of balance. */
export function summaryOf(cell: SweepCell, series: readonly Series[], asOpponents: ReadonlySet<string>): CellSummary {
  const { values, error, goals, standings, matchups } = cell;
  const scores = new Map(standings.map((standing) => [standing.name, standing.score]));
  const rates = new Map(matchups.map((matchup) => [matchupKey(matchup), matchup.aWinRate]));
  const figures = new Float64Array(3 * series.length).fill(Number.NaN);
  series.forEach((each, i) => {
    const estimate = "side" in each ? scores.get(each.side) : rates.get(matchupKey(each.matchup));
    if (estimate) figures.set([estimate.value, estimate.low, estimate.high], 3 * i);
  });
  const [worst] = standings
    .filter(({ name }) => !asOpponents.has(name))
    .map(({ score }) => score)
    .sort((x, y) => Math.abs(y.value - 0.5) - Math.abs(x.value - 0.5));
  return {
    values,
    error,
    goals: goals.length,
    goalsMet: goals.filter(({ status }) => status === "met").length,
    imbalance: worst ? Math.abs(worst.value - 0.5) : 0,
    ...(worst && { margin: halfWidth(worst) }),
    figures,
  };
}

export function estimateIn({ figures }: CellSummary, series: number): Estimate | undefined {
  const [value, low, high] = figures.subarray(3 * series);
  return Number.isNaN(value) ? undefined : { value, low, high };
}
