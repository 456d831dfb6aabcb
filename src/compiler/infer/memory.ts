import type { Outset, Type } from "../form.js";
import { among, anyOf, together, type Values } from "./values.js";

/** A routine, which must be gone through again when something that it has read grows. */
export interface Dependent {
  isStale: boolean;
}

/** The values that a variable, a field or a routine's result has been seen to take. */
export class Inferred {
  private readonly dependents: Dependent[] = [];

  constructor(private values: Values | undefined = undefined) {}

  read(dependent?: Dependent): Values | undefined {
    if (dependent && !this.dependents.includes(dependent)) this.dependents.push(dependent);
    return this.values;
  }

  add(more: Values | undefined): void {
    const all = together(this.values, more);
    if (all === this.values) return;
    this.values = all;
    for (const dependent of this.dependents) dependent.isStale = true;
  }
}

/** One field of all records. */
export class InferredField {
  /** What was stored in any of them, and what at an address that is not known. */
  private readonly anywhere = new Inferred();
  private readonly astray = new Inferred();
  private readonly records = new Map<number, Inferred>();
  private hasAllAtOutset = false;

  constructor(
    private readonly field: string,
    private readonly type: Type,
    private readonly outset: Outset,
  ) {}

  private of(record: number): Inferred {
    const { records } = this;
    if (!records.has(record)) records.set(record, new Inferred(this.listed(this.outset.valuesAt(this.field, record))));
    return records.get(record) as Inferred;
  }

  private listed(values: readonly number[] | undefined): Values | undefined {
    return values ? among(values) : anyOf(this.type);
  }

  load({ each }: Values, dependent?: Dependent): Values | undefined {
    if (!each) {
      if (!this.hasAllAtOutset) this.anywhere.add(this.listed(this.outset.valuesOfAll(this.field)));
      this.hasAllAtOutset = true;
      return this.anywhere.read(dependent);
    }
    let values = this.astray.read(dependent);
    for (const record of each)
      if (record >= this.outset.firstRecord) values = together(this.of(record).read(dependent), values);
    return values;
  }

  store({ each }: Values, values: Values): void {
    this.anywhere.add(values);
    if (!each) this.astray.add(values);
    else for (const record of each) if (record >= this.outset.firstRecord) this.of(record).add(values);
  }
}
