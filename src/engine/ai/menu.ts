import type { SeenFight, SeenFighter } from "./seen.js";

/** Two or more legal choices of one moment, as the learned player has weighed them. */
export interface Menu {
  /** The list that would make this choice. There is none for a walk, or for a card that a step picks. */
  readonly list: "tactics" | "defense" | undefined;
  readonly items: readonly {
    /** Its place among the fighter's moves or defenses; 0 where only a target is chosen. */
    readonly choice: number;
    /** Whom it is aimed at, or for a defense the attacker. */
    readonly other: SeenFighter;
    readonly worth: number;
  }[];
  /** The place of the script's own pick, or -1, and that of the learned player's. */
  readonly scripted: number;
  readonly best: number;
}

/** Has the last word on the learned player's choices. It gives the place of one. */
export type Judge = (menu: Menu, fighter: SeenFighter, fight: SeenFight) => number;
