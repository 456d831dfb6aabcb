import type { Int } from "../../compiler/lift/subset.js";
import { LIMITS } from "../../limits.js";
import { FLOW } from "../codes.js";
import { isWeighing } from "./averages/weighing.js";
import { inMilliseconds } from "./clock/time.js";
import { countFlow } from "./counts/course.js";
import { narrator } from "./host.js";
import type { Move } from "./records/sheets.js";
import { type Fighter, fight } from "./records/state.js";
import { type Resource, rules } from "./rules.js";

// What a fighter spends on its moves: resources, cooldowns and uses.

export function resourceOf(resource: Resource, self: Fighter): Int {
  return self.resources[resource];
}

/** Counts a change by that amount, and gives what the resource then comes to within its bounds. */
export function boundResource(resource: Resource, self: Fighter, amount: Int): Int {
  const bounds = self.archetype.resources[resource];
  const before = self.resources[resource];
  if (amount < 0) {
    const left = Math.max(bounds.least, before + amount);
    countFlow(resource, self, FLOW.spent, before - left);
    return left;
  }
  const after = Math.min(bounds.most, before + amount);
  countFlow(resource, self, FLOW.gained, after - before);
  countFlow(resource, self, FLOW.wasted, before + amount - after);
  return after;
}

export function setResource(resource: Resource, self: Fighter, value: Int): void {
  gainResource(resource, self, value - self.resources[resource]);
}

/** For a value that is within its bounds already, or a part of its `state`, which has none. */
export function setUnbounded(resource: Resource, self: Fighter, value: Int): void {
  narrator?.changes(self, resource, self.resources[resource], value);
  self.resources[resource] = value;
}

/** Gives 0, or else the number beyond the limit that is to stop the run. */
export function gainState(resource: Resource, self: Fighter, amount: Int): Int {
  const value = self.resources[resource] + amount;
  // What `greedy` keeps does not go by a number that is only added to, so whether it stops must not either.
  if (value < -LIMITS.life || value > LIMITS.life) return isWeighing() ? 0 : value;
  setUnbounded(resource, self, value);
  return 0;
}

export function gainResource(resource: Resource, self: Fighter, amount: Int): void {
  if (amount !== 0) setUnbounded(resource, self, boundResource(resource, self, amount));
}

export function restoreResource(resource: Resource, self: Fighter): void {
  setResource(resource, self, self.archetype.resources[resource].start);
}

export function canAfford(resource: Resource, self: Fighter, cost: Int): boolean {
  return self.resources[resource] - cost >= self.archetype.resources[resource].least;
}

/** What cooldowns go by. */
function timeOf(self: Fighter): Int {
  return rules.hasClock ? fight.now : self.turnsDone;
}

export function isAvailable(move: Move, self: Fighter): boolean {
  if (move.cooldown > 0 && self.readyAt[move.slot] > timeOf(self)) return false;
  return move.uses <= 0 || self.spent[move.slot] < move.uses;
}

export function useUp(move: Move, self: Fighter): void {
  if (move.cooldown > 0)
    self.readyAt[move.slot] =
      timeOf(self) +
      (rules.hasClock ? inMilliseconds(rules.cooldownOf(move, self)) : (self.isActing ? 1 : 0) + move.cooldown);
  if (move.uses > 0) self.spent[move.slot]++;
}

export function cooldownLeft(self: Fighter, slot: Int): Int {
  const { moves } = self.archetype;
  return slot < moves.length && moves[slot].cooldown > 0 ? Math.max(0, self.readyAt[slot] - timeOf(self)) : 0;
}

export function usesLeft(self: Fighter, slot: Int): Int {
  const { moves } = self.archetype;
  return slot < moves.length && moves[slot].uses > 0 ? Math.max(0, moves[slot].uses - self.spent[slot]) : 0;
}

/** Only a move that has a cooldown gets a longer one. */
export function shiftCooldowns(self: Fighter, amount: Int): void {
  for (const move of self.archetype.moves) {
    const left = Math.min(LIMITS.life, cooldownLeft(self, move.slot) + amount);
    if (move.cooldown > 0) self.readyAt[move.slot] = timeOf(self) + Math.max(0, left);
  }
}

export function shiftUses(self: Fighter, amount: Int): void {
  for (const move of self.archetype.moves)
    self.spent[move.slot] = Math.max(0, Math.min(move.uses, self.spent[move.slot] - amount));
}

export function restoreCooldowns(self: Fighter): void {
  for (const move of self.archetype.moves) if (move.cooldown > 0) self.readyAt[move.slot] = 0;
}

export function restoreUses(self: Fighter): void {
  for (const move of self.archetype.moves) if (move.uses > 0) self.spent[move.slot] = 0;
}
