import type { Dice } from "fairfight/ruleset";

export const MOST_DICE = 12;
export const FACES = 10;

/** A set of equal faces is worth ten times its size, plus the face. */
export function setWorth(size: number, face: number): number {
  return 10 * size + face;
}

export function sizeOf(worth: number): number {
  return (worth / 10) | 0;
}

export function faceOf(worth: number): number {
  return worth % 10;
}

/** The latest roll, as the worth of each face's set. Every roll overwrites it whole, so nothing carries over. */
const sets = new Int32Array(new ArrayBuffer(FACES * Int32Array.BYTES_PER_ELEMENT));

/** Rolls d10s numbered 0 to 9, and gives the worth of the best set. */
export function rollPool(dice: Dice, pool: number): number {
  for (let face = 0; face < FACES; face++) sets[face] = face;
  let best = pool & 1 ? land(dice.die(FACES) - 1) : 0;
  for (let pairs = pool >> 1; pairs > 0; pairs--) {
    const pair = dice.pair(FACES);
    const first = (pair / FACES) | 0;
    best = greater(best, greater(land(first), land(pair - FACES * first)));
  }
  return best;
}

/** `Math.max` with no branch, which dice would make the processor guess wrong half the time. */
function greater(x: number, y: number): number {
  return x - ((x - y) & ((x - y) >> 31));
}

function land(face: number): number {
  sets[face] += 10;
  return sets[face];
}

/** What the latest roll would be worth with `change` more dice, or fewer, showing that face. */
export function worthWith(change: number, face: number): number {
  let best = 0;
  for (let other = 0; other < FACES; other++) best = greater(best, sets[other] + 10 * change * +(other === face));
  return best;
}

/** The faces of the latest roll, best set first. */
export function latestFaces(): number[] {
  return [...sets].sort((x, y) => y - x).flatMap((worth) => new Array<number>(sizeOf(worth)).fill(faceOf(worth)));
}
