import { LIMITS } from "../../limits.js";
import { grouped } from "../../text/wording.js";

/** Each value that was seen and how often, by rising value. */
export type Counts = [value: number, count: number][];

const FIRST_SIZE = 128;
const LARGEST_SIZE = 4096;

/** Exact counts of whole numbers from 0 up. Small values are counted in an array, and large ones in a map. */
export class Histogram {
  private small = new Float64Array(FIRST_SIZE);
  private mask = FIRST_SIZE - 1;
  private large: Map<number, number> | undefined = undefined;

  constructor(
    private readonly subject: string,
    private readonly most: number = Number.MAX_SAFE_INTEGER,
  ) {}

  add(value: number): void {
    // One test shows that the value is whole, not negative and within the array.
    if ((value & this.mask) === value) this.small[value]++;
    else this.addMany(value, 1);
  }

  /** Adding a value 0 times only checks that it can be counted. */
  addMany(value: number, times: number): void {
    if (!Number.isInteger(value) || value < 0) {
      throw new RangeError(`${this.subject} is ${String(value)}, but must be a whole number, 0 or more`);
    }
    if (value > this.most) {
      throw new RangeError(`${this.subject} is ${grouped(value)}, over the limit of ${grouped(this.most)}`);
    }
    if (value < LARGEST_SIZE) {
      if (value > this.mask) this.growPast(value);
      this.small[value] += times;
      return;
    }
    this.large ??= new Map();
    this.large.set(value, (this.large.get(value) ?? 0) + times);
    checkSize(this.large.size, this.subject);
  }

  private growPast(value: number): void {
    const grown = new Float64Array(2 ** (32 - Math.clz32(value)));
    grown.set(this.small);
    this.small = grown;
    this.mask = grown.length - 1;
  }

  clear(): void {
    this.small.fill(0);
    this.large = undefined;
  }

  counts(): Counts {
    const counts: Counts = [];
    for (let value = 0; value < this.small.length; value++) {
      if (this.small[value] > 0) counts.push([value, this.small[value]]);
    }
    const large = [...(this.large ?? [])].filter(([, count]) => count > 0);
    const all = counts.concat(large.sort(([left], [right]) => left - right));
    checkSize(all.length, this.subject);
    return all;
  }
}

function checkSize(size: number, subject: string): void {
  if (size <= LIMITS.histogramValues) return;
  throw new RangeError(
    `${subject} takes over ${grouped(LIMITS.histogramValues)} different values, the limit for a histogram; use smaller dice`,
  );
}

/** Joins two lists of counts; `combine` says what a value in both gets, by default the sum. */
export function mergeCounts(
  left: Counts,
  right: Counts,
  subject: string,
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
  checkSize(merged.length, subject);
  return merged;
}
