import { type Int, intOfWhole, type Real } from "../../../compiler/lift/subset.js";
import { LIMITS } from "../../../limits.js";
import { drawnFrom } from "../choices/targeting.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";
import { takesTurns } from "./order.js";

// Each tick fills every gauge by its fighter's speed, and a full gauge is spent on a turn, the fullest first. A gauge is not
// filled tick by tick: it knows when it will be full. Who is next is found with few branches, since they would be hard to guess.

/** Later than any tick. Halfway there, ticks are counted from 0 again. */
const NEVER = 2 ** 24 - 1;
/** A rank is the tick that is due, and in these low bits roughly how little the gauge is then overfull. */
const BITS_OF_EXCESS = 7;
const MOST_EXCESS = 2 ** BITS_OF_EXCESS - 1;
/** Speeds that are fractions may add up to a hair less than they should, which must not cost a tick. */
const AS_GOOD_AS_FULL = 1 - 1e-10;

export function gaugeOf(self: Fighter): Real {
  return self.gaugeWhenDue - (self.due - fight.tick) * self.speed;
}

/** Only a plug-in's gauge may hold a fraction. */
export function wholeGaugeOf(self: Fighter): Int {
  return intOfWhole(gaugeOf(self));
}

/** It stays at that level, and gives no turn. */
export function stopGauge(self: Fighter, level: Real): void {
  self.speed = 0;
  self.due = NEVER;
  self.gaugeWhenDue = level;
  self.rank = NEVER << BITS_OF_EXCESS;
}

function fillFrom(self: Fighter, level: Real): void {
  const { speed } = self;
  const { tick } = fight;
  const lacking = rules.fullGauge * AS_GOOD_AS_FULL - level;
  const needed = lacking <= 0 ? 0 : Math.ceil(lacking / speed);
  const ticks = Math.max(fight.earliestTick - tick, Math.min(NEVER - tick, needed));
  const due = tick + intOfWhole(ticks);
  const filled = level + ticks * speed;
  const excess = filled - rules.fullGauge;
  self.due = due;
  self.gaugeWhenDue = filled;
  self.rank =
    (due << BITS_OF_EXCESS) + (excess < MOST_EXCESS ? MOST_EXCESS - Math.max(0, intOfWhole(Math.floor(excess))) : 0);
}

/** Also for when its fighter comes or goes. */
export function setGauge(self: Fighter, level: Real): void {
  if (!rules.hasGauge) return;
  fight.areSpeedsStale = true;
  if (takesTurns(self)) fillFrom(self, level);
  else stopGauge(self, level);
}

/** A plug-in shifts a gauge by 0 to have the speeds asked for again. */
export function shiftGauge(self: Fighter, amount: Real): void {
  if (amount !== 0) setGauge(self, Math.max(-LIMITS.life, Math.min(LIMITS.life, gaugeOf(self) + amount)));
  else if (rules.isPlugin) fight.areSpeedsStale = true;
}

export function beginTicks(): void {
  if (fight.tick > NEVER >>> 1) restartTicks();
  fight.lastTick = fight.tick + rules.ticks;
}

/** @apart */
function restartTicks(): void {
  const passed = fight.tick;
  fight.tick = 0;
  fight.earliestTick -= passed;
  for (const fighter of fight.fighters) {
    fighter.due -= passed;
    setGauge(fighter, gaugeOf(fighter));
  }
}

/** @apart */
function askSpeeds(): void {
  fight.areSpeedsStale = false;
  for (const fighter of fight.fighters) {
    const speed = takesTurns(fighter) ? rules.speed(fighter) : 0;
    if (speed !== fighter.speed) changeSpeed(fighter, speed);
  }
}

/** @apart */
function changeSpeed(self: Fighter, speed: Real): void {
  const level = gaugeOf(self);
  self.speed = speed;
  fillFrom(self, level);
}

function leastRank(): Int {
  let least = NEVER << BITS_OF_EXCESS;
  for (const fighter of fight.fighters) least = Math.min(least, fighter.rank);
  return least;
}

export function spendGauge(self: Fighter): void {
  fillFrom(self, self.gaugeWhenDue - rules.fullGauge);
}

/** Whose turn is next in this round. A speed that changes in a tick counts from the next. */
export function nextByGauge(): Fighter | undefined {
  const { lastTick } = fight;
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
  return due > lastTick ? undefined : firstOfRank(least);
}

/** Of a gauge or of a clock. Those who tie draw for it. */
export function firstOfRank(rank: Int): Fighter {
  let picked = fight.fighters[0];
  let alike = 0;
  for (const fighter of fight.fighters) {
    const isOfRank = fighter.rank === rank;
    picked = isOfRank ? fighter : picked;
    alike += isOfRank ? 1 : 0;
  }
  if (alike === 1) return picked;
  for (const fighter of fight.fighters) fighter.isCandidate = fighter.rank === rank;
  if (rules.hasGauge && (rules.isPlugin || (rank & MOST_EXCESS) === 0)) keepFullest();
  return drawnFrom(fight.fighters) as Fighter;
}

/**
 * For candidates who are overfull by more than their rank tells, or by a fraction.
 * @apart
 */
function keepFullest(): void {
  let fullest: Real = 0;
  for (const it of fight.fighters) if (it.isCandidate) fullest = Math.max(fullest, it.gaugeWhenDue);
  for (const it of fight.fighters) it.isCandidate = it.isCandidate && it.gaugeWhenDue === fullest;
}
