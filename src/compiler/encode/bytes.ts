/** Bytes in the making, with numbers as WebAssembly's binary format writes them. */
export class Bytes {
  private buffer = new Uint8Array(1024);
  private length = 0;

  get written(): Uint8Array<ArrayBuffer> {
    return this.buffer.subarray(0, this.length);
  }

  byte(value: number): this {
    this.reserve(1);
    this.buffer[this.length++] = value;
    return this;
  }

  all(bytes: ArrayLike<number>): this {
    this.reserve(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  /** Seven bits to a byte, the lowest first. */
  unsigned(value: number): this {
    return value < 128 ? this.byte(value) : this.byte((value & 127) | 128).unsigned(value >>> 7);
  }

  signed(value: number): this {
    return value >= -64 && value < 64 ? this.byte(value & 127) : this.byte((value & 127) | 128).signed(value >> 7);
  }

  real(value: number): this {
    this.reserve(8);
    new DataView(this.buffer.buffer).setFloat64(this.length, value, true);
    this.length += 8;
    return this;
  }

  /** After their length. */
  sized(bytes: ArrayLike<number>): this {
    return this.unsigned(bytes.length).all(bytes);
  }

  name(text: string): this {
    return this.sized(new TextEncoder().encode(text));
  }

  /** After their number. */
  each<Item>(items: readonly Item[], write: (item: Item, place: number) => unknown): this {
    this.unsigned(items.length);
    items.forEach(write);
    return this;
  }

  private reserve(more: number): void {
    if (this.length + more <= this.buffer.length) return;
    const grown = new Uint8Array(2 * (this.length + more));
    grown.set(this.buffer);
    this.buffer = grown;
  }
}
