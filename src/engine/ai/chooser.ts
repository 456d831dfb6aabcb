import type { Fight, Fighter, Move } from "../api/game.js";
import type { ChoiceCount } from "../tally/archetype-counts.js";

/** A choice, as one entry of a list offers it. */
export interface Option<Choice> {
  readonly choice: Choice;
  readonly weight: number;
  /** Its place among all the options of its list. */
  readonly index: number;
  /** Counted by whoever plays it. */
  readonly played: ChoiceCount;
}

/** Makes every choice of one archetype's fighters. It gives nothing where no choice is legal. */
export interface Chooser<M extends Move = Move> {
  /** Every `index` of a move's option is below this. */
  readonly moveOptions: number;
  move(fighter: Fighter, target: Fighter, fight: Fight): Option<M> | undefined;
  defense(defender: Fighter, attacker: Fighter, fight: Fight): Option<string> | undefined;
  /** One of several enemies, of whom at least one is in. */
  target(fighter: Fighter, fight: Fight): Fighter;
}
