import type { Fight, Fighter, Move } from "fairfight/ruleset";
import type { Pairing } from "./pairing.js";
import type { Rules } from "./schema.js";
import type { Sheet, Technique } from "./sheet.js";

export const EVENTS = [
  "attempts",
  "misses",
  "plainHits",
  "parried",
  "softFails",
  "blocked",
  "dodged",
  "counterattacks",
  "staggers",
] as const;

/** The default gives a tie to the first, and so keeps a reaction that would gain nothing. */
export const DEFENSES = ["none", "parry", "dodge"] as const;
export type Defense = (typeof DEFENSES)[number];

export interface State {
  posture: number;
  reactions: number;
  bracing: boolean;
  burningTurns: number;
  chillTurns: number;
  /** Whether it has tried a parry in this fight, which its enemies' default tactic remembers. */
  hasParried: boolean;
  /** Of its latest attack, for the tactics that choose it and the defense that answers it. */
  counter: boolean;
  move: Attack | undefined;
  attackThrow: number;
}

interface Posture {
  rules: Rules;
  sheet: Sheet;
  state: State;
  move: Technique;
  pairing: Pairing;
  event: (typeof EVENTS)[number];
  amount: "postureDamage";
  defense: Defense;
}

export type Duelist = Fighter<Posture>;
export type Attack = Move<Posture>;
export type Duel = Fight<Posture>;

export function freshState({ posture, reactions }: Sheet): State {
  return {
    posture,
    reactions,
    bracing: false,
    burningTurns: 0,
    chillTurns: 0,
    hasParried: false,
    counter: false,
    move: undefined,
    attackThrow: 0,
  };
}

/** Nothing gives posture back to a staggered fighter before it recovers, so the two are one fact. */
export function isStaggered({ state }: Duelist): boolean {
  return state.posture === 0;
}

export function chillOf({ state }: Duelist, rules: Rules): number {
  return state.chillTurns > 0 ? rules.chillPenalty : 0;
}

export function canReact(defender: Duelist): boolean {
  return defender.state.reactions > 0 && !isStaggered(defender);
}

export function canParry(defender: Duelist, move: Attack, attacker: Duelist): boolean {
  return canReact(defender) && move.sheet.parryable && !attacker.state.counter;
}

/** The attack that a defender is answering. */
export function incoming(attacker: Duelist): Attack {
  return attacker.state.move as Attack;
}
