/** A whole number that stays exact in JSON: a number while that is safe, and its decimal digits past 2^53. */
export type Whole = number | string;

/** Each value has one form, so equal sums are written as the same bytes. */
export function whole(value: bigint): Whole {
  const near = Number(value);
  return Number.isSafeInteger(near) ? near : String(value);
}

export function plus(a: Whole, b: Whole): Whole {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b)) return a + b;
  return whole(BigInt(a) + BigInt(b));
}

const PLACE_BITS = 20;
const PLACE = 2 ** PLACE_BITS;
const PLACES = 6;
/** A place under this can take one more term under it and stay exact. */
const FULL = 2 ** 52;
const LARGEST_FACTOR = PLACE * PLACE;

/**
 * A running sum of whole numbers that never rounds. It is kept as digits in base 2^20, which are carried only when
 * one is nearly full, so terms under 2^52 and factors under 2^40 allocate nothing. Larger ones go to a bigint.
 */
export class ExactSum {
  /** Few sums ever have more than one. The fraction has V8 keep them all as it would fractions. */
  private readonly places = [0.5];
  private beyond = 0n;

  constructor() {
    this.clear();
  }

  add(x: number): void {
    if (Math.abs(x) >= FULL && Number.isFinite(x)) {
      this.beyond += BigInt(x);
      return;
    }
    this.places[0] += x;
    if (Math.abs(this.places[0]) >= FULL) this.carry();
  }

  addProduct(x: number, y: number): void {
    const { places } = this;
    const product = x * y;
    if (Math.abs(product) < FULL || !Number.isInteger(x) || !Number.isInteger(y)) {
      places[0] += product;
      if (Math.abs(places[0]) >= FULL) this.carry();
    } else if (Math.abs(x) < LARGEST_FACTOR && Math.abs(y) < LARGEST_FACTOR) {
      const xHigh = Math.trunc(x / PLACE);
      const yHigh = Math.trunc(y / PLACE);
      const xLow = x - xHigh * PLACE;
      const yLow = y - yHigh * PLACE;
      this.widen();
      places[0] += xLow * yLow;
      places[1] += xHigh * yLow + xLow * yHigh;
      places[2] += xHigh * yHigh;
      this.carry();
    } else {
      this.beyond += BigInt(x) * BigInt(y);
    }
  }

  private widen(): void {
    while (this.places.length < PLACES) this.places.push(0);
  }

  private carry(): void {
    const { places } = this;
    this.widen();
    for (let place = 0; place < PLACES - 1; place++) {
      const carried = Math.trunc(places[place] / PLACE);
      places[place] -= carried * PLACE;
      places[place + 1] += carried;
    }
  }

  clear(): void {
    this.places.fill(0);
    this.beyond = 0n;
  }

  /** If the terms did not add up to a whole number, this is a number that is not whole either, for the caller to refuse. */
  get value(): Whole {
    const { places } = this;
    if (this.beyond === 0n && places.every((digit, place) => place === 0 || digit === 0)) return places[0];
    if (!Number.isInteger(places[0])) return places.reduceRight((sum, digit) => sum * PLACE + digit, 0);
    return whole(this.beyond + places.reduceRight((sum, digit) => (sum << BigInt(PLACE_BITS)) + BigInt(digit), 0n));
  }
}
