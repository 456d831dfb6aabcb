import type { Side } from "../api/game.js";
import type { PreparedMatchup } from "../fight/prepared-matchup.js";

// What is asked of the learned player's practice, and what comes of it. All that is kept or sent is plain JSON.

/** So many learn each course, each with its own luck. */
export const LEARNERS = 4;

/** Who makes the choices that a side's tactics leave open. The `plain` one is the game's own default, or one that stands in for `best`. */
export const PLAYERS = ["plain", "first", "random", "learned"] as const;
export type Player = (typeof PLAYERS)[number];

/** Stands for the archetypes that a network has no room for. */
export const ANYONE = "";

/** What one learner learned. */
export interface Network {
  /** See the kernel's record of this name. */
  readonly centers: readonly number[];
  readonly scales: readonly number[];
  readonly passes: number;
  readonly temperature: number;
  readonly leadWeight: number;
  /** In base 64: the weights that all archetypes share, and each one's own. */
  readonly shared: string;
  readonly own: readonly (readonly [archetype: string, weights: string])[];
}

/** Who plays each side of a matchup. */
export interface Seats extends Readonly<Record<Side, Player>> {
  /** One for each learner, if a side is learned. */
  readonly networks?: readonly Network[];
  /** For one side, in place of those. */
  readonly rival?: { readonly side: Side; readonly network: Network };
}

/** What one learner is to practice. */
export interface Drill {
  readonly seed: number;
  /** From 0. */
  readonly learner: number;
  readonly effort: number;
  readonly isOfExperts: boolean;
  /** Its sides may have to outguess each other. */
  readonly mixes: boolean;
  /** To find the best reply to a plain player: that one, and its side in each matchup. */
  readonly fixed?: { readonly player: Player; readonly sides: readonly Side[] };
  readonly archetypes: readonly string[];
  readonly matchups: number;
  matchupAt(place: number): PreparedMatchup;
}

export interface Practiced {
  /** The place of each matchup in which there was a choice, and which sides had one. */
  readonly choosers: readonly (readonly [place: number, sides: readonly [a: boolean, b: boolean]])[];
  /** There is none if there was no choice, or if the fights were too large to learn from enough of them. */
  readonly network?: Network;
  /** Of the first learner among experts, to tell whether they were still gaining. */
  readonly halfway?: Network;
  /** How many its effort does for. */
  readonly fights: number;
}

/** How a game is learned. */
export interface Learnable {
  /** The same for two games in which a network's weights mean the same. */
  readonly inputs: string;
  /** Its `defaultMove` is `best`. */
  readonly learnsDefault: boolean;
  /** Who stands in for `best` as its `plain` player. */
  readonly plain?: "greedy" | "first";
  /** One may have to choose without knowing what another has chosen. */
  readonly hidesChoices: boolean;
  practice(drill: Drill, pulse?: Int32Array): Practiced;
}
