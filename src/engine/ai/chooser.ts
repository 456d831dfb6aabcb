import type { Aim } from "../api/definition.js";
import type { Fight, Fighter, Game, Move } from "../api/game.js";
import type { ChoiceCount } from "../tally/archetype-counts.js";
import type { LegalAim } from "./candidates.js";

export interface AimedMove extends Move {
  readonly aim: Aim<Game>;
  readonly legalAim: LegalAim;
}

/** A choice, as one entry of a list offers it. */
export interface Option<Choice> {
  readonly choice: Choice;
  readonly weight: number;
  /** Its place among all the options of its list. */
  readonly index: number;
  /** Counted by whoever plays it. */
  readonly played: ChoiceCount;
  /** Whom it is aimed at, when it has just been chosen as an action. */
  target: Fighter | undefined;
}

/** Makes every choice of one archetype's fighters. It gives nothing where no choice is legal. */
export interface Chooser<M extends AimedMove = AimedMove> {
  /** Every `index` of a move's option is below this. */
  readonly moveOptions: number;
  move(fighter: Fighter, target: Fighter, fight: Fight): Option<M> | undefined;
  defense(defender: Fighter, attacker: Fighter, fight: Fight): Option<string> | undefined;
  target(fighter: Fighter, aim: Aim<Game>, fight: Fight): Fighter | undefined;
  /** A move and its target, chosen together. */
  action(fighter: Fighter, fight: Fight): Option<M> | undefined;
}
