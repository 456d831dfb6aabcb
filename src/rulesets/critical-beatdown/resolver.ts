import * as say from "./commentary.js";
import { type Brawl, type Brawler, bitOf, situationOf } from "./game.js";

const UNCONTESTED = bitOf("uncontested");
const BOTCH = bitOf("botches");
const HOLD = bitOf("holds");
const KNOCKDOWN = bitOf("knockdowns");
const INJURY = bitOf("injuries");
const STUN = bitOf("stuns");

export function initiative(fighter: Brawler, fight: Brawl, roll: number): number {
  const total = fighter.sheet.initiative + roll - fighter.state.penalty;
  if (fight.narrate !== undefined) say.initiative(fighter, roll, total, fight);
  return total;
}

/** The events that steer a turn. */
export const STEERING = HOLD | KNOCKDOWN | STUN | INJURY | BOTCH | UNCONTESTED;

/** Escaping a hold and standing up cost an action each, in that order. The rest are attacks. */
export function turn(fighter: Brawler, fight: Brawl): void {
  const { state } = fighter;
  let { actions } = fighter.sheet;
  if (state.held) {
    state.held = false;
    actions--;
    if (fight.narrate !== undefined) say.recovery(fighter, "escape the hold", fight);
  }
  if (state.down && actions > 0) {
    state.down = false;
    actions--;
    if (fight.narrate !== undefined) say.recovery(fighter, "stand", fight);
  }
  if (actions > 0) attacks(fighter, actions, undefined, fight);
}

/** One attack for each action, and a free one for each opening after those. A stun gives an opening, as does one `exposed`. */
function attacks(attacker: Brawler, actions: number, exposed: Brawler | undefined, fight: Brawl): void {
  const { state } = attacker;
  let freeAttacks = fight.rules.freeAttacks;
  state.actions = actions;
  state.opening = exposed !== undefined;
  let target = exposed ?? fight.target(attacker);
  for (;;) {
    const events = fight.attack(attacker, target, situationOf(attacker, target));
    state.opening = came(STUN, events);
    if (came(HOLD, events)) target.state.held = true;
    if (came(KNOCKDOWN, events)) target.state.down = true;
    if (came(INJURY, events)) injure(target, fight);
    if (came(BOTCH, events)) botch(attacker, target, came(UNCONTESTED, events), fight);
    if (came(BOTCH, events) || fight.over) break;

    if (state.actions > 1) state.actions--;
    else if (state.opening && freeAttacks-- > 0) state.actions = 0;
    else break;
    if (!state.opening) target = fight.target(attacker);
  }
  if (fight.narrate !== undefined && state.opening) say.openingLost(attacker, fight);
  state.actions = 0;
  state.opening = false;
}

/** An attack gives its events as the bits of one number. */
function came(event: number, events: number): boolean {
  return (events & event) !== 0;
}

function injure(fighter: Brawler, fight: Brawl): void {
  const { state } = fighter;
  state.penalty += state.injuries++ === 0 ? fight.rules.firstInjury : fight.rules.furtherInjury;
  if (fight.narrate !== undefined) say.penalty(fighter, fight);
}

/** A contested botch gives the target a bonus turn, which starts with an opening. Any other frees it. */
function botch(attacker: Brawler, target: Brawler, uncontested: boolean, fight: Brawl): void {
  if (uncontested) target.state.held = target.state.down = false;
  else attacks(target, 1, attacker, fight);
}

/** 5 credits for a winner who is unhurt, 3 with at least half its life, and 1 with less. */
export function reward(fight: Brawl): void {
  const { fighters } = fight;
  for (let i = 0; i < fighters.length; i++) {
    const fighter = fighters[i];
    if (fighter.life === 0 || fighter.side !== fight.winner) continue;
    const perfect = fighter.life === fighter.maxLife;
    const credits = perfect ? 5 : 2 * fighter.life >= fighter.maxLife ? 3 : 1;
    if (fight.narrate !== undefined) say.reward(fighter, credits, fight);
    fighter.amounts.credits.add(credits);
    if (perfect) fighter.events.perfectWins++;
  }
}
