import { childOf, fieldsOf, isBlank, isList, isMap, type Node, textOf } from "../../../text/yaml/node.js";
import { loosely } from "../../validate/scalars.js";
import type { Cell } from "../grid.js";

const STEP = /\[([^\]]*)\]|[^.[\]]+/g;

/** The field of a record in which a path begins. */
export function startOf(path: string): string {
  return path.split(/[.[]/, 1)[0];
}

/** What a path such as `armor[0].value` or `actions[name=Bite].damage` picks. A field of a list is that of each item. */
export function picked(record: Node, path: string): Node | undefined {
  let node: Node | undefined = record;
  for (const [step, inBrackets] of path.matchAll(STEP)) {
    if (node) node = inBrackets === undefined ? fieldOf(node, step.trim()) : itemOf(node, inBrackets.trim());
  }
  return node;
}

function fieldOf(node: Node, key: string): Node | undefined {
  if (!isList(node.value))
    return childOf(node, key) ?? [...fieldsOf(node)].find(([name]) => loosely(name) === loosely(key))?.[1];
  if (/^\d+$/.test(key)) return node.value[Number(key)];
  const found = node.value.flatMap((item) => fieldOf(item, key) ?? []).flatMap(itemsOf);
  return gathered(found, node);
}

function itemOf(node: Node, which: string): Node | undefined {
  if (which === "" || which === "*") return node;
  // An export often writes one item without a list around it.
  if (/^\d+$/.test(which)) return itemsOf(node)[Number(which)];
  const [key, wanted] = which.split(/=+/).map((part) => part.trim().replace(/^(["'])(.*)\1$/, "$2"));
  if (wanted === undefined) return fieldOf(node, key);
  const matching = itemsOf(node).filter((item) => textOf(fieldOf(item, key))?.toLowerCase() === wanted.toLowerCase());
  return gathered(matching, node);
}

function gathered(items: readonly Node[], { place }: Node): Node | undefined {
  const value = items.filter((item) => !isEmpty(item));
  return value.length > 0 ? { place, value } : undefined;
}

export function itemsOf(node: Node): readonly Node[] {
  return isList(node.value) ? node.value : [node];
}

export function isEmpty(node: Node): boolean {
  return node.value === null || isBlank(node) || textOf(node) === "";
}

/** A value as the cell that a spreadsheet would have for it. */
export function cellOf(node: Node | undefined): Cell | undefined {
  if (node === undefined || isEmpty(node)) return undefined;
  const { value } = node;
  if (typeof value === "number") return { text: textOf(node) as string, number: value };
  if (!isList(value) && !isMap(value)) return { text: textOf(node) as string };
  const texts = itemsOf(node).map((item) => textOf(item) ?? "{...}");
  return { text: texts.join(", ") || "[]", node };
}

/** The path from a list or a map to its first plain value, or better its first number, for a message to suggest. */
export function pathInto(node: Node): string {
  if (isList(node.value)) return `[0]${node.value[0] ? pathInto(node.value[0]) : ""}`;
  const fields = [...fieldsOf(node)];
  const [key, field] = fields.find(([, { value }]) => typeof value === "number") ?? fields[0] ?? [];
  return field ? `.${key}${pathInto(field)}` : "";
}
