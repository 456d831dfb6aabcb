import type { Int } from "../../../compiler/lift/subset.js";
import { GROUP, OF_BOARD } from "../../codes.js";
import type { Move } from "../records/sheets.js";
import { type Fighter, fight } from "../records/state.js";
import { isAvailable } from "../resources.js";
import { rules } from "../rules.js";
import { distance } from "./geometry.js";

// Who could attack whom from where they stand, as the rules of aiming have it.

/** It is for use on enemies, and neither cooling down nor used up. */
export function isWeapon(move: Move, self: Fighter): boolean {
  const group = rules.among(move.aim);
  const isHostile = rules.aimsAtSquare(move.aim)
    ? rules.hasArea(move.aim) && !rules.prefersSquare(move.aim)
    : group === GROUP.enemies || group === GROUP.everyone;
  return isHostile && isAvailable(move, self);
}

/** One that is aimed at a square is taken to be aimed at the enemy's. */
export function threatens(move: Move, self: Fighter, it: Fighter): boolean {
  if (it.isOut) return false;
  if (!rules.aimsAtSquare(move.aim))
    return rules.aimAllows(move.aim, it, self, move) && rules.allowsTarget(move, self, it) && catches(move, self, it);
  return distance(self.square, it.square) <= rules.within(move.aim, self, move) && catches(move, self, it);
}

function catches(move: Move, self: Fighter, it: Fighter): boolean {
  if (!rules.hasArea(move.aim)) return true;
  const { spot } = self;
  self.spot = it.square;
  const isCaught =
    (!rules.aimsAtSquare(move.aim) || rules.allowsSquare(move.aim, self, move)) &&
    rules.isInArea(move.aim, it, self, move);
  self.spot = spot;
  return isCaught;
}

/** A bit for each enemy that the move threatens. */
export function threatenedBy(move: Move, self: Fighter): Int {
  let bits = 0;
  for (const it of self.enemies) bits |= threatens(move, self, it) ? 1 << (it.place & 31) : 0;
  return bits;
}

/**
 * For the learned player's look.
 * @apart
 */
export function surveyBoard(): void {
  for (const it of fight.fighters) it.attackers = 0;
  for (const self of fight.fighters) {
    self.targets = 0;
    self.weakestTarget = 0;
    self.weapons = 0;
    if (!self.isOut) for (const it of self.enemies) if (!it.isOut) surveyPair(self, it);
  }
}

function surveyPair(self: Fighter, it: Fighter): void {
  let weapons = 0;
  for (const move of self.archetype.moves)
    if (isWeapon(move, self) && threatens(move, self, it)) weapons |= 1 << Math.min(move.slot, OF_BOARD.weapons - 1);
  if (weapons === 0) return;
  self.weapons |= weapons;
  self.weakestTarget = self.targets === 0 ? it.life : Math.min(self.weakestTarget, it.life);
  self.targets++;
  it.attackers++;
}
