import { type Int, type Real, toInt } from "../../../compiler/lift/subset.js";
import { FIGURE } from "../../codes.js";
import { desk, host } from "../host.js";
import type { Dealt, Fate, Histogram } from "../records/counts.js";
import type { Archetype, Move } from "../records/sheets.js";
import { type Doer, type Fighter, fight, type Shares } from "../records/state.js";
import { rules } from "../rules.js";
import { splitAmong } from "../statuses/shares.js";
import { countSquare } from "./map.js";
import { countValue } from "./sums.js";

// Who is credited with what. Nothing here bears on how the fight goes.

export function credit(archetype: Archetype, figure: Int, amount: Int): void {
  archetype.fate.figures[figure].now += amount;
}

/**
 * Damage to the dealer's own side is no part of what it deals.
 * @apart
 */
function creditFriendlyFire(by: Archetype, target: Fighter, damage: Int): void {
  credit(by, FIGURE.friendlyFire, damage);
  credit(target.archetype, FIGURE.damageTaken, damage);
}

/** `lifeTaken` is the damage without overkill. */
function creditDamage(by: Archetype, source: Histogram, target: Fighter, damage: Int, lifeTaken: Int): void {
  countValue(source, damage);
  if (rules.hasClock && damage > 0) noteDealt(by.fate, source.rate[0], damage);
  by.side.dealt += damage;
  credit(by, FIGURE.damageDealt, damage);
  credit(by, FIGURE.lifeTaken, lifeTaken);
  credit(target.archetype, FIGURE.damageTaken, damage);
}

function noteDealt(fate: Fate, dealt: Dealt, damage: Int): void {
  if (dealt.now === 0) {
    dealt.next = fate.dealt;
    fate.dealt = dealt;
  }
  dealt.now += damage;
}

/** One attack, before its target loses the life. */
export function creditAttack(by: Archetype, move: Move, target: Fighter, damage: Int): void {
  if (!desk.isCounting) noteLifeTaken(target, damage);
  else if (by.side === target.side) creditFriendlyFire(by, target, damage);
  else creditDamage(by, move.damage, target, damage, Math.min(damage, target.life));
}

export function creditMiss(by: Archetype, move: Move, target: Fighter): void {
  if (desk.isCounting && by.side !== target.side) countValue(move.damage, 0);
}

/** Damage that is reported under the text `name`. */
export function creditHarm(by: Doer | undefined, name: Int, target: Fighter, damage: Int): void {
  const lifeTaken = Math.min(damage, target.life);
  if (!desk.isCounting) noteLifeTaken(target, damage);
  else if (by && by.isShared) creditSharedHarm(by as Shares, name, target, damage, lifeTaken);
  else {
    const doer = by ? (by as Fighter).archetype : (target.side === fight.a ? fight.b : fight.a).nobody;
    creditOwnHarm(doer, name, target, damage, lifeTaken);
  }
}

/** A plug-in may bring more texts than `sources` has room for. */
function creditOwnHarm(by: Archetype, name: Int, target: Fighter, damage: Int, lifeTaken: Int): void {
  const source = !rules.isPlugin || name < by.sources.length ? by.sources[name] : undefined;
  if (by.side === target.side) creditFriendlyFire(by, target, damage);
  else creditDamage(by, source ?? host.openSource(by, name), target, damage, lifeTaken);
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
    creditOwnHarm(giver.archetype, name, target, portion, life);
    damageLeft -= portion;
    lifeLeft -= life;
  }
}

export function noteLifeTaken(target: Fighter, damage: Int): void {
  if (desk.forecaster) desk.lifeTaken += target.side === desk.forecaster ? -damage : damage;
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
  credit((by.side === target.side ? by : target).archetype, FIGURE.healing, gained);
}

/** A fighter falls once in a fight at most. A summon's fall is its own, and not one of its side's. */
export function creditFall(fighter: Fighter): void {
  if (!desk.isCounting) return;
  if (rules.hasMap) countSquare(fight.ground.fell, fighter);
  if (!fighter.hasFallen) credit(fighter.archetype, FIGURE.falls, 1);
  fighter.hasFallen = true;
  const { side } = fighter;
  if (side.hasFall || fighter.summoner) return;
  side.hasFall = true;
  side.counts.anyFalls++;
  credit(fighter.archetype, FIGURE.firstFalls, 1);
}

/** On the move if there is one, and otherwise on the archetype. Of an event with no amount, the total is its count. */
export function countEvent(event: Int, archetype: Archetype, move: Move | undefined, amount: Real): void {
  if (!desk.isCounting) return;
  const times = move ? move.events[event] : archetype.events[event];
  if (rules.hasAmount(event)) times.count++;
  times.total += amount;
  archetype.fate.events[event].now += amount;
}
