import type { Goal, Measure } from "../scenario/goals.js";
import { matchupKey } from "../scenario/matchups.js";
import { isDifference, isOutcome, isRate, type OutcomeMeasure } from "../scenario/measures.js";
import { type Estimate, halfWidth, Z95, zFor } from "../statistics/intervals.js";
import { estimateAt, readingFor } from "./figures/figure.js";
import { estimateOf, type Played, type Stratum, strataBySide, stratumOf } from "./standings.js";
import { DEFAULT_TOLERANCES, toleranceAt } from "./tolerance.js";

/** The chance that the intervals of all goals hold together. */
export const GOAL_CONFIDENCE = 0.99;

/**
 * "met" and "missed": the interval lies inside the band, or outside it. Across an edge it is "borderline" if its
 * half-width is within the tolerance, and otherwise "inconclusive".
 */
export type GoalStatus = "met" | "borderline" | "inconclusive" | "missed";

export interface JudgedGoal extends Goal {
  readonly estimate: Estimate;
  readonly status: GoalStatus;
}

/** The largest difference in a figure of that size that does not matter. */
export type GoalTolerance = (measure: Measure, value: number) => number;

export const defaultGoalTolerance: GoalTolerance = (measure, value) => toleranceAt(DEFAULT_TOLERANCES, measure, value);

export function judgeGoals(
  goals: readonly Goal[],
  matchups: readonly Played[],
  tolerance: GoalTolerance = defaultGoalTolerance,
  confidence: number = GOAL_CONFIDENCE,
): JudgedGoal[] {
  if (goals.length === 0) return [];
  const z = zFor(confidence, goals.length);
  const sides = strataBySide(matchups);
  const played = new Map(matchups.map((matchup) => [matchupKey(matchup), matchup]));
  return goals.map((goal) => {
    const { value, low, high } = goal.matchup
      ? estimateFor(goal, played.get(matchupKey(goal.matchup)) as Played, z)
      : estimateOf(goal.measure as OutcomeMeasure, sides.get(goal.side) as Stratum[], z);
    // No fight is shorter than a round, just as no rate leaves 0 to 1, so an edge there cannot be crossed.
    const estimate = { value, low: goal.measure === "meanRounds" ? Math.max(1, low) : low, high };
    return { ...goal, estimate, status: statusOf(goal, estimate, tolerance(goal.measure, value)) };
  });
}

/** Any named figure of one matchup. */
export function estimateFor(figure: Omit<Goal, "low" | "high">, played: Played, z = Z95): Estimate {
  return isOutcome(figure)
    ? estimateOf(figure.measure as OutcomeMeasure, [stratumOf(played, figure.side)], z)
    : estimateAt(readingFor(figure, played.figures), z);
}

function statusOf({ measure, low, high }: Goal, estimate: Estimate, tolerance: number): GoalStatus {
  if (estimate.low >= low && estimate.high <= high) return "met";
  if (estimate.high < low || estimate.low > high) return "missed";
  // One fight disproves "never" or "always", though a standing's interval may still touch the edge.
  const isDisproved = (high === 0 && estimate.value > 0) || (low === 1 && estimate.value < 1);
  if (isRate(measure) && !isDifference(measure) && halfWidth(estimate) < 0.5 && isDisproved) return "missed";
  return halfWidth(estimate) <= tolerance ? "borderline" : "inconclusive";
}

/** A figure that next to no fight bears on says nothing of how many it would take. */
const MOST_TIMES = 10_000;

/** An interval narrows with the root of the fights. A small sample's width is itself rough, hence the margin. */
export function fightsToSettle({ measure, estimate }: JudgedGoal, played: number): number {
  const times = 1.5 * (halfWidth(estimate) / defaultGoalTolerance(measure, estimate.value)) ** 2;
  return played * Math.min(MOST_TIMES, times);
}
