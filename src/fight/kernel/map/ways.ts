import { at, type Int } from "../../../compiler/lift/subset.js";
import { NO_WAY } from "../../codes.js";
import { atlas, type Square, type Ways } from "../records/map.js";
import type { Fighter } from "../records/state.js";
import { rules } from "../rules.js";
import { isLineClear } from "./geometry.js";

// Ways and sight are found when they are first asked for, and kept. That counts no steps, since an earlier fight may have done it.

const SIGHT = { isKnown: 1, isClear: 2, bits: 2 };

/** The fewest steps round the walls. Most often `to` is the one that stays the same. */
export function way(from: Square, to: Square, walker: Fighter): Int {
  return waysTo(to, rules.barsTo(walker)).each[from.number] >>> SIGHT.bits;
}

export function wayPastBars(from: Square, to: Square): Int {
  return waysTo(to, 0).each[from.number] >>> SIGHT.bits;
}

export function isBarredTo(square: Square, self: Fighter): boolean {
  return rules.hasBars && (square.bar & rules.barsTo(self)) !== 0;
}

function waysTo(to: Square, bars: Int): Ways {
  let { ways } = to;
  while (rules.hasBars && ways && ways.bars !== bars) ways = ways.older;
  return ways ?? findWays(to, bars);
}

export function sees(from: Square, to: Square): boolean {
  let known = (to.ways ?? findWays(to, 0)).each[from.number];
  if ((known & SIGHT.isKnown) === 0) known = findSight(from, to);
  return (known & SIGHT.isClear) !== 0;
}

/** @apart */
function findSight(from: Square, to: Square): Int {
  const ways = to.ways as Ways;
  ways.each[from.number] |= SIGHT.isKnown + (isLineClear(from, to) ? SIGHT.isClear : 0);
  return ways.each[from.number];
}

/** They are the oldest of their owner's. */
function forgetWays(ways: Ways): void {
  let newer = ways.owner.ways;
  if (newer === ways) ways.owner.ways = undefined;
  for (; newer; newer = newer.older) if (newer.older === ways) newer.older = undefined;
}

/**
 * To a square among barred ones, a way goes straight on from where those begin, so that a walker still comes as near as it can.
 * @apart
 */
function findWays(to: Square, bars: Int): Ways {
  const ways = at<Ways>(atlas.start + atlas.next * atlas.bytesOfWays);
  if (atlas.isFull) forgetWays(ways);
  atlas.next = (atlas.next + 1) % atlas.room;
  if (atlas.next === 0) atlas.isFull = true;
  ways.owner = to;
  ways.bars = bars;
  ways.older = to.ways;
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
      if ((next.bar & bars) !== 0 && (square.bar & bars) === 0) continue;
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
    const steps = it.isOut ? shortest : way(self.square, it.square, self);
    nearest = steps < shortest ? it : nearest;
    shortest = Math.min(shortest, steps);
  }
  return nearest;
}

export function wayToEnemy(self: Fighter): Int {
  let shortest = NO_WAY;
  for (const it of self.enemies) if (!it.isOut) shortest = Math.min(shortest, way(self.square, it.square, self));
  return shortest;
}
