import { isUnarmed, type Warrior, weaponInHand } from "./game.js";
import type { Technique } from "./moves.js";
import type { Rules } from "./schema.js";
import { MOST_DICE } from "./sets.js";

/** A called shot must reach its difficulty, whatever the defense rolls. */
export function isOnTarget({ calledShot }: Technique, attackTotal: number): boolean {
  return calledShot === undefined || attackTotal >= calledShot;
}

export function damageDice(margin: number, { marginPerDie }: Rules): number {
  return Math.min(MOST_DICE, 1 + ((margin / marginPerDie) | 0));
}

export function weaknessTo({ calledShot }: Technique, target: Warrior): number {
  return calledShot === undefined ? 0 : target.sheet.weakness;
}

export function damageModifier(move: Technique, attacker: Warrior, target: Warrior): number {
  return weaponInHand(attacker).damage + weaknessTo(move, target) - target.sheet.armor;
}

export function pointsOf(total: number, { damageStep }: Rules): number {
  return total > 0 ? (total / damageStep) | 0 : 0;
}

/** Whether the hit's points become a condition, and take no life. */
export function converts({ critical, inflicts }: Technique, isCritical: boolean, attacker: Warrior): boolean {
  if (inflicts === "poison") return true;
  if (!isCritical) return false;
  return critical === "entangle" || critical === "stun" || (critical === "grapple" && isUnarmed(attacker));
}
