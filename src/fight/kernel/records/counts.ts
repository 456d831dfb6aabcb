import type { Inline, Int, Real } from "../../../compiler/lift/subset.js";
import type { rules } from "../rules.js";

// What is counted of a matchup. A `Real` holds whole numbers exactly up to 2^53.

export interface Histogram {
  /** The count of each value from 0. The host makes it longer, or else keeps the larger values itself. */
  counts: Real[];
  /** Of damage, on a clock. */
  readonly rate: Inline<Dealt, typeof rules.clocks>;
}

/** A sum that hands itself to the host before it would round. */
export interface Exact {
  sum: Real;
}

/** Something that is counted in each fight, over all the fighters of one archetype. */
export interface Figure extends Exact {
  /** In the fight under way. The sum is that of its squares. */
  now: Real;
  total: Real;
}

/** One that is to be divided by a time. The sum of their products gives the spread of that. */
export interface Timed extends Figure {
  readonly byTime: Inline<Exact, 1>;
}

/** The damage of one move. Those that have dealt any in the fight under way are listed from their `Fate`. */
export interface Dealt extends Timed {
  next: Dealt | undefined;
}

/** Of one resource, by `FLOW`. */
export interface Flows {
  readonly each: Inline<Figure, 3>;
}

/** As one round begins, in the fights that are charted. */
export interface Point {
  fights: Real;
  fighters: Real;
  isOpen: boolean;
  readonly life: Inline<Figure, 1>;
  readonly resources: Inline<Figure, typeof rules.trueResources>;
}

export interface Timeline {
  readonly each: Inline<Point, 0>;
}

/** Of fights on a clock: in milliseconds, and counted by tenths of a second. */
export interface Lengths extends Figure {
  readonly tenths: Histogram;
}

/** How often an event was counted, and with what amounts. */
export interface Times {
  count: Real;
  total: Real;
}

export interface Fate extends Exact {
  /** The sum is that of damage dealt times rounds. */
  fights: Real;
  fighters: Real;
  isInFight: boolean;
  readonly figures: Inline<Figure, 9>;
  readonly events: Inline<Figure, typeof rules.events>;
  /** How long its fighters were in, how much of that they could not act, and how much of it they had each status. */
  readonly age: Inline<Figure, 1>;
  readonly disabled: Inline<Timed, 1>;
  readonly uptimes: Inline<Timed, typeof rules.statuses>;
  readonly flows: Inline<Flows, typeof rules.trueResources>;
  /** On a clock, where `rounds` counts milliseconds. */
  readonly healingByTime: Inline<Exact, 1>;
  dealt: Dealt | undefined;
}

export interface CardCounts {
  readonly figures: Inline<Figure, 5>;
  takenIn: Real;
}

export interface OmissionCounts {
  fights: Real;
  wins: Real;
  draws: Real;
}

export interface SideCounts {
  wins: Real;
  anyFalls: Real;
}

/** How the side that runs a gauntlet fared in one encounter. */
export interface EncounterCounts {
  reached: Real;
  passed: Real;
  readonly life: Inline<Figure, 1>;
  readonly fighters: Inline<Figure, 1>;
  readonly resources: Inline<Figure, typeof rules.resources>;
}

export interface Outcomes {
  fights: Real;
  draws: Real;
  stalemates: Real;
  firstActorWins: Real;
  secondActorWins: Real;
}

/** The fights that were dealt to one learner. */
export interface LearnerCounts {
  fights: Real;
  aWins: Real;
  draws: Real;
  rounds: Real;
  /** By side A, and by side B. */
  readonly damage: Inline<Exact, 2>;
}

/** For each pair of picks, row by row: side A's wins, side B's, and the draws. */
export interface PickCounts {
  readonly columns: Int;
  readonly outcomes: Real[];
}
