import type { Fight, Fighter, Move } from "fairfight/ruleset";
import type { Technique } from "./moves.js";
import type { Pairing } from "./pairing.js";
import type { Rules } from "./schema.js";
import type { Sheet } from "./sheet.js";

/** The first three are the bits of `hampered` and `opening`, so that an attack's events pass straight into the state. */
export const EVENTS = [
  "holds",
  "knockdowns",
  "stuns",
  "injuries",
  "attempts",
  "landed",
  "defended",
  "uncontested",
  "criticals",
  "botches",
  "perfectWins",
] as const;

export type Event = (typeof EVENTS)[number];

export interface State {
  /** The bits of a hold and of a knockdown, while they last. */
  hampered: number;
  injuries: number;
  penalty: number;
  /** Of the attack being made: the actions left, counting its own, and the bit of a stun if it is an opening. */
  actions: number;
  opening: number;
}

interface Beatdown {
  rules: Rules;
  sheet: Sheet;
  state: State;
  move: Technique;
  pairing: Pairing;
  event: Event;
  amount: "credits";
}

export type Brawler = Fighter<Beatdown>;
export type Attack = Move<Beatdown>;
export type Brawl = Fight<Beatdown>;

export const isHeld = ({ state }: Brawler): boolean => (state.hampered & bitOf("holds")) !== 0;
export const isDown = ({ state }: Brawler): boolean => (state.hampered & bitOf("knockdowns")) !== 0;
export const isHelpless = ({ state }: Brawler): boolean => state.hampered !== 0;

const DIFFERENCES = Int8Array.from({ length: 36 }, (_, pair) => Math.floor(pair / 6) - (pair % 6));

/** "The roll" is one d6 less another, drawn as a pair. */
export function differenceOf(pair: number): number {
  return DIFFERENCES[pair];
}

/** An event's bit in what an attack gives. */
export function bitOf(event: Event): number {
  return 1 << EVENTS.indexOf(event);
}

/** All that an attack depends on besides the move, the target and the dice, as one small number. */
export function stanceOf({ state }: Brawler, target: Brawler): number {
  return 3 * state.injuries + (isHelpless(target) ? 2 : state.opening ? 1 : 0);
}
