import { distance } from "fastest-levenshtein";
import type { Shape } from "../../engine/api/fields.js";
import type { Path } from "../../text/path.js";
import { UNITS_OF_TIME } from "../../text/times.js";
import { hint, quoted } from "../../text/wording.js";
import type { Node } from "../../text/yaml/node.js";
import { branchOf, keywordsOf, loosely } from "../validate/scalars.js";
import type { SheetTarget } from "./grid.js";
import { headerKey, wordOf } from "./settings.js";

/** The field that a column fills. A number in the path only orders the items of a list. */
export interface Field {
  readonly path: Path;
  readonly shape: Shape;
  /** The header has a percent sign. */
  readonly isPercent?: boolean;
  /** The header gives the unit of its times. */
  readonly unit?: string;
}

export interface Unknown {
  readonly problem: string;
  /** As `skills.mele` is. It was meant to be read, so it is no extra column. */
  readonly isInsideField?: boolean;
}

/** `notes` is any column that is passed over without a word. */
export type Column = "name" | "notes" | Field | Unknown;

const PERCENT_SIGN = /^% ?|\s?(?:%|[([](?:in )?%[)\]])$/;
const UNIT = new RegExp(String.raw`(?:[\s_]+(?:in )?|\s?[([](?:in )?)(${UNITS_OF_TIME})[)\]]?$`, "i");
const LONGEST_HEADER = 200;
const SEPARATOR = /[\s.:/_[\]-]/;

/** An entry that is not a map has one column, for its `value` or its `members`. */
export function loneColumn({ entry }: SheetTarget): string | undefined {
  return branchOf(entry, "object") ? undefined : entry.type === "array" ? "members" : "value";
}

/** An entry as the map that a row's columns fill. */
export function entryShape(table: SheetTarget): Shape {
  const lone = loneColumn(table);
  return lone === undefined ? table.entry : { type: "object", properties: { [lone]: table.entry } };
}

export function columnOf(header: string, table: SheetTarget): Column {
  if (loosely(header) === "name") return "name";
  const column = fieldIn(entryShape(table), header.slice(0, LONGEST_HEADER), table);
  return isUnknown(column) && /^notes?$/.test(loosely(header)) ? "notes" : column;
}

/** The field that the scenario gives for a header. */
export function mappingOf(readings: readonly string[], { settings }: SheetTarget): Node | undefined {
  return readings.map((reading) => settings.columns.get(headerKey(reading))).find(Boolean)?.field;
}

/** What the scenario says that a header is, or else the first of its readings that makes sense. */
export function meaningOf(readings: readonly string[], table: SheetTarget): Column {
  const mapped = mappingOf(readings, table);
  if (!mapped && readings.some((reading) => table.settings.skipColumns.has(headerKey(reading)))) return "notes";
  const bare = readings.map((reading) => reading.replace(PERCENT_SIGN, "").replace(/ ?[:*]$/, ""));
  const columns = (mapped ? [wordOf(mapped)] : [...readings, ...bare]).map((reading) => columnOf(reading, table));
  const unit = readings.map((reading) => UNIT.exec(reading)?.[1]).find(Boolean);
  const untimed = unit && !mapped ? readings.map((reading) => columnOf(reading.replace(UNIT, ""), table)) : [];
  const timed = [...columns, ...untimed].filter(isField).find(({ shape }) => shape["x-kind"] === "time");
  if (unit && timed) return { ...timed, unit };
  const column = columns.find((each) => !isUnknown(each)) ?? columns[0];
  return isField(column) && readings.some((reading) => reading.includes("%")) ? { ...column, isPercent: true } : column;
}

export function isField(column: Column): column is Field {
  return typeof column === "object" && "path" in column;
}

export function isUnknown(column: Column): column is Unknown {
  return typeof column === "object" && "problem" in column;
}

/** The field that a header is a slip for, as `Lief`, `Armour Class` and `Life (max)` are. Short words are all alike. */
export function nearField(header: string, fields: readonly string[]): string | undefined {
  const typed = loosely(header.slice(0, LONGEST_HEADER).replace(/\(.*\)$/, ""));
  const letters = (word: string): string => [...word].sort().join("");
  const edits = (field: string): number => distance(typed, loosely(field));
  return fields
    .toSorted((x, y) => edits(x) - edits(y))
    .find((field) => {
      const [word, length] = [loosely(field), Math.max(typed.length, field.length)];
      if (edits(field) <= 1) return edits(field) === 0 || length > 3;
      return edits(field) === 2 && (letters(word) === letters(typed) || (length > 6 && word[0] === typed[0]));
    });
}

/** Follows a header such as `Skills.Melee` or `tactics[1].when` into a shape. */
function fieldIn(shape: Shape, header: string, table: SheetTarget, within?: string | number): Exclude<Column, string> {
  const inside = (step: string | number, inner: Shape, rest: string): Exclude<Column, string> => {
    const remainder = rest.replace(branchOf(inner, "array") ? /^[\s.:/_[\]#-]+/ : /^[\s.:/_[\]-]+/, "");
    const found = remainder === "" ? { path: [], shape: inner } : fieldIn(inner, remainder, table, step);
    if (isField(found)) return { path: [step, ...found.path], shape: found.shape };
    const near = nearField(remainder, Object.keys(branchOf(inner, "object")?.properties ?? {}));
    const isMeant = branchOf(inner, "object", "array") && (near || /^[.[]/.test(rest) || typeof step === "number");
    return isMeant ? { ...found, isInsideField: true } : found;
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

  // `Move 1` and `Ability2` are items of `moves` and `abilities`.
  const [, item = "", numbered = ""] = /^(\D+?)[\s.:_#-]*(\d.*)$/.exec(header) ?? [];
  const plurals = ["", "s", "es"].map((end) => loosely(item) + end).concat(loosely(item).replace(/y$/, "ies"));
  const plural = fields.find(([key, field]) => plurals.includes(loosely(key)) && branchOf(field, "array"));
  const [{ additionalProperties: others, propertyNames = {} }] = maps;
  if (plural && typeof others !== "object") return inside(plural[0], plural[1], numbered);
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
function nameAmong(typed: string, names: Shape, table: SheetTarget): string {
  const known = names["x-table"] ? [...table.namesIn(names["x-table"])] : (keywordsOf(names) ?? []).map(String);
  if (known.includes(typed)) return typed;
  const alike = known.filter((name) => loosely(name) === loosely(typed));
  return alike.length === 1 ? alike[0] : typed;
}
