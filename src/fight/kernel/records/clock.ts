import type { Inline, Int, Real } from "../../../compiler/lift/subset.js";
import type { Square } from "./map.js";
import type { Move } from "./sheets.js";
import type { Doer, Fighter } from "./state.js";

/** When a status ends and next ticks, by its bearer's `age`, and how far apart its ticks are. */
export interface Timer {
  ends: Int;
  ticks: Int;
  beat: Int;
}

/** The steps of an `after`, with all that they know. */
export interface Delayed {
  due: Int;
  /** The place of those steps among the game's. */
  steps: Int;
  next: Delayed | undefined;
  self: Fighter;
  target: Fighter | undefined;
  move: Move;
  mover: Fighter;
  doer: Doer;
  spot: Square;
  readonly values: Inline<Real, 8>;
}
