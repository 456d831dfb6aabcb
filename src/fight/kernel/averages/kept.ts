import { at, highBits, type Int, lowBits, type Real, sizeOf } from "../../../compiler/lift/subset.js";
import { BITS_OF_KEPT } from "../../codes.js";
import { scramble } from "../generator.js";
import type { Pool } from "../pools.js";

// Averages are kept under a hash of all that they depend on. It has two words, so two cases never share one in practice.
// What is kept or dropped changes no result, and no count of steps.

/** The address of the table. */
export declare const averages: Int;

/** A key may lie in any of so many places in a row. */
const PLACES = 4;

export interface Kept {
  one: Int;
  /** Odd, unless the place is free. */
  two: Int;
  value: Real;
  steps: Int;
}

function keptAt(one: Int, later: Int): Kept {
  return at<Kept>(averages + ((one >>> (32 - BITS_OF_KEPT)) ^ later) * sizeOf<Kept>());
}

export function findKept(one: Int, two: Int): Kept | undefined {
  const kept = keptAt(one, 0);
  return kept.one === one && kept.two === (two | 1) ? kept : findKeptFurther(one, two);
}

/** @apart */
function findKeptFurther(one: Int, two: Int): Kept | undefined {
  for (let later = 1; later < PLACES; later++) {
    const kept = keptAt(one, later);
    if (kept.one === one && kept.two === (two | 1)) return kept;
  }
  return undefined;
}

/**
 * The latest takes the first place, and the oldest is dropped.
 * @apart
 */
export function keep(one: Int, two: Int, value: Real, steps: Int): Kept {
  let free = 0;
  while (free < PLACES - 1 && keptAt(one, free).two !== 0) free++;
  for (; free > 0; free--) {
    const older = keptAt(one, free - 1);
    fillKept(keptAt(one, free), older.one, older.two, older.value, older.steps);
  }
  fillKept(keptAt(one, 0), one, two | 1, value, steps);
  return keptAt(one, 0);
}

function fillKept(kept: Kept, one: Int, two: Int, value: Real, steps: Int): void {
  kept.one = one;
  kept.two = two;
  kept.value = value;
  kept.steps = steps;
}

/** Each of these gives one `half` of a key, 0 or 1. */
export function mixedKey(key: Int, value: Int, half: Int): Int {
  return scramble(Math.imul(key, half === 0 ? 0x2c1b3c6d : 0x297a2d39) + value + half);
}

export function keyOfReal(value: Real, half: Int): Int {
  return mixedKey(mixedKey(1, highBits(value), half), lowBits(value), half);
}

export function keyOfPool(pool: Pool, half: Int): Int {
  let key = pool.isInOrder ? 1 : 2;
  for (let i = 0; i < pool.size; i++) key = mixedKey(key, pool.faces[i], half);
  return key;
}
