import { at, type Inline, type Int, type Real, sizeOf, toInt } from "../../compiler/lift/subset.js";
import { LIMITS } from "../../limits.js";
import { EXPLODE } from "../codes.js";
import { die } from "./dice.js";
import { noteSteps, reserve, spendSteps } from "./limits.js";

/** Dice that were rolled together, sorted from the highest. It lies in scratch memory. */
export interface Pool {
  size: Int;
  readonly faces: Inline<Int, 0>;
}

export function rollPool(count: Int, sides: Int, explode: Int, line: Int): Pool {
  const pool = at<Pool>(reserve(sizeOf<Pool>()));
  pool.size = 0;
  for (let i = 0; i < count; i++) {
    let face = die(sides);
    let carried = 0;
    for (let times = 0; explode !== EXPLODE.never && face === sides && times < LIMITS.explosions; times++) {
      if (explode === EXPLODE.intoDice) addToPool(pool, face);
      else carried += face;
      face = die(sides);
    }
    addToPool(pool, carried + face);
  }
  spendSteps(pool.size * (1 + (pool.size >>> 3)), line);
  return pool;
}

/** The pool is the last thing that was reserved, so it can grow. */
function addToPool(pool: Pool, face: Int): void {
  if ((pool.size & 1) === 0) reserve(2 * sizeOf<Int>());
  // Passing the lesser of each two along takes no branch, which dice would make hard to guess.
  let passed = face;
  for (let i = 0; i < pool.size; i++) {
    const held = pool.faces[i];
    pool.faces[i] = Math.max(held, passed);
    passed = Math.min(held, passed);
  }
  pool.faces[pool.size] = passed;
  pool.size++;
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
