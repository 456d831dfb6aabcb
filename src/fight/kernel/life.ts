import { type Int, toInt } from "../../compiler/lift/subset.js";
import { TRIGGER } from "../codes.js";
import { leaveBench, sendToBench } from "./bench.js";
import { dropDelayedFor, isAwaited } from "./clock/delayed.js";
import { startClock, stopClock } from "./clock/time.js";
import { endUptimes } from "./counts/course.js";
import { creditFall, creditHealing, noteLifeTaken } from "./counts/credit.js";
import { refresh, takeUp } from "./fresh.js";
import { narrator } from "./host.js";
import { nearestRoom, standNear } from "./map/room.js";
import type { Square } from "./records/map.js";
import { type Doer, type Fighter, fight } from "./records/state.js";
import { rules } from "./rules.js";
import { loseStatuses } from "./statuses/endings.js";
import { setOff } from "./triggers.js";
import { gaugeOf, setGauge } from "./turns/gauge.js";
import { checkSides, holdWinner, releaseWinner } from "./winner.js";

// Losing and regaining life, going out and coming in.

/** `source` is the text that a replay names. */
export function takeLife(target: Fighter, damage: Int, source: Int): void {
  if (damage === 0) return;
  narrator?.losesLife(target, damage, source);
  if (rules.hasClock && target.archetype.isDummy) return;
  if (damage < target.life) target.life -= damage;
  else takeLastLife(target, damage);
}

/** @apart */
function takeLastLife(target: Fighter, damage: Int): void {
  if (fight.together === 0) putOut(target);
  else {
    target.overkill += damage - target.life;
    target.life = 0;
  }
}

function putOut(fighter: Fighter): void {
  if (fighter.isOut) return;
  fall(fighter);
  goOut(fighter);
}

/** Puts out a fighter who is in, without telling the rules. */
export function fall(fighter: Fighter): void {
  fighter.life = 0;
  fighter.isOut = true;
  creditFall(fighter);
  if (fighter.summoner || fighter.isLeaving) fighter.isGone = true;
  if (rules.hasGauge) setGauge(fighter, gaugeOf(fighter));
  if (rules.hasClock) stopClock(fighter);
  if (fighter.keepsSideIn) {
    fighter.side.standing--;
    if (fighter.side.standing === 0) fight.isOver = true;
  }
  narrator?.isOut(fighter);
}

/** Tells the rules, which may still save it. */
export function goOut(fighter: Fighter): void {
  holdWinner();
  setOff(TRIGGER.onGoingOut, fighter);
  if (fighter.isOut) loseStatuses(fighter);
  releaseWinner();
}

/**
 * Takes a fighter out for good.
 * @apart
 */
export function leaveFight(fighter: Fighter): void {
  if (fighter.isGone) return;
  if (rules.hasBench) leaveBench(fighter);
  if (rules.readsKiller) fighter.hurtBy = undefined;
  noteLifeTaken(fighter, fighter.life);
  if (fighter.isOut) {
    fighter.isGone = true;
    setGauge(fighter, gaugeOf(fighter));
    narrator?.isGone(fighter);
  } else {
    fighter.isLeaving = true;
    if (fight.together === 0) putOut(fighter);
  }
}

export function win(self: Fighter): void {
  holdWinner();
  for (const enemy of self.enemies) leaveFight(enemy);
  releaseWinner();
}

export function heal(target: Fighter, amount: Int, by: Doer): void {
  if (amount > 0) regainLife(target, amount, by);
}

function regainLife(target: Fighter, amount: Int, by: Doer): void {
  const madeGood = target.overkill > 0 ? toInt(Math.min(amount, target.overkill)) : 0;
  const gained = Math.min(amount - madeGood, target.maxLife - target.life);
  narrator?.regainsLife(target, gained);
  target.overkill -= madeGood;
  target.life += gained;
  creditHealing(by, target, gained);
}

/**
 * For a fighter who is out, but not for good.
 * @apart
 */
export function revive(fighter: Fighter, life: Int, by: Doer): void {
  if (rules.hasMap) standNear(fighter, fighter.square);
  fighter.isOut = false;
  narrator?.isBack(fighter);
  admit(fighter);
  regainLife(fighter, Math.max(1, life), by);
  // Another has taken its place.
  if (rules.hasBench && !fighter.hasPlace && !fight.isResting && fight.round > 0) sendToBench(fighter);
}

/** Brings in a fresh one of the archetype of that name, unless all that the summoner may have are in, or the map is full. */
export function summon(summoner: Fighter, name: Int, near: Square | undefined): Fighter | undefined {
  const fighter = freeRecord(summoner, name);
  if (!fighter) return undefined;
  if (rules.hasMap) {
    const square = nearestRoom(near ?? summoner.square, fighter);
    if (!square) return undefined;
    fighter.square = square;
    fighter.spot = square;
    fighter.walked = 0;
  }
  bringIn(summoner, fighter);
  return fighter;
}

/** If there is a choice, one that no step waits for. */
function freeRecord(summoner: Fighter, name: Int): Fighter | undefined {
  let awaited: Fighter | undefined;
  for (let i = 0; i < summoner.archetype.summons.length; i++) {
    const fighter = summoner.side.roster[summoner.firstSummon + i];
    if (fighter.archetype.name !== name || !fighter.isOut) continue;
    if (!rules.hasDelayed || !isAwaited(fighter)) return fighter;
    awaited = awaited ?? fighter;
  }
  return awaited;
}

/** @apart */
function bringIn(summoner: Fighter, fighter: Fighter): void {
  if (fighter.hasEntered) endUptimes(fighter);
  if (rules.hasDelayed) dropDelayedFor(fighter);
  refresh(fighter);
  takeUp(fighter);
  fighter.isArriving = true;
  fighter.hasEntered = true;
  narrator?.summons(summoner, fighter);
  admit(fighter);
}

/** A side that has just lost its last fighter fights on if one comes in at that moment. */
function admit(fighter: Fighter): void {
  if (fighter.keepsSideIn) fighter.side.standing++;
  if (!fight.isSettled) checkSides();
  fight.hasArrivals = true;
  setGauge(fighter, 0);
  if (rules.hasClock) startClock(fighter);
}
