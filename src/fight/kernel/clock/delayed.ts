import { addressOf, at, type Int, type Real, sizeOf } from "../../../compiler/lift/subset.js";
import { RULES_LIMITS } from "../../../limits.js";
import { LIMIT } from "../../codes.js";
import { desk, host } from "../host.js";
import { comeBack, goDeeper, noteSteps, release, reserve, spendSteps } from "../limits.js";
import type { Delayed } from "../records/clock.js";
import type { Move } from "../records/sheets.js";
import { type Doer, type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";
import { inMilliseconds } from "./time.js";

// Steps that are done later. To `greedy`, which asks what a move takes in all, they are done at once.

const STEPS_OF_DELAY = 200;

export function openDelayed(
  steps: Int,
  self: Fighter,
  target: Fighter,
  move: Move,
  mover: Fighter,
  doer: Doer,
  line: Int,
): Delayed {
  spendSteps(STEPS_OF_DELAY, line);
  const delayed = desk.forecaster ? at<Delayed>(reserve(sizeOf<Delayed>())) : roomForDelayed(line);
  delayed.steps = steps;
  delayed.self = self;
  delayed.target = target;
  delayed.move = move;
  delayed.mover = mover;
  delayed.doer = doer;
  delayed.spot = self.spot;
  return delayed;
}

function roomForDelayed(line: Int): Delayed {
  const { spare, end } = fight;
  fight.delays++;
  if (fight.delays > RULES_LIMITS.delayed) host.exceed(LIMIT.delayed, line);
  if (spare) fight.spare = spare.next;
  else fight.end = end + sizeOf<Delayed>();
  return spare ?? at<Delayed>(end);
}

export function keepValue(delayed: Delayed, place: Int, value: Real): void {
  delayed.values[place] = value;
}

export function keptValue(delayed: Delayed, place: Int): Real {
  return delayed.values[place];
}

/**
 * Of those that are due at one instant, the older come first.
 * @apart
 */
export function putOffSteps(delayed: Delayed, seconds: Real, line: Int): void {
  if (desk.forecaster) {
    // Steps that put themselves off again would never end.
    goDeeper(line);
    if (fight.depth === 1) rules.delayedSteps(delayed);
    comeBack();
    release(addressOf(delayed));
    return;
  }
  let before: Delayed | undefined;
  delayed.due = fight.now + Math.max(0, inMilliseconds(seconds));
  for (let other = fight.delayed; other && other.due <= delayed.due; other = other.next) before = other;
  noteSteps(fight.delays);
  delayed.next = before ? before.next : fight.delayed;
  if (before) before.next = delayed;
  else fight.delayed = delayed;
}

/** @apart */
export function doDelayed(): void {
  const delayed = fight.delayed as Delayed;
  const { self } = delayed;
  const { spot } = self;
  fight.delayed = delayed.next;
  self.spot = delayed.spot;
  rules.delayedSteps(delayed);
  self.spot = spot;
  freeDelayed(delayed);
}

function freeDelayed(delayed: Delayed): void {
  delayed.next = fight.spare;
  fight.spare = delayed;
  fight.delays--;
}

export function isAwaited(fighter: Fighter): boolean {
  for (let delayed = fight.delayed; delayed; delayed = delayed.next)
    if (delayed.self === fighter || delayed.target === fighter) return true;
  return false;
}

/** A fresh summon takes this record, and must not get what was meant for the last. */
export function dropDelayedFor(fighter: Fighter): void {
  let before: Delayed | undefined;
  let delayed = fight.delayed;
  while (delayed) {
    const next: Delayed | undefined = delayed.next;
    if ((delayed.target ?? delayed.self) !== fighter) before = delayed;
    else {
      if (before) before.next = next;
      else fight.delayed = next;
      freeDelayed(delayed);
    }
    delayed = next;
  }
}

export function dropDelayed(): void {
  while (fight.delayed) {
    const delayed = fight.delayed;
    fight.delayed = delayed.next;
    freeDelayed(delayed);
  }
}
