import { at, type Int, sizeOf } from "../../../compiler/lift/subset.js";
import { LASTING, NOT_GIVEN, TRIGGER } from "../../codes.js";
import { narrator } from "../host.js";
import { markScratch, release, reserve } from "../limits.js";
import type { Doer, Fighter, Held, Shares } from "../records/state.js";
import { rules, type Status, type Trigger } from "../rules.js";
import { noteChange, takeStatusOff } from "./giving.js";
import { keepShares } from "./shares.js";

// Statuses that end at one moment all end first. Only then does `runEndings` run their `onEnd` steps.

/** A status whose `onEnd` is due. It lies in scratch memory, since those steps may give and end the status again. */
interface Ending extends Held {
  status: Int;
  next: Ending | undefined;
}

function copyRemains(to: Held, from: Held): void {
  to.stacks = from.stacks;
  to.amount = from.amount;
  to.order = from.order;
  to.source = from.source;
  to.credit = from.credit;
  to.doer = from.doer;
}

export function endStatus(status: Status, self: Fighter): void {
  narrator?.ends(self, status);
  if (rules.statusHas(TRIGGER.onEnd, status)) {
    if (self.ended[status].order > 0) runEndings(self);
    copyRemains(self.ended[status], self.statuses[status]);
  }
  takeStatusOff(status, self);
  noteChange(status);
}

/** In the order in which the statuses were given. */
export function runEndings(self: Fighter): void {
  if (!rules.anyStatusHas(TRIGGER.onEnd)) return;
  const mark = markScratch();
  let ending: Ending | undefined;
  for (let status = 0; status < rules.statuses; status++)
    if (rules.statusHas(TRIGGER.onEnd, status) && self.ended[status].order > 0)
      ending = withEnding(ending, status, self.ended[status]);
  for (; ending; ending = ending.next)
    rules.statusSteps(TRIGGER.onEnd, ending.status, self, undefined, undefined, 0, ending);
  release(mark);
}

function withEnding(first: Ending | undefined, status: Int, remains: Held): Ending {
  const ending = at<Ending>(reserve(sizeOf<Ending>()));
  copyRemains(ending, remains);
  remains.order = 0;
  ending.status = status;
  ending.next = first;
  if (!first || first.order > ending.order) return ending;
  let before = first;
  while (before.next && before.next.order < ending.order) before = before.next;
  ending.next = before.next;
  before.next = ending;
  return first;
}

/** Whose doing an `onEnd` is. Giving the status again has started its shares anew. */
export function doerOfEnding(status: Status, self: Fighter, ending: Held): Doer {
  return self.statuses[status].turns > 0 ? ending.credit : ending.doer;
}

/** Ends the status, or takes off some of its stacks. */
export function removeStatus(status: Status, self: Fighter, stacks: Int): void {
  const held = self.statuses[status];
  if (stacks !== NOT_GIVEN && held.stacks > stacks) {
    held.stacks -= stacks;
    if (rules.hasSteps(status) && held.doer.isShared) keepShares(held.doer as Shares, held.stacks);
    noteChange(status);
  } else if (held.stacks > 0) endStatus(status, self);
}

export function removeAllStatuses(self: Fighter, stacks: Int): void {
  for (let status = 0; status < rules.statuses; status++) removeStatus(status, self, stacks);
}

/** Counts a turn off each status that counts down at this moment. */
export function countDown(moment: Trigger, self: Fighter): void {
  for (let status = 0; status < rules.statuses; status++) {
    if (rules.countdown(status) !== moment) continue;
    const held = self.statuses[status];
    if (held.turns === 0 || held.turns >= LASTING) continue;
    if (moment === TRIGGER.turnEnd && held.sparedTurn === self.turnsDone) continue;
    if (held.turns > 1) held.turns--;
    else endStatus(status, self);
  }
}

/** A fighter that goes out loses its statuses, with no steps of theirs. */
export function loseStatuses(self: Fighter): void {
  for (let status = 0; status < rules.statuses; status++)
    if (!rules.isKeptWhenOut(status) && self.statuses[status].turns > 0) takeStatusOff(status, self);
}
