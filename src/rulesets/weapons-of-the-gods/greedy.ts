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
  // A plain minus would give -0, which is boxed.
  return 0 - expectedLoss(defense, attack as Attack, attackTotal, attacker, defender, rules);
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
  const { embarrassed, prone, surprised, maimed, blind } = target.state;
  // Penalties come in fives, and add up to 40 at most.
  const numbers = ((penalty / 5) | 0) * (MOST_BONUS + 1) + auraOf(target);
  const key = numbers * MOST_DICE * FACES + setWorth(attacker.state.riverDice, attacker.state.riverFace);
  const flags =
    +isUnarmed(attacker) |
    (+isUnarmed(target) << 1) |
    (+canDodge(target) << 2) |
    (+embarrassed << 3) |
    (+prone << 4) |
    (+surprised << 5) |
    (+maimed << 6) |
    (+(blind > 0) << 7);
  return (key << 8) | flags;
}

/** The attacker expects the target to answer each roll as the default defense would. */
function workedOut(move: Attack, attacker: Warrior, penalty: number, target: Warrior, rules: Rules): number {
  const { sheet } = move;
  const { pool, strike } = weaponInHand(attacker);
  const odds = oddsOf(pool, attacker.state.riverDice, attacker.state.riverFace);
  const points = move.against(target).pointsByDice(damageModifier(sheet, attacker, target), auraOf(target), rules);
  let mean = 0;
  for (let worth = LEAST_WORTH; worth < odds.length; worth++) {
    const total = worth + strike - penalty;
    if (odds[worth] === 0 || !isOnTarget(sheet, total)) continue;
    const dodges =
      canDodge(target) &&
      expectedLoss("dodge", move, total, attacker, target, rules) <
        expectedLoss("block", move, total, attacker, target, rules);
    const defense = dodges ? "dodge" : "block";
    const answers = oddsOf(defensePool(defense, target));
    const lead = total - defenseModifier(defense, target, attacker, rules);
    for (let answer = LEAST_WORTH; answer < lead && answer < answers.length; answer++) {
      const margin = lead - answer;
      if (converts(sheet, margin >= rules.criticalMargin, attacker)) continue;
      mean += odds[worth] * answers[answer] * points[damageDice(margin, rules)];
    }
  }
  return Math.round(mean) | 0;
}

/** The points that a known attack total will cost, whether in life, in chi or as a condition. */
function expectedLoss(
  defense: Defense,
  move: Attack,
  total: number,
  attacker: Warrior,
  target: Warrior,
  rules: Rules,
): number {
  const lead = total - defenseModifier(defense, target, attacker, rules);
  if (lead <= LEAST_WORTH || !isOnTarget(move.sheet, total)) return 0;
  const pool = defensePool(defense, target);
  const forecast = move.against(target);
  const key = ((lead * MOST_DICE + pool) << 1) | +isUnarmed(attacker);
  let loss = forecast.losses.get(key);
  if (loss === undefined) {
    const answers = oddsOf(pool);
    const points = forecast.pointsByDice(damageModifier(move.sheet, attacker, target), 0, rules);
    let mean = 0;
    for (let answer = LEAST_WORTH; answer < lead && answer < answers.length; answer++) {
      mean += answers[answer] * (points[damageDice(lead - answer, rules)] + STING);
    }
    loss = Math.round(mean) | 0;
    forecast.losses.set(key, loss);
  }
  return loss;
}

function defenseModifier(defense: Defense, defender: Warrior, attacker: Warrior, rules: Rules): number {
  const penalties = defensePenalties(defense, defender, attacker);
  return defenseBonus(defense, defender, penalties) - costOf(penalties, rules);
}
