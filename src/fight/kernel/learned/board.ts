import type { Int } from "../../../compiler/lift/subset.js";
import { OF_BOARD } from "../../codes.js";
import { distance, lengthOf, squareAt } from "../map/geometry.js";
import { sees, way, wayPastBars, wayToEnemy } from "../map/ways.js";
import type { Square } from "../records/map.js";
import { type Fighter, fight } from "../records/state.js";
import { type Seen, see } from "./sight.js";

// What the learned player sees of where a fighter stands. It is all told by the others' places, so it serves on any map.

const FARTHEST = 40;
/** The counts of enemies at each number of steps take so many bits each, and so all fit a word. */
const BITS_OF_COUNT = 3;
const MOST_COUNTED = 7;
/** Farther than this, two steps count as one. */
const SINGLE_STEPS = 8;
/** A square is told by those within this distance of it. */
const AROUND = 5;

/** @apart */
export function lookAtBoard(seen: Seen, first: Int, self: Fighter): void {
  const isIn = !self.isOut;
  let near = 0;
  let watchers = 0;
  let neighbors = 0;
  let apart = 0;
  for (const it of fight.fighters) {
    if (!isIn || it.isOut || it === self) continue;
    if (it.side === self.side) {
      neighbors += distance(self.square, it.square) <= 1 ? 1 : 0;
      apart += Math.min(FARTHEST, way(self.square, it.square, self));
      continue;
    }
    const steps = Math.max(1, way(self.square, it.square, self));
    const band = steps <= SINGLE_STEPS ? steps - 1 : SINGLE_STEPS + ((steps - SINGLE_STEPS - 1) >>> 1);
    const shift = BITS_OF_COUNT * band;
    if (band < OF_BOARD.steps && ((near >>> shift) & MOST_COUNTED) < MOST_COUNTED) near += 1 << shift;
    watchers += sees(self.square, it.square) ? 1 : 0;
  }
  let within = 0;
  for (let i = 0; i < OF_BOARD.steps; i++) {
    within += (near >>> (BITS_OF_COUNT * i)) & MOST_COUNTED;
    see(seen, first + OF_BOARD.firstStep + i, within);
  }
  for (let i = 0; i < OF_BOARD.weapons; i++) see(seen, first + OF_BOARD.firstWeapon + i, (self.weapons >>> i) & 1);
  for (let i = 0; i < OF_BOARD.walks; i++) {
    const isChosen = self.walkStep === i + 1;
    see(seen, first + OF_BOARD.firstWalk + 2 * i, isChosen ? 1 : 0);
    see(seen, first + OF_BOARD.firstWalk + 2 * i + 1, isChosen && self.targets > 0 ? 1 : 0);
  }
  see(seen, first + OF_BOARD.way, isIn ? Math.min(FARTHEST, wayToEnemy(self)) : 0);
  see(seen, first + OF_BOARD.targets, self.targets);
  see(seen, first + OF_BOARD.attackers, self.attackers);
  see(seen, first + OF_BOARD.weakestTarget, self.weakestTarget);
  see(seen, first + OF_BOARD.watchers, watchers);
  see(seen, first + OF_BOARD.neighbors, neighbors);
  see(seen, first + OF_BOARD.apart, apart);
  if (self.square.room === 0) lookAround(self.square);
  see(seen, first + OF_BOARD.room, isIn ? self.square.room : 0);
  see(seen, first + OF_BOARD.exposure, isIn ? self.square.exposure : 0);
}

/** @apart */
function lookAround(square: Square): void {
  for (let y = -AROUND; y <= AROUND; y++) {
    for (let x = -2 * AROUND; x <= 2 * AROUND; x++) {
      const other = lengthOf(x, y) <= AROUND ? squareAt(square.board, square.x + x, square.y + y) : undefined;
      if (!other || other.holds === 0) continue;
      square.room += wayPastBars(other, square) < AROUND ? 1 : 0;
      square.exposure += sees(other, square) ? 1 : 0;
    }
  }
}
