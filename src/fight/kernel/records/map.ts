import type { Inline, Int, Real } from "../../../compiler/lift/subset.js";
import type { Fighter } from "./state.js";

// Maps are no part of a fight's state, nor of a matchup: all matchups on the same maps share them, and what is found of them.

export declare const atlas: Atlas;

/** The room for ways. When it is full, the oldest make room. */
export interface Atlas {
  readonly start: Int;
  readonly bytesOfWays: Int;
  readonly room: Int;
  next: Int;
  isFull: boolean;
  /** As long as the largest map. */
  readonly queue: Square[];
}

export interface Board {
  /** In the order of reading. */
  readonly squares: readonly Square[];
  /** The same by `y * width + x`. */
  readonly lattice: readonly (Square | undefined)[];
  readonly width: Int;
  readonly height: Int;
  /** A square that holds several is listed as often. */
  readonly startsOfA: readonly Square[];
  readonly startsOfB: readonly Square[];
}

export interface Square {
  /** Hexes lie two apart in `x`, and every other row has the odd ones. */
  readonly x: Int;
  readonly y: Int;
  /** Its place among the board's squares. */
  readonly number: Int;
  ways: Ways | undefined;
  /** The place of its terrain. */
  readonly kind: Int;
  /** If its terrain blocks only some fighters, the bit that stands for it. */
  readonly bar: Int;
  /** How many fighters; none if it blocks walking. */
  readonly holds: Int;
  /** Where a step leads. */
  readonly exits: readonly Square[];
  /** These three are 0, but while a walk is being sought. */
  mark: Int;
  crowd: Int;
  isHeld: boolean;
  /** For the learned player, once it has looked: how many squares are a short way off, and how many nearby are in sight. */
  room: Int;
  exposure: Int;
  readonly blocksSight: boolean;
  readonly isAvoided: boolean;
  readonly board: Board;
}

/** For each square, its way to the `owner`, and in the two lowest bits what is known of sight between them. */
export interface Ways {
  owner: Square;
  /** The bars that these ways go round, and the owner's next older ways, which go round others. */
  bars: Int;
  older: Ways | undefined;
  readonly each: Inline<Int, 0>;
}

/** A square that a walk can come to. */
export interface Stop {
  square: Square;
  cost: Int;
  /** The walk may end there, and may go on from there. */
  isFree: boolean;
  isOpen: boolean;
  /** A script picks the highest. */
  rank: Real;
}

/** All that one walk can come to, from the cheapest. The first is where it starts. It lies in scratch memory. */
export interface Walk {
  walker: Fighter;
  budget: Int;
  /** What the walker had spent in this turn before. */
  walked: Int;
  count: Int;
  readonly stops: Inline<Stop, 0>;
}

export interface Scores {
  fights: Real;
  aWins: Real;
  draws: Real;
}

/** One of a matchup's maps, and what is counted on it. */
export interface Ground {
  readonly board: Board;
  /** The same with no terrain, if it has any. */
  readonly bare: Board | undefined;
  /** By `CONTROL`. */
  readonly scores: readonly Scores[];
  /** Fights that ran out of rounds with no damage dealt. */
  readonly unmet: Real[];
  /** For side A and then side B, and each square: the turns that ended there, and the falls. */
  readonly stood: Real[];
  readonly fell: Real[];
}
