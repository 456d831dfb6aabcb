import type { Shape } from "../../engine/api/fields.js";
import type { Path } from "../../text/path.js";
import { hint, quoted } from "../../text/wording.js";
import { branchOf, keywordsOf, loosely } from "../validate/scalars.js";
import type { Row, Table } from "./grid.js";

/** The field that a column fills. A number in the path only orders the items of a list. */
export interface Field {
  readonly path: Path;
  readonly shape: Shape;
}

export type Column = "name" | "notes" | Field | { readonly problem: string };

const MOST_TITLE_ROWS = 50;
const LONGEST_HEADER = 200;
const SEPARATOR = /[\s.:/_[\]-]/;

/** An entry that is not a map has one column, for its `value` or its `members`. */
export function loneColumn({ entry }: Table): string | undefined {
  return branchOf(entry, "object") ? undefined : entry.type === "array" ? "members" : "value";
}

export function columnOf(header: string, table: Table): Column {
  if (loosely(header) === "name") return "name";
  const lone = loneColumn(table);
  const entry = lone === undefined ? table.entry : { type: "object", properties: { [lone]: table.entry } };
  const column = fieldIn(entry, header.slice(0, LONGEST_HEADER), table);
  return "problem" in column && /^notes?$/.test(loosely(header)) ? "notes" : column;
}

/** The first row with a `name` column and a known field. Titles above it may hold the word too. */
export function findHeader(rows: readonly Row[], table: Table): { row: Row; known: number } | undefined {
  let best: { row: Row; known: number } | undefined;
  for (const row of rows.slice(0, MOST_TITLE_ROWS)) {
    const headers = [...row.cells.values()].map(({ text }) => text);
    if (!headers.some((header) => loosely(header) === "name")) continue;
    const known = headers.map((header) => columnOf(header, table)).filter(isField).length;
    if (known > 0) return { row, known };
    best ??= { row, known };
  }
  return best;
}

export function isField(column: Column): column is Field {
  return typeof column === "object" && "path" in column;
}

/** Follows a header such as `Skills.Melee` or `tactics[1].when` into a shape. */
function fieldIn(shape: Shape, header: string, table: Table, within?: string | number): Exclude<Column, string> {
  const inside = (step: string | number, inner: Shape, rest: string): Exclude<Column, string> => {
    const remainder = rest.replace(/^[\s.:/_[\]-]+/, "");
    const found = remainder === "" ? { path: [], shape: inner } : fieldIn(inner, remainder, table, step);
    return "problem" in found ? found : { path: [step, ...found.path], shape: found.shape };
  };

  const list = branchOf(shape, "array");
  const [index] = /^\d{1,9}/.exec(header) ?? [];
  if (list && index) return inside(Number(index), list.items || {}, header.slice(index.length));

  const maps = [shape, ...(shape.anyOf ?? shape.oneOf ?? [])].filter(({ type }) => type === "object");
  if (maps.length === 0) {
    return { problem: list ? "number the items of a list, as in tactics.1" : `${quoted(header)} is left over` };
  }
  const fields = maps.flatMap(({ properties = {} }) => Object.entries(properties));
  for (let end = header.length; end > 0; end--) {
    if (end < header.length && !SEPARATOR.test(header[end])) continue;
    const word = header.slice(0, end);
    const plain = loosely(word);
    const field = fields.find(([key]) => key === word) ?? fields.find(([key]) => loosely(key) === plain);
    if (field) return inside(field[0], field[1], header.slice(end));
  }

  const [{ additionalProperties: others, propertyNames = {} }] = maps;
  if (typeof others !== "object")
    return {
      problem: hint(
        header,
        fields.map(([key]) => key),
      ),
    };
  const end = branchOf(others, "object") && header.includes(".") ? header.indexOf(".") : header.length;
  const name = header.slice(0, end).replace(/^"(.*)"\]$|^(.*)\]$/, "$1$2");
  return inside(
    nameAmong(name, within === "use" ? { "x-table": "moves" } : propertyNames, table),
    others,
    header.slice(end),
  );
}

/** A header's letter case is not held against it, unless it is what tells two names apart. */
function nameAmong(typed: string, names: Shape, table: Table): string {
  const known = names["x-table"] ? [...table.namesIn(names["x-table"])] : (keywordsOf(names) ?? []).map(String);
  if (known.includes(typed)) return typed;
  const alike = known.filter((name) => loosely(name) === loosely(typed));
  return alike.length === 1 ? alike[0] : typed;
}
