import { addressOf, at, type Inline, type Int, type Real, sizeOf, toInt } from "../../compiler/lift/subset.js";
import { LIMITS } from "../../limits.js";
import { EXPLODE } from "../codes.js";
import { die } from "./dice.js";
import { noteSteps, release, reserve, spendSteps } from "./limits.js";

const FEW_DICE = 16;
/** Sorting more would take more steps than are allowed. */
const MOST_SORTED = 40_000;

/** Dice that were rolled together. It lies in scratch memory. */
export interface Pool {
  size: Int;
  readonly faces: Inline<Int, 0>;
}

export function rollPool(count: Int, sides: Int, explode: Int, line: Int): Pool {
  const most = explode === EXPLODE.intoDice ? count * (LIMITS.explosions + 1) : count;
  const pool = at<Pool>(reserve(bytesOfPool(most)));
  let size = 0;
  for (let i = 0; i < count; i++) {
    let face = die(sides);
    let carried = 0;
    for (let times = 0; explode !== EXPLODE.never && face === sides && times < LIMITS.explosions; times++) {
      if (explode === EXPLODE.intoDice) {
        pool.faces[size] = face;
        size++;
      } else carried += face;
      face = die(sides);
    }
    pool.faces[size] = carried + face;
    size++;
  }
  pool.size = size;
  if (explode === EXPLODE.intoDice) release(addressOf(pool) + bytesOfPool(size));
  if (size > FEW_DICE) spendSteps(Math.min(size, MOST_SORTED) * (Math.min(size, MOST_SORTED) >>> 2), line);
  return pool;
}

function bytesOfPool(size: Int): Int {
  return sizeOf<Pool>() + ((size + 1) >>> 1) * 2 * sizeOf<Int>();
}

/** From the highest. Passing the lesser of each two along takes no branch, which dice would make hard to guess. */
export function sortPool(pool: Pool): void {
  const { size } = pool;
  for (let end = 1; end < size; end++) {
    let passed = pool.faces[end];
    for (let i = 0; i < end; i++) {
      const held = pool.faces[i];
      pool.faces[i] = Math.max(held, passed);
      passed = Math.min(held, passed);
    }
    pool.faces[end] = passed;
  }
}

export function keepHighest(pool: Pool, count: Real): void {
  pool.size = Math.max(0, Math.min(toInt(count), pool.size));
}

export function keepLowest(pool: Pool, count: Real): void {
  const { size } = pool;
  keepHighest(pool, count);
  for (let i = 0; i < pool.size; i++) pool.faces[i] = pool.faces[i + size - pool.size];
}

export function sizeOfPool(pool: Pool): Int {
  return pool.size;
}

export function faceAt(pool: Pool, place: Int): Int {
  return pool.faces[place];
}

/** The highest die is at place 1. Where there is no die, it is 0. */
export function faceOfPool(pool: Pool, place: Int): Int {
  return place >= 1 && place <= pool.size ? pool.faces[place - 1] : 0;
}

export function totalOfPool(pool: Pool): Real {
  let total: Real = 0;
  noteSteps(pool.size);
  for (let i = 0; i < pool.size; i++) total += pool.faces[i];
  return total;
}
