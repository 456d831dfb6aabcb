import * as say from "./commentary.js";
import { type Brawl, type Brawler, bitOf } from "./game.js";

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

export function turn(fighter: Brawler, fight: Brawl): void {
  const { state } = fighter;
  const { actions } = fighter.sheet;
  // Escaping a hold and standing up cost an action each, in that order.
  const escapes = state.hampered & HOLD;
  const stands = +(state.hampered >= KNOCKDOWN) & +(actions > escapes);
  if (fight.narrate !== undefined) say.recovery(fighter, escapes, stands, fight);
  state.hampered -= escapes * HOLD + stands * KNOCKDOWN;
  if (actions > escapes + stands) attacks(fighter, fight.target(fighter), actions - escapes - stands, 0, fight);
}

/** What tactics can know from the situation alone. */
export const SITUATIONAL = ["target.held", "target.down", "target.helpless", "opening", "actions", "injuries"];

/** The events that steer a turn. */
export const STEERING = HOLD | KNOCKDOWN | STUN | INJURY | BOTCH | UNCONTESTED;

/** One attack for each action, and a free one for each opening after those. */
function attacks(attacker: Brawler, firstTarget: Brawler, actions: number, opening: number, fight: Brawl): void {
  const { state } = attacker;
  let target = firstTarget;
  let freeAttacks = fight.rules.freeAttacks;
  state.actions = actions;
  state.opening = opening;
  for (;;) {
    // No fighter has 32 actions, so these bits never overlap.
    const situation = target.state.hampered | state.opening | (state.actions << 3) | (state.injuries << 8);
    const events = fight.attack(attacker, target, situation);
    target.state.hampered |= events & (HOLD | KNOCKDOWN);
    state.opening = events & STUN;
    if (events & INJURY) injure(target, fight);
    if (events & BOTCH) botch(attacker, target, events, fight);
    if (events & BOTCH || fight.over) break;

    if (state.actions > 1) state.actions--;
    else if (state.opening && freeAttacks-- > 0) state.actions = 0;
    else break;
    if (!state.opening) target = fight.target(attacker);
  }
  if (fight.narrate !== undefined && state.opening) say.openingLost(attacker, fight);
  state.actions = state.opening = 0;
}

function injure(fighter: Brawler, fight: Brawl): void {
  const { state } = fighter;
  state.penalty += state.injuries++ === 0 ? fight.rules.firstInjury : fight.rules.furtherInjury;
  if (fight.narrate !== undefined) say.penalty(fighter, fight);
}

/** A contested botch gives the target a bonus turn, which starts with an opening. Any other frees it. */
function botch(attacker: Brawler, target: Brawler, events: number, fight: Brawl): void {
  if (events & UNCONTESTED) target.state.hampered = 0;
  else attacks(target, attacker, 1, STUN, fight);
}

/** 5 credits for a winner who is unhurt, 3 with at least half its life, and 1 with less. */
export function reward(fight: Brawl): void {
  const { fighters } = fight;
  for (let i = 0; i < fighters.length; i++) {
    const fighter = fighters[i];
    if (fighter.life === 0 || fighter.side !== fight.winner) continue;
    const perfect = fighter.life === fighter.maxLife;
    const credits = 1 + 2 * +(2 * fighter.life >= fighter.maxLife) + 2 * +perfect;
    if (fight.narrate !== undefined) say.reward(fighter, credits, fight);
    fighter.amounts.credits.add(credits);
    fighter.events.perfectWins += +perfect;
  }
}
