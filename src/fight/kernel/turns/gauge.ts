import { type Int, quotient, type Real, toInt } from "../../../compiler/lift/subset.js";
import { LIMITS } from "../../../limits.js";
import { die } from "../dice.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";
import { takesTurns } from "./order.js";

// Each tick fills every gauge by its fighter's speed, and a full gauge is spent on a turn, the fullest first. A gauge is not
// filled tick by tick: it knows when it will be full, and waits for that in a queue.

/** Later than the last tick of any fight. A fighter who is due then is not in the queue. */
const NEVER = 2 ** 30;

export function gaugeOf(self: Fighter): Int {
  return self.gaugeWhenDue - (self.due - fight.tick) * self.speed;
}

/** For one who is not in the queue. It stays at that level, and gives no turn. */
export function stopGauge(self: Fighter, level: Int): void {
  self.speed = 0;
  self.due = NEVER;
  self.gaugeWhenDue = level;
}

/** For one who is not in the queue. */
function fillFrom(self: Fighter, level: Int): void {
  const { speed } = self;
  const { tick } = fight;
  const lacking = rules.fullGauge - level;
  const wait = lacking <= 0 ? 0 : speed > 0 ? quotient(lacking - 1, speed) + 1 : NEVER;
  const due = Math.max(fight.earliestTick, wait < NEVER - tick ? tick + wait : NEVER);
  self.due = due;
  self.gaugeWhenDue = level + (due - tick) * speed;
  if (due < NEVER) joinQueue(self, due);
}

/** The queue is a ring, from a `queue` that is never due. Those who tie stand as they are listed. */
function joinQueue(self: Fighter, due: Int): void {
  let before = fight.queue;
  let after = before.next;
  while (after.due < due || (after.due === due && goesBefore(after, self))) {
    before = after;
    after = after.next;
  }
  self.next = after;
  before.next = self;
}

function goesBefore(fighter: Fighter, other: Fighter): boolean {
  return fighter.gaugeWhenDue === other.gaugeWhenDue
    ? fighter.place < other.place
    : fighter.gaugeWhenDue > other.gaugeWhenDue;
}

function leaveQueue(self: Fighter): void {
  if (self.due === NEVER) return;
  let before = fight.queue;
  while (before.next !== self) before = before.next;
  before.next = self.next;
}

export function emptyQueue(): void {
  fight.queue.due = NEVER;
  fight.queue.next = fight.queue;
}

/** Also for when its fighter comes or goes. */
export function setGauge(self: Fighter, level: Int): void {
  if (!rules.hasGauge) return;
  leaveQueue(self);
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
  leaveQueue(self);
  self.speed = speed;
  fillFrom(self, level);
}

/** Whose turn is next in this round, with the turn paid for. A speed that changes in a tick counts from the next. */
export function nextByGauge(): Fighter | undefined {
  const lastTick = fight.round * rules.ticks;
  const { queue } = fight;
  while (queue.next.due > fight.tick) {
    fight.earliestTick = fight.tick + 1;
    if (fight.tick === lastTick) return undefined;
    if (fight.areSpeedsStale || !rules.isSpeedSteady) askSpeeds();
    const tick = rules.speedReadsGauge ? fight.tick + 1 : Math.min(queue.next.due, lastTick);
    fight.tick = tick;
    fight.earliestTick = tick;
  }
  const fighter = takeFirst();
  fillFrom(fighter, fighter.gaugeWhenDue - rules.fullGauge);
  return fighter;
}

/** Takes the first out of the queue, or one that is drawn from those who tie with it. */
function takeFirst(): Fighter {
  let before = fight.queue;
  const first = before.next;
  let tied = 1;
  for (let other = first.next; other.due === first.due && other.gaugeWhenDue === first.gaugeWhenDue; other = other.next)
    tied++;
  if (tied > 1) for (let left = die(tied); left > 1; left--) before = before.next;
  const fighter = before.next;
  before.next = fighter.next;
  return fighter;
}
