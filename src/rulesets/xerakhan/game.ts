import type { Fight, Fighter, Move } from "fairfight/ruleset";
import type { Pairing } from "./pairing.js";
import type { Rules } from "./schema.js";
import type { Sheet, Technique } from "./sheet.js";

export const EVENTS = [
  "attempts",
  "misses",
  "normalStrikes",
  "criticals",
  "hypercriticals",
  "guardBreaks",
  "effects",
] as const;

export interface State {
  guard: number;
  /** Each effect's turns left to run, and its amount while it runs. */
  burnTurns: number;
  burnAmount: number;
  stunTurns: number;
  weakenTurns: number;
  weakenAmount: number;
}

interface Xerakhan {
  rules: Rules;
  sheet: Sheet;
  state: State;
  move: Technique;
  pairing: Pairing;
  event: (typeof EVENTS)[number];
  amount: "guardDamage";
}

export type Warrior = Fighter<Xerakhan>;
export type Attack = Move<Xerakhan>;
export type Battle = Fight<Xerakhan>;

export function freshState({ guard }: Sheet): State {
  return { guard, burnTurns: 0, burnAmount: 0, stunTurns: 0, weakenTurns: 0, weakenAmount: 0 };
}

export function weakenOf({ state }: Warrior): number {
  return state.weakenTurns > 0 ? state.weakenAmount : 0;
}
