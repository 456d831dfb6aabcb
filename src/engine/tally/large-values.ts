import { LIMITS } from "../../limits.js";
import { binOf, type Counts, type Distribution, RunningTotals, WIDTH_GROWTH } from "./distribution.js";

const FIRST_BITS = 6;
/** The table grows when it is this full. The most values that are counted one by one then fit in 2 MB. */
const FULLEST = 0.77;
const GOLDEN_RATIO = 0x9e3779b1;

/** Where a table's slots wait while it is refilled. All tables share it, since only one is refilled at a time. */
let spare = new Float64Array(0);

/**
 * Counts whole numbers of any size: one by one up to the limit on different values, and past it in ever wider bins.
 * It is a hash table in a typed array, since a Map allocates for each new value.
 */
export class LargeValues {
  /** Pairs of a value and its count. A count of 0 is a free slot. */
  private slots = new Float64Array(2 << FIRST_BITS);
  private bits = FIRST_BITS;
  private size = 0;
  private width = 1;
  private readonly totals = new RunningTotals();

  add(value: number, times: number): void {
    this.totals.add(value, times);
    this.put(value, times);
    while (this.size > (this.width === 1 ? LIMITS.histogramValues : LIMITS.histogramBins)) {
      this.width *= WIDTH_GROWTH;
      this.refill(this.bits);
    }
    if (this.size > FULLEST * (1 << this.bits)) this.refill(this.bits + 1);
  }

  private put(value: number, times: number): void {
    const { slots } = this;
    const bin = this.width === 1 ? value : binOf(value, this.width);
    const slot = this.slotOf(bin);
    if (slots[slot + 1] === 0) this.size++;
    slots[slot] = bin;
    slots[slot + 1] += times;
  }

  /** Where the value is, or else the free slot where it belongs. */
  private slotOf(value: number): number {
    const { slots } = this;
    let slot = (Math.imul(value ^ (value / 2 ** 32), GOLDEN_RATIO) >>> (32 - this.bits)) << 1;
    while (slots[slot + 1] !== 0 && slots[slot] !== value) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  /** Puts all that it holds in again, in bins of the present width and a table of 2^bits slots. */
  private refill(bits: number): void {
    const { length } = this.slots;
    if (spare.length < length) spare = new Float64Array(length);
    spare.set(this.slots);
    this.slots = bits === this.bits ? this.slots.fill(0) : new Float64Array(2 << bits);
    this.bits = bits;
    this.size = 0;
    for (let slot = 0; slot < length; slot += 2) if (spare[slot + 1] !== 0) this.put(spare[slot], spare[slot + 1]);
  }

  clear(): void {
    this.slots.fill(0);
    this.size = 0;
    this.width = 1;
    this.totals.clear();
  }

  distribution(): Distribution {
    const { slots, width } = this;
    // A typed array sorts several times faster than a list of pairs.
    const values = new Float64Array(this.size);
    for (let slot = 0, found = 0; slot < slots.length; slot += 2)
      if (slots[slot + 1] !== 0) values[found++] = slots[slot];
    const counts: Counts = [];
    for (const value of values.sort()) counts.push([value, slots[this.slotOf(value) + 1]]);
    return width === 1 ? counts : { width, ...this.totals.value, bins: counts };
  }
}
