import type { Int, Real } from "../../../compiler/lift/subset.js";
import { GROUP, POLICY } from "../../codes.js";
import { die } from "../dice.js";
import { isInGroup, listOfGroup } from "../groups.js";
import { matchup } from "../host.js";
import { noteSteps } from "../limits.js";
import { holds, workOut } from "../phrases.js";
import type { Move, Phrase, Wish } from "../records/sheets.js";
import { type Fighter, fight } from "../records/state.js";
import { type Aim, rules } from "../rules.js";

// There is one list of candidates, which is filled again for each target. Ties go to the first listed.

/** Whom the rules let the fighter aim at. Of everyone, the enemies are first, so that ties favor neither side. */
export function gather(aim: Aim, self: Fighter, move: Move | undefined): Fighter[] {
  const { candidates } = matchup;
  const group = rules.among(aim);
  candidates.length = 0;
  noteSteps(fight.fighters.length);
  if (group === GROUP.self) addCandidate(self, rules.aimAllows(aim, self, self, move));
  else {
    if (group === GROUP.everyone) gatherFrom(aim, self.enemies, self, move);
    gatherFrom(aim, group === GROUP.everyone ? self.team : listOfGroup(group, self), self, move);
  }
  if (rules.hasPriority(aim)) keepHighestPriority(aim, self, move);
  return candidates;
}

function gatherFrom(aim: Aim, fighters: readonly Fighter[], self: Fighter, move: Move | undefined): void {
  for (const it of fighters)
    addCandidate(it, isInGroup(rules.among(aim), self, it) && rules.aimAllows(aim, it, self, move));
}

/** With no branch, since who is in is hard for the processor to guess. */
function addCandidate(it: Fighter, isWanted: boolean): void {
  const { candidates } = matchup;
  const { length } = candidates;
  candidates[length] = it;
  candidates.length = length + (isWanted ? 1 : 0);
}

function keepHighestPriority(aim: Aim, self: Fighter, move: Move | undefined): void {
  const { candidates } = matchup;
  let highest: Real = -1 / 0;
  let kept = 0;
  for (const it of candidates) {
    const priority = rules.priority(aim, it, self, move);
    if (priority < highest) continue;
    if (priority > highest) kept = 0;
    highest = priority;
    candidates[kept] = it;
    kept++;
  }
  candidates.length = kept;
}

/** The same, but only those against whom the move is legal. */
export function gatherLegal(self: Fighter, move: Move): Fighter[] {
  const candidates = gather(move.aim, self, move);
  if (!rules.judgesTargets) return candidates;
  const { length } = candidates;
  candidates.length = 0;
  for (let i = 0; i < length; i++) addCandidate(candidates[i], rules.allowsTarget(move, self, candidates[i]));
  return candidates;
}

/** A script's pick of the candidates: as the tactics entry wishes, or else the rules, or else the archetype's `target`. */
export function pickCandidate(
  aim: Aim,
  self: Fighter,
  move: Move | undefined,
  wish: Wish | undefined,
): Fighter | undefined {
  const { candidates } = matchup;
  if (wish) narrowTo(wish, self);
  if (candidates.length <= 1) return candidates.length === 0 ? undefined : candidates[0];
  if (wish && wish.policy !== POLICY.none) return pickByPolicy(wish.policy, rules.reachesEach(aim));
  const preference = wish ? wish.preference : undefined;
  if (preference || rules.hasPreference(aim)) return pickPreferred(aim, self, move, preference);
  const isHostile = rules.among(aim) === GROUP.enemies || rules.among(aim) === GROUP.everyone;
  return pickByPolicy(isHostile ? self.archetype.policy : POLICY.neediest, rules.reachesEach(aim));
}

function narrowTo(wish: Wish, self: Fighter): void {
  const { candidates } = matchup;
  const { length } = candidates;
  candidates.length = 0;
  for (let i = 0; i < length; i++) addCandidate(candidates[i], holds(wish.where, self, candidates[i]));
}

function pickPreferred(aim: Aim, self: Fighter, move: Move | undefined, own: Phrase | undefined): Fighter {
  const { candidates } = matchup;
  let picked = candidates[0];
  let highest: Real = -1 / 0;
  for (const it of candidates) {
    const rank = own ? workOut(own, self, it) : rules.preference(aim, it, self, move);
    if (rank <= highest) continue;
    picked = it;
    highest = rank;
  }
  return picked;
}

/** An area reaches them all, so no die is spent on it. */
function pickByPolicy(policy: Int, isArea: boolean): Fighter {
  const { candidates } = matchup;
  let picked = candidates[0];
  if (policy === POLICY.weakest) for (const it of candidates) picked = it.life < picked.life ? it : picked;
  else if (policy === POLICY.strongest) for (const it of candidates) picked = it.life > picked.life ? it : picked;
  else if (policy === POLICY.neediest) for (const it of candidates) picked = hasLessShare(it, picked) ? it : picked;
  else if (policy === POLICY.random && !isArea) picked = candidates[die(candidates.length) - 1];
  return picked;
}

function hasLessShare(fighter: Fighter, other: Fighter): boolean {
  return (fighter.life as Real) * other.maxLife < (other.life as Real) * fighter.maxLife;
}

export function scriptedTarget(
  aim: Aim,
  self: Fighter,
  move: Move | undefined,
  wish: Wish | undefined,
): Fighter | undefined {
  gather(aim, self, move);
  return pickCandidate(aim, self, move, wish);
}

/** By the archetype's `target` alone, whatever the rules say of aims. */
export function anyEnemy(self: Fighter): Fighter | undefined {
  const { candidates } = matchup;
  candidates.length = 0;
  for (const it of self.enemies) addCandidate(it, !it.isOut);
  if (candidates.length <= 1) return candidates.length === 0 ? undefined : candidates[0];
  return pickByPolicy(self.archetype.policy, false);
}
