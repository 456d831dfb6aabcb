import type { Int } from "../../../compiler/lift/subset.js";
import { LASTING, NO_TIME, SECOND } from "../../codes.js";
import { chooseLegalTarget } from "../choices/player.js";
import { legalTarget } from "../choices/script.js";
import { markLegal } from "../choices/targeting.js";
import { narrator } from "../host.js";
import { landCast } from "../moves.js";
import type { Move } from "../records/sheets.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";
import { closeTurn, doTurn, openTurn } from "../turns/turn.js";
import { timeToRegain } from "./regaining.js";
import { setDue, takeTime } from "./time.js";

// What a fighter does when it is due. Its turn lasts until its move has landed, however long it must wait for one.

/** Where time alone may make a move legal, one who is idle looks again so often. */
const LOOK = 100;

/** A status that lasts for turns costs it those. Any other keeps it from beginning one. */
function isHeld(self: Fighter): boolean {
  for (let status = 0; status < rules.statuses; status++)
    if (rules.losesTurn(status) && self.statuses[status].turns >= LASTING) return true;
  return false;
}

/** Says whether anything happened. */
export function goOn(self: Fighter): boolean {
  const { casting } = self;
  self.isIdle = false;
  if (casting) {
    self.casting = undefined;
    const target = targetOfCast(self, casting);
    if (target) landCast(casting.slot, self, target);
    else narrator?.losesCast(self, casting);
  }
  // Its cast has landed, or was lost.
  if (self.isActing && self.hasMoved) {
    closeTurn(self);
    return true;
  }
  if (isHeld(self)) {
    idle(self, NO_TIME);
    return false;
  }
  const isNew = !self.isActing;
  self.hasMoved = false;
  self.hasLacked = false;
  if (isNew && !openTurn(self)) return true;
  fight.onTurn = self;
  doTurn(self);
  fight.onTurn = undefined;
  if (!self.hasMoved && self.hasLacked && self.walked === 0 && !self.isOut) {
    idle(self, nextChance(self));
    return isNew;
  }
  // A turn with no move takes some time, or it would come again for ever.
  if (!self.hasMoved) takeTime(self, Math.max(1 / SECOND, rules.recoveryOf(self.archetype.noMove, self)));
  if (!self.casting) closeTurn(self);
  return true;
}

/**
 * A dummy does nothing with its turn, but statuses that go by turns need one.
 * @apart
 */
export function passTurn(self: Fighter): void {
  setDue(self, fight.now + SECOND);
  if (!isHeld(self) && openTurn(self)) closeTurn(self);
}

function targetOfCast(self: Fighter, move: Move): Fighter | undefined {
  if (rules.aimsAtSquare(move.aim)) return self;
  if (!rules.retargets) for (const it of markLegal(self, move)) if (it.isCandidate && it === self.castTarget) return it;
  return (self.castWish ? legalTarget(self, move, self.castWish) : undefined) ?? chooseLegalTarget(self, move);
}

function idle(self: Fighter, until: Int): void {
  self.isIdle = true;
  fight.hasIdle = true;
  setDue(self, until);
}

/** @apart */
function nextChance(self: Fighter): Int {
  const { now } = fight;
  let next = rules.regaining > 0 ? now + timeToRegain(self) : NO_TIME;
  for (const move of self.archetype.moves)
    if (move.cooldown > 0 && self.readyAt[move.slot] > now) next = Math.min(next, self.readyAt[move.slot]);
  return rules.readsTime ? Math.min(next, now + LOOK - (now % LOOK)) : next;
}

/** Has those who are idle look again. */
export function rouse(): void {
  fight.hasIdle = false;
  for (const it of fight.fighters) {
    if (it.isIdle && !isHeld(it)) setDue(it, fight.now);
    fight.hasIdle = fight.hasIdle || it.isIdle;
  }
}
