import type { Real } from "../../../compiler/lift/subset.js";
import { TRIGGER } from "../../codes.js";
import { die } from "../dice.js";
import { matchup } from "../host.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";

// One turn each a round, in order of initiative.

/** Of two fighters, while neither side has lost. */
function isSureToBeIn(): boolean {
  return matchup.isDuel && !fight.isOver;
}

export function takesTurns(self: Fighter): boolean {
  return (
    isSureToBeIn() ||
    !self.isOut ||
    (rules.has(TRIGGER.downTurn) && !self.isGone && !(rules.hasBench && self.isBenched))
  );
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

/** It takes a place drawn at random among those that it ties with. No branch turns on who leads, which is hard to guess. */
function placeInOrder(fighter: Fighter): void {
  const { order } = fight;
  const { length } = order;
  let place = 0;
  let tied = 0;
  for (const other of order) {
    const lead = leadOver(fighter, other);
    place += lead > 0 ? 0 : 1;
    tied += lead === 0 ? 1 : 0;
  }
  if (tied > 0) place -= die(tied + 1) - 1;
  for (let i = 0; i < length; i++) {
    const later = length - i;
    order[later] = order[later > place ? later - 1 : later];
  }
  order[place] = fighter;
  order.length = length + 1;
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
    if (takesTurns(fighter) && (matchup.isDuel || !fighter.isArriving)) return fighter;
  }
  return undefined;
}
