import { addressOf, at, type Inline, type Int, type Real, sizeOf, toInt } from "../../compiler/lift/subset.js";
import { LIMITS } from "../../limits.js";
import { EXPLODE } from "../codes.js";
import { die } from "./dice.js";
import { noteSteps, release, reserve, spendSteps } from "./limits.js";

const FEW_DICE = 16;
/** Sorting more would take more steps than are allowed. */
const MOST_SORTED = 40_000;

/** Dice that were rolled together, or any other list of numbers. It lies in scratch memory, unless a fighter keeps it. */
export interface Pool {
  size: Int;
  /** Dice are sorted only when their order is first read. Another list's order may be any. */
  isInOrder: boolean;
  readonly faces: Inline<Int, 0>;
}

/** An empty one, with room for so many. */
export function openPool(most: Int, isInOrder: boolean): Pool {
  const pool = at<Pool>(reserve(bytesOfPool(most)));
  pool.size = 0;
  pool.isInOrder = isInOrder;
  return pool;
}

function bytesOfPool(size: Int): Int {
  return sizeOf<Pool>() + ((size + 1) >>> 1) * 2 * sizeOf<Int>();
}

export function addFace(pool: Pool, face: Int): void {
  pool.faces[pool.size] = face;
  pool.size++;
}

/** For work that compares each two of so many. */
export function spendOnPairs(size: Int, line: Int): void {
  if (size > FEW_DICE) spendSteps(Math.min(size, MOST_SORTED) * (Math.min(size, MOST_SORTED) >>> 2), line);
}

/** Faces up to `low` are rolled again: once, or until they are higher. */
function dieOfPool(sides: Int, low: Int, isOnce: boolean): Int {
  if (!isOnce) return low + die(sides - low);
  const face = die(sides);
  return face <= low ? die(sides) : face;
}

export function relabel(pool: Pool, faces: readonly Int[]): void {
  for (let i = 0; i < pool.size; i++) pool.faces[i] = faces[pool.faces[i] - 1];
}

/** It explodes from the face `high` up. */
export function rollPool(count: Int, sides: Int, explode: Int, high: Int, low: Int, isOnce: boolean, line: Int): Pool {
  const pool = openPool(explode === EXPLODE.intoDice ? count * (LIMITS.explosions + 1) : count, false);
  let size = 0;
  for (let i = 0; i < count; i++) {
    let face = dieOfPool(sides, low, isOnce);
    let carried = 0;
    for (let times = 0; explode !== EXPLODE.never && face >= high && times < LIMITS.explosions; times++) {
      if (explode === EXPLODE.intoDice) {
        pool.faces[size] = face;
        size++;
      } else carried += face;
      face = dieOfPool(sides, low, isOnce);
    }
    pool.faces[size] = carried + face;
    size++;
  }
  pool.size = size;
  if (explode === EXPLODE.intoDice) release(addressOf(pool) + bytesOfPool(size));
  spendOnPairs(size, line);
  return pool;
}

/** Dice go from the highest. Passing the lesser of each two along takes no branch, which dice would make hard to guess. */
export function inOrder(pool: Pool): Pool {
  if (pool.isInOrder) return pool;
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
  pool.isInOrder = true;
  return pool;
}

export function keepHighest(pool: Pool, count: Real): void {
  pool.size = Math.max(0, Math.min(toInt(count), inOrder(pool).size));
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

/** The first is at place 1. Where there is none, it is 0. */
export function faceOfPool(pool: Pool, place: Int): Int {
  return place >= 1 && place <= pool.size ? inOrder(pool).faces[place - 1] : 0;
}

export function totalOfPool(pool: Pool): Real {
  let total: Real = 0;
  noteSteps(pool.size);
  for (let i = 0; i < pool.size; i++) total += pool.faces[i];
  return total;
}
