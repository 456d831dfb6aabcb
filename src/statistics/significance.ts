import { normalDistribution } from "simple-statistics";
import { type Estimate, type Moments, varianceOfMean } from "./intervals.js";

/** The chance of any false alarm among all the comparisons of one check. */
export const FAMILY_LEVEL = 0.01;

/** How often something happened. */
export interface Proportion {
  readonly rate: number;
  readonly fights: number;
}

/**
 * How many standard errors apart two rates are, by the likelihood ratio (the G test) with Yates's correction. The
 * usual pooled z test would take one rare event in the smaller of two samples for a sure sign.
 */
export function rateDistance(x: Proportion, y: Proportion): number {
  const fights = x.fights + y.fights;
  const pooled = (x.rate * x.fights + y.rate * y.fights) / fights;
  const excess = ((x.rate - y.rate) * x.fights * y.fights) / fights;
  if (Math.abs(excess) <= 0.5) return 0;
  const corrected = excess - Math.sign(excess) / 2;
  const cell = (expected: number, over: number): number => (expected + over) * Math.log1p(over / expected);
  const row = (size: number, over: number): number => cell(size * pooled, over) + cell(size * (1 - pooled), -over);
  return Math.sqrt(Math.max(0, 2 * (row(x.fights, corrected) + row(y.fights, -corrected))));
}

/**
 * The standard error of the difference of two means: Welch's, or the pooled one where that is larger, as it is when
 * the smaller sample has missed a rare long fight or heavy blow. It is never 0.
 */
export function meanError(x: Moments, y: Moments, z: number): number {
  const pooled = (x.count * x.sd ** 2 + y.count * y.sd ** 2) / (x.count * y.count);
  return Math.sqrt(Math.max(pooled, varianceOfMean(x, z) + varianceOfMean(y, z)));
}

/** `after` less `before`, with the interval that theirs give if they are independent (Newcombe's method). */
export function differenceOf(before: Estimate, after: Estimate): Estimate {
  const value = after.value - before.value;
  return {
    value,
    low: value - Math.hypot(after.value - after.low, before.high - before.value),
    high: value + Math.hypot(after.high - after.value, before.value - before.low),
  };
}

/** Two-sided. */
export function pValueOf(standardErrors: number): number {
  return Math.min(1, 2 * normalDistribution(-standardErrors, 0, 1, true));
}

/** The tests that stand under Holm's correction: from the smallest p-value up, until one misses its share of `level`. */
export function holm<Test extends { readonly pValue: number }>(tests: readonly Test[], level = FAMILY_LEVEL): Test[] {
  const sorted = tests.toSorted((x, y) => x.pValue - y.pValue);
  const firstMiss = sorted.findIndex(({ pValue }, i) => pValue > level / (sorted.length - i));
  return firstMiss < 0 ? sorted : sorted.slice(0, firstMiss);
}
