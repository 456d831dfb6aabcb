import { hash } from "node:crypto";

/** Fights in one page share a key, so that seeding a fight needs 32-bit arithmetic alone. */
export const FIGHTS_PER_PAGE = 2 ** 30;

/** A guarded plug-in's fights are played a few at a time, and a hash takes longer than they do. */
let latest: { seed: number; a: string; b: string; page: number; key: Int32Array } | undefined;

/** 128 bits that depend on the seed, the sides' names and the page of fight numbers, and on nothing else. */
export function pageKey(seed: number, a: string, b: string, page: number): Int32Array {
  if (latest?.seed === seed && latest.a === a && latest.b === b && latest.page === page) return latest.key;
  latest = { seed, a, b, page, key: keyOf(JSON.stringify([seed, a, b, page])) };
  return latest.key;
}

/** Apart from `pageKey`, or its closure would have that allocate at every call. */
function keyOf(text: string): Int32Array {
  const digest = hash("sha256", text, "buffer");
  return Int32Array.from([0, 4, 8, 12], (offset) => digest.readInt32LE(offset));
}

/** A one-to-one scramble of 32 bits, with multipliers found by Chris Wellons's hash prospector. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** One step of Blackman and Vigna's xoshiro128++. Words stay signed: V8 boxes an unsigned one that leaves a function. */
function advance(state: Int32Array): number {
  const s0 = state[0];
  const s1 = state[1];
  const s3 = state[3];
  const sum = (s0 + s3) | 0;
  const t2 = state[2] ^ s0;
  const t3 = s3 ^ s1;
  state[0] = s0 ^ t3;
  state[1] = s1 ^ t2;
  state[2] = t2 ^ (s1 << 9);
  state[3] = (t3 << 11) | (t3 >>> 21);
  return (((sum << 7) | (sum >>> 25)) + s0) | 0;
}

/** Hashes the whole state from the key and the fight's place in its page. */
function reseed(state: Int32Array, key: Int32Array, place: number): void {
  state[0] = scramble(key[0] ^ place);
  state[1] = scramble(key[1] ^ Math.imul(place, 0x2c1b3c6d));
  state[2] = scramble(key[2] ^ Math.imul(place, 0x297a2d39));
  state[3] = scramble(key[3] ^ Math.imul(place, 0x45d9f3b));
}

export class Xoshiro128 {
  private readonly state = Int32Array.of(1, 2, 3, 4);

  seed(key: Int32Array, place: number): void {
    reseed(this.state, key, place);
  }

  next(): number {
    return advance(this.state);
  }
}
