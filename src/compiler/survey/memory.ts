import type { Outset, Type } from "../form.js";
import { among, anyOf, together, type Values } from "./values.js";

/** A routine, which must be gone through again when something that it has read grows. */
export interface Reader {
  isStale: boolean;
}

/** The values that a variable, a field or a routine's result has been seen to take. */
export class Seen {
  private readonly readers: Reader[] = [];

  constructor(private values: Values | undefined = undefined) {}

  read(reader?: Reader): Values | undefined {
    if (reader && !this.readers.includes(reader)) this.readers.push(reader);
    return this.values;
  }

  add(more: Values | undefined): void {
    const all = together(this.values, more);
    if (all === this.values) return;
    this.values = all;
    for (const reader of this.readers) reader.isStale = true;
  }
}

/** One field of all records. */
export class SeenField {
  /** What was stored in any of them, and what at an address that is not known. */
  private readonly anywhere = new Seen();
  private readonly astray = new Seen();
  private readonly records = new Map<number, Seen>();
  private hasAllAtOutset = false;

  constructor(
    private readonly field: string,
    private readonly type: Type,
    private readonly outset: Outset,
  ) {}

  private of(record: number): Seen {
    const { records } = this;
    if (!records.has(record)) records.set(record, new Seen(this.listed(this.outset.valuesAt(this.field, record))));
    return records.get(record) as Seen;
  }

  private listed(values: readonly number[] | undefined): Values | undefined {
    return values ? among(values) : anyOf(this.type);
  }

  load({ each }: Values, reader?: Reader): Values | undefined {
    if (!each) {
      if (!this.hasAllAtOutset) this.anywhere.add(this.listed(this.outset.valuesOfAll(this.field)));
      this.hasAllAtOutset = true;
      return this.anywhere.read(reader);
    }
    let values = this.astray.read(reader);
    for (const record of each)
      if (record >= this.outset.firstRecord) values = together(this.of(record).read(reader), values);
    return values;
  }

  store({ each }: Values, values: Values): void {
    this.anywhere.add(values);
    if (!each) this.astray.add(values);
    else for (const record of each) if (record >= this.outset.firstRecord) this.of(record).add(values);
  }
}
