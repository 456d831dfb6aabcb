import { type Fight, type Fighter, formula, type Move } from "fairfight/ruleset";
import type { Technique } from "./moves.js";
import type { Rules } from "./schema.js";
import type { Defense, Sheet } from "./sheet.js";

/** Those that steer a turn come first, since only the first eight may. */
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
  held: boolean;
  down: boolean;
  injuries: number;
  penalty: number;
  /** Of the attack being made: the actions left, counting its own, and whether it is an opening. */
  actions: number;
  opening: boolean;
}

interface Beatdown {
  rules: Rules;
  sheet: Sheet;
  state: State;
  move: Technique;
  /** The target's defense against the move. */
  pairing: Defense;
  event: Event;
  amount: "credits";
}

export type Brawler = Fighter<Beatdown>;
export type Attack = Move<Beatdown>;
export type Brawl = Fight<Beatdown>;

export const isHelpless = ({ state }: Brawler): boolean => state.held || state.down;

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

/** All that tactics can know of an attack without looking at life or the round. */
export const SITUATIONAL = ["target.held", "target.down", "target.helpless", "opening", "actions", "injuries"];

/** Those variables as one small number. No fighter has 32 actions, so its parts never overlap. */
export function situationOf({ state }: Brawler, { state: { held, down } }: Brawler): number {
  return (held ? 1 : 0) + (down ? 2 : 0) + (state.opening ? 4 : 0) + 8 * state.actions + 256 * state.injuries;
}
