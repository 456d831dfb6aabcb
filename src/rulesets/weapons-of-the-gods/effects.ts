import { pays } from "./chi.js";
import * as say from "./commentary.js";
import { type Attack, type Battle, FOR_GOOD, isUnarmed, type Warrior } from "./game.js";

const FOOTING_COST = 5;
const KNOCK_BACK_COST = 2;

/** By converted points, from 1: the difficulty of ending a condition early. At the last, it never runs out. */
const DIFFICULTIES = [15, 18, 20, 30, 30, 40];

function difficultyOf(points: number): number {
  return DIFFICULTIES[Math.min(points, DIFFICULTIES.length) - 1];
}

function lengthOf(points: number): number {
  return points < DIFFICULTIES.length ? points : FOR_GOOD;
}

/** `dice` are the hit's damage dice, and `points` what was left of their roll after Chi Aura. */
export function applyCritical(
  attacker: Warrior,
  move: Attack,
  target: Warrior,
  dice: number,
  points: number,
  fight: Battle,
): void {
  const { events, sheet } = move;
  const { name, state } = target;
  switch (sheet.critical) {
    case "disarm":
      if (isUnarmed(target)) return;
      state.disarmed = true;
      events.disarms++;
      fight.narrate?.(`  ${name} is disarmed`);
      return;
    case "disorient":
      state.disoriented = 2;
      events.disorientations++;
      fight.narrate?.(`  ${name} is disoriented: no Chi Aura until the next round ends`);
      return;
    case "down":
      if (!state.prone) knockDown(move, target, fight);
      return;
    case "embarrass":
      state.embarrassedNext = true;
      events.embarrassments++;
      fight.narrate?.(`  ${name} will be embarrassed next round`);
      return;
    case "entangle":
    case "stun":
      if (points > 0) bind(move, target, points, fight);
      return;
    case "grapple":
      if (points === 0 || !isUnarmed(attacker)) return;
      state.grappler = attacker;
      state.grappleDifficulty = difficultyOf(points);
      events.grapples++;
      fight.narrate?.(say.converted(target, points, `grappled by ${attacker.name}`, state.grappleDifficulty));
      return;
    case "knock-back":
      knockBack(attacker, move, target, dice, fight);
      return;
    case "maim":
      if (state.maimed) return;
      state.maimed = true;
      events.maimings++;
      fight.narrate?.(say.maimed(target));
      return;
  }
}

function knockDown({ events }: Attack, target: Warrior, fight: Battle): void {
  if (pays(target, FOOTING_COST)) {
    events.knockdownsResisted++;
    fight.narrate?.(`  ${target.name} pays ${FOOTING_COST} chi to stay up ${say.chiLeft(target)}`);
    return;
  }
  target.state.prone = true;
  events.knockdowns++;
  fight.narrate?.(`  ${target.name} is knocked prone`);
}

function bind({ events, sheet }: Attack, target: Warrior, points: number, fight: Battle): void {
  const { state } = target;
  state.stunned = sheet.critical === "stun";
  state.bound = lengthOf(points);
  state.bindingDifficulty = difficultyOf(points);
  if (state.stunned) events.stuns++;
  else events.entanglements++;
  fight.narrate?.(say.bound(target, points));
}

function knockBack(attacker: Warrior, { events }: Attack, target: Warrior, dice: number, fight: Battle): void {
  const { name, state } = target;
  if (pays(target, KNOCK_BACK_COST * dice)) {
    events.knockBacksResisted++;
    fight.narrate?.(`  ${name} pays ${KNOCK_BACK_COST * dice} chi not to be knocked back ${say.chiLeft(target)}`);
    return;
  }
  const lead = state.position - attacker.state.position;
  state.position += lead > 0 || (lead === 0 && target.side === "b") ? dice : -dice;
  events.knockBacks++;
  fight.narrate?.(say.knockedBack(attacker, target, dice));
  if (state.grappler !== undefined) release(target, fight);
  releaseAll(target, fight);
}

export function inflict({ events, sheet }: Attack, target: Warrior, points: number, fight: Battle): void {
  const { name, state } = target;
  switch (sheet.inflicts) {
    case "burning":
      state.burning = sheet.rounds;
      events.burns++;
      fight.narrate?.(`  ${name} will burn ${say.lasting(sheet.rounds)}`);
      return;
    case "blindness":
      if (state.blind === FOR_GOOD) return;
      state.blind = sheet.rounds;
      events.blindings++;
      fight.narrate?.(`  ${name} is blind ${say.lasting(sheet.rounds)}`);
      return;
    case "poison":
      if (points === 0) return;
      state.poisoned = lengthOf(points);
      state.poisonDifficulty = difficultyOf(points);
      events.poisonings++;
      fight.narrate?.(say.converted(target, points, `poisoned ${say.lasting(state.poisoned)}`, state.poisonDifficulty));
      return;
  }
}

export function isGrappling(fighter: Warrior): boolean {
  const { enemies } = fighter;
  for (let i = 0; i < enemies.length; i++) if (enemies[i].state.grappler === fighter) return true;
  return false;
}

export function releaseAll(grappler: Warrior, fight: Battle): void {
  const { enemies } = grappler;
  for (let i = 0; i < enemies.length; i++) if (enemies[i].state.grappler === grappler) release(enemies[i], fight);
}

function release({ name, state }: Warrior, fight: Battle): void {
  fight.narrate?.(`${state.grappler?.name} loses the grapple on ${name}`);
  state.grappler = undefined;
}

export function goesOut(fighter: Warrior, fight: Battle): void {
  fighter.state.grappler = undefined;
  releaseAll(fighter, fight);
}
