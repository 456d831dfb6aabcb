export const MOST_DICE = 12;
export const FACES = 10;

/** A set of equal faces is worth ten times its size, plus the face. */
export function setWorth(size: number, face: number): number {
  return 10 * size + face;
}

/** The mean worth of a pool's best set, for the sheet. */
export function meanWorth(pool: number): number {
  let mean = 0;
  for (let worth = 0; worth < setWorth(pool, FACES - 1); worth++) mean += 1 - rollsUpTo(worth, pool) / FACES ** pool;
  return mean;
}

/** How many of the pool's rolls have no set over that worth. */
function rollsUpTo(worth: number, pool: number): number {
  // For each number of dice, the ways in which they show only the faces so far.
  const ways = Array.from({ length: pool + 1 }, (_, dice): number => (dice === 0 ? 1 : 0));
  for (let face = 0; face < FACES; face++) {
    for (let dice = pool; dice > 0; dice--) {
      for (let size = 1, placings = 1; size <= dice && setWorth(size, face) <= worth; size++) {
        placings = (placings * (dice - size + 1)) / size;
        ways[dice] += placings * ways[dice - size];
      }
    }
  }
  return ways[pool];
}
