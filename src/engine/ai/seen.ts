import type { Ruleset } from "../api/definition.js";
import type { Side } from "../api/game.js";
import type { Archetype } from "../fight/prepared-matchup.js";

// What a judge, a replay or a test can see of a fight.

export interface SeenFighter {
  /** The name in commentary. */
  name: string;
  readonly side: Side;
  readonly life: number;
  readonly maxLife: number;
  readonly isOut: boolean;
  readonly archetype: { readonly prepared: Archetype };
  readonly summoner: unknown;
  readonly enemies: readonly SeenFighter[];
  /** All else that it keeps in a fight. */
  kept(): object;
}

export interface SeenSide {
  /** All who may enter the fight. */
  readonly roster: readonly SeenFighter[];
}

export interface SeenFight {
  readonly ruleset: Ruleset;
  readonly round: number;
  readonly encounter: number;
  /** The rounds of all its encounters. */
  readonly length: number;
  /** The same on a clock. */
  readonly seconds: number | undefined;
  readonly winner: Side | "draw";
  readonly fighters: readonly SeenFighter[];
  readonly sides: Readonly<Record<Side, SeenSide>> & {
    readonly archetypes: readonly { readonly side: Side; readonly prepared: Archetype }[];
  };
}

/** A ruleset's variable is only ever given the fighters of its own fights. */
export type SeenVariable = (fighter: SeenFighter, other: SeenFighter, fight: SeenFight) => number | boolean;
