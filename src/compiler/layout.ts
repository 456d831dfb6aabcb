import { block, count, declare, holding, int, load, stepped, variable } from "./build.js";
import type { Node, Type, Variable } from "./form.js";

export interface FieldShape {
  readonly name: string;
  /** A type, or for items that lie in the record itself also another record's name. */
  readonly holds: string;
  /** How many items lie in the record itself: a number, or the name of a known one. */
  readonly inline?: number | string;
  /** No routine writes it. */
  readonly isFixed?: boolean;
}

export interface RecordShape {
  readonly name: string;
  /** The record whose fields come first. */
  readonly base?: string;
  readonly fields: readonly FieldShape[];
}

export interface Field extends FieldShape {
  /** With the name of the record that declares it, as in `Fighter.life`. */
  readonly key: string;
  readonly offset: number;
}

export const BYTES: Readonly<Record<string, number>> = { int: 4, real: 8, lanes: 16 };

/** A list is its length, and from this offset on its items. */
export const FIRST_ITEM = 8;
const OFFSETS = {
  "List.length": 0,
  "List.int": FIRST_ITEM,
  "List.real": FIRST_ITEM,
  "Inline.int": 0,
  "Inline.real": 0,
};

export function aligned(offset: number, size = 8): number {
  // As an int, since V8 boxes a field that has ever held a quotient.
  return (Math.ceil(offset / size) * size) | 0;
}

/** Where each field lies in its record. Nothing else knows an offset. */
export class Layout {
  private readonly shapes: ReadonlyMap<string, RecordShape>;
  private readonly records = new Map<string, { size: number; fields: ReadonlyMap<string, Field> }>();
  private readonly offsets = new Map(Object.entries(OFFSETS));

  constructor(
    shapes: readonly RecordShape[],
    private readonly known: (name: string) => number,
  ) {
    this.shapes = new Map(shapes.map((shape) => [shape.name, shape]));
    for (const { name } of shapes) this.record(name);
  }

  offsetOf(key: string): number {
    return this.offsets.get(key) as number;
  }

  sizeOf(name: string): number {
    return BYTES[name] ?? this.record(name).size;
  }

  fieldsOf(name: string): ReadonlyMap<string, Field> {
    return this.record(name).fields;
  }

  /** A field's key stands for its offset, and a record's name for its size. */
  numberOf(name: string): number | undefined {
    return this.offsets.get(name) ?? BYTES[name] ?? this.records.get(name)?.size;
  }

  private record(name: string): { size: number; fields: ReadonlyMap<string, Field> } {
    const laid = this.records.get(name);
    if (laid) return laid;
    const { base, fields: own } = this.shapes.get(name) as RecordShape;
    const fields = new Map(base === undefined ? [] : this.fieldsOf(base));
    let end = base === undefined ? 0 : this.sizeOf(base);
    for (const field of own) {
      const { holds, inline = 1 } = field;
      const [key, offset] = [`${name}.${field.name}`, aligned(end, BYTES[holds])];
      fields.set(field.name, { ...field, key, offset });
      this.offsets.set(key, offset);
      // An item is found by its own address.
      if (field.inline !== undefined) this.offsets.set(`${key}[]`, 0);
      end = offset + this.sizeOf(holds) * (typeof inline === "number" ? inline : this.known(inline));
    }
    const record = { size: aligned(end), fields };
    this.records.set(name, record);
    return record;
  }
}

export function lengthOf(list: Node): Node {
  return load("int", "List.length", list);
}

export function itemOf(type: Type, list: Node, place: Node): Node {
  return load(type, `List.${type}`, stepped(list, place, int(BYTES[type])));
}

/** Goes through the items that the list has as this begins. */
export function forEach(item: Variable, list: Node, body: Node): Node {
  const place = variable("int");
  return holding(list, (held) =>
    count(place, lengthOf(held), block([declare(item, itemOf(item.type, held, place)), body])),
  );
}
