import type { Int } from "../../../compiler/lift/subset.js";
import { TRIGGER } from "../../codes.js";
import { narrator } from "../host.js";
import { comeBack, goDeeper, spendSteps } from "../limits.js";
import type { Square } from "../records/map.js";
import type { Fighter } from "../records/state.js";
import { setOff } from "../triggers.js";
import { along, beside, distance, isOfHexes, lengthOf, sizeOfInt, squareAt } from "./geometry.js";
import { hasRoomBesides, nearestRoom, winsTie } from "./room.js";

// Being moved, which sets off the triggers of squares but not those of an enemy's reach.

const STEPS_OF_PUSH = 50;

/** Says whether it is still there, and may be moved on. */
function shiftTo(self: Fighter, square: Square, line: Int): boolean {
  const from = self.square;
  goDeeper(line);
  setOff(TRIGGER.onLeavingSquare, self);
  if (!self.isOut && self.square === from && hasRoomBesides(square, self)) {
    self.square = square;
    narrator?.isMoved(self);
    setOff(TRIGGER.onEnteringSquare, self);
  }
  comeBack();
  return !self.isOut && self.square === square && !self.isHalted;
}

/**
 * To that square, or the nearest that has room.
 * @apart
 */
export function teleport(self: Fighter, near: Square, line: Int): void {
  const square = nearestRoom(near, self);
  if (square && square !== self.square) shiftTo(self, square, line);
}

/**
 * Straight away from a square, or for less than 0 toward it, until something is in the way.
 * @apart
 */
export function push(self: Fighter, squares: Int, from: Square, line: Int): void {
  const dx = self.square.x - from.x;
  const dy = self.square.y - from.y;
  self.isHalted = false;
  for (let i = 0; i < sizeOfInt(squares); i++) {
    spendSteps(STEPS_OF_PUSH, line);
    const next = nextOnLine(self.square, from, dx, dy, squares > 0 ? 1 : -1);
    if (!next || !isExit(self.square, next) || !hasRoomBesides(next, self) || !shiftTo(self, next, line)) return;
  }
}

function isExit(from: Square, to: Square): boolean {
  for (const square of from.exits) if (square === to) return true;
  return false;
}

/** The step that keeps closest to the line. It may lead off the map. */
function nextOnLine(square: Square, from: Square, dx: Int, dy: Int, sign: Int): Square | undefined {
  let next: Square | undefined;
  let closest = 0;
  let ties = 0;
  for (let y = -1; y <= 1; y++) {
    for (let x = -2; x <= 2; x++) {
      if (lengthOf(x, y) !== 1 || (isOfHexes() && ((x + y) & 1) !== 0) || sign * along(dx, dy, x, y) <= 0) continue;
      const acrossX = square.x + x - from.x;
      const acrossY = square.y + y - from.y;
      const off = sizeOfInt(beside(dx, dy, acrossX, acrossY));
      if (lengthOf(acrossX, acrossY) !== distance(square, from) + sign || (ties > 0 && off > closest)) continue;
      ties = off < closest ? 1 : ties + 1;
      closest = off;
      if (winsTie(ties)) next = squareAt(square.board, square.x + x, square.y + y);
    }
  }
  return next;
}
