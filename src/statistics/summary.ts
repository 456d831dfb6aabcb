import { weightedMean, weightedQuantile, weightedVariance } from "simple-statistics";
import type { Counts } from "../engine/tally/histogram.js";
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
}

/** `counts` may not be empty. */
export function summarize(counts: Counts): Summary {
  const values = counts.map(([value]) => value);
  const weights = counts.map(([, count]) => count);
  const count = weights.reduce((sum, weight) => sum + weight);
  const mean = weightedMean(values, weights);
  const sd = count > 1 ? Math.sqrt((weightedVariance(values, weights) * count) / (count - 1)) : 0;
  const { low: meanLow, high: meanHigh } = stratifiedMean([{ count, mean, sd }]);
  const [p5, p25, p50, p75, p95, p99] = weightedQuantile(values, weights, [0.05, 0.25, 0.5, 0.75, 0.95, 0.99]);
  return {
    count,
    mean,
    sd,
    meanLow,
    meanHigh,
    min: values[0],
    p5,
    p25,
    p50,
    p75,
    p95,
    p99,
    max: values[values.length - 1],
  };
}
