import * as say from "./commentary.js";
import { type Brawl, type Brawler, bitOf, differenceOf } from "./game.js";

const UNCONTESTED = bitOf("uncontested");
const BOTCH = bitOf("botches");
const HOLD = bitOf("holds");
const KNOCKDOWN = bitOf("knockdowns");
const INJURY = bitOf("injuries");
const STUN = bitOf("stuns");

export function initiative(fighter: Brawler, fight: Brawl): number {
  const roll = fight.dice.pair(6);
  const total = fighter.sheet.initiative + differenceOf(roll) - fighter.state.penalty;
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

/** One attack for each action, and a free one for each opening after those. */
function attacks(attacker: Brawler, target: Brawler, actions: number, opening: number, fight: Brawl): void {
  const { state } = attacker;
  let victim = target.state;
  let freeAttacks = fight.rules.freeAttacks | 0;
  for (;;) {
    state.actions = actions;
    state.opening = opening;
    // No fighter has 32 actions, so these bits never overlap.
    const events = fight.attack(attacker, target, victim.hampered | opening | (actions << 3) | (state.injuries << 8));
    victim.hampered |= events & (HOLD | KNOCKDOWN);
    opening = events & STUN;
    if (events & INJURY) injure(target, fight);
    if (events & BOTCH) {
      botch(attacker, target, events, fight);
      return;
    }

    if (actions > 1) actions--;
    else if (opening && freeAttacks-- > 0) actions = 0;
    else break;
    if (fight.over) return;
    if (attacker.enemies.length > 1 && !opening) {
      target = fight.target(attacker);
      victim = target.state;
    }
  }
  if (fight.narrate !== undefined && opening) say.openingLost(attacker, fight);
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

export function reward(fight: Brawl): void {
  const { fighters } = fight;
  for (let i = 0; i < fighters.length; i++) {
    const fighter = fighters[i];
    if (fighter.isOut || fighter.side !== fight.winner) continue;
    const perfect = fighter.life === fighter.maxLife;
    const credits = perfect ? 5 : 2 * fighter.life >= fighter.maxLife ? 3 : 1;
    if (fight.narrate !== undefined) say.reward(fighter, credits, fight);
    fighter.amounts.credits.add(credits);
    if (perfect) fighter.events.perfectWins++;
  }
}
