import { type Fight, type Fighter, formula, type Move } from "fairfight/ruleset";
import type { Technique } from "./moves.js";
import type { Pairing } from "./pairing.js";
import type { Rules } from "./schema.js";
import type { Sheet } from "./sheet.js";

/** The turn reads the first six as bits. Three of those are the bits of `hampered` and `opening`, and pass straight in. */
export const EVENTS = [
  "holds",
  "knockdowns",
  "stuns",
  "injuries",
  "botches",
  "uncontested",
  "attempts",
  "landed",
  "defended",
  "criticals",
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

/** "The roll" is one d6 less another. */
export const THE_ROLL = formula().parse("d6 - d6");

/** The worth of the roll whose dice came as that pair. */
export function differenceOf(pair: number): number {
  return ((pair / 6) | 0) - (pair % 6);
}

/** An event's bit in what an attack gives. */
export function bitOf(event: Event): number {
  return 1 << EVENTS.indexOf(event);
}

/** All that an attack depends on besides the move, the target and the dice, as one small number. */
export function stanceOf({ state }: Brawler, target: Brawler): number {
  return 3 * state.injuries + (isHelpless(target) ? 2 : state.opening ? 1 : 0);
}
