const MUTATORS = "push pop shift unshift splice sort reverse fill copyWithin set add delete clear".split(" ");

/**
 * Hears of writes to objects as they are made, in sloppy-mode JavaScript too. It does not hear of `delete`, a list's new
 * `length`, or an item of a typed array. Trapped objects are slow, and so from then on is all code that has met one.
 */
export class Traps {
  private readonly trapped = new Map<object, { prototype: object | null; fields: string[]; afterWrite: () => void }>();
  private readonly standIns = new Map<object | null, object>();

  /** Calls `afterWrite` when one of `keys` is assigned to, a field is added, or a method changes a list, a Map or a Set. */
  set(object: object, keys: readonly unknown[], afterWrite: () => void): void {
    if (this.trapped.has(object)) return;
    const fields = keys.filter((key): key is string => isWritable(object, key));
    const prototype = Reflect.getPrototypeOf(object);
    this.trapped.set(object, { prototype, fields, afterWrite });
    for (const key of fields) {
      let value: unknown = Reflect.get(object, key);
      const set = (next: unknown): void => {
        value = next;
        afterWrite();
      };
      Object.defineProperty(object, key, { get: () => value, set });
    }
    Reflect.setPrototypeOf(object, this.standInFor(prototype));
  }

  /** The plug-in's constants outlive the matchup, so they must be left as plain objects. */
  release(): void {
    for (const [object, { prototype, fields }] of this.trapped) {
      Reflect.setPrototypeOf(object, prototype);
      for (const key of fields.filter((each) => Object.hasOwn(object, each)))
        Reflect.defineProperty(object, key, { value: Reflect.get(object, key), writable: true });
    }
    this.trapped.clear();
  }

  /** A write to a field that an object lacks goes to its prototype, and so does the call of a method. */
  private standInFor(prototype: object | null): object {
    const known = this.standIns.get(prototype);
    if (known) return known;
    const heard = (object: object): void => this.trapped.get(object)?.afterWrite();
    const methods = Object.create(prototype);
    for (const name of MUTATORS) {
      const method = Reflect.get(methods, name);
      if (typeof method !== "function") continue;
      const value = function (this: object, ...given: unknown[]): unknown {
        const result = method.apply(this, given);
        heard(this);
        return result;
      };
      Object.defineProperty(methods, name, { value, writable: true });
    }
    const standIn = new Proxy(methods, {
      set(target, key, value, object) {
        const isSet = Reflect.set(target, key, value, object);
        heard(object);
        return isSet;
      },
    });
    this.standIns.set(prototype, standIn);
    return standIn;
  }
}

function isWritable(object: object, key: unknown): boolean {
  const field = typeof key === "string" ? Object.getOwnPropertyDescriptor(object, key) : undefined;
  return field?.writable === true && field.configurable === true;
}
