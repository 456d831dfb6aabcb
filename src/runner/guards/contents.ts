/** What one object held at one moment. The objects inside it have contents of their own. */
export interface Contents {
  readonly keys: readonly unknown[];
  readonly values: readonly unknown[];
  /** Allocates nothing in the usual case, since it is asked often. */
  areUnchanged(): boolean;
  /** Where the object differs now. */
  differences(): Difference[];
  putBack(): void;
}

export interface Difference {
  /** None for an item of a list, a Map or a Set. */
  readonly key?: string;
  /** It fills a place that was empty, as a cache does. */
  readonly isAddition: boolean;
}

/** The values with which a cache is wont to mark a place that it has yet to fill. */
const BLANKS: readonly unknown[] = [undefined, null, -1, Number.NaN];

type Fields = Record<string, unknown>;

export function contentsOf(object: object): Contents {
  if (object instanceof Map || object instanceof Set) return new Entries(object);
  if (Array.isArray(object) || ArrayBuffer.isView(object)) return new Items(object as unknown[]);
  // A getter is left unread, because reading it runs the ruleset's code.
  const keys = Object.keys(object).filter((key) => !Object.getOwnPropertyDescriptor(object, key)?.get);
  return new SomeFields(object as Fields, keys);
}

/** The values of some of an object's fields, and the names of all of them. */
export class SomeFields implements Contents {
  readonly values: readonly unknown[];
  private readonly names: readonly string[];

  constructor(
    private readonly object: object,
    readonly keys: readonly string[],
  ) {
    this.values = keys.map((key) => (object as Fields)[key]);
    this.names = Object.keys(object);
  }

  areUnchanged(): boolean {
    const { object, keys, values, names } = this;
    for (let i = 0; i < keys.length; i++) if (!Object.is((object as Fields)[keys[i]], values[i])) return false;
    let count = 0;
    for (const name in object) if (name !== names[count++]) return this.added().length === 0;
    return true;
  }

  differences(): Difference[] {
    const changed = this.keys.flatMap((key, i) =>
      Object.is((this.object as Fields)[key], this.values[i])
        ? []
        : [{ key, isAddition: BLANKS.includes(this.values[i]) }],
    );
    return [...changed, ...this.added().map((key) => ({ key, isAddition: true }))];
  }

  putBack(): void {
    const { keys, values } = this;
    const object = this.object as Fields;
    for (const key of this.added()) delete object[key];
    for (let i = 0; i < keys.length; i++) if (!Object.is(object[keys[i]], values[i])) object[keys[i]] = values[i];
  }

  /** A list's items are not its fields. */
  private added(): string[] {
    const isList = Array.isArray(this.object);
    const known = new Set(this.names);
    return Object.keys(this.object).filter((name) => !known.has(name) && !(isList && /^\d+$/.test(name)));
  }
}

/** Of a list, typed or not. */
class Items implements Contents {
  readonly keys = [];
  readonly values: readonly unknown[];

  constructor(private readonly list: unknown[]) {
    this.values = Array.from(list);
  }

  areUnchanged(): boolean {
    const { list, values } = this;
    for (let i = 0; i < values.length; i++) if (!Object.is(list[i], values[i])) return false;
    return list.length === values.length;
  }

  differences(): Difference[] {
    const { list, values } = this;
    const isEmpty = (value: unknown): boolean => value === 0 || BLANKS.includes(value);
    return [{ isAddition: values.every((value, i) => isEmpty(value) || Object.is(list[i], value)) }];
  }

  putBack(): void {
    const { list, values } = this;
    if (Array.isArray(list)) list.length = values.length;
    for (let i = 0; i < values.length; i++) list[i] = values[i];
  }
}

/** Of a Map or a Set, in order. */
class Entries implements Contents {
  readonly keys: readonly unknown[];
  readonly values: readonly unknown[];

  constructor(private readonly entries: Map<unknown, unknown> | Set<unknown>) {
    this.keys = [...entries.keys()];
    this.values = [...entries.values()];
  }

  areUnchanged(): boolean {
    return this.entries.size === this.keys.length && this.startsAsBefore();
  }

  differences(): Difference[] {
    return [{ isAddition: this.startsAsBefore() }];
  }

  putBack(): void {
    const { entries, keys, values } = this;
    entries.clear();
    for (const [i, key] of keys.entries()) entries instanceof Map ? entries.set(key, values[i]) : entries.add(key);
  }

  private startsAsBefore(): boolean {
    const { entries, keys, values } = this;
    let i = 0;
    for (const [key, value] of entries.entries()) {
      if (i === keys.length) break;
      if (!Object.is(key, keys[i]) || !Object.is(value, values[i++])) return false;
    }
    return i === keys.length;
  }
}
