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

/** The latest roll: how many dice show each face, and then its worth. Every roll overwrites it whole. */
const latest = new Uint8Array(new ArrayBuffer(12));
const WORTH = FACES;
/** The same bytes, to clear them four at a time. */
const words = new Int32Array(latest.buffer);

/** Rolls d10s numbered 0 to 9, and gives the worth of the best set. */
export function rollPool(dice: Dice, pool: number): number {
  words[0] = words[1] = words[2] = 0;
  let best = pool & 1 ? land(dice.die(FACES) - 1) : 0;
  for (let pairs = pool >> 1; pairs > 0; pairs--) {
    const pair = dice.pair(FACES);
    const first = (pair / FACES) | 0;
    best = greater(best, greater(land(first), land(pair - FACES * first)));
  }
  latest[WORTH] = best;
  return best;
}

/** `Math.max` with no branch, which dice would make the processor guess wrong half the time. */
function greater(x: number, y: number): number {
  return x - ((x - y) & ((x - y) >> 31));
}

function land(face: number): number {
  return setWorth(++latest[face], face);
}

/** What the latest roll would be worth with `change` more dice, or fewer, showing that face. */
export function worthWith(change: number, face: number): number {
  if (change >= 0) return greater(latest[WORTH], setWorth(latest[face] + change, face));
  let best = 0;
  for (let other = 0; other < FACES; other++)
    best = greater(best, setWorth(latest[other] + change * +(other === face), other));
  return best;
}

/** The faces of the latest roll, best set first. */
export function latestFaces(): number[] {
  const sets = Array.from({ length: FACES }, (_, face) => setWorth(latest[face], face));
  return sets.sort((x, y) => y - x).flatMap((worth) => new Array<number>(sizeOf(worth)).fill(faceOf(worth)));
}
