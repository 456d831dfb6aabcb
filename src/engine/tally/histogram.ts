import { LIMITS } from "../../limits.js";
import { grouped } from "../../text/wording.js";
import { type Counts, type Distribution, isBinned, mergeDistributions } from "./distribution.js";
import { LargeValues } from "./large-values.js";

/** V8 keeps so small an array with its objects, which makes the histogram of a move that is never used cheap. */
const FIRST_SIZE = 8;
const LEAST_GROWN = 128;
const LARGEST_SIZE = 4096;

export function requireCountable(subject: string, value: number, most: number): void {
  if (!Number.isInteger(value) || value < 0)
    throw new RangeError(`${subject} is ${String(value)}, but must be a whole number, 0 or more`);
  if (value > most) throw new RangeError(`${subject} is ${grouped(value)}, over the limit of ${grouped(most)}`);
}

/** Counts of whole numbers from 0 up. Small values are counted in an array, and large ones in a hash table. */
export class Histogram {
  private small = new Float64Array(FIRST_SIZE);
  private mask = FIRST_SIZE - 1;
  private large: LargeValues | undefined = undefined;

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
    requireCountable(this.subject, value, this.most);
    if (value < LARGEST_SIZE) {
      if (value > this.mask) this.growPast(value);
      this.small[value] += times;
    } else if (times > 0) {
      this.large ??= new LargeValues();
      this.large.add(value, times);
    }
  }

  private growPast(value: number): void {
    const grown = new Float64Array(Math.max(LEAST_GROWN, 2 ** (32 - Math.clz32(value))));
    grown.set(this.small);
    this.small = grown;
    this.mask = grown.length - 1;
  }

  clear(): void {
    this.small.fill(0);
    this.large?.clear();
  }

  distribution(): Distribution {
    const counts: Counts = [];
    for (let value = 0; value < this.small.length; value++) {
      if (this.small[value] > 0) counts.push([value, this.small[value]]);
    }
    return this.large ? mergeDistributions(counts, this.large.distribution()) : counts;
  }

  /** For values that mean nothing in bins. */
  counts(): Counts {
    const counts = this.distribution();
    if (!isBinned(counts)) return counts;
    throw new RangeError(
      `${this.subject} takes over ${grouped(LIMITS.histogramValues)} different values, which is the limit`,
    );
  }
}
