import { sampleVariance, sum } from "simple-statistics";
import type { Estimate } from "./intervals.js";

/** Each matchup's fights are cut into so many blocks, whose differences give the interval. */
export const BLOCKS = 40;
/** The 97.5th percentile of Student's t with 39 degrees of freedom. */
const T95 = 2.0227;
/** The variance of a sum of points is about the number of fights that differed. So many need no imagined ones. */
const FEW_DIFFERENCES = 50;

/** The first fight and the size of each block. They differ by one fight at most. */
export function blocksOf(fights: number): { first: number; fights: number }[] {
  const start = (block: number): number => Math.floor((block * fights) / BLOCKS);
  return Array.from({ length: BLOCKS }, (_, i) => ({ first: start(i) + 1, fights: start(i + 1) - start(i) }));
}

/**
 * The difference in score of two variants that rolled the same dice, from the points (a win is 1, and a draw a half)
 * that each took in each block. What luck the two share cancels. Where few fights differed, or none, a few more are
 * imagined, as in Wilson's interval: a rare difference may just not have come up yet.
 */
export function pairedChange(before: readonly number[], after: readonly number[], fights: number): Estimate {
  const differences = after.map((points, block) => points - before[block]);
  const value = sum(differences) / fights;
  const seen = sampleVariance(differences) * BLOCKS;
  const reach = (T95 * Math.sqrt(Math.max(seen, Math.min(seen + T95 ** 2, FEW_DIFFERENCES)))) / fights;
  return { value, low: value - reach, high: value + reach };
}
