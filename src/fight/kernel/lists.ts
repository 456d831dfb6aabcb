import type { Inline, Int, Real } from "../../compiler/lift/subset.js";
import { RULES_LIMITS } from "../../limits.js";
import { LIMIT } from "../codes.js";
import { host } from "./host.js";
import { spendSteps } from "./limits.js";
import { addFace, inOrder, keepHighest, openPool, type Pool, spendOnPairs } from "./pools.js";
import type { Fighter } from "./records/state.js";

// Lists of numbers that are made from others, and those that a fighter keeps.

export interface KeptList extends Pool {
  readonly room: Inline<Int, 100>;
}

export function listOf(list: Int, self: Fighter): Pool {
  return self.lists[list];
}

function addFaces(to: Pool, from: Pool): void {
  const { size } = from;
  for (let i = 0; i < size; i++) addFace(to, from.faces[i]);
}

export function copyOfPool(pool: Pool, line: Int): Pool {
  const copy = openPool(pool.size, pool.isInOrder);
  spendSteps(pool.size, line);
  addFaces(copy, pool);
  return copy;
}

/** A list that has an order of its own keeps it, so a copy is sorted. */
export function fromHighest(pool: Pool, line: Int): Pool {
  if (!pool.isInOrder) return inOrder(pool);
  spendOnPairs(pool.size, line);
  const copy = openPool(pool.size, false);
  addFaces(copy, pool);
  return inOrder(copy);
}

/** As if they had been rolled together. */
export function joinedPools(first: Pool, second: Pool, line: Int): Pool {
  spendOnPairs(first.size + second.size, line);
  const both = openPool(first.size + second.size, false);
  addFaces(both, first);
  addFaces(both, second);
  return both;
}

export function firstOfPool(pool: Pool, count: Real, line: Int): Pool {
  const copy = copyOfPool(pool, line);
  keepHighest(copy, count);
  return copy;
}

export function poolWithout(pool: Pool, others: Pool, line: Int): Pool {
  const copy = copyOfPool(pool, line);
  takeFromList(copy, others, line);
  return copy;
}

export function loneNumber(value: Int): Pool {
  const pool = openPool(1, true);
  addFace(pool, value);
  return pool;
}

export function numbersUpTo(last: Int, line: Int): Pool {
  const pool = openPool(last, true);
  spendSteps(last, line);
  for (let i = 0; i < last; i++) addFace(pool, i + 1);
  return pool;
}

export function emptyList(list: Pool): void {
  list.size = 0;
  list.isInOrder = true;
}

export function addToList(list: Pool, numbers: Pool, line: Int): void {
  if (list.size + numbers.size > RULES_LIMITS.listed) host.exceed(LIMIT.list, line);
  addFaces(list, inOrder(numbers));
}

export function fillList(list: Pool, numbers: Pool, line: Int): void {
  if (list === numbers) return;
  emptyList(list);
  addToList(list, numbers, line);
}

/** Of each of the numbers, the first that is equal to it. */
export function takeFromList(list: Pool, numbers: Pool, line: Int): void {
  spendOnPairs(list.size + numbers.size, line);
  for (let left = numbers.size; left > 0; left--) {
    const taken = numbers.faces[left - 1];
    let place = 0;
    while (place < list.size && list.faces[place] !== taken) place++;
    if (place === list.size) continue;
    list.size--;
    for (let i = place; i < list.size; i++) list.faces[i] = list.faces[i + 1];
  }
}

/** The first is at place 1. Where there is no number, nothing changes. */
export function setInList(list: Pool, place: Int, value: Int): void {
  if (place >= 1 && place <= list.size) list.faces[place - 1] = value;
}
