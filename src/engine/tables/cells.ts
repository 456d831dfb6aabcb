import { type IntPool, SharedInts } from "./int-pool.js";

/** A cell is what an attack came to, as one number: where its outcome is, and in the low bits its events. */
const EVENT_BITS = 12;
export const ALL_EVENTS = (1 << EVENT_BITS) - 1;

/** The numbers of an attack table: as many as a cell can point to. Past that, the rarer cases are worked out every time. */
export const SHARED = new SharedInts(1 << (31 - EVENT_BITS));
export const INTS = SHARED.array;

/** An outcome's numbers after its damage: how often the target stood, how often it fell, and the next cell in its chain. */
const STOOD = 1;
const FELL = 2;
const NEXT = 3;
const OUTCOME_INTS = 4;

/** An attack's cells are kept in so many chains, by a hash of their damage and events. */
const CHAIN_BITS = 7;
export const CHAINS = 1 << CHAIN_BITS;

/** Finds or adds the cell, among those of the attack whose first cells are at `chains`. It gives 0 if the pool is full. */
export function cellOf(pool: IntPool, chains: number, damage: number, events: number): number {
  const chain = chains + (Math.imul((damage << EVENT_BITS) | events, 0x9e3779b1) >>> (32 - CHAIN_BITS));
  for (let cell = INTS[chain]; cell !== 0; cell = INTS[(cell >> EVENT_BITS) + NEXT]) {
    if (damageOf(cell) === damage && eventsOf(cell) === events) return cell;
  }
  const outcome = pool.reserve(OUTCOME_INTS);
  if (outcome === 0) return 0;
  INTS[outcome] = damage;
  INTS[outcome + NEXT] = INTS[chain];
  INTS[chain] = (outcome << EVENT_BITS) | events;
  return INTS[chain];
}

export function damageOf(cell: number): number {
  return INTS[cell >> EVENT_BITS];
}

export function eventsOf(cell: number): number {
  return cell & ALL_EVENTS;
}

/** `fell` is 1 if the cell's attack put its target out, and otherwise 0. */
export function countAttack(cell: number, fell: number): void {
  INTS[((cell >> EVENT_BITS) + STOOD + fell) | 0]++;
}

/** Hands over the counts of each of an attack's cells, and starts them afresh. */
export function takeCounts(chains: number, take: (cell: number, stood: number, fell: number) => void): void {
  for (let chain = chains; chain < chains + CHAINS; chain++) {
    for (let cell = INTS[chain]; cell !== 0; ) {
      const outcome = cell >> EVENT_BITS;
      take(cell, INTS[outcome + STOOD], INTS[outcome + FELL]);
      INTS[outcome + STOOD] = INTS[outcome + FELL] = 0;
      cell = INTS[outcome + NEXT];
    }
  }
}
