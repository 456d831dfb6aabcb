import type { Ruleset } from "../api/definition.js";
import type { Fight, Fighter, MoveSheet } from "../api/game.js";

export const TARGET_POLICIES = ["weakest", "strongest", "first", "random"] as const;
export type TargetPolicy = (typeof TARGET_POLICIES)[number];

export interface Condition {
  holds(fighter: Fighter, other: Fighter, fight: Fight): boolean;
  /** The names of its variables. */
  readonly reads: readonly string[];
}

/** One entry of a `tactics` or `defense` list. Weights are whole numbers. */
export interface Entry {
  readonly when: Condition | undefined;
  readonly choices: readonly { readonly name: string; readonly weight: number }[];
}

/** An archetype that is ready to fight. */
export interface Archetype {
  readonly name: string;
  readonly sheet: unknown;
  readonly life: number;
  readonly moves: readonly MoveSheet[];
  readonly target: TargetPolicy;
  readonly tactics: readonly Entry[];
  readonly defense: readonly Entry[];
  /** A move that neither its tactics nor the default may choose, to measure what the move is worth. */
  readonly without?: string;
}

export interface PreparedSide {
  readonly name: string;
  readonly members: readonly Archetype[];
}

/** All that decides the fights of one matchup. */
export interface PreparedMatchup {
  readonly ruleset: Ruleset;
  readonly rules: unknown;
  readonly maxRounds: number;
  readonly seed: number;
  readonly a: PreparedSide;
  readonly b: PreparedSide;
}
