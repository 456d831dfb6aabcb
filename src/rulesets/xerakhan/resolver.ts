import * as say from "./commentary.js";
import { type Attack, type Battle, type Warrior, weakenOf } from "./game.js";
import { guardLost, lifeLost } from "./pairing.js";
import type { Effect } from "./schema.js";

export function initiative(fighter: Warrior, fight: Battle): number {
  fight.narrate?.(say.order(fighter));
  return fighter.sheet.speed;
}

export function turn(fighter: Warrior, fight: Battle): void {
  const { state } = fighter;
  if (state.burnTurns > 0) fight.harm("burn", fighter, state.burnAmount);
  if (fighter.isOut) return;

  if (state.stunTurns > 0) fight.narrate?.(`${fighter.name} is stunned, and cannot attack`);
  else attack(fighter, fight.target(fighter), fight);
  if (fight.over) return;

  if (state.burnTurns > 0 && --state.burnTurns === 0) fight.narrate?.(`${fighter.name} stops burning`);
  if (state.stunTurns > 0 && --state.stunTurns === 0) fight.narrate?.(`${fighter.name} is no longer stunned`);
  if (state.weakenTurns > 0 && --state.weakenTurns === 0) fight.narrate?.(`${fighter.name} is no longer weakened`);
}

function attack(attacker: Warrior, target: Warrior, fight: Battle): void {
  const move = fight.chooseMove(attacker, target);
  if (move === undefined) return;
  const { events } = move;
  const { chance, strike, bonus, multiplier, route, effect } = move.against(target);
  const roll = fight.dice.die(100);
  events.attempts++;
  fight.narrate?.(say.attack(attacker, move, target, roll));
  if (roll > chance) {
    events.misses++;
    fight.deal(move, target, 0);
    return;
  }

  if (strike === "hypercritical") events.hypercriticals++;
  else if (strike === "critical") events.criticals++;
  else events.normalStrikes++;
  const base = fight.dice.roll(move.sheet.damage.formula);
  const damage = multiplier * Math.max(0, base + bonus - weakenOf(attacker));
  fight.narrate?.(say.damage(attacker, move, target, base, damage));

  const { guard } = target.state;
  if (guard > 0) meetGuard(move, target, damage, fight);
  if (effect !== undefined) {
    events.effects++;
    apply(effect, target, fight);
  }
  fight.deal(move, target, lifeLost(route, damage, guard));
}

function meetGuard(move: Attack, target: Warrior, damage: number, fight: Battle): void {
  if (damage === 0) return;
  const { state } = target;
  const lost = guardLost(move.against(target).route, damage, state.guard);
  fight.narrate?.(say.guard(move, target, damage, lost));
  if (lost === 0) return;
  state.guard -= lost;
  move.amounts.guardDamage.add(lost);
  if (state.guard === 0) move.events.guardBreaks++;
}

/** A new effect replaces a running one of its kind, even a stronger one. */
function apply(effect: Effect, target: Warrior, fight: Battle): void {
  const { state } = target;
  fight.narrate?.(say.effect(effect, target));
  if (effect.kind === "burn") {
    state.burnTurns = effect.turns;
    state.burnAmount = effect.amount;
  } else if (effect.kind === "weaken") {
    state.weakenTurns = effect.turns;
    state.weakenAmount = effect.amount;
  } else {
    state.stunTurns = effect.turns;
  }
}
