import type { Fight, Fighter, Move } from "fairfight/ruleset";
import type { Forecast } from "./forecast.js";
import type { Technique } from "./moves.js";
import type { Rules } from "./schema.js";
import type { Sheet, Weapon } from "./sheet.js";

export const EVENTS = [
  "attempts",
  "hits",
  "criticals",
  "disarms",
  "disorientations",
  "knockdowns",
  "embarrassments",
  "entanglements",
  "stuns",
  "grapples",
  "knockBacks",
  "maimings",
  "burns",
  "blindings",
  "poisonings",
  "knockdownsResisted",
  "knockBacksResisted",
] as const;
export const AMOUNTS = ["auraCancelled", "hazardCancelled", "burningCancelled"] as const;
export const DEFENSES = ["block", "dodge"] as const;
export type Defense = (typeof DEFENSES)[number];

/** More rounds than any fight has. A small integer is faster than Infinity. */
export const FOR_GOOD = 1_000_000_000;

export interface State {
  position: number;
  chi: number;
  jade: number;
  /** The River holds dice of one face. */
  riverDice: number;
  riverFace: number;
  surprised: boolean;
  prone: boolean;
  disarmed: boolean;
  maimed: boolean;
  embarrassed: boolean;
  embarrassedNext: boolean;
  /** Rounds left, counting this one. */
  disoriented: number;
  /** Burns to come. */
  burning: number;
  /** Its own turns left of each. */
  blind: number;
  bound: number;
  poisoned: number;
  /** Whether the binding is a stun, and not an entanglement. */
  stunned: boolean;
  grappler: Warrior | undefined;
  bindingDifficulty: number;
  grappleDifficulty: number;
  poisonDifficulty: number;
  /** What it has done against the coming round's hazard. */
  enduring: boolean;
  prepared: boolean;
  /** The attack that it is making, which a defender sees before choosing. */
  attack: Attack | undefined;
  attackTotal: number;
}

export function freshState({ chi, jade, blind }: Sheet): State {
  return {
    position: 0,
    chi,
    jade,
    riverDice: 0,
    riverFace: 0,
    surprised: false,
    prone: false,
    disarmed: false,
    maimed: false,
    embarrassed: false,
    embarrassedNext: false,
    disoriented: 0,
    burning: 0,
    blind: blind ? FOR_GOOD : 0,
    bound: 0,
    poisoned: 0,
    stunned: false,
    grappler: undefined,
    bindingDifficulty: 0,
    grappleDifficulty: 0,
    poisonDifficulty: 0,
    enduring: false,
    prepared: false,
    attack: undefined,
    attackTotal: 0,
  };
}

interface WeaponsOfTheGods {
  rules: Rules;
  sheet: Sheet;
  state: State;
  move: Technique;
  pairing: Forecast;
  event: (typeof EVENTS)[number];
  amount: (typeof AMOUNTS)[number];
  defense: Defense;
}

export type Warrior = Fighter<WeaponsOfTheGods>;
export type Attack = Move<WeaponsOfTheGods>;
export type Battle = Fight<WeaponsOfTheGods>;

export function weaponInHand({ sheet, state }: Warrior): Weapon {
  return state.disarmed || (state.maimed && sheet.weapon.twoHanded) ? sheet.unarmed : sheet.weapon;
}

export function isUnarmed(fighter: Warrior): boolean {
  return weaponInHand(fighter) === fighter.sheet.unarmed;
}

export function gapBetween(fighter: Warrior, other: Warrior): number {
  return Math.abs(fighter.state.position - other.state.position);
}

export function canDodge({ state }: Warrior): boolean {
  return state.bound === 0 && state.grappler === undefined;
}

/** Whether there is a hazard that is resisted only by enduring it or preparing for it. */
export function hazardTakesEffort({ hazard }: Rules): boolean {
  return hazard !== undefined && !hazard.freeDefense;
}
