/** What one object held at one moment. The objects inside it have contents of their own. */
export interface Contents {
  readonly keys: readonly unknown[];
  readonly values: unknown[];
  /** Where the object differs now: a field's name, or "" for the items of a list, a Map or a Set. */
  difference(): string | undefined;
}

/** Listing the keys of a longer list, to find a field among its items, would cost too much. */
const SHORT_LIST = 64;

export function contentsOf(object: object): Contents {
  if (object instanceof Map || object instanceof Set) return entriesOf(object);
  if (Array.isArray(object) || ArrayBuffer.isView(object)) return itemsOf(object as unknown[]);
  // A getter is left unread, because reading it runs the ruleset's code.
  const keys = Object.keys(object).filter((key) => !Object.getOwnPropertyDescriptor(object, key)?.get);
  return fieldsOf(object, keys);
}

/** The values of some of an object's fields, and the names of all of them. */
export function fieldsOf(object: object, keys: readonly string[]): Contents {
  const fields = object as Record<string, unknown>;
  const values = keys.map((key) => fields[key]);
  const names = Object.keys(object);
  return {
    keys,
    values,
    difference() {
      for (let i = 0; i < keys.length; i++) if (!Object.is(fields[keys[i]], values[i])) return keys[i];
      let count = 0;
      for (const name in object) if (name !== names[count++]) return addedField(object, names);
      return undefined;
    },
  };
}

function addedField(object: object, names: readonly string[]): string | undefined {
  return Object.keys(object).find((name) => !names.includes(name) && !(Array.isArray(object) && /^\d+$/.test(name)));
}

function itemsOf(list: unknown[]): Contents {
  const values = Array.from(list);
  const names = Array.isArray(list) && list.length <= SHORT_LIST ? Object.keys(list) : undefined;
  return {
    keys: [],
    values,
    difference() {
      for (let i = 0; i < values.length; i++) if (!Object.is(list[i], values[i])) return "";
      if ((list.length ?? 0) !== values.length) return "";
      return names && Object.keys(list).length > names.length ? addedField(list, names) : undefined;
    },
  };
}

/** With `mayGrow`, entries that come after the first ones are no difference. */
export function entriesOf(entries: Map<unknown, unknown> | Set<unknown>, mayGrow = false): Contents {
  const keys = [...entries.keys()];
  const values = [...entries.values()];
  return {
    keys,
    values,
    difference() {
      let i = 0;
      for (const [key, value] of entries.entries()) {
        if (i === keys.length) return mayGrow ? undefined : "";
        if (!Object.is(key, keys[i]) || !Object.is(value, values[i++])) return "";
      }
      return i === keys.length ? undefined : "";
    },
  };
}
