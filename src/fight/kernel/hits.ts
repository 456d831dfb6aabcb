import type { Int } from "../../compiler/lift/subset.js";
import { TRIGGER } from "../codes.js";
import { creditAttack, creditHarm, creditMiss } from "./counts/credit.js";
import { narrator } from "./host.js";
import { fall, goOut, takeLife } from "./life.js";
import { comeBack, goDeeper, noteSteps } from "./limits.js";
import { lineUp, openLineup, releaseLineup, shuffle } from "./lineup.js";
import type { Move } from "./records/sheets.js";
import { type Doer, type Fighter, fight, type Shares } from "./records/state.js";
import { rules, type Trigger } from "./rules.js";
import { endStatus, runEndings } from "./statuses/endings.js";
import { hasStatusWith, oldestWith, runTrigger } from "./triggers.js";
import { holdWinner, releaseWinner } from "./winner.js";

/** Lets the fighter's shields take what they can, the oldest first, and gives the rest. */
export function absorb(self: Fighter, damage: Int): Int {
  return hasStatusWith(TRIGGER.absorbs, self) ? wearShields(self, damage) : damage;
}

/** @apart */
function wearShields(self: Fighter, damage: Int): Int {
  const last = self.givings;
  let left = damage;
  let status = oldestWith(TRIGGER.absorbs, self, 0, last);
  while (status >= 0 && left > 0) {
    const shield = self.statuses[status];
    const { order } = shield;
    const taken = Math.min(left, shield.amount);
    left -= taken;
    shield.amount -= taken;
    narrator?.absorbs(self, status, taken);
    if (shield.amount === 0) {
      endStatus(status, self);
      runEndings(self);
    }
    status = oldestWith(TRIGGER.absorbs, self, order, last);
  }
  return left;
}

/** Damage that is no hit, and so makes no kill. It is reported under the text `source`, and if it is nobody's even as 0. */
export function harm(source: Int, target: Fighter, damage: Int, by: Doer | undefined): void {
  if ((damage === 0 && by) || target.isOut) return;
  if (rules.has(TRIGGER.onKill) && target.life > 0) target.killer = undefined;
  if (rules.readsKiller && target.life > 0) target.hurtBy = latestOf(by);
  creditHarm(by, source, target, damage);
  takeLife(target, damage, source);
}

/** Of several who share a status, the one who gave it last. */
function latestOf(by: Doer | undefined): Fighter | undefined {
  if (!by || !by.isShared) return by as Fighter | undefined;
  const shares = by as Shares;
  return shares.each[shares.count - 1].giver;
}

function changedBy(trigger: Trigger, self: Fighter, other: Fighter, move: Move, damage: Int): Int {
  return rules.checkedDamage(trigger, runTrigger(trigger, self, other, move, damage, self.givings));
}

/** With a `source`, the hit is reported under that text and credited to `by`. */
export function hit(
  self: Fighter,
  target: Fighter,
  move: Move,
  amount: Int,
  source: Int,
  by: Fighter | undefined,
): void {
  let damage = amount;
  if (rules.has(TRIGGER.beforeHit) && !target.isOut) damage = changedBy(TRIGGER.beforeHit, self, target, move, damage);
  // A hit lands even if the defender's answer has just put the attacker out, and then both may fall.
  if (rules.mayAnswerHit) holdWinner();
  if (rules.has(TRIGGER.beforeBeingHit) && !target.isOut)
    damage = changedBy(TRIGGER.beforeBeingHit, target, self, move, damage);
  if (!target.isOut) damage = absorb(target, damage);
  const lands = !target.isOut;
  const hadLife = target.life > 0;
  const lifeLost = Math.min(damage, target.life);
  if (lands) {
    if (rules.readsKiller && hadLife) target.hurtBy = source === 0 ? self : by;
    if (damage === 0) narrator?.losesNoLife(target);
    if (source === 0) creditAttack(self.archetype, move, target, damage);
    else creditHarm(by, source, target, damage);
    takeLife(target, damage, source === 0 ? move.name : source);
  }
  if (rules.mayAnswerHit) releaseWinner();
  if (!lands) return;

  const isKill = target.isOut;
  if (rules.has(TRIGGER.onKill) && hadLife && !isKill && target.life === 0) {
    target.killer = self;
    target.killingMove = move;
    target.killingDamage = damage;
    if (rules.readsLifeLost) target.killingLoss = lifeLost;
  }
  const lostBefore = fight.lifeLost;
  if (rules.readsLifeLost) fight.lifeLost = lifeLost;
  runTrigger(TRIGGER.onHit, self, target, move, damage, self.givings);
  if (!target.isOut) runTrigger(TRIGGER.onBeingHit, target, self, move, damage, target.givings);
  if (isKill) runTrigger(TRIGGER.onKill, self, target, move, damage, self.givings);
  if (rules.readsLifeLost) fight.lifeLost = lostBefore;
}

export function miss(self: Fighter, target: Fighter, move: Move): void {
  if (target.isOut) return;
  narrator?.misses(self, target);
  creditMiss(self.archetype, move, target);
  runTrigger(TRIGGER.onMiss, self, target, move, 0, self.givings);
  runTrigger(TRIGGER.onBeingMissed, target, self, move, 0, target.givings);
}

export function beginTogether(): void {
  fight.together++;
}

export function endTogether(line: Int): void {
  goDeeper(line);
  fight.together--;
  if (fight.together === 0) fallTogether();
  comeBack();
}

/** All who are to fall are out before the rules hear of any. The kills follow once the winner is settled. */
function fallTogether(): void {
  noteSteps(fight.fighters.length);
  const lineup = openLineup(undefined);
  for (const fighter of fight.fighters) {
    if (!fighter.isOut && (fighter.life === 0 || fighter.isLeaving)) lineUp(lineup, fighter);
    fighter.overkill = 0;
  }
  shuffle(lineup);
  holdWinner();
  for (let i = 0; i < lineup.size; i++) fall(lineup.each[i].fighter);
  for (let i = 0; i < lineup.size; i++) goOut(lineup.each[i].fighter);
  releaseWinner();
  const lostBefore = fight.lifeLost;
  for (let i = 0; i < lineup.size; i++) {
    const { fighter } = lineup.each[i];
    const { killer } = fighter;
    fighter.killer = undefined;
    if (rules.readsLifeLost) fight.lifeLost = fighter.killingLoss;
    if (killer && fighter.isOut)
      runTrigger(TRIGGER.onKill, killer, fighter, fighter.killingMove, fighter.killingDamage, killer.givings);
  }
  if (rules.readsLifeLost) fight.lifeLost = lostBefore;
  releaseLineup(lineup);
}
