import { type Int, intOfWhole, type Real } from "../../../compiler/lift/subset.js";
import { GRID } from "../../codes.js";
import type { Board, Square } from "../records/map.js";
import { rules } from "../rules.js";

// Straight lines run between the centers of squares. All is worked out in whole numbers, so a line is the same from either end.

const A_HAIR = 1e-9;

export function sizeOfInt(value: Int): Int {
  return Math.max(value, -value);
}

export function isOfHexes(): boolean {
  return rules.grid === GRID.hexes;
}

export function squareAt(board: Board, x: Int, y: Int): Square | undefined {
  return x < 0 || y < 0 || x >= board.width || y >= board.height ? undefined : board.lattice[y * board.width + x];
}

/** Both count from 1. */
export function columnOf(square: Square): Int {
  return (isOfHexes() ? square.x >>> 1 : square.x) + 1;
}

export function rowOf(square: Square): Int {
  return square.y + 1;
}

/** In steps, whatever lies there. */
export function lengthOf(dx: Int, dy: Int): Int {
  const across = sizeOfInt(dx);
  const down = sizeOfInt(dy);
  if (isOfHexes()) return down + (Math.max(0, across - down) >>> 1);
  return rules.grid === GRID.diagonals ? Math.max(across, down) : across + down;
}

export function distance(from: Square, to: Square): Int {
  return lengthOf(to.x - from.x, to.y - from.y);
}

/** How far the one points along the other. */
export function along(dx: Int, dy: Int, x: Int, y: Int): Int {
  return dx * x + (isOfHexes() ? 3 : 1) * dy * y;
}

/** How far a center lies to one side of a line from the origin, in the measure of `halfWidth`. */
export function beside(dx: Int, dy: Int, x: Int, y: Int): Int {
  return (isOfHexes() ? 3 : 2) * (dx * y - dy * x);
}

/** A line passes through the inside of a square whose center is less than this far beside it. */
function halfWidth(dx: Int, dy: Int): Int {
  return sizeOfInt(dx) + (isOfHexes() ? Math.max(sizeOfInt(dx), 3 * sizeOfInt(dy)) : sizeOfInt(dy));
}

function runsAlongEdges(dx: Int, dy: Int): boolean {
  return isOfHexes() && (dx === 0 || sizeOfInt(dx) === 3 * sizeOfInt(dy));
}

/** A line along the edge between two hexes is blocked if both block, and so is one through a corner that a slanted step could pass. */
function blocksLine(wall: Square, dx: Int, dy: Int, x: Int, y: Int): boolean {
  const off = beside(dx, dy, x, y);
  if (along(dx, dy, x, y) <= 0 || along(dx, dy, x, y) >= along(dx, dy, dx, dy)) return false;
  if (sizeOfInt(off) !== halfWidth(dx, dy) || !(runsAlongEdges(dx, dy) || rules.grid === GRID.diagonals))
    return sizeOfInt(off) < halfWidth(dx, dy);
  const sign = dx === 0 ? 2 : dx > 0 ? 1 : -1;
  const down = dx === 0 ? 0 : dy > 0 ? -1 : 1;
  const toward = beside(dx, dy, x + sign, y + down) === -off ? 1 : -1;
  const other = squareAt(wall.board, wall.x + toward * sign, wall.y + toward * down);
  return !other || other.blocksSight;
}

export function isLineClear(from: Square, to: Square): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const spread: Real = dy === 0 ? sizeOfInt(dx) : halfWidth(dx, dy) / sizeOfInt(beside(0, dy, 1, 0));
  for (let y = Math.min(0, dy); y <= Math.max(0, dy); y++) {
    const middle: Real = dy === 0 ? 0 : (dx * y) / dy;
    for (let x = intOfWhole(Math.floor(middle - spread)); x <= middle + spread + 1; x++) {
      const square = squareAt(from.board, from.x + x, from.y + y);
      if (square && square.blocksSight && blocksLine(square, dx, dy, x, y)) return false;
    }
  }
  return true;
}

/** On the line from one square through another, however far beyond that. Along an edge it takes in the hexes on both sides. */
export function isInLine(square: Square, from: Square, toward: Square): boolean {
  const dx = toward.x - from.x;
  const dy = toward.y - from.y;
  const off = sizeOfInt(beside(dx, dy, square.x - from.x, square.y - from.y));
  const isAhead = along(dx, dy, square.x - from.x, square.y - from.y) > 0;
  return isAhead && off < halfWidth(dx, dy) + (runsAlongEdges(dx, dy) ? 1 : 0);
}

/** Its center is in the cone, or on its edge. The cosine is that of half the cone's angle. */
export function isInCone(square: Square, from: Square, toward: Square, cosine: Real): boolean {
  const dx = toward.x - from.x;
  const dy = toward.y - from.y;
  const x = square.x - from.x;
  const y = square.y - from.y;
  const lengths = Math.sqrt((along(dx, dy, dx, dy) as Real) * along(x, y, x, y));
  return lengths > 0 && along(dx, dy, x, y) >= (cosine - A_HAIR) * lengths;
}
