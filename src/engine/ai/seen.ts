import type { Ruleset } from "../api/definition.js";
import type { Side } from "../api/game.js";
import type { Dice } from "../dice/dice.js";
import type { Archetype } from "../fight/prepared-matchup.js";

// What an expert, a replay or a test can see of a fight.

export interface SeenFighter {
  /** The name in commentary. */
  name: string;
  readonly side: Side;
  readonly life: number;
  readonly maxLife: number;
  readonly isOut: boolean;
  /** Among the fight's fighters, and among its archetypes. */
  readonly place: number;
  readonly archetypeIndex: number;
  readonly archetype: { readonly prepared: Archetype };
  readonly summoner: unknown;
  readonly enemies: readonly SeenFighter[];
  /** All else that it keeps in a fight. */
  kept(): object;
}

export interface SeenSide {
  /** All who may enter the fight. */
  readonly roster: readonly SeenFighter[];
  /** The damage that it has dealt. */
  readonly dealt: number;
}

export interface SeenFight {
  readonly ruleset: Ruleset;
  readonly dice: Pick<Dice, "die">;
  readonly round: number;
  readonly encounter: number;
  /** The rounds of all its encounters. */
  readonly length: number;
  readonly winner: Side | "draw";
  readonly fighters: readonly SeenFighter[];
  readonly sides: Readonly<Record<Side, SeenSide>> & {
    readonly archetypes: readonly { readonly side: Side; readonly prepared: Archetype }[];
    /** Each side is always the same one fighter. */
    readonly isDuel: boolean;
  };
}

/** A ruleset's variable is only ever given the fighters of its own fights. */
export type SeenVariable = (fighter: SeenFighter, other: SeenFighter, fight: SeenFight) => number | boolean;
