import { addressOf, at, type Inline, type Int, quotient, type Real, sizeOf } from "../../../compiler/lift/subset.js";
import { RULES_LIMITS } from "../../../limits.js";
import { fairDie, seedDice } from "../generator.js";
import { desk } from "../host.js";
import { allowSteps, noteSteps, release, reserve, spendSteps } from "../limits.js";
import { fight } from "../records/state.js";
import { rules } from "../rules.js";
import { type Kept, keep } from "./kept.js";

// An average is found by working something out again and again, once for each path: a way for its rolls to fall. Each roll
// is a fork in the path. Where the paths would be too many, fixed dice are rolled in place of the later forks.

export const MOST_OUTCOMES = 512;
/** Less than this is left over from rounding. */
const LEAST_CHANCE = 1e-14;
/** Finding an average counts for one of so many parts of its steps at each use, since most uses only look it up. */
const PARTS_OF_STEPS = { alone: 128, withinAnother: 4 };

export interface Fork {
  outcomes: Int;
  taken: Int;
  /** No path has come to it before, so its chances are still to be filled in. */
  isNew: boolean;
  isEven: boolean;
  readonly chances: Inline<Real, 512>;
}

/** It lies in scratch memory. */
export interface Weighing {
  outer: Weighing | undefined;
  /** As the fight had them. */
  readonly dice: Inline<Int, 4>;
  stepsLeft: Int;
  paths: Int;
  sum: Real;
  /** Of the path under way: its chance, how many paths it may still fork into, and how many of the forks it has passed. */
  chance: Real;
  share: Int;
  passed: Int;
  depth: Int;
  /** Each at least halves the share. */
  readonly forks: Inline<Fork, 13>;
}

export function isWeighing(): boolean {
  return rules.takesAverages && desk.weighing !== undefined;
}

export function beginWeighing(): Weighing {
  const weighing = at<Weighing>(reserve(sizeOf<Weighing>()));
  weighing.outer = desk.weighing;
  for (let i = 0; i < 4; i++) weighing.dice[i] = fight.dice[i];
  weighing.stepsLeft = fight.stepsLeft;
  weighing.paths = 0;
  weighing.sum = 0;
  weighing.depth = 0;
  desk.weighing = weighing;
  allowSteps();
  beginPath(weighing);
  return weighing;
}

function beginPath(weighing: Weighing): void {
  weighing.chance = 1;
  weighing.share = RULES_LIMITS.paths;
  weighing.passed = 0;
  seedDice(9, 10, 11, 12, weighing.paths);
}

/**
 * Takes what the path came to, and says whether there is another.
 * @apart
 */
export function nextPath(weighing: Weighing, value: Real): boolean {
  weighing.sum += weighing.chance * value;
  weighing.paths++;
  for (; weighing.depth > 0; weighing.depth--) {
    const fork = weighing.forks[weighing.depth - 1];
    fork.taken++;
    passOverImpossible(fork);
    if (fork.taken === fork.outcomes) continue;
    beginPath(weighing);
    return true;
  }
  return false;
}

function passOverImpossible(fork: Fork): void {
  while (!fork.isEven && fork.taken < fork.outcomes && fork.chances[fork.taken] < LEAST_CHANCE) fork.taken++;
}

export function useKept(kept: Kept, line: Int): Real {
  spendSteps(quotient(kept.steps, desk.weighing ? PARTS_OF_STEPS.withinAnother : PARTS_OF_STEPS.alone), line);
  return kept.value;
}

/** Keeps the average under that key. */
export function endWeighing(weighing: Weighing, one: Int, two: Int): Kept {
  const steps = RULES_LIMITS.steps - fight.stepsLeft;
  for (let i = 0; i < 4; i++) fight.dice[i] = weighing.dice[i];
  fight.stepsLeft = weighing.stepsLeft;
  desk.weighing = weighing.outer;
  release(addressOf(weighing));
  return keep(one, two, weighing.sum, steps);
}

/** Whether the path has room for so many outcomes. If not, the rest of it is rolled, as many times as it has room for. */
export function mayFork(outcomes: Int): boolean {
  const { share } = desk.weighing as Weighing;
  if (outcomes > share && share > 1) forkEvenly(share);
  return outcomes > 1 && outcomes <= share;
}

export function openFork(outcomes: Int): Fork {
  const weighing = desk.weighing as Weighing;
  const fork = weighing.forks[weighing.passed];
  fork.isNew = weighing.passed === weighing.depth;
  if (fork.isNew) {
    fork.outcomes = outcomes;
    fork.taken = 0;
    fork.isEven = false;
    weighing.depth++;
  }
  weighing.passed++;
  weighing.share = quotient(weighing.share, outcomes);
  return fork;
}

/** Both give the outcome of this path, from 0. */
function forkEvenly(outcomes: Int): Int {
  const fork = openFork(outcomes);
  fork.isEven = true;
  (desk.weighing as Weighing).chance /= outcomes;
  return fork.taken;
}

export function forkByChances(fork: Fork): Int {
  passOverImpossible(fork);
  (desk.weighing as Weighing).chance *= fork.chances[fork.taken];
  return fork.taken;
}

/** @apart */
export function weighedDie(sides: Int): Int {
  return mayFork(sides) ? forkEvenly(sides) + 1 : fairDie(sides);
}

/** @apart */
export function weighedSum(count: Int, sides: Int): Int {
  const outcomes = count * (sides - 1) + 1;
  if (count < 2 || outcomes > MOST_OUTCOMES || !mayFork(outcomes)) {
    let total = 0;
    for (let i = 0; i < count; i++) total += (desk.weighing as Weighing).share > 1 ? weighedDie(sides) : fairDie(sides);
    return total;
  }
  const fork = openFork(outcomes);
  if (fork.isNew) fillInSums(fork, count, sides);
  return count + forkByChances(fork);
}

function fillInSums(fork: Fork, count: Int, sides: Int): void {
  noteSteps(count * sides * fork.outcomes);
  for (let total = 0; total < fork.outcomes; total++) fork.chances[total] = total === 0 ? 1 : 0;
  for (let dice = 0; dice < count; dice++) {
    for (let total = (dice + 1) * (sides - 1); total >= 0; total--) {
      let chance: Real = 0;
      for (let face = 0; face < Math.min(sides, total + 1); face++) chance += fork.chances[total - face];
      fork.chances[total] = chance / sides;
    }
  }
}

/** For a path that may fork in two. */
export function weighedChance(rate: Real): boolean {
  const fork = openFork(2);
  fork.chances[0] = 1 - rate;
  fork.chances[1] = rate;
  return forkByChances(fork) === 1;
}
