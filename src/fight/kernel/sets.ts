import { addressOf, at, type Inline, type Int, quotient, type Real } from "../../compiler/lift/subset.js";
import { EXPLODE } from "../codes.js";
import { findKept, keep, keyOfPool } from "./averages/kept.js";
import { forkByChances, isWeighing, MOST_OUTCOMES, mayFork, openFork } from "./averages/weighing.js";
import { release, reserve } from "./limits.js";
import { copyOfPool, joinedPools, takeFromList } from "./lists.js";
import { addFace, openPool, type Pool, rollPool, spendOnPairs } from "./pools.js";

// A set is dice that show the same face. The larger set is the better, and of two as large the higher.

/** The factorial of more would not fit a `Real`. */
const MOST_DICE_WEIGHED = 100;

interface Chances {
  readonly byDice: Inline<Real, 101>;
}

function setOf(size: Int, face: Int): Pool {
  const set = openPool(size, true);
  for (let i = 0; i < size; i++) set.faces[i] = face;
  set.size = size;
  return set;
}

export function bestSet(pool: Pool, line: Int): Pool {
  spendOnPairs(pool.size, line);
  // The size and the face together, so that the greater is the better set.
  let best = 0;
  let low = 0;
  let high = 0;
  let beyond = 0;
  for (let i = 0; i < pool.size; i++) {
    const face = pool.faces[i];
    // Four bits count each face up to 15, in two words.
    const shift = 4 * (face & 7);
    low += face < 8 ? 1 << shift : 0;
    high += face < 8 ? 0 : 1 << shift;
    const counts = face < 8 ? low : high;
    best = Math.max(best, (((counts >>> shift) & 15) << 4) | face);
    beyond |= face;
  }
  return (beyond | pool.size) >>> 4 === 0 ? setOf(best >>> 4, best & 15) : bestSetOfAny(pool);
}

/**
 * For many dice, or large ones.
 * @apart
 */
function bestSetOfAny(pool: Pool): Pool {
  let most = 0;
  let best = 0;
  for (let i = 0; i < pool.size; i++) {
    const face = pool.faces[i];
    let alike = 1;
    for (let other = 0; other < i; other++) alike += pool.faces[other] === face ? 1 : 0;
    best = alike + (face > best ? 1 : 0) > most ? face : best;
    most = Math.max(most, alike);
  }
  return setOf(most, best);
}

/** The best set first. */
export function inSets(pool: Pool, line: Int): Pool {
  const sorted = openPool(pool.size, true);
  const left = copyOfPool(pool, line);
  while (left.size > 0) {
    const set = bestSet(left, line);
    for (let i = 0; i < set.size; i++) addFace(sorted, set.faces[i]);
    takeFromList(left, set, line);
  }
  release(addressOf(left));
  return sorted;
}

/** Of plain dice, and any `others` with them. Nothing else reads those dice, so an average can go by the odds of each set. */
export function rollBestSet(count: Int, sides: Int, others: Pool | undefined, line: Int): Pool {
  const weighed = isWeighing() ? weighedSet(count, sides, others ?? openPool(0, true)) : undefined;
  if (weighed) return weighed;
  const rolled = rollPool(count, sides, EXPLODE.never, sides, 0, false, line);
  return bestSet(others ? joinedPools(rolled, others, line) : rolled, line);
}

/** @apart */
function weighedSet(count: Int, sides: Int, others: Pool): Pool | undefined {
  for (let i = 0; i < others.size; i++) if (others.faces[i] < 1 || others.faces[i] > sides) return undefined;
  if (count === 0 || count > MOST_DICE_WEIGHED || sides > MOST_OUTCOMES) return undefined;
  const outcomes = (count + others.size) * sides;
  if (outcomes > MOST_OUTCOMES || !mayFork(outcomes)) return undefined;
  const fork = openFork(outcomes);
  if (fork.isNew) {
    const one = keyOfPool(others, 0) + Math.imul(count, 0x2c1b3c6d) + Math.imul(sides, 0x297a2d39);
    const two = keyOfPool(others, 1) + Math.imul(count, 0x21f0aaad) + Math.imul(sides, 0x735a2d97);
    let below: Real = 0;
    for (let outcome = 0; outcome < outcomes; outcome++) {
      const first = one + Math.imul(outcome, 0x61c88647);
      const second = two + Math.imul(outcome, 0x45d9f3b);
      const upTo = findKept(first, second) ?? keep(first, second, chanceUpTo(outcome, count, sides, others), 0);
      fork.chances[outcome] = upTo.value - below;
      below = upTo.value;
    }
  }
  const place = forkByChances(fork);
  return setOf(quotient(place, sides) + 1, (place % sides) + 1);
}

/** That no set is better than this one. Sets are numbered from the worst. */
function chanceUpTo(outcome: Int, count: Int, sides: Int, others: Pool): Real {
  // For each number of dice, the chance that they show only the faces so far, and no set that is too good.
  const ways = at<Chances>(reserve(8 * (MOST_DICE_WEIGHED + 1)));
  release(addressOf(ways));
  for (let dice = 0; dice < count + 1; dice++) ways.byDice[dice] = dice === 0 ? 1 : 0;
  for (let face = 0; face < sides; face++) {
    let largest = quotient(outcome, sides) + (face <= outcome % sides ? 1 : 0);
    for (let i = 0; i < others.size; i++) largest -= others.faces[i] === face + 1 ? 1 : 0;
    if (largest < 0) return 0;
    for (let dice = count; dice > 0; dice--) {
      let placings: Real = 1;
      for (let size = 1; size < Math.min(dice, largest) + 1; size++) {
        placings *= (dice - size + 1) / (size * sides);
        ways.byDice[dice] += placings * ways.byDice[dice - size];
      }
    }
  }
  return ways.byDice[count];
}
