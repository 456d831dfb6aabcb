import { FACES, MOST_DICE, setWorth, sizeOf } from "./sets.js";

/** The least that a roll is worth: a lone 0. */
export const LEAST_WORTH = setWorth(1, 0);

const known = new Map<number, Float64Array>();

/** The exact chance of each worth, indexed by worth, for a pool that may add River dice of one face. */
export function oddsOf(pool: number, riverDice = 0, riverFace = 0): Float64Array {
  const key = setWorth(riverDice, riverFace) * (MOST_DICE + 1) + pool;
  let odds = known.get(key);
  if (odds === undefined) {
    odds = new Float64Array(setWorth(pool + riverDice, FACES - 1) + 1);
    for (let worth = LEAST_WORTH, below = 0; worth < odds.length; worth++) {
      const upTo = rollsUpTo(worth, pool, riverDice, riverFace);
      odds[worth] = (upTo - below) / FACES ** pool;
      below = upTo;
    }
    known.set(key, odds);
  }
  return odds;
}

/** How many of the pool's rolls have no set over that worth. The counts stay under 2^53, so they are exact. */
function rollsUpTo(worth: number, pool: number, riverDice: number, riverFace: number): number {
  // ways[n]: the ways for n dice to show only the faces seen so far.
  const ways = new Float64Array(pool + 1);
  ways[0] = 1;
  for (let face = 0; face < FACES; face++) {
    const largestSet = sizeOf(worth - face) - (face === riverFace ? riverDice : 0);
    if (largestSet < 0) return 0;
    for (let dice = pool; dice > 0; dice--) {
      for (let size = 1, placings = 1; size <= Math.min(dice, largestSet); size++) {
        placings = (placings * (dice - size + 1)) / size;
        ways[dice] += placings * ways[dice - size];
      }
    }
  }
  return ways[pool];
}
