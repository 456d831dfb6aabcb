import type { Inline, Int, Real } from "../../../compiler/lift/subset.js";
import type { Move } from "./sheets.js";
import type { Fighter } from "./state.js";

/**
 * Its cards, from the bottom up. Those from `low` up to `high` are shuffled: they have no order until one is drawn, and so
 * there is none that a player could learn.
 */
export interface Pile {
  readonly cards: Move[];
  readonly room: Int;
  /** Its place among the game's piles. */
  readonly number: Int;
  /** One whose pile it is. */
  holder: Fighter;
  low: Int;
  high: Int;
}

export interface Spreading {
  card: Move;
  /** A script picks the highest. */
  rank: Real;
}

/** Cards of one pile that a step may pick from, and where they are to go. It lies in scratch memory. */
export interface Spread {
  from: Pile;
  into: Pile | undefined;
  end: Int;
  size: Int;
  readonly each: Inline<Spreading, 0>;
}
