import { LIMITS } from "../../limits.js";
import { ExactSum, plus, type Whole, whole } from "./whole.js";

/** Each value that was seen and how often, by rising value. */
export type Counts = [value: number, count: number][];

/** What stays exact when values are put in bins. */
export interface Totals {
  readonly min: number;
  readonly max: number;
  readonly sum: Whole;
  readonly squares: Whole;
}

/** Too many different values to count one by one. */
export interface Binned extends Totals {
  /** The least power of ten that fills no more than `LIMITS.histogramBins` bins. */
  readonly width: number;
  /** Each bin that is not empty, by its lowest value. */
  readonly bins: Counts;
}

/**
 * A histogram as plain JSON. Which form it takes, and how wide its bins are, follow from the values alone. A bin lies
 * inside one of any greater width, so parts merge to the same whole however the fights were shared out.
 */
export type Distribution = Counts | Binned;

export const WIDTH_GROWTH = 10;

/** The lowest value of the bin that holds `value`. A miss is not a light blow, so 0 has a bin to itself. */
export function binOf(value: number, width: number): number {
  return value - (value % width) || Math.sign(value);
}

export function isBinned(distribution: Distribution): distribution is Binned {
  return !Array.isArray(distribution);
}

/** Its values, or its bins. */
export function countsOf(distribution: Distribution): Counts {
  return isBinned(distribution) ? distribution.bins : distribution;
}

/** Works out `Totals` as values come. */
export class RunningTotals {
  private min = Number.POSITIVE_INFINITY;
  private max = Number.NEGATIVE_INFINITY;
  private readonly sum = new ExactSum();
  private readonly squares = new ExactSum();
  private hugeSquares = 0n;

  add(value: number, times: number): void {
    if (value < this.min) this.min = value;
    if (value > this.max) this.max = value;
    this.sum.addProduct(value, times);
    if (value * times <= Number.MAX_SAFE_INTEGER) this.squares.addProduct(value * times, value);
    else this.hugeSquares += BigInt(value) ** 2n * BigInt(times);
  }

  clear(): void {
    this.min = Number.POSITIVE_INFINITY;
    this.max = Number.NEGATIVE_INFINITY;
    this.sum.clear();
    this.squares.clear();
    this.hugeSquares = 0n;
  }

  get value(): Totals {
    const { min, max, sum, squares, hugeSquares } = this;
    return { min, max, sum: sum.value, squares: plus(squares.value, whole(hugeSquares)) };
  }
}

export function totalsOf(distribution: Distribution): Totals {
  if (isBinned(distribution)) return distribution;
  let [sum, squares] = [0, 0];
  for (const each of distribution) {
    sum += each[0] * each[1];
    squares += each[0] * each[1] * each[0];
  }
  // No term is negative, so nothing was rounded on the way to a sum that is safe.
  if (squares > 0 && Number.isSafeInteger(squares))
    return { min: distribution[0][0], max: distribution[distribution.length - 1][0], sum, squares };
  const totals = new RunningTotals();
  for (const [value, count] of distribution) totals.add(value, count);
  return totals.value;
}

export function mergeDistributions(left: Distribution, right: Distribution): Distribution {
  let width = Math.max(...[left, right].map((each) => (isBinned(each) ? each.width : 1)));
  let bins = mergeCounts(widened(countsOf(left), width), widened(countsOf(right), width));
  if (width === 1 && bins.length <= LIMITS.histogramValues) return bins;
  while (bins.length > LIMITS.histogramBins) {
    width *= WIDTH_GROWTH;
    bins = widened(bins, width);
  }
  const [x, y] = [totalsOf(left), totalsOf(right)];
  const [min, max] = [Math.min(x.min, y.min), Math.max(x.max, y.max)];
  return { width, min, max, sum: plus(x.sum, y.sum), squares: plus(x.squares, y.squares), bins };
}

function widened(counts: Counts, width: number): Counts {
  if (width === 1) return counts;
  const bins: Counts = [];
  for (const [value, count] of counts) {
    const bin = binOf(value, width);
    const last = bins.at(-1);
    if (last?.[0] === bin) last[1] += count;
    else bins.push([bin, count]);
  }
  return bins;
}

/** Joins two lists of counts; `combine` says what a value in both gets, by default the sum. */
export function mergeCounts(
  left: Counts,
  right: Counts,
  combine: (left: number, right: number) => number = (x, y) => x + y,
): Counts {
  const merged: Counts = [];
  let i = 0;
  let j = 0;
  while (i < left.length || j < right.length) {
    if (j === right.length || (i < left.length && left[i][0] < right[j][0])) merged.push(left[i++]);
    else if (i === left.length || right[j][0] < left[i][0]) merged.push(right[j++]);
    else merged.push([left[i][0], combine(left[i++][1], right[j++][1])]);
  }
  return merged;
}
