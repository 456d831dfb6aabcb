import { at, type Int } from "../../../compiler/lift/subset.js";
import { NO_WAY } from "../../codes.js";
import { atlas, type Square, type Ways } from "../records/map.js";
import type { Fighter } from "../records/state.js";
import { isLineClear } from "./geometry.js";

// Ways and sight are found when they are first asked for, and kept. That counts no steps, since an earlier fight may have done it.

const SIGHT = { isKnown: 1, isClear: 2, bits: 2 };

/** The fewest steps round the walls. Most often `to` is the one that stays the same. */
export function way(from: Square, to: Square): Int {
  return (to.ways ?? findWays(to)).each[from.number] >>> SIGHT.bits;
}

export function sees(from: Square, to: Square): boolean {
  let known = (to.ways ?? findWays(to)).each[from.number];
  if ((known & SIGHT.isKnown) === 0) known = findSight(from, to);
  return (known & SIGHT.isClear) !== 0;
}

/** @apart */
function findSight(from: Square, to: Square): Int {
  const ways = to.ways as Ways;
  ways.each[from.number] |= SIGHT.isKnown + (isLineClear(from, to) ? SIGHT.isClear : 0);
  return ways.each[from.number];
}

/** @apart */
function findWays(to: Square): Ways {
  const ways = at<Ways>(atlas.start + atlas.next * atlas.bytesOfWays);
  if (atlas.isFull) ways.owner.ways = undefined;
  atlas.next = (atlas.next + 1) % atlas.room;
  if (atlas.next === 0) atlas.isFull = true;
  ways.owner = to;
  to.ways = ways;
  for (let i = 0; i < to.board.squares.length; i++) ways.each[i] = NO_WAY << SIGHT.bits;
  const { queue } = atlas;
  queue[0] = to;
  ways.each[to.number] = 0;
  let count = 1;
  let done = 0;
  while (done < count) {
    const square = queue[done];
    done++;
    for (const next of square.exits) {
      if (ways.each[next.number] !== NO_WAY << SIGHT.bits) continue;
      ways.each[next.number] = ways.each[square.number] + (1 << SIGHT.bits);
      queue[count] = next;
      count++;
    }
  }
  return ways;
}

/** By the way there. Of equals it is the first listed. */
export function nearestEnemy(self: Fighter): Fighter | undefined {
  let nearest: Fighter | undefined;
  let shortest = NO_WAY + 1;
  for (const it of self.enemies) {
    const steps = it.isOut ? shortest : way(self.square, it.square);
    nearest = steps < shortest ? it : nearest;
    shortest = Math.min(shortest, steps);
  }
  return nearest;
}

export function wayToEnemy(self: Fighter): Int {
  let shortest = NO_WAY;
  for (const it of self.enemies) if (!it.isOut) shortest = Math.min(shortest, way(self.square, it.square));
  return shortest;
}
