import type { Int } from "../../../compiler/lift/subset.js";
import { IF_HELD, LASTING, NOT_GIVEN, TRIGGER } from "../../codes.js";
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
  ifHeld: Int,
): void {
  if (target.isOut) return;
  if (rules.isImmune(status, target)) {
    narrator?.isImmune(target, status);
    return;
  }
  const turns = givenTurns === NOT_GIVEN ? rules.turnsOf(status, self, target) : givenTurns;
  const stacks = givenStacks === NOT_GIVEN ? 1 : givenStacks;
  if (turns <= 0 || stacks === 0) return;
  const amount = givenAmount === NOT_GIVEN ? Math.max(0, rules.amountOf(status, self, target)) : givenAmount;

  const held = target.statuses[status];
  const isStronger = amount > held.amount || (amount === held.amount && turns >= held.turns);
  if (ifHeld === IF_HELD.stronger && held.turns > 0 && !isStronger) return;
  const isExtended = ifHeld === IF_HELD.extend && held.turns > 0;
  if (ifHeld === IF_HELD.replace || ifHeld === IF_HELD.stronger) clearStatus(held);
  target.givings++;
  held.order = held.turns === 0 ? target.givings : held.order;
  if (rules.hasSteps(status)) shareOut(held, doer, stacks, rules.mostStacks(status));
  held.turns = isExtended ? Math.min(LASTING, held.turns + turns) : turns;
  held.stacks = Math.min(rules.mostStacks(status), held.stacks + stacks);
  held.amount = amount;
  held.source = self;
  if (!isExtended) held.sparedTurn = target.isActing ? target.turnsDone + 1 : 0;
  noteChange(status);
  narrator?.gets(target, status, held.turns, held.stacks, amount);
  rules.statusSteps(TRIGGER.onGiven, status, target, undefined, undefined, 0, held);
}

export function noteChange(status: Status): void {
  if (rules.changesSpeed(status)) fight.areSpeedsStale = true;
}

export function losesTurn(self: Fighter): boolean {
  for (let status = 0; status < rules.statuses; status++)
    if (rules.losesTurn(status) && self.statuses[status].turns > 0) return true;
  return false;
}

/** The first status that costs the fighter its turn, or -1. */
export function costOfTurn(self: Fighter): Int {
  for (let status = 0; status < rules.statuses; status++)
    if (rules.losesTurn(status) && self.statuses[status].turns > 0) return status;
  return -1;
}
