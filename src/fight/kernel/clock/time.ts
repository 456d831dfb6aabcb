import { type Int, intOfWhole, type Real } from "../../../compiler/lift/subset.js";
import { NO_TIME, SECOND, TRIGGER } from "../../codes.js";
import { narrator } from "../host.js";
import type { Move } from "../records/sheets.js";
import { type Fighter, fight } from "../records/state.js";
import { rules, type Status } from "../rules.js";

// When things are due on a clock. A rank is an instant, and in its low bits the place of that kind of thing within it.

export const BITS_OF_PLACE = 3;
export const PLACE = { round: 0, tick: 1, end: 2, delayed: 3, fighter: 4, dummy: 5 };
/** A half is rounded up even where binary fractions leave it a hair short. */
const HALF_AND_A_HAIR = 0.5000001;

export function rankAt(instant: Int, place: Int): Int {
  return (Math.min(NO_TIME, instant) << BITS_OF_PLACE) + place;
}

export function inMilliseconds(seconds: Real): Int {
  const rounded = Math.floor(seconds * SECOND + HALF_AND_A_HAIR);
  return rounded < NO_TIME ? (rounded > -NO_TIME ? intOfWhole(rounded) : -NO_TIME) : NO_TIME;
}

export function ageOf(self: Fighter): Int {
  return rules.hasClock && self.isTimed ? fight.now - self.origin : self.age;
}

export function setDue(self: Fighter, due: Int): void {
  self.due = self.isTimed ? Math.min(NO_TIME, due) : NO_TIME;
  self.rank = Math.min(self.alarm, rankAt(self.due, self.archetype.isDummy ? PLACE.dummy : PLACE.fighter));
}

/** It is ready, or its cast lands, so much later. For less than 0 that is sooner. */
export function putOff(self: Fighter, time: Int): void {
  setDue(self, Math.max(fight.now, (self.isIdle ? fight.now : self.due) + time));
  self.isIdle = false;
}

export function takeTime(self: Fighter, seconds: Real): void {
  self.hasMoved = true;
  const time = Math.max(0, inMilliseconds(seconds));
  if (self.isTimed) putOff(self, time);
  else recoverElsewhere(self, Math.min(NO_TIME, fight.now + time));
}

/**
 * Its own move took it out of the fight. Whoever has its place waits as well, or a switch would cost no time.
 * @apart
 */
function recoverElsewhere(self: Fighter, until: Int): void {
  const { successor } = self;
  self.recovered = until;
  if (rules.hasBench && self.isBenched && successor) setDue(successor, Math.max(successor.due, until));
}

export function delay(self: Fighter, seconds: Real): void {
  narrator?.isDelayed(self, inMilliseconds(seconds));
  putOff(self, inMilliseconds(seconds));
}

/** What it does now is the doing of its `turn`, and not of a trigger or of another move. */
export function isOnTurn(self: Fighter): boolean {
  return rules.hasClock && fight.onTurn === self && fight.depth === 0;
}

export function interrupt(self: Fighter): void {
  if (!self.casting) return;
  narrator?.losesCast(self, self.casting);
  self.casting = undefined;
  setDue(self, fight.now);
}

export function castOrNone(self: Fighter): Move {
  return self.casting ?? self.archetype.noMove;
}

export function castLeft(self: Fighter): Int {
  return self.casting ? self.due - fight.now : 0;
}

/** It is 0 for a status that the fighter lacks, or that lasts for no set time. */
export function timeLeft(status: Status, self: Fighter): Int {
  const { ends } = self.timers[status];
  return self.statuses[status].turns === 0 || ends >= NO_TIME ? 0 : ends - ageOf(self);
}

/** After any change to its statuses. */
export function setAlarm(self: Fighter): void {
  let alarm = rankAt(NO_TIME, 0);
  for (let status = 0; status < rules.timers; status++) {
    const { ends, ticks } = self.timers[status];
    if (!self.isTimed || self.statuses[status].turns === 0) continue;
    if (ends < NO_TIME) alarm = Math.min(alarm, rankAt(self.origin + ends, PLACE.end));
    if (rules.statusHas(TRIGGER.tick, status)) alarm = Math.min(alarm, rankAt(self.origin + ticks, PLACE.tick));
  }
  self.alarm = alarm;
  setDue(self, self.due);
}

/** While it is out, its statuses neither tick nor run out. */
export function stopClock(self: Fighter): void {
  if (self.isTimed) self.recovered = self.isIdle || self.casting ? 0 : self.due;
  self.age = ageOf(self);
  self.isTimed = false;
  self.isIdle = false;
  self.casting = undefined;
  setAlarm(self);
}

export function startClock(self: Fighter): void {
  self.origin = fight.now - ageOf(self);
  self.isTimed = true;
  const first = self.archetype.isDummy ? SECOND : Math.max(0, inMilliseconds(rules.firstOf(self)));
  self.due = Math.max(self.recovered, fight.now + first);
  if (!self.archetype.isDummy) narrator?.isReadyAt(self, self.due);
  setAlarm(self);
}
