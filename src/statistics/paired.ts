import { sampleStandardDeviation, sum } from "simple-statistics";
import type { Estimate } from "./intervals.js";

/** Each matchup's fights are cut into so many blocks, whose differences give the interval. */
export const BLOCKS = 40;
/** The 97.5th percentile of Student's t with 39 degrees of freedom. */
const T95 = 2.0227;

/** The first fight and the size of each block. They differ by one fight at most. */
export function blocksOf(fights: number): { first: number; fights: number }[] {
  const start = (block: number): number => Math.floor((block * fights) / BLOCKS);
  return Array.from({ length: BLOCKS }, (_, i) => ({ first: start(i) + 1, fights: start(i + 1) - start(i) }));
}

/**
 * The difference in score of two variants that rolled the same dice, from the points (a win is 1, and a draw a half)
 * that each took in each block. What luck the two share cancels, so variants that fight alike differ by exactly 0.
 */
export function pairedChange(before: readonly number[], after: readonly number[], fights: number): Estimate {
  const differences = after.map((points, block) => points - before[block]);
  const value = sum(differences) / fights;
  const reach = (T95 * sampleStandardDeviation(differences) * Math.sqrt(BLOCKS)) / fights;
  return { value, low: value - reach, high: value + reach };
}
