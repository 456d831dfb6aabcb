import { type Int, intOfWhole, type Real } from "../../../compiler/lift/subset.js";
import { LIMITS } from "../../../limits.js";
import { host } from "../host.js";
import type { Exact, Figure, Histogram } from "../records/counts.js";

/** Whole numbers under this are exact. */
const SAFE = 2 ** 53;

export function countValue(histogram: Histogram, value: Int): void {
  const { counts } = histogram;
  if (value < counts.length) counts[value]++;
  else host.countLarge(histogram, value);
}

/** The same for a sum, which may not fit an `Int`. */
export function countSum(histogram: Histogram, sum: Real): void {
  if (sum < LIMITS.damage) countValue(histogram, intOfWhole(sum));
  else host.countLarge(histogram, sum);
}

/** The product is not negative. */
export function addProduct(exact: Exact, x: Real, y: Real): void {
  const sum = exact.sum + x * y;
  if (sum < SAFE) exact.sum = sum;
  else host.addExactly(exact, x, y);
}

/** Adds what the figure came to in one fight to its total and its squares. */
export function closeFigure(figure: Figure): void {
  const { now } = figure;
  figure.now = 0;
  figure.total += now;
  addProduct(figure, now, now);
}
