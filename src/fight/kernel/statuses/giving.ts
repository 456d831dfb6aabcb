import type { Int } from "../../../compiler/lift/subset.js";
import { IF_HELD, LASTING, NO_TIME, NOT_GIVEN, TRIGGER } from "../../codes.js";
import { ageOf, inMilliseconds, interrupt, setAlarm, timeLeft } from "../clock/time.js";
import { noteUptime } from "../counts/course.js";
import { narrator } from "../host.js";
import { type Doer, type Fighter, fight, type Held } from "../records/state.js";
import { rules, type Status } from "../rules.js";
import { shareOut } from "./shares.js";

export function heldBy(status: Status, self: Fighter): Held {
  return self.statuses[status];
}

export function clearStatus(held: Held): void {
  held.turns = 0;
  held.stacks = 0;
  held.amount = 0;
}

/** `self` gives it, and `doer` is whose doing that is. */
export function giveStatus(
  status: Status,
  self: Fighter,
  doer: Doer,
  target: Fighter,
  givenTurns: Int,
  givenStacks: Int,
  givenAmount: Int,
  givenTime: Int,
  ifHeld: Int,
): void {
  if (target.isOut) return;
  if (rules.isImmune(status, target)) {
    narrator?.isImmune(target, status);
    return;
  }
  const turns = givenTurns === NOT_GIVEN ? rules.turnsOf(status, self, target) : givenTurns;
  const stacks = givenStacks === NOT_GIVEN ? 1 : givenStacks;
  const time = !rules.hasClock
    ? NO_TIME
    : givenTime === NOT_GIVEN
      ? inMilliseconds(rules.lastingOf(status, self, target))
      : givenTime;
  if (turns <= 0 || stacks === 0 || time <= 0) return;
  const amount = givenAmount === NOT_GIVEN ? Math.max(0, rules.amountOf(status, self, target)) : givenAmount;

  const held = target.statuses[status];
  const isLonger = turns >= held.turns && (!rules.hasClock || ageOf(target) + time >= target.timers[status].ends);
  const isStronger = amount > held.amount || (amount === held.amount && isLonger);
  if (ifHeld === IF_HELD.stronger && held.turns > 0 && !isStronger) return;
  const isExtended = ifHeld === IF_HELD.extend && held.turns > 0;
  if (held.turns === 0) noteUptime(status, target, -1);
  if (ifHeld === IF_HELD.replace || ifHeld === IF_HELD.stronger) clearStatus(held);
  target.givings++;
  held.order = held.turns === 0 ? target.givings : held.order;
  if (rules.hasSteps(status)) shareOut(held, doer, stacks, rules.mostStacks(status));
  if (rules.hasClock) setTimer(status, self, target, time, isExtended);
  held.turns = isExtended ? Math.min(LASTING, held.turns + turns) : turns;
  held.stacks = Math.min(rules.mostStacks(status), held.stacks + stacks);
  held.amount = amount;
  held.source = self;
  if (!isExtended) held.sparedTurn = target.isActing ? target.turnsDone + 1 : 0;
  noteChange(status);
  narrator?.gets(target, status, held.turns, held.stacks, amount, rules.hasClock ? timeLeft(status, target) : 0);
  if (rules.hasClock) setAlarm(target);
  if (rules.hasClock && rules.losesTurn(status)) interrupt(target);
  rules.statusSteps(TRIGGER.onGiven, status, target, undefined, undefined, 0, held);
}

/** One that the fighter has already keeps the beat of its ticks. */
function setTimer(status: Status, self: Fighter, target: Fighter, time: Int, isExtended: boolean): void {
  const timer = target.timers[status];
  timer.ends = Math.min(NO_TIME, (isExtended ? timer.ends : ageOf(target)) + time);
  if (!rules.statusHas(TRIGGER.tick, status)) return;
  timer.beat = Math.max(1, inMilliseconds(rules.beatOf(status, self, target)));
  if (target.statuses[status].turns === 0) timer.ticks = ageOf(target) + timer.beat;
}

/** For one that the fighter has. */
export function takeStatusOff(status: Status, self: Fighter): void {
  clearStatus(self.statuses[status]);
  noteUptime(status, self, 1);
  if (rules.hasClock) setAlarm(self);
}

export function noteChange(status: Status): void {
  if (rules.changesSpeed(status)) fight.areSpeedsStale = true;
}
