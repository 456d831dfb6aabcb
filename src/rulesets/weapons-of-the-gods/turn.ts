import { attack } from "./attack.js";
import * as say from "./commentary.js";
import { isGrappling, releaseAll } from "./effects.js";
import {
  type Attack,
  type Battle,
  FOR_GOOD,
  gapBetween,
  hazardTakesEffort,
  type Warrior,
  weaponInHand,
} from "./game.js";
import { ENDURE, EXTINGUISH } from "./moves.js";
import { passes, skillRoll } from "./rolls.js";

const RECOVERY_DIFFICULTY = 15;
const CURE_COST = 2;

export function turn(fighter: Warrior, fight: Battle): void {
  const { name, state } = fighter;
  freeAction(fighter, fight);
  if (state.bound > 0 || state.surprised) fight.narrate?.(say.noAction(fighter));
  else fullAction(fighter, fight);
  if (fight.over) return;

  if (runsDown(state.bound) && --state.bound === 0) fight.narrate?.(`${name} is no longer ${say.binding(fighter)}`);
  if (runsDown(state.poisoned) && --state.poisoned === 0) fight.narrate?.(`${name} is no longer poisoned`);
  if (runsDown(state.blind) && --state.blind === 0) fight.narrate?.(`${name} can see again`);
}

function runsDown(rounds: number): boolean {
  return rounds > 0 && rounds !== FOR_GOOD;
}

function freeAction(fighter: Warrior, fight: Battle): void {
  if (tendsToItself(fighter, fight)) {
    releaseAll(fighter, fight);
  } else if (isGrappling(fighter)) {
    fight.narrate?.(`${fighter.name} keeps the grapple`);
  } else if (hazardTakesEffort(fight.rules) && fighter.sheet.skills.tactics > 0) {
    fighter.state.prepared = true;
    fight.narrate?.(`${fighter.name} prepares for the hazard`);
  }
}

/** Spends the free action on the fighter's most pressing trouble, if it has one. */
function tendsToItself(fighter: Warrior, fight: Battle): boolean {
  const { sheet, state } = fighter;
  if (state.bound > 0) {
    const skill = state.stunned ? "hardiness" : sheet.escapeSkill;
    const purpose = state.stunned ? "to shake off the stun" : "to get untangled";
    if (passes(fighter, skill, state.bindingDifficulty, purpose, fight)) state.bound = 0;
  } else if (state.grappler !== undefined) {
    if (passes(fighter, sheet.escapeSkill, state.grappleDifficulty, "to escape the grapple", fight)) {
      state.grappler = undefined;
    }
  } else if (state.poisoned > 0) {
    if (passes(fighter, "hardiness", state.poisonDifficulty, "to recover from poison", fight)) state.poisoned = 0;
  } else if (state.prone) {
    if (passes(fighter, "athletics", opposition(fighter, fight), "to stand", fight)) state.prone = false;
  } else if (state.disarmed) {
    if (passes(fighter, "athletics", opposition(fighter, fight), "to retrieve the weapon", fight)) {
      state.disarmed = false;
    }
  } else if (state.maimed && state.jade >= CURE_COST) {
    state.jade -= CURE_COST;
    state.maimed = false;
    fight.narrate?.(`${fighter.name} pays ${CURE_COST} jade to cure the maiming ${say.chiLeft(fighter)}`);
  } else {
    return false;
  }
  return true;
}

/** The difficulty of standing or retrieving, which the enemies' best tactician may raise. */
function opposition({ enemies }: Warrior, fight: Battle): number {
  let tactician: Warrior | undefined;
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i];
    if (!enemy.isOut && enemy.sheet.skills.tactics > (tactician?.sheet.skills.tactics ?? 0)) tactician = enemy;
  }
  if (tactician === undefined) return RECOVERY_DIFFICULTY;
  return Math.max(RECOVERY_DIFFICULTY, skillRoll(tactician, "tactics", "to hinder a recovery", fight));
}

export function isLegal({ sheet }: Attack, fighter: Warrior, _target: Warrior, fight: Battle): boolean {
  if (!sheet.innate) return true;
  return sheet === EXTINGUISH ? fighter.state.burning > 0 : hazardTakesEffort(fight.rules);
}

function fullAction(fighter: Warrior, fight: Battle): void {
  const { name, state } = fighter;
  const target = fight.target(fighter);
  const move = fight.chooseMove(fighter, target);
  if (move === undefined) return;
  if (move.sheet === EXTINGUISH) {
    state.burning = 0;
    fight.narrate?.(`${name} puts out the flames`);
  } else if (move.sheet === ENDURE) {
    state.enduring = true;
    fight.narrate?.(`${name} braces to endure the hazard`);
  } else if (weaponInHand(fighter).kind === "ranged" || gapBetween(fighter, target) === 0) {
    attack(fighter, move, target, fight);
  } else if (state.grappler === undefined) {
    state.position += target.state.position > state.position ? 1 : -1;
    fight.narrate?.(`${name} steps toward ${target.name} (gap ${gapBetween(fighter, target)})`);
  } else {
    fight.narrate?.(`${name} is grappled, and cannot move toward ${target.name}`);
  }
}
