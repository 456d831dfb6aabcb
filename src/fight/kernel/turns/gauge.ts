import { type Int, quotient, type Real, toInt } from "../../../compiler/lift/subset.js";
import { LIMITS } from "../../../limits.js";
import { drawnFrom } from "../choices/targeting.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";
import { takesTurns } from "./order.js";

// Each tick fills every gauge by its fighter's speed, and a full gauge is spent on a turn, the fullest first. A gauge is not
// filled tick by tick: it knows when it will be full. Who is next is found with few branches, since they would be hard to guess.

/** Later than the last tick of any fight. */
const NEVER = 2 ** 24 - 1;
/** A rank is the tick that is due, and in these low bits roughly how little the gauge is then overfull. */
const BITS_OF_EXCESS = 7;
const MOST_EXCESS = 2 ** BITS_OF_EXCESS - 1;

export function gaugeOf(self: Fighter): Int {
  return self.gaugeWhenDue - (self.due - fight.tick) * self.speed;
}

/** It stays at that level, and gives no turn. */
export function stopGauge(self: Fighter, level: Int): void {
  self.speed = 0;
  self.due = NEVER;
  self.gaugeWhenDue = level;
  self.rank = NEVER << BITS_OF_EXCESS;
}

function fillFrom(self: Fighter, level: Int): void {
  const { speed } = self;
  const { tick } = fight;
  const lacking = rules.fullGauge - level;
  const wait = lacking <= 0 ? 0 : speed > 0 ? quotient(lacking - 1, speed) + 1 : NEVER;
  const due = Math.max(fight.earliestTick, tick + Math.min(wait, NEVER - tick));
  const excess = (due - tick) * speed - lacking;
  self.due = due;
  self.gaugeWhenDue = rules.fullGauge + excess;
  self.rank = (due << BITS_OF_EXCESS) + Math.max(0, MOST_EXCESS - Math.max(0, excess));
}

/** Also for when its fighter comes or goes. */
export function setGauge(self: Fighter, level: Int): void {
  if (!rules.hasGauge) return;
  if (!takesTurns(self)) stopGauge(self, level);
  else {
    fight.areSpeedsStale = true;
    fillFrom(self, level);
  }
}

export function shiftGauge(self: Fighter, amount: Int): void {
  const level: Real = gaugeOf(self);
  if (amount !== 0) setGauge(self, toInt(Math.max(-LIMITS.life, Math.min(LIMITS.life, level + amount))));
}

/** @apart */
function askSpeeds(): void {
  fight.areSpeedsStale = false;
  for (const fighter of fight.fighters) {
    const speed = takesTurns(fighter) ? Math.max(0, rules.speed(fighter)) : 0;
    if (speed !== fighter.speed) changeSpeed(fighter, speed);
  }
}

/** @apart */
function changeSpeed(self: Fighter, speed: Int): void {
  const level = gaugeOf(self);
  self.speed = speed;
  fillFrom(self, level);
}

function leastRank(): Int {
  let least = NEVER << BITS_OF_EXCESS;
  for (const fighter of fight.fighters) least = Math.min(least, fighter.rank);
  return least;
}

/** Whose turn is next in this round, with the turn paid for. A speed that changes in a tick counts from the next. */
export function nextByGauge(): Fighter | undefined {
  const lastTick = fight.round * rules.ticks;
  let least = leastRank();
  while (
    (fight.areSpeedsStale || !rules.isSpeedSteady) &&
    least >>> BITS_OF_EXCESS > fight.tick &&
    fight.tick < lastTick
  ) {
    fight.earliestTick = fight.tick + 1;
    askSpeeds();
    least = leastRank();
    if (!rules.speedReadsGauge) break;
    fight.tick++;
  }
  const due = least >>> BITS_OF_EXCESS;
  fight.tick = Math.min(due, lastTick);
  fight.earliestTick = Math.min(due, lastTick + 1);
  if (due > lastTick) return undefined;
  const fighter = firstOfRank(least);
  fillFrom(fighter, fighter.gaugeWhenDue - rules.fullGauge);
  return fighter;
}

function firstOfRank(rank: Int): Fighter {
  let picked = fight.fighters[0];
  let alike = 0;
  for (const fighter of fight.fighters) {
    picked = fighter.rank === rank ? fighter : picked;
    alike += fighter.rank === rank ? 1 : 0;
  }
  if (alike === 1) return picked;
  for (const fighter of fight.fighters) fighter.isCandidate = fighter.rank === rank;
  if ((rank & MOST_EXCESS) === 0) keepFullest();
  return drawnFrom(fight.fighters) as Fighter;
}

/**
 * For candidates who are overfull by more than their rank tells.
 * @apart
 */
function keepFullest(): void {
  let fullest = 0;
  for (const it of fight.fighters) if (it.isCandidate) fullest = Math.max(fullest, it.gaugeWhenDue);
  for (const it of fight.fighters) it.isCandidate = it.isCandidate && it.gaugeWhenDue === fullest;
}
