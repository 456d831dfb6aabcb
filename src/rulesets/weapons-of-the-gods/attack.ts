import { pastAura } from "./chi.js";
import * as say from "./commentary.js";
import { converts, damageDice, damageModifier, isOnTarget, pointsOf } from "./damage.js";
import { applyCritical, inflict } from "./effects.js";
import type { Attack, Battle, Warrior } from "./game.js";
import { attackRoll, defenseRoll } from "./rolls.js";
import { rollPool } from "./sets.js";

export function attack(attacker: Warrior, move: Attack, target: Warrior, fight: Battle): void {
  const { state, enemies } = attacker;
  fight.narrate?.(say.declaration(attacker, move, target));
  state.attack = move;
  state.attackTotal = attackRoll(attacker, target, fight);
  if (!move.sheet.area) {
    resolve(attacker, move, target, fight);
    return;
  }
  // The place is read first, since the target may be knocked out of it.
  const { position } = target.state;
  for (let i = 0; i < enemies.length; i++) {
    if (!enemies[i].isOut && enemies[i].state.position === position) resolve(attacker, move, enemies[i], fight);
  }
}

function resolve(attacker: Warrior, move: Attack, target: Warrior, fight: Battle): void {
  const { events, sheet } = move;
  const { rules } = fight;
  const { attackTotal } = attacker.state;
  events.attempts++;
  const defense = fight.chooseDefense(target, attacker) ?? "block";
  const margin = attackTotal - defenseRoll(defense, target, attacker, fight);
  if (margin <= 0 || !isOnTarget(sheet, attackTotal)) {
    fight.narrate?.(say.miss(move, attackTotal, margin));
    fight.deal(move, target, 0);
    return;
  }

  const isCritical = margin >= rules.criticalMargin;
  events.hits++;
  if (isCritical) events.criticals++;
  const dice = damageDice(margin, rules);
  const worth = rollPool(fight.dice, dice);
  const total = worth + damageModifier(sheet, attacker, target);
  fight.narrate?.(say.hit(attacker, move, target, margin, isCritical, worth, total, fight));
  const points = pastAura(target, pointsOf(total, rules), move.amounts.auraCancelled, fight);
  fight.deal(move, target, converts(sheet, isCritical, attacker) ? 0 : points);

  if (target.isOut) return;
  if (isCritical) applyCritical(attacker, move, target, dice, points, fight);
  inflict(move, target, points, fight);
}
