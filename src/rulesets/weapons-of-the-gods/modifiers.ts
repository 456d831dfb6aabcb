import { type Defense, gapBetween, type Warrior, weaponInHand } from "./game.js";
import type { Rules, Skill } from "./schema.js";

/** Some penalties, one bit for each, so that they are gathered without a list. */
export type Penalties = number;

export const PENALTIES: { readonly name: string; readonly size: number }[] = [];

function penalty(name: string, size: number): Penalties {
  return 1 << (PENALTIES.push({ name, size }) - 1);
}

const EMBARRASSED = penalty("embarrassed", 10);
const PRONE = penalty("prone", 5);
const GRAPPLED = penalty("grappled", 10);
const BLIND = penalty("blind", 5);
const BLIND_SHOT = penalty("blind", 10);
const POINT_BLANK = penalty("point-blank", 5);
const MEDIUM_RANGE = penalty("medium range", 5);
const LONG_RANGE = penalty("long range", 10);
const BLOCKING_A_SHOT = penalty("blocking a shot", 10);
const RANGED_BLOCK = penalty("blocking with a ranged weapon", 15);
const BLIND_RANGED_BLOCK = penalty("blocking blind with a ranged weapon", 20);
const SURPRISED = penalty("surprised", 10);

const WITHOUT_STRIKE = BLOCKING_A_SHOT | RANGED_BLOCK | BLIND_RANGED_BLOCK | SURPRISED;
const MAIMED_LIGHTFOOT = 5;

/** What the penalties take off a roll: the worst of them, or under `stackPenalties` their sum. */
export function costOf(penalties: Penalties, { stackPenalties }: Rules): number {
  let cost = 0;
  for (let rest = penalties; rest !== 0; rest &= rest - 1) {
    const { size } = PENALTIES[31 - Math.clz32(rest & -rest)];
    cost = stackPenalties ? cost + size : Math.max(cost, size);
  }
  return cost;
}

/** The penalties on any roll of that skill. */
export function skillPenalties({ state }: Warrior, skill: Skill): Penalties {
  let penalties = state.embarrassed ? EMBARRASSED : 0;
  if (state.prone && (skill === "initiative" || skill === "dodge" || skill === "fight" || skill === "melee")) {
    penalties |= PRONE;
  }
  return state.blind > 0 && skill === "awareness" ? penalties | BLIND : penalties;
}

export function attackPenalties(attacker: Warrior, target: Warrior): Penalties {
  const { grappler, blind } = attacker.state;
  const { skill } = weaponInHand(attacker);
  const penalties = skillPenalties(attacker, skill) | (grappler === undefined ? 0 : GRAPPLED);
  if (skill !== "ranged") return penalties | (blind > 0 ? BLIND : 0);
  const gap = gapBetween(attacker, target);
  const range = gap === 0 ? POINT_BLANK : gap === 1 ? 0 : gap === 2 ? MEDIUM_RANGE : LONG_RANGE;
  return penalties | range | (blind > 0 ? BLIND_SHOT : 0);
}

export function defensePenalties(defense: Defense, defender: Warrior, attacker: Warrior): Penalties {
  const skill = defense === "dodge" ? "dodge" : weaponInHand(defender).skill;
  const penalties = skillPenalties(defender, skill) | (defender.state.surprised ? SURPRISED : 0);
  if (skill === "dodge") return penalties;
  if (skill === "ranged") return penalties | (defender.state.blind > 0 ? BLIND_RANGED_BLOCK : RANGED_BLOCK);
  return penalties | (weaponInHand(attacker).skill === "ranged" ? BLOCKING_A_SHOT : 0);
}

export function defensePool(defense: Defense, defender: Warrior): number {
  return defense === "dodge" ? defender.sheet.skills.dodge : weaponInHand(defender).pool;
}

/** Lightfoot for a dodge, and for a block the weapon's strike, unless one of its penalties takes that away. */
export function defenseBonus(defense: Defense, defender: Warrior, penalties: Penalties): number {
  if (defense === "dodge") return lightfootOf(defender);
  return penalties & WITHOUT_STRIKE ? 0 : weaponInHand(defender).strike;
}

export function lightfootOf({ sheet, state }: Warrior): number {
  return state.maimed && !sheet.weapon.twoHanded ? Math.max(0, sheet.lightfoot - MAIMED_LIGHTFOOT) : sheet.lightfoot;
}
