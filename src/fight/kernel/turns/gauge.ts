import { type Int, quotient, type Real, toInt } from "../../../compiler/lift/subset.js";
import { LIMITS } from "../../../limits.js";
import { die } from "../dice.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";
import { takesTurns } from "./order.js";

// Each tick fills every gauge by its fighter's speed, and a full gauge is spent on a turn, the fullest first. A gauge is not
// filled tick by tick: it knows when it will be full, and works back from that.

/** Later than the last tick of any fight. */
const NEVER = 2 ** 30;

export function gaugeOf(self: Fighter): Int {
  return self.gaugeWhenDue - (self.due - fight.tick) * self.speed;
}

/** Has it stay at that level, and give no turn. */
export function stopGauge(self: Fighter, level: Int): void {
  self.speed = 0;
  self.due = NEVER;
  self.gaugeWhenDue = level;
}

function fillFrom(self: Fighter, level: Int): void {
  const { speed } = self;
  const { tick } = fight;
  const lacking = rules.fullGauge - level;
  const wait = lacking <= 0 ? 0 : speed > 0 ? quotient(lacking - 1, speed) + 1 : NEVER;
  self.due = Math.max(fight.earliestTick, tick + Math.min(wait, NEVER - tick));
  self.gaugeWhenDue = level + (self.due - tick) * speed;
}

/** Also for when its fighter comes or goes. */
export function setGauge(self: Fighter, level: Int): void {
  if (!rules.hasGauge) return;
  fight.areSpeedsStale = true;
  if (takesTurns(self)) fillFrom(self, level);
  else stopGauge(self, level);
}

export function shiftGauge(self: Fighter, amount: Int): void {
  const level: Real = gaugeOf(self);
  if (amount !== 0) setGauge(self, toInt(Math.max(-LIMITS.life, Math.min(LIMITS.life, level + amount))));
}

function askSpeeds(): void {
  fight.areSpeedsStale = false;
  for (const fighter of fight.fighters) {
    const speed = takesTurns(fighter) ? Math.max(0, rules.speed(fighter)) : 0;
    if (speed === fighter.speed) continue;
    const level = gaugeOf(fighter);
    fighter.speed = speed;
    fillFrom(fighter, level);
  }
}

function soonestDue(): Int {
  let soonest = NEVER;
  for (const fighter of fight.fighters) soonest = Math.min(soonest, fighter.due);
  return soonest;
}

/** Whose turn is next in this round, with the turn paid for. A speed that changes in a tick counts from the next. */
export function nextByGauge(): Fighter | undefined {
  const lastTick = fight.round * rules.ticks;
  let due = soonestDue();
  while (due > fight.tick) {
    fight.earliestTick = fight.tick + 1;
    if (fight.tick === lastTick) return undefined;
    if (fight.areSpeedsStale || !rules.isSpeedSteady) {
      askSpeeds();
      due = soonestDue();
    }
    fight.tick = rules.speedReadsGauge ? fight.tick + 1 : Math.min(due, lastTick);
    fight.earliestTick = fight.tick;
  }
  const fighter = fullestOfDue();
  fillFrom(fighter, fighter.gaugeWhenDue - rules.fullGauge);
  return fighter;
}

function levelIfDue(fighter: Fighter): Int {
  return fighter.due === fight.tick ? fighter.gaugeWhenDue : 0;
}

/** Those who tie are drawn from. */
function fullestOfDue(): Fighter {
  let fullest = fight.fighters[0];
  let highest = 0;
  let tied = 0;
  for (const fighter of fight.fighters) {
    const level = levelIfDue(fighter);
    tied = level > highest ? 1 : tied + (level === highest ? 1 : 0);
    fullest = level > highest ? fighter : fullest;
    highest = Math.max(highest, level);
  }
  if (tied === 1) return fullest;
  let left = die(tied);
  for (const fighter of fight.fighters) {
    if (levelIfDue(fighter) === highest) left--;
    if (left === 0) return fighter;
  }
  return fullest;
}
