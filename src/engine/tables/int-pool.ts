/**
 * Whole numbers at a fixed address, which V8 compiles into the fights. A thread plays one fight at a time, so its pools
 * take turns with them. The system gives them memory only as far as they are used.
 */
export class SharedInts {
  readonly array: Int32Array;
  holder: IntPool | undefined = undefined;

  constructor(length: number) {
    this.array = new Int32Array(length);
  }
}

/** Whole numbers that are handed out in pieces, for tables that are read at every attack. */
export class IntPool {
  private used: number;
  /** Its numbers, while another pool holds the shared ones. */
  private saved = new Int32Array(0);

  /** The first `empty` numbers are never handed out. They stay 0, so that a place of 0 can mean none. */
  constructor(
    private readonly shared: SharedInts,
    empty: number,
  ) {
    this.used = empty;
  }

  /** Puts its numbers in the shared array. Call it before reading or writing any. */
  hold(): void {
    const { holder, array } = this.shared;
    if (holder === this) return;
    if (holder !== undefined) {
      holder.saved = array.slice(0, holder.used);
      array.fill(0, 0, holder.used);
    }
    array.set(this.saved);
    this.shared.holder = this;
  }

  freeFrom(start: number): void {
    this.shared.array.fill(0, start, this.used);
    this.used = start;
  }

  hasRoom(count: number): boolean {
    return this.used + count <= this.shared.array.length;
  }

  /** Where `count` fresh numbers start, or 0 if there is no room for them. */
  reserve(count: number): number {
    if (!this.hasRoom(count)) return 0;
    const start = this.used;
    this.used = (start + count) | 0;
    return start;
  }
}
