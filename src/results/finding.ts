import type { Matchup } from "../scenario/matchups.js";
import type { Estimate } from "../statistics/intervals.js";

export type FindingKind =
  | "goal-missed"
  | "never-meet"
  | "stalemate"
  | "first-round"
  | "underpriced"
  | "overpriced"
  | "dominant"
  | "dominated"
  | "strong-pick"
  | "weak-pick"
  | "strong-card"
  | "card-pair"
  | "terrain"
  | "starting-squares"
  | "synergy"
  | "counter-pick"
  | "too-few-fights"
  | "lopsided"
  | "first-actor"
  | "counter-cycle"
  | "idle-entry"
  | "unused-move";

/** One instance of a finding. */
export interface FindingCase {
  /** The archetypes, teams or picks that it is about. */
  readonly sides: readonly string[];
  /** What tells it from other cases of the same sides: a goal, an entry or some moves. */
  readonly about?: readonly string[];
  readonly text: string;
  /** Its figure, with an interval that holds together with those of all the run's findings. */
  readonly estimate?: Estimate;
  /** For a missed goal: the figure is under its band, and not over it. */
  readonly tooLow?: true;
  /** The matchup that shows it best, as it was played. */
  readonly matchup?: Matchup;
}

/** All instances of one kind of trouble. The sentences are for people, and may be reworded in any version. */
export interface Finding {
  readonly kind: FindingKind;
  readonly severity: "high" | "medium" | "low";
  /** What is wrong, with the figure of the worst case. */
  readonly summary: string;
  /** What the tallies show of why. */
  readonly cause?: string;
  readonly advice: string;
  /** How many cases there are. */
  readonly count: number;
  /** The worst of them first, and no more than 20. */
  readonly cases: readonly FindingCase[];
}
