import type { Int, Real } from "../../../compiler/lift/subset.js";
import { GROUP, POLICY } from "../../codes.js";
import { die } from "../dice.js";
import { isInGroup, listToAimAt } from "../groups.js";
import { holds, workOut } from "../phrases.js";
import type { Move, Phrase, Wish } from "../records/sheets.js";
import type { Fighter } from "../records/state.js";
import { type Aim, rules } from "../rules.js";

// The candidates for a target are marked where they stand in their list, so that picking one takes few branches. Ties go
// to the first listed.

/** Over any life. */
const UNRANKED = 2 ** 30;

/** Marks whom the rules let the fighter aim at, and gives the list that they are in. */
export function markAllowed(aim: Aim, self: Fighter, move: Move | undefined): readonly Fighter[] {
  const group = rules.among(aim);
  const fighters = listToAimAt(group, self);
  for (const it of fighters) it.isCandidate = isInGroup(group, self, it) && rules.aimAllows(aim, it, self, move);
  if (rules.hasPriority(aim) && fighters.length > 1) keepHighestPriority(aim, fighters, self, move);
  return fighters;
}

function keepHighestPriority(aim: Aim, fighters: readonly Fighter[], self: Fighter, move: Move | undefined): void {
  let highest: Real = -1 / 0;
  for (const it of fighters) {
    if (!it.isCandidate) continue;
    const priority = rules.priority(aim, it, self, move);
    it.priority = priority;
    if (priority > highest) highest = priority;
  }
  for (const it of fighters) it.isCandidate = it.isCandidate && it.priority === highest;
}

/** The same, but only those against whom the move is legal. */
export function markLegal(self: Fighter, move: Move): readonly Fighter[] {
  const fighters = markAllowed(move.aim, self, move);
  if (rules.judgesTargets)
    for (const it of fighters) it.isCandidate = it.isCandidate && rules.allowsTarget(move, self, it);
  return fighters;
}

/** A script's pick of the candidates: as the tactics entry wishes, or else the rules, or else the archetype's `target`. */
export function pickCandidate(
  aim: Aim,
  self: Fighter,
  move: Move | undefined,
  wish: Wish | undefined,
): Fighter | undefined {
  const group = rules.among(aim);
  const fighters = listToAimAt(group, self);
  if (wish) for (const it of fighters) it.isCandidate = it.isCandidate && holds(wish.where, self, it);
  if (fighters.length === 1) return fighters[0].isCandidate ? fighters[0] : undefined;
  if (wish && wish.policy !== POLICY.none) return pickByPolicy(wish.policy, fighters, rules.reachesEach(aim));
  const preference = wish ? wish.preference : undefined;
  if (preference || rules.hasPreference(aim)) return pickPreferred(aim, self, move, preference);
  if (group === GROUP.bench) return pickByPolicy(POLICY.first, fighters, true);
  const isHostile = group === GROUP.enemies || group === GROUP.everyone;
  return pickByPolicy(isHostile ? self.archetype.policy : POLICY.neediest, fighters, rules.reachesEach(aim));
}

function countOfCandidates(fighters: readonly Fighter[]): Int {
  let count = 0;
  for (const it of fighters) count += it.isCandidate ? 1 : 0;
  return count;
}

/** A lone candidate is not ranked, and so no die is spent on that. */
function pickPreferred(aim: Aim, self: Fighter, move: Move | undefined, own: Phrase | undefined): Fighter | undefined {
  const fighters = listToAimAt(rules.among(aim), self);
  if (countOfCandidates(fighters) < 2) return withLeastLife(fighters, 0);
  let picked: Fighter | undefined;
  let highest: Real = 0;
  for (const it of fighters) {
    if (!it.isCandidate) continue;
    const rank = own ? workOut(own, self, it) : rules.preference(aim, it, self, move);
    if (picked && rank <= highest) continue;
    picked = it;
    highest = rank;
  }
  return picked;
}

/** An area reaches them all, so no die is spent on it. */
function pickByPolicy(policy: Int, fighters: readonly Fighter[], isArea: boolean): Fighter | undefined {
  if (policy === POLICY.neediest) return neediestOf(fighters);
  if (policy === POLICY.random && !isArea) return drawnFrom(fighters);
  return withLeastLife(
    fighters,
    policy === POLICY.strongest ? -1 : policy === POLICY.first || policy === POLICY.random ? 0 : 1,
  );
}

/** With each life times the `sign`. */
function withLeastLife(fighters: readonly Fighter[], sign: Int): Fighter | undefined {
  let picked: Fighter | undefined;
  let least = UNRANKED;
  for (const it of fighters) {
    const life = it.life * sign;
    const rank = it.isCandidate ? life : UNRANKED;
    picked = rank < least ? it : picked;
    least = Math.min(least, rank);
  }
  return picked;
}

/** The one with the least share of its life. */
function neediestOf(fighters: readonly Fighter[]): Fighter | undefined {
  let picked: Fighter | undefined;
  for (const it of fighters)
    if (it.isCandidate && (!picked || (it.life as Real) * picked.maxLife < (picked.life as Real) * it.maxLife))
      picked = it;
  return picked;
}

export function drawnFrom(fighters: readonly Fighter[]): Fighter | undefined {
  const count = countOfCandidates(fighters);
  let left = count > 1 ? die(count) : count;
  let picked: Fighter | undefined;
  for (const it of fighters) {
    picked = left > 0 ? it : picked;
    left -= it.isCandidate ? 1 : 0;
  }
  return picked;
}

/** Where a move can have no other, the module that knows the matchup has a version for this one. */
export function onlyTarget(self: Fighter, move: Move): Fighter | undefined {
  const group = rules.among(move.aim);
  if (group === GROUP.self) return self;
  return group === GROUP.enemies && self.enemies.length === 1 ? self.enemies[0] : undefined;
}

export function scriptedTarget(
  aim: Aim,
  self: Fighter,
  move: Move | undefined,
  wish: Wish | undefined,
): Fighter | undefined {
  markAllowed(aim, self, move);
  return pickCandidate(aim, self, move, wish);
}

/** By the archetype's `target` alone, whatever the rules say of aims. */
export function anyEnemy(self: Fighter): Fighter | undefined {
  for (const it of self.enemies) it.isCandidate = !it.isOut;
  return pickByPolicy(self.archetype.policy, self.enemies, false);
}
