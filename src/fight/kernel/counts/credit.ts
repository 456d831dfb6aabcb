import { type Int, type Real, toInt } from "../../../compiler/lift/subset.js";
import { FIGURE } from "../../codes.js";
import { desk, host } from "../host.js";
import type { Histogram } from "../records/counts.js";
import type { Move } from "../records/sheets.js";
import { type Doer, type Fighter, fight, type Shares } from "../records/state.js";
import { splitAmong } from "../statuses/shares.js";
import { countValue } from "./sums.js";

// Who is credited with what. Nothing here bears on how the fight goes.

export function credit(fighter: Fighter, figure: Int, amount: Int): void {
  fighter.archetype.fate.figures[figure].now += amount;
}

/**
 * Damage to the dealer's own side is no part of what it deals.
 * @apart
 */
function creditFriendlyFire(by: Fighter, target: Fighter, damage: Int): void {
  credit(by, FIGURE.friendlyFire, damage);
  credit(target, FIGURE.damageTaken, damage);
}

/** `lifeTaken` is the damage without overkill. */
function creditDamage(by: Fighter, source: Histogram, target: Fighter, damage: Int, lifeTaken: Int): void {
  countValue(source, damage);
  by.side.dealt += damage;
  credit(by, FIGURE.damageDealt, damage);
  credit(by, FIGURE.lifeTaken, lifeTaken);
  credit(target, FIGURE.damageTaken, damage);
}

/** One attack, before its target loses the life. */
export function creditAttack(by: Fighter, move: Move, target: Fighter, damage: Int): void {
  if (!desk.isCounting) noteRehearsedDamage(target, damage);
  else if (by.side === target.side) creditFriendlyFire(by, target, damage);
  else creditDamage(by, move.damage, target, damage, Math.min(damage, target.life));
}

/** Damage that is reported under the text `name`. */
export function creditHarm(by: Doer, name: Int, target: Fighter, damage: Int): void {
  const lifeTaken = Math.min(damage, target.life);
  if (!desk.isCounting) noteRehearsedDamage(target, damage);
  else if (by.isShared) creditSharedHarm(by as Shares, name, target, damage, lifeTaken);
  else creditOwnHarm(by as Fighter, name, target, damage, lifeTaken);
}

function creditOwnHarm(by: Fighter, name: Int, target: Fighter, damage: Int, lifeTaken: Int): void {
  const { archetype } = by;
  if (by.side === target.side) creditFriendlyFire(by, target, damage);
  else creditDamage(by, archetype.sources[name] ?? host.openSource(archetype, name), target, damage, lifeTaken);
}

/** @apart */
function creditSharedHarm(shares: Shares, name: Int, target: Fighter, damage: Int, lifeTaken: Int): void {
  splitAmong(shares, damage);
  let damageLeft = damage;
  let lifeLeft: Real = lifeTaken;
  for (let i = 0; i < shares.count; i++) {
    const { giver, portion } = shares.each[i];
    if (portion === 0) continue;
    const life = toInt((lifeLeft * portion) / damageLeft + 0.5);
    creditOwnHarm(giver, name, target, portion, life);
    damageLeft -= portion;
    lifeLeft -= life;
  }
}

export function noteRehearsedDamage(target: Fighter, damage: Int): void {
  const { rehearsal } = desk;
  if (rehearsal) rehearsal.damage += target.side === fight.b ? damage : -damage;
}

/** What a rest heals is nobody's healing. */
export function creditHealing(by: Doer, target: Fighter, gained: Int): void {
  if (!desk.isCounting || fight.isResting) return;
  if (!by.isShared) {
    creditOwnHealing(by as Fighter, target, gained);
    return;
  }
  const shares = by as Shares;
  splitAmong(shares, gained);
  for (let i = 0; i < shares.count; i++) creditOwnHealing(shares.each[i].giver, target, shares.each[i].portion);
}

/** Life that an enemy gives is the target's own healing, since a side's healing is what that side regains. */
function creditOwnHealing(by: Fighter, target: Fighter, gained: Int): void {
  credit(by.side === target.side ? by : target, FIGURE.healing, gained);
}

/** A fighter falls once in a fight at most. A summon's fall is its own, and not one of its side's. */
export function creditFall(fighter: Fighter): void {
  if (!desk.isCounting) return;
  if (!fighter.hasFallen) credit(fighter, FIGURE.falls, 1);
  fighter.hasFallen = true;
  const { side } = fighter;
  if (side.hasFall || fighter.summoner) return;
  side.hasFall = true;
  side.counts.anyFalls++;
  credit(fighter, FIGURE.firstFalls, 1);
}

/** On the move if there is one, and otherwise on the fighter. An event with no amount counts as 1. */
export function countEvent(event: Int, self: Fighter, move: Move | undefined, amount: Int): void {
  if (!desk.isCounting) return;
  const times = move ? move.events[event] : self.archetype.events[event];
  times.count++;
  times.total += amount;
  self.archetype.fate.events[event].now += amount;
}
