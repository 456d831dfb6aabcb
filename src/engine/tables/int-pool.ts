/** A growing array of whole numbers, handed out in pieces, for tables that are read at every attack. */
export class IntPool {
  array: Int32Array;
  used: number;

  /** The first `empty` numbers are never handed out. They stay 0, so that a place of 0 can mean none. */
  constructor(empty: number) {
    this.array = new Int32Array(empty);
    this.used = empty;
  }

  /** Where `count` fresh numbers start. `array` may be a new one afterwards. */
  reserve(count: number): number {
    const start = this.used;
    this.used += count;
    if (this.used > this.array.length) {
      const grown = new Int32Array(2 * this.used);
      grown.set(this.array);
      this.array = grown;
    }
    return start;
  }
}
