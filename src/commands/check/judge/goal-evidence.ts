import { readingFor } from "../../../results/figures/figure.js";
import { estimateFor, GOAL_CONFIDENCE, type JudgedGoal, judgeGoals } from "../../../results/goals.js";
import type { Played } from "../../../results/standings.js";
import { type Tolerances, toleranceAt } from "../../../results/tolerance.js";
import type { Goal } from "../../../scenario/goals.js";
import { type Matchup, matchupKey, rankedSides } from "../../../scenario/matchups.js";
import { isOutcome } from "../../../scenario/measures.js";
import { halfWidth, zFor } from "../../../statistics/intervals.js";
import { roundedUp } from "./power.js";
import { playedOf, type Sample } from "./sample.js";

/** A standing's interval is not quite its matchups' added in quadrature, so they aim a little narrower. */
const MARGIN = 0.9;
/** A figure that next to no fight bears on says nothing of how many it would take. */
const MOST_TIMES = 10_000;

/** Judges goals, and says how many fights keep them from being inconclusive. */
export class GoalEvidence {
  private readonly z: number;
  private readonly ofMatchup = new Map<string, Goal[]>();
  private readonly ofSide = new Map<string, Goal[]>();
  private readonly opponents = new Map<string, number>();

  constructor(
    private readonly goals: readonly Goal[],
    matchups: readonly Matchup[],
    private readonly tolerances: Tolerances,
  ) {
    this.z = zFor(GOAL_CONFIDENCE, Math.max(1, goals.length));
    for (const goal of goals) {
      const [index, key] = goal.matchup ? [this.ofMatchup, matchupKey(goal.matchup)] : [this.ofSide, goal.side];
      index.set(key, [...(index.get(key) ?? []), goal]);
    }
    for (const side of matchups.flatMap(rankedSides)) this.opponents.set(side, (this.opponents.get(side) ?? 0) + 1);
  }

  judge(samples: readonly Sample[]): JudgedGoal[] {
    const played = samples.map(playedOf);
    return judgeGoals(this.goals, played, (measure, value) => toleranceAt(this.tolerances, measure, value));
  }

  /**
   * About how many fights a matchup needs for the intervals of its goals to be within tolerance. It looks at their
   * widths and not at the bands, since stopping as soon as a goal looked met would favor that verdict.
   */
  fightsWanted(played: Played): number {
    const goals = [
      ...(this.ofMatchup.get(matchupKey(played)) ?? []),
      ...rankedSides(played).flatMap((side) => this.ofSide.get(side) ?? []),
    ];
    return goals.reduce((most, goal) => {
      const estimate = estimateFor(goal, played, this.z);
      const allowed = MARGIN * toleranceAt(this.tolerances, goal.measure, estimate.value);
      // More fights may never bring up a figure that none has borne on so far.
      if (allowed === 0 || (!isOutcome(goal) && readingFor(goal, played.figures).fights === 0)) return most;
      return Math.max(most, (played.fights * (halfWidth(estimate) / allowed) ** 2) / this.strataOf(goal));
    }, 0);
  }

  /** The fights for each matchup that settle an inconclusive goal, which had at most `fights`. */
  fightsToSettle(goal: JudgedGoal, fights: number): number {
    const { value, low, high } = goal.estimate;
    const tolerance = toleranceAt(this.tolerances, goal.measure, value);
    if (tolerance === 0) return Number.POSITIVE_INFINITY;
    // The spread of a small sample's lengths is itself rough, hence the doubling.
    if (goal.measure === "meanRounds") return roundedUp(2 * fights * ((high - value) / tolerance) ** 2);
    if (!isOutcome(goal))
      return roundedUp(fights * Math.min(MOST_TIMES, 1.5 * (halfWidth(goal.estimate) / tolerance) ** 2));
    const rate = Math.min(high, Math.max(low, 0.5));
    return roundedUp((this.z ** 2 * ((rate * (1 - rate)) / tolerance + 0.5)) / tolerance / this.strataOf(goal));
  }

  private strataOf({ matchup, side }: Goal): number {
    return matchup ? 1 : (this.opponents.get(side) as number);
  }
}
