import type { Place } from "../mistake.js";
import type { Path } from "../path.js";

export type Scalar = string | number | boolean | null;
export type Fields = ReadonlyMap<string, Node>;

/** A value that remembers where it was written, through every include, `extends` and `--set`. Never changed. */
export interface Node {
  readonly place: Place;
  readonly value: Scalar | readonly Node[] | Fields;
  /** A scalar as it was typed, so that the name `007` is not read as 7. Empty where a key was given no value. */
  readonly text?: string;
  /** This `null`, or this key with no value, was merged over something. */
  readonly hides?: boolean;
  /** Why a spreadsheet's cell has no value that could be used. */
  readonly fault?: string;
}

export function isMap(value: Node["value"] | undefined): value is Fields {
  return value instanceof Map;
}

export function isList(value: Node["value"] | undefined): value is readonly Node[] {
  return Array.isArray(value);
}

/** A map's entries, less those that `null` has removed. Anything else has none. */
export function fieldsOf(node: Node | undefined): Map<string, Node> {
  return new Map(isMap(node?.value) ? [...node.value].filter(([, field]) => field.value !== null) : []);
}

/** A scalar as text. */
export function textOf(node: Node | undefined): string | undefined {
  if (node === undefined || typeof node.value === "object") return undefined;
  return (node.text ?? String(node.value)).trim();
}

export function childOf(node: Node | undefined, step: string | number): Node | undefined {
  if (isMap(node?.value)) return node.value.get(String(step));
  return isList(node?.value) && typeof step === "number" ? node.value[step] : undefined;
}

/** The place of the value at `path`, or else of the nearest thing around it. */
export function placeOf(root: Node, path: Path): Place {
  let node = root;
  for (const step of path) {
    const child = childOf(node, step);
    if (child === undefined) break;
    node = child;
  }
  return node.place;
}

export function withField(node: Node, key: string, field: Node): Node {
  return { place: node.place, value: new Map(isMap(node.value) ? node.value : []).set(key, field) };
}

/** A key that was given no value. It is an empty map, or where a list is expected an empty list. */
export function isBlank(node: Node): boolean {
  return node.text === "" && isMap(node.value);
}

/** `over` in the place of `under`. */
export function replacing(under: Node | undefined, over: Node): Node {
  if (under === undefined || !(over.value === null || isBlank(over))) return over;
  return { ...over, hides: (under.value !== null && !isBlank(under)) || under.hides };
}

/** Maps merge, and anything else replaces. A `null` stays, so that it also removes what is inherited later. */
export function merged(under: Node | undefined, over: Node): Node {
  if (!isMap(under?.value) || !isMap(over.value) || isBlank(under)) return replacing(under, over);
  const fields = new Map(under.value);
  for (const [key, field] of over.value) fields.set(key, merged(fields.get(key), field));
  return { place: over.place, value: fields };
}

const CHARACTERS_A_VALUE = 20;
const sizes = new WeakMap<object, number>();

/** How many values the node holds once all that it shares is spelled out. Long text counts as several. */
export function sizeOf({ value }: Node): number {
  if (typeof value === "string") return Math.ceil((value.length + 1) / CHARACTERS_A_VALUE);
  if (typeof value !== "object" || value === null) return 1;
  let size = sizes.get(value);
  if (size === undefined) {
    size = 1;
    for (const child of value.values()) size += sizeOf(child);
    sizes.set(value, size);
  }
  return size;
}

/** Plain data as nodes that all have one place. */
export function nodeFrom(data: unknown, place: Place): Node {
  if (Array.isArray(data)) return { place, value: data.map((item) => nodeFrom(item, place)) };
  if (typeof data !== "object" || data === null) return { place, value: (data ?? null) as Scalar };
  return { place, value: new Map(Object.entries(data).map(([key, item]) => [key, nodeFrom(item, place)])) };
}

export function nodeAt(root: Node | undefined, path: Path): Node | undefined {
  return path.reduce<Node | undefined>(childOf, root);
}
