import { type Counts, type Distribution, mergeDistributions } from "../../engine/tally/distribution.js";
import { LargeValues } from "../../engine/tally/large-values.js";
import type { Address, Heap } from "./heap.js";

const LEAST_SIZE = 64;
const LARGEST_SIZE = 16_384;

/** The kernel counts a value itself if its list is long enough. Such a list is made here, when it is needed. */
export class Histograms {
  private readonly all: Address[] = [];
  private readonly large = new Map<Address, LargeValues>();
  private readonly noCounts: Address;

  constructor(
    private readonly heap: Heap,
    private readonly hasRates: boolean,
  ) {
    this.noCounts = heap.list([]);
  }

  open(): Address {
    const histogram = this.heap.record("Histogram", { counts: this.noCounts });
    this.all.push(histogram);
    return histogram;
  }

  private countsOf(histogram: Address): Float64Array {
    return this.heap.realsOf(this.heap.read("Histogram", "counts", histogram));
  }

  countLarge(histogram: Address, value: number): void {
    const { heap, large } = this;
    if (value >= LARGEST_SIZE) {
      (large.get(histogram) ?? large.set(histogram, new LargeValues()).get(histogram))?.add(value, 1);
      return;
    }
    const counts = heap.room(Math.max(LEAST_SIZE, 2 ** (32 - Math.clz32(value))), "real");
    heap.realsOf(counts).set(this.countsOf(histogram));
    heap.realsOf(counts)[value] = 1;
    heap.write("Histogram", histogram, { counts });
  }

  clear(): void {
    const { heap } = this;
    const start = heap.within("Histogram", "rate", 0);
    for (const histogram of this.all) {
      this.countsOf(histogram).fill(0);
      if (this.hasRates) heap.clear(histogram + start, heap.layout.sizeOf("Dealt"));
    }
    for (const values of this.large.values()) values.clear();
  }

  distribution(histogram: Address): Distribution {
    const counts = seenIn(this.countsOf(histogram));
    const large = this.large.get(histogram);
    return large ? mergeDistributions(counts, large.distribution()) : counts;
  }
}

/** Each place that is not 0, with its count. */
export function seenIn(counts: Float64Array): Counts {
  const seen: Counts = [];
  for (let value = 0; value < counts.length; value++) if (counts[value] > 0) seen.push([value, counts[value]]);
  return seen;
}
