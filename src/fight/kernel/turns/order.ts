import type { Real } from "../../../compiler/lift/subset.js";
import { TRIGGER } from "../../codes.js";
import { die } from "../dice.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";

// One turn each a round, in order of initiative.

export function takesTurns(self: Fighter): boolean {
  return !self.isOut || (rules.has(TRIGGER.downTurn) && !self.isGone);
}

/** Gives a place in the order to all who lack one. Those who have come in since it was settled join those who keep theirs. */
export function settleOrder(): void {
  const isAnew = fight.round === 1 || rules.ordersEachRound(fight.fighters[0]);
  fight.nextInOrder = 0;
  if (!isAnew && !fight.hasArrivals) return;
  fight.hasArrivals = false;
  if (isAnew) fight.order.length = 0;
  for (const fighter of fight.fighters) {
    fighter.isArriving = false;
    if (isAnew) fighter.hasPlaceInOrder = false;
    if (!fighter.hasPlaceInOrder && takesTurns(fighter)) fighter.initiative = rules.initiative(fighter);
  }
  for (const fighter of fight.fighters) if (!fighter.hasPlaceInOrder && takesTurns(fighter)) placeInOrder(fighter);
}

/** It takes a place drawn at random among those that it ties with. */
function placeInOrder(fighter: Fighter): void {
  const { order } = fight;
  let place = order.length;
  while (place > 0 && leadOver(fighter, order[place - 1]) > 0) place--;
  let tied = 0;
  while (tied < place && leadOver(fighter, order[place - tied - 1]) === 0) tied++;
  if (tied > 0) place -= die(tied + 1) - 1;
  for (let later = order.length; later > place; later--) order[later] = order[later - 1];
  order[place] = fighter;
  order.length++;
  fighter.hasPlaceInOrder = true;
}

/** In initiative, or where there is none, in the tie-break. */
function leadOver(fighter: Fighter, other: Fighter): Real {
  const lead = fighter.initiative - other.initiative;
  return lead !== 0 ? lead : rules.tieBreak(fighter) - rules.tieBreak(other);
}

export function nextInOrder(): Fighter | undefined {
  while (fight.nextInOrder < fight.order.length) {
    const fighter = fight.order[fight.nextInOrder];
    fight.nextInOrder++;
    if (takesTurns(fighter) && !fighter.isArriving) return fighter;
  }
  return undefined;
}
