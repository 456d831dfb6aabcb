import { type Dice, SeededDice } from "../dice/dice.js";
import type { FighterInPlay } from "./fighter.js";

/**
 * The fighters whom the rules under way have yet to reach. A rule adds its own after those that are there, and sets `size`
 * back when it is done, so rules that set each other off share one list and allocate nothing.
 */
export class Lineup {
  readonly fighters: FighterInPlay[] = [];
  /** For each of them, an amount that was worked out ahead, and its place in its team as it was then. */
  readonly amounts: number[] = [];
  readonly places: number[] = [];
  size = 0;

  constructor(
    private readonly dice: Dice,
    private readonly isSideAFirst = false,
  ) {}

  add(fighter: FighterInPlay): void {
    this.amounts[this.size] = this.places[this.size] = 0;
    this.fighters[this.size++] = fighter;
  }

  /** Draws the order of those from a place on. Scripted dice leave it as listed, so that a script holds no rolls for it. */
  shuffle(from: number): void {
    const { fighters, dice } = this;
    if (!(dice instanceof SeededDice)) return;
    for (let first = from, i = from + 1; i < this.size; i++) {
      const fighter = fighters[i];
      if (this.isSideAFirst && fighter.side !== fighters[first].side) first = i;
      const place = i === first ? i : first + dice.die(i - first + 1) - 1;
      fighters[i] = fighters[place];
      fighters[place] = fighter;
    }
  }
}
