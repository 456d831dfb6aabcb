import type { Int } from "../../../compiler/lift/subset.js";
import { OF_BOARD } from "../../codes.js";
import { distance } from "../map/geometry.js";
import { sees, way, wayToEnemy } from "../map/ways.js";
import { type Fighter, fight } from "../records/state.js";
import { type Seen, see } from "./sight.js";

// What the learned player sees of where a fighter stands. It is all told by the others' places, so it serves on any map.

const FARTHEST = 40;
/** The counts of enemies at each number of steps take so many bits each, and so all fit a word. */
const BITS_OF_COUNT = 3;
const MOST_COUNTED = 7;

/** @apart */
export function lookAtBoard(seen: Seen, first: Int, self: Fighter): void {
  const isIn = !self.isOut;
  let near = 0;
  let watchers = 0;
  let neighbors = 0;
  for (const it of fight.fighters) {
    if (!isIn || it.isOut || it === self) continue;
    if (it.side === self.side) {
      neighbors += distance(self.square, it.square) <= 1 ? 1 : 0;
      continue;
    }
    const steps = Math.max(1, way(self.square, it.square));
    const shift = BITS_OF_COUNT * (steps - 1);
    if (steps <= OF_BOARD.steps && ((near >>> shift) & MOST_COUNTED) < MOST_COUNTED) near += 1 << shift;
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
}
