import { createHash } from "node:crypto";

/** Fights in one page share a key, so that seeding a fight needs 32-bit arithmetic alone. */
export const FIGHTS_PER_PAGE = 2 ** 30;

/** 128 bits that depend on the seed, the sides' names and the page of fight numbers, and on nothing else. */
export function pageKey(seed: number, a: string, b: string, page: number): Int32Array {
  const digest = createHash("sha256")
    .update(JSON.stringify([seed, a, b, page]))
    .digest();
  return Int32Array.from([0, 4, 8, 12], (offset) => digest.readInt32LE(offset));
}

/** A one-to-one scramble of 32 bits, with multipliers found by Chris Wellons's hash prospector. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** Blackman and Vigna's xoshiro128++. Words stay signed, since V8 boxes an unsigned one that leaves a function. */
export class Xoshiro128 {
  private s0 = 1;
  private s1 = 2;
  private s2 = 3;
  private s3 = 4;

  /** Hashes the whole state from the key and the fight's place in its page. */
  seed(key: Int32Array, place: number): void {
    this.s0 = scramble(key[0] ^ place);
    this.s1 = scramble(key[1] ^ Math.imul(place, 0x2c1b3c6d));
    this.s2 = scramble(key[2] ^ Math.imul(place, 0x297a2d39));
    this.s3 = scramble(key[3] ^ Math.imul(place, 0x45d9f3b));
  }

  next(): number {
    const s0 = this.s0;
    const s1 = this.s1;
    const s2 = this.s2 ^ s0;
    const s3 = this.s3 ^ s1;
    const sum = (s0 + this.s3) | 0;
    this.s0 = s0 ^ s3;
    this.s1 = s1 ^ s2;
    this.s2 = s2 ^ (s1 << 9);
    this.s3 = (s3 << 11) | (s3 >>> 21);
    return (((sum << 7) | (sum >>> 25)) + s0) | 0;
  }
}
