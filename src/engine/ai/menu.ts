import type { Side } from "../api/game.js";
import type { SeenFight, SeenFighter } from "./seen.js";

/** What is being chosen. A move and its target together count as a move. */
export const KIND = { move: 0, defense: 1, target: 2 } as const;
export type Kind = (typeof KIND)[keyof typeof KIND];

/** The legal choices of one moment. It is filled again for every choice, so that choosing allocates nothing. */
export class Menu {
  kind: Kind = KIND.move;
  count = 0;
  /** The place of the script's own pick. */
  scripted = 0;
  /** Each choice's place among the fighter's moves or defenses; 0 where only a target is chosen. */
  readonly choices: number[] = [];
  /** Whom each is aimed at, or for a defense the attacker. */
  readonly others: SeenFighter[] = [];
  /** How many moves or defenses the fighter has, legal or not. */
  width = 1;

  open(kind: Kind, width: number): void {
    this.kind = kind;
    this.width = width;
    this.count = 0;
    this.scripted = 0;
  }

  add(choice: number, other: SeenFighter, isScripted: boolean): void {
    if (isScripted) this.scripted = this.count;
    this.choices[this.count] = choice;
    this.others[this.count++] = other;
  }
}

/** Whoever picks from a menu of two or more choices, in place of the script. */
export interface Judge {
  pick(menu: Menu, fighter: SeenFighter, fight: SeenFight): number;
}

/** Those who pick for each side's experts. */
export type Judges = Readonly<Record<Side, Judge>>;
