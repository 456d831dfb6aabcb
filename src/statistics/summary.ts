import { weightedQuantile, weightedVariance } from "simple-statistics";
import { countsOf, type Distribution, isBinned, totalsOf } from "../engine/tally/distribution.js";
import { type Moments, stratifiedMean } from "./intervals.js";

/** A histogram in a few figures. A percentile is the least value that so many of the counts do not exceed. */
export interface Summary extends Moments {
  /** The 95% interval of the mean. */
  readonly meanLow: number;
  readonly meanHigh: number;
  readonly min: number;
  readonly p5: number;
  readonly p25: number;
  readonly p50: number;
  readonly p75: number;
  readonly p95: number;
  readonly p99: number;
  readonly max: number;
  /** Only if the values were counted in bins. A percentile is then the lowest value of its bin, and the rest is exact. */
  readonly binWidth?: number;
}

/** `distribution` may not be empty. */
export function summarize(distribution: Distribution): Summary {
  const counts = countsOf(distribution);
  const values = counts.map(([value]) => value);
  const weights = counts.map(([, count]) => count);
  const count = weights.reduce((sum, weight) => sum + weight);
  const { min, max, sum, squares } = totalsOf(distribution);
  const mean = quotient(BigInt(sum), BigInt(count));
  const variance = isBinned(distribution)
    ? quotient(BigInt(squares) * BigInt(count) - BigInt(sum) ** 2n, BigInt(count) ** 2n)
    : weightedVariance(values, weights);
  const sd = count > 1 ? Math.sqrt((variance * count) / (count - 1)) : 0;
  const { low: meanLow, high: meanHigh } = stratifiedMean([{ count, mean, sd }]);
  const [p5, p25, p50, p75, p95, p99] = weightedQuantile(values, weights, [0.05, 0.25, 0.5, 0.75, 0.95, 0.99]).map(
    (value) => Math.max(min, value),
  );
  const summary = { count, mean, sd, meanLow, meanHigh, min, p5, p25, p50, p75, p95, p99, max };
  return isBinned(distribution) ? { ...summary, binWidth: distribution.width } : summary;
}

/** Of two whole numbers from 0 up. Past 2^53 the whole part is taken first, so that rounding the top cannot move it. */
function quotient(top: bigint, bottom: bigint): number {
  if (top <= Number.MAX_SAFE_INTEGER) return Number(top) / Number(bottom);
  return Number(top / bottom) + Number(top % bottom) / Number(bottom);
}
