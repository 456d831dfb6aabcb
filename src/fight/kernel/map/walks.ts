import { addressOf, at, type Inline, type Int, type Real, sizeOf } from "../../../compiler/lift/subset.js";
import { THROUGH } from "../../codes.js";
import { noteSteps, release, reserve } from "../limits.js";
import type { Square, Stop, Walk } from "../records/map.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";

// Where a walk can come to. Only those squares are looked at, so a large map costs no more than a small one.

export interface Costs {
  readonly byKind: Inline<Int, typeof rules.terrains>;
}

export function costsFor(self: Fighter): Costs {
  const costs = at<Costs>(reserve(sizeOf<Costs>()));
  for (let kind = 0; kind < rules.terrains; kind++) costs.byKind[kind] = Math.max(1, rules.costOfStep(kind, self));
  return costs;
}

function mayPassThrough(self: Fighter, other: Fighter): boolean {
  return rules.through === THROUGH.everyone || (rules.through === THROUGH.allies && other.side === self.side);
}

/** @apart */
export function openWalk(self: Fighter, budget: Int): Walk {
  const walk = at<Walk>(reserve(sizeOf<Walk>() + self.square.board.squares.length * sizeOf<Stop>()));
  const costs = costsFor(self);
  walk.walker = self;
  walk.budget = budget;
  walk.walked = self.walked;
  for (const it of fight.fighters) {
    if (it.isOut || it === self) continue;
    it.square.crowd++;
    if (!mayPassThrough(self, it)) it.square.isHeld = true;
  }
  flood(walk, self.square, budget, costs, rules.barsTo(self));
  for (const it of fight.fighters) {
    it.square.crowd = 0;
    it.square.isHeld = false;
  }
  for (let i = 0; i < walk.count; i++) walk.stops[i].square.mark = 0;
  noteSteps(8 * walk.count);
  release(addressOf(walk) + sizeOf<Walk>() + walk.count * sizeOf<Stop>());
  return walk;
}

/** A step costs by where it goes, so in the order of cost the first way that is found to a square is the cheapest. */
function flood(walk: Walk, start: Square, budget: Int, costs: Costs, bars: Int): void {
  let count = 1;
  let done = 0;
  walk.stops[0].square = start;
  walk.stops[0].cost = 0;
  start.mark = 1;
  while (done < count) {
    const stop = walk.stops[done];
    const { square, cost } = stop;
    stop.isFree = done === 0 || square.crowd < square.holds;
    stop.isOpen = done === 0 || !square.isHeld;
    done++;
    if (cost === budget || !stop.isOpen) continue;
    for (const next of square.exits) {
      if (next.mark !== 0) continue;
      const total = cost + costs.byKind[next.kind];
      if (total > budget || (next.bar & bars) !== 0) continue;
      next.mark = 1;
      let place = count;
      for (; walk.stops[place - 1].cost > total; place--) {
        walk.stops[place].square = walk.stops[place - 1].square;
        walk.stops[place].cost = walk.stops[place - 1].cost;
      }
      walk.stops[place].square = next;
      walk.stops[place].cost = total;
      count++;
    }
  }
  walk.count = count;
}

/** Has all be read as if the walker had gone there. Says whether it may. */
export function supposeAt(walk: Walk, place: Int, self: Fighter): boolean {
  const stop = walk.stops[place];
  self.square = stop.square;
  self.walked = walk.walked + stop.cost;
  return stop.isFree;
}

export function rankStop(walk: Walk, place: Int, rank: Real): void {
  walk.stops[place].rank = rank;
}
