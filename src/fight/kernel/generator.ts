import { type Int, intOfWhole, rotateLeft } from "../../compiler/lift/subset.js";
import { desk } from "./host.js";
import { fight } from "./records/state.js";

/** Times 20 bits of a draw, a die of up to this many sides fits a word. */
const SMALL_DIE = 2048;
export const DRAWS = 2 ** 30;
/** The most that a trial takes of a move's dice. */
export const SAMPLES = 24;

/** A one-to-one scramble of 32 bits, with multipliers found by Chris Wellons's hash prospector. */
export function scramble(word: Int): Int {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** Hashes the whole state from a key and a place, such as that of a fight in its page. */
export function seedDice(first: Int, second: Int, third: Int, fourth: Int, place: Int): void {
  fight.dice[0] = scramble(first ^ place);
  fight.dice[1] = scramble(second ^ Math.imul(place, 0x2c1b3c6d));
  fight.dice[2] = scramble(third ^ Math.imul(place, 0x297a2d39));
  fight.dice[3] = scramble(fourth ^ Math.imul(place, 0x45d9f3b));
}

/** One step of Blackman and Vigna's xoshiro128++. */
export function drawBits(): Int {
  const s0 = fight.dice[0];
  const s1 = fight.dice[1];
  const s3 = fight.dice[3];
  const t2 = fight.dice[2] ^ s0;
  const t3 = s3 ^ s1;
  fight.dice[0] = s0 ^ t3;
  fight.dice[1] = s1 ^ t2;
  fight.dice[2] = t2 ^ (s1 << 9);
  fight.dice[3] = rotateLeft(t3, 11);
  const bits = rotateLeft(s0 + s3, 7) + s0;
  return isTrying() && !desk.weighing ? stratified(bits) : bits;
}

export function isTrying(): boolean {
  return desk.isTrying;
}

/** The samples of a trial all draw the same bits, and spread them evenly over the range, in another order for each draw. */
function stratified(bits: Int): Int {
  // 1, 5, 7 or 11, none of which has a factor in common with the number of samples.
  const stride = (0xb751 >>> ((desk.draws & 3) << 2)) & 15;
  desk.draws++;
  return bits + desk.sample * stride * intOfWhole(Math.floor(2 ** 32 / SAMPLES));
}

/** Exactly fair, by Lemire's method: scale a draw, and draw again in the rare case that would be uneven. */
export function fairDie(sides: Int): Int {
  if (sides > SMALL_DIE) return largeDie(sides);
  let scaled = (drawBits() >>> 12) * sides;
  if ((scaled & 0xfffff) < sides) scaled = evenedOut(scaled, sides);
  return (scaled >>> 20) + 1;
}

/** @apart */
function evenedOut(first: Int, sides: Int): Int {
  let scaled = first;
  while ((scaled & 0xfffff) < 0x100000 % sides) scaled = (drawBits() >>> 12) * sides;
  return scaled;
}

/** @apart */
function largeDie(sides: Int): Int {
  const even = DRAWS - (DRAWS % sides);
  let bits = drawBits() >>> 2;
  while (bits >= even) bits = drawBits() >>> 2;
  return (bits % sides) + 1;
}
