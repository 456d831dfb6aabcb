import type { Fight, Fighter, Move } from "fairfight/ruleset";
import type { Technique } from "./moves.js";
import type { Pairing } from "./pairing.js";
import type { Rules } from "./schema.js";
import type { Sheet } from "./sheet.js";

export const EVENTS = [
  "attempts",
  "landed",
  "defended",
  "uncontested",
  "criticals",
  "botches",
  "stuns",
  "knockdowns",
  "injuries",
  "holds",
  "perfectWins",
] as const;

export interface State {
  down: boolean;
  held: boolean;
  injuries: number;
  penalty: number;
  /** Of the attack being chosen: the actions left, counting its own, and whether it is an opening. */
  actions: number;
  opening: boolean;
}

interface Beatdown {
  rules: Rules;
  sheet: Sheet;
  state: State;
  move: Technique;
  pairing: Pairing;
  event: (typeof EVENTS)[number];
  amount: "credits";
}

export type Brawler = Fighter<Beatdown>;
export type Attack = Move<Beatdown>;
export type Brawl = Fight<Beatdown>;

export function isHelpless({ state }: Brawler): boolean {
  return state.down || state.held;
}

/** "The roll" is one d6 less another, drawn as a pair: these are double 1 and double 6. */
export const BOTCH = 0;
export const CRITICAL = 35;

/** The worth of the roll, for each pair. */
export const DIFFERENCE = Int8Array.from({ length: 36 }, (_, pair) => Math.floor(pair / 6) - (pair % 6));
