import { type Int, intOfWhole, type Real } from "../../compiler/lift/subset.js";
import { GROUP } from "../codes.js";
import { noteSteps } from "./limits.js";
import { type Fighter, fight } from "./records/state.js";
import { type Group, rules } from "./rules.js";

/** Those among whom a group is found, as the fighter `of` sees it. */
export function listOfGroup(group: Group, of: Fighter): readonly Fighter[] {
  if (group === GROUP.everyone) return fight.fighters;
  return group === GROUP.enemies ? of.enemies : of.team;
}

/** The same for picking among them. Of everyone the enemies are first, so that ties favor neither side. */
export function listToAimAt(group: Group, of: Fighter): readonly Fighter[] {
  if (group === GROUP.self) return of.alone;
  return group === GROUP.everyone ? of.side.everyone : listOfGroup(group, of);
}

export function isInGroup(group: Group, of: Fighter, it: Fighter): boolean {
  if (group === GROUP.self) return it === of;
  if (group === GROUP.bench) return it.isBenched;
  if (group === GROUP.fallen) return isFallen(it);
  return !it.isOut && (group !== GROUP.allies || it !== of);
}

/** Out, but not for good. */
export function isFallen(it: Fighter): boolean {
  return it.isOut && !it.isGone && !(rules.hasBench && it.isBenched);
}

/** Among those of its team who are in, from 1. */
export function placeInTeam(self: Fighter): Int {
  let place = 1;
  for (const other of self.team) place += !other.isOut && other.place < self.place ? 1 : 0;
  noteSteps(self.team.length);
  return place;
}

export function summonsIn(self: Fighter): Int {
  let count = 0;
  for (let i = 0; i < self.archetype.summons.length; i++) count += self.side.roster[self.firstSummon + i].isOut ? 0 : 1;
  return count;
}

export function lifePercent(self: Fighter): Int {
  const life: Real = self.life;
  return intOfWhole(Math.floor((100 * life) / self.maxLife));
}

export function hasWon(self: Fighter): boolean {
  return self.side === fight.winner;
}

export function isOnSideA(self: Fighter): boolean {
  return self.side === fight.a;
}
