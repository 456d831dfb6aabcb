import { auraOf } from "./chi.js";
import { converts, damageDice, damageModifier, isOnTarget } from "./damage.js";
import { PARTS } from "./forecast.js";
import { type Attack, type Battle, canDodge, type Defense, isUnarmed, type Warrior, weaponInHand } from "./game.js";
import { attackPenalties, costOf, defenseBonus, defensePenalties, defensePool } from "./modifiers.js";
import { LEAST_WORTH, oddsOf } from "./odds.js";
import { MOST_BONUS, type Rules } from "./schema.js";
import { FACES, MOST_DICE, setWorth } from "./sets.js";

/** What being hit costs a defender besides its points, so that it still avoids a hit that would deal none. */
const STING = PARTS / 100;

/** The default attack's measure: the life that it is expected to take, from everyone that it reaches. */
export function attackWorth(move: Attack, attacker: Warrior, target: Warrior, { rules }: Battle): number {
  if (move.sheet.innate) return -1;
  if (!move.sheet.area) return expectedDamage(move, attacker, target, rules);
  const { enemies } = attacker;
  let sum = 0;
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i];
    if (enemy.isOut || enemy.state.position !== target.state.position) continue;
    sum += expectedDamage(move, attacker, enemy, rules);
  }
  return sum;
}

/** The default defense's measure: the fewer points that it expects of the attack just rolled, the better. */
export function defenseWorth(defense: Defense, defender: Warrior, attacker: Warrior, { rules }: Battle): number {
  const { attack, attackTotal } = attacker.state;
  if (attack === undefined || !isOnTarget(attack.sheet, attackTotal)) return 0;
  const lead = attackTotal - defenseModifier(defense, defender, attacker, rules);
  // A plain minus would give -0, which is boxed.
  return 0 - expected("loss", defense, lead, attack, attacker, defender, rules);
}

function expectedDamage(move: Attack, attacker: Warrior, target: Warrior, rules: Rules): number {
  const penalty = costOf(attackPenalties(attacker, target), rules);
  const { damage } = move.against(target);
  const key = situation(attacker, penalty, target);
  let mean = damage.get(key);
  if (mean === undefined) {
    mean = workedOut(move, attacker, penalty, target, rules);
    damage.set(key, mean);
  }
  return mean;
}

/** All that changes in a fight and bears on an attack's damage, as one small integer. */
function situation(attacker: Warrior, penalty: number, target: Warrior): number {
  // Penalties come in fives, and add up to 40 at most.
  const numbers = ((penalty / 5) | 0) * (MOST_BONUS + 1) + auraOf(target);
  // One die of a pool is never banked, so the River holds fewer than MOST_DICE.
  const key = numbers * MOST_DICE * FACES + setWorth(attacker.state.riverDice, attacker.state.riverFace);
  return (key << 8) | footingOf(attacker, target);
}

/** All that the default defense depends on, as one small integer. */
export function defenseSituation(defender: Warrior, attacker: Warrior): number {
  const { attack, attackTotal } = attacker.state;
  if (attack === undefined || attackTotal < 0 || attackTotal >= 1 << 20) return -1;
  const shot = attack.sheet.calledShot === undefined ? 0 : isOnTarget(attack.sheet, attackTotal) ? 1 : 2;
  return (attackTotal << 10) | (shot << 8) | footingOf(attacker, defender);
}

/** The conditions that bear on a defense, in eight bits. */
function footingOf(attacker: Warrior, target: Warrior): number {
  const { embarrassed, prone, surprised, maimed, blind } = target.state;
  return (
    (isUnarmed(attacker) ? 1 : 0) |
    (isUnarmed(target) ? 2 : 0) |
    (canDodge(target) ? 4 : 0) |
    (embarrassed ? 8 : 0) |
    (prone ? 16 : 0) |
    (surprised ? 32 : 0) |
    (maimed ? 64 : 0) |
    (blind > 0 ? 128 : 0)
  );
}

/** The attacker expects the target to answer each roll as the default defense would. */
function workedOut(move: Attack, attacker: Warrior, penalty: number, target: Warrior, rules: Rules): number {
  const { pool, strike } = weaponInHand(attacker);
  const odds = oddsOf(pool, attacker.state.riverDice, attacker.state.riverFace);
  const block = defenseModifier("block", target, attacker, rules);
  const dodge = defenseModifier("dodge", target, attacker, rules);
  let mean = 0;
  for (let worth = LEAST_WORTH; worth < odds.length; worth++) {
    const total = worth + strike - penalty;
    if (odds[worth] === 0 || !isOnTarget(move.sheet, total)) continue;
    const dodges =
      canDodge(target) &&
      expected("loss", "dodge", total - dodge, move, attacker, target, rules) <
        expected("loss", "block", total - block, move, attacker, target, rules);
    const lead = total - (dodges ? dodge : block);
    mean += odds[worth] * expected("life", dodges ? "dodge" : "block", lead, move, attacker, target, rules);
  }
  return Math.round(mean) | 0;
}

/**
 * The mean over the defense's dice, which have `lead` to make up. `loss` counts every point, whether it goes to life,
 * chi or a condition, and `life` those that are neither cancelled nor converted.
 */
function expected(
  measure: "loss" | "life",
  defense: Defense,
  lead: number,
  move: Attack,
  attacker: Warrior,
  target: Warrior,
  rules: Rules,
): number {
  if (lead <= LEAST_WORTH) return 0;
  const forecast = move.against(target);
  const memory = measure === "loss" ? forecast.loss : forecast.life;
  const pool = defensePool(defense, target);
  const cancelled = measure === "loss" ? 0 : auraOf(target);
  const key = (((lead * MOST_DICE + pool) * (MOST_BONUS + 1) + cancelled) << 1) | +isUnarmed(attacker);
  const known = memory.get(key);
  if (known !== undefined) return known;

  const odds = oddsOf(pool);
  const points = forecast.pointsByDice(damageModifier(move.sheet, attacker, target), cancelled, rules);
  let mean = 0;
  for (let worth = LEAST_WORTH; worth < lead && worth < odds.length; worth++) {
    const margin = lead - worth;
    if (measure === "life" && converts(move.sheet, margin >= rules.criticalMargin, attacker)) continue;
    mean += odds[worth] * (points[damageDice(margin, rules)] + (measure === "loss" ? STING : 0));
  }
  const rounded = Math.round(mean) | 0;
  memory.set(key, rounded);
  return rounded;
}

function defenseModifier(defense: Defense, defender: Warrior, attacker: Warrior, rules: Rules): number {
  const penalties = defensePenalties(defense, defender, attacker);
  return defenseBonus(defense, defender, penalties) - costOf(penalties, rules);
}
