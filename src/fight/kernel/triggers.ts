import type { Int, Real } from "../../compiler/lift/subset.js";
import { TRIGGER } from "../codes.js";
import { noteSteps } from "./limits.js";
import { lineUp, openLineup, releaseLineup, shuffle } from "./lineup.js";
import type { Move } from "./records/sheets.js";
import { type Fighter, fight } from "./records/state.js";
import { rules, type Trigger } from "./rules.js";
import { runEndings } from "./statuses/endings.js";

export function hasStatusWith(trigger: Trigger, self: Fighter): boolean {
  if (!rules.anyStatusHas(trigger)) return false;
  noteSteps(rules.statuses);
  for (let status = 0; status < rules.statuses; status++)
    if (rules.statusHas(trigger, status) && self.statuses[status].turns > 0) return true;
  return false;
}

/** Of the fighter's statuses with that trigger, the oldest that came `after` one giving and by the `last`; or -1. */
export function oldestWith(trigger: Trigger, self: Fighter, after: Int, last: Int): Int {
  let oldest = -1;
  let before = last + 1;
  noteSteps(rules.statuses);
  for (let status = 0; status < rules.statuses; status++) {
    const held = self.statuses[status];
    if (!rules.statusHas(trigger, status) || held.turns === 0 || held.order <= after || held.order >= before) continue;
    oldest = status;
    before = held.order;
  }
  return oldest;
}

/**
 * Runs the steps of the fighter's statuses, up to the giving `last`, and then those of every fighter. So the order in which
 * statuses are declared decides nothing. Gives `damage` as the steps leave it.
 */
export function runTrigger(
  trigger: Trigger,
  self: Fighter,
  target: Fighter | undefined,
  move: Move | undefined,
  damage: Int,
  last: Int,
): Real {
  const result = hasStatusWith(trigger, self) ? runStatuses(trigger, self, target, move, damage, last) : damage;
  return mayBegin(trigger, self) ? rules.generalSteps(trigger, self, target, move, result) : result;
}

/** The first triggers belong to a fighter's time in the fight, so none of their steps begins once it is out. */
function mayBegin(trigger: Trigger, self: Fighter): boolean {
  return trigger > TRIGGER.turnEnd || !self.isOut;
}

/** @apart */
function runStatuses(
  trigger: Trigger,
  self: Fighter,
  target: Fighter | undefined,
  move: Move | undefined,
  damage: Int,
  last: Int,
): Real {
  let result: Real = damage;
  let status = oldestWith(trigger, self, 0, last);
  while (status >= 0) {
    const held = self.statuses[status];
    const { order } = held;
    if (mayBegin(trigger, self)) result = rules.statusSteps(trigger, status, self, target, move, result, held);
    status = oldestWith(trigger, self, order, last);
  }
  return result;
}

export function setOff(trigger: Trigger, self: Fighter): void {
  runTrigger(trigger, self, undefined, undefined, 0, self.givings);
}

/** Sets a trigger off for everyone. A status that is given in this pass waits for the next. */
export function setOffForAll(trigger: Trigger): void {
  rules.once(trigger);
  if (!rules.has(trigger)) return;
  if (rules.statuses > 0) for (const fighter of fight.fighters) fighter.givingsBefore = fighter.givings;
  for (let waits = 0; waits < rules.waits(trigger) + 1; waits++) {
    fight.waits = waits;
    rollCall(trigger);
  }
}

/** Calls on each fighter who is in, in a drawn order, and then on any who have come in meanwhile. */
export function rollCall(trigger: Trigger): void {
  const lineup = openLineup(undefined);
  fight.rollCalls++;
  for (;;) {
    lineup.size = 0;
    for (const fighter of fight.fighters) {
      if (fighter.isOut || fighter.lastRollCall === fight.rollCalls) continue;
      fighter.lastRollCall = fight.rollCalls;
      lineUp(lineup, fighter);
    }
    if (lineup.size === 0) break;
    shuffle(lineup);
    for (let i = 0; i < lineup.size; i++) {
      const { fighter } = lineup.each[i];
      if (fighter.isOut) continue;
      if (trigger === TRIGGER.onEnd) runEndings(fighter);
      else runTrigger(trigger, fighter, undefined, undefined, 0, fight.waits === 0 ? fighter.givingsBefore : 0);
    }
  }
  releaseLineup(lineup);
}
