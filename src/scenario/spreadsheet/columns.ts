import { InputError, type Mistake, mistakeAt } from "../../text/mistake.js";
import { parseNumber } from "../../text/numbers.js";
import { formatPath } from "../../text/path.js";
import { hint, quoted } from "../../text/wording.js";
import { branchOf, described, keywordsOf, loosely } from "../validate/scalars.js";
import { isDecisionList, takesSeveral } from "./cells.js";
import { columnName, placeIn, type Row, type SheetTarget, wordsOf } from "./grid.js";
import { columnOf, entryShape, type Field, isField, isUnknown, mappingOf, nearField } from "./header.js";
import type { Label, Layout } from "./layout.js";
import { pathInto } from "./records/paths.js";
import { settingText, wordOf } from "./settings.js";

/** Fewer cells than this may all be wrong by chance. */
const FEWEST_ALIEN = 3;

/** What each column of a sheet is used for. */
export interface Columns {
  /** Several are joined into one name. */
  readonly names: readonly number[];
  readonly fields: ReadonlyMap<number, Field>;
  /** Those with values that are not read, and that the scenario does not skip, as a message names them. */
  readonly ignored: readonly string[];
  /** Headers that the scenario maps and the sheet lacks, where another column gives the field. */
  readonly absent: readonly string[];
}

export function columnsOf(
  { grid, header }: Layout,
  rows: readonly Row[],
  table: SheetTarget,
  mistakes: Mistake[],
): Columns {
  const { column: noun } = wordsOf(grid);
  const report = (index: number, message: string): void => {
    mistakes.push(mistakeAt(placeIn(grid, header.row.number, index), [], message));
  };
  const skipping = (text: string): string => settingText(table.name, `skipColumns: [${quoted(text)}]`);
  const isMapped = ({ readings }: Label): boolean => mappingOf(readings, table) !== undefined;
  const filled = new Set(rows.flatMap(({ cells }) => [...cells.keys()]));
  const unused = new Map<number, Label | undefined>();
  for (const index of filled) if (!header.labels.has(index)) unused.set(index, undefined);

  const claims = new Map<string, [number, Label][]>();
  for (const [index, label] of header.labels) {
    const { column } = label;
    const key = isField(column) ? formatPath(column.path) : "";
    if (isField(column) || column === "name") claims.set(key, [...(claims.get(key) ?? []), [index, label]]);
    else if (isUnknown(column) && filled.has(index)) unused.set(index, label);
  }

  const names: number[] = [];
  const fields = new Map<number, Field>();
  for (const claimants of claims.values()) {
    // A header that the scenario maps to a field takes it from one that only has its name.
    const mapped = claimants.filter(([, label]) => isMapped(label));
    const kept = mapped.length > 0 ? mapped : claimants;
    for (const claimant of claimants) if (!kept.includes(claimant)) unused.set(...claimant);
    const [[first, { column, text }]] = kept;
    const indexes = kept.map(([index]) => index);
    const items = isField(column) ? branchOf(column.shape, "array")?.items : undefined;
    if (isField(column) && items) {
      // A header that was merged over several columns is saved in a text file over the first alone.
      const goesOn = (index: number): boolean =>
        unused.has(index) && !header.labels.has(index) && index < (header.row.width ?? 0);
      for (let next = first + 1; goesOn(next) && unused.delete(next); next++) indexes.push(next);
    }
    const nested = isField(column) && !takesSeveral(column.shape) ? innerPath(first, rows) : undefined;
    if (!isField(column)) names.push(...(mapped.length > 0 ? indexes : [first]));
    else if (items && indexes.length > 1) {
      for (const index of indexes) fields.set(index, { path: [...column.path, index], shape: items });
    } else if (nested) {
      const picking = settingText(table.name, `columns: {${quoted(text + nested)}: ${formatPath(column.path)}}`);
      report(
        first,
        `${quoted(text)} holds more than one value; pick one, as in ${picking}, or write ${skipping(text)}`,
      );
    } else if (isAlien(column, first, rows, table)) {
      const expected = items ? "a list of choices" : described(column.shape);
      const problem = `the ${noun} ${quoted(text)} is read as ${formatPath(column.path)}, but none of its cells is ${expected}`;
      report(first, `${problem}; if it means something else, write ${skipping(text)}`);
    } else fields.set(first, column);
    for (const [index, label] of items || (column === "name" && mapped.length > 0) ? [] : kept.slice(1)) {
      report(
        index,
        `duplicate ${noun} ${quoted(label.text)} (first in ${columnName(grid, first)}); remove one, or write ${skipping(label.text)}`,
      );
    }
  }

  const ignored: string[] = [];
  const missing = Object.keys(entryShape(table).properties ?? {}).filter((field) => !claims.has(field));
  for (const [index, label] of [...unused].sort(([x], [y]) => x - y)) {
    const near = label && isUnknown(label.column) ? nearField(label.text, missing) : undefined;
    if (table.settings.skipColumns.has("*")) continue;
    if (label && near) {
      const advice = `did you mean ${quoted(near)}? If not, write ${skipping(label.text)}`;
      report(index, `unknown ${noun} ${quoted(label.text)}; ${advice}`);
      // It is read as what it seems to be, so that no row is said to lack the field.
      const field = columnOf(near, table);
      if (isField(field) && entryShape(table).required?.includes(near)) fields.set(index, field);
    } else if (label && isUnknown(label.column) && label.column.isInsideField) {
      report(index, `unknown ${noun} ${quoted(label.text)}; ${label.column.problem}`);
    } else if (label || index < (header.row.width ?? Number.POSITIVE_INFINITY)) {
      ignored.push(label ? quoted(label.text) : `${columnName(grid, index).slice(noun.length + 1)} (no header)`);
    }
  }
  const absent = absentHeaders([...header.labels.values()], new Set(claims.keys()), table);
  return { names, fields: new Map([...fields].sort(([x], [y]) => x - y)), ignored, absent };
}

/** The way to a plain value, where no record has one in this column. */
function innerPath(index: number, rows: readonly Row[]): string | undefined {
  const paths = rows.flatMap(({ cells }) => cells.get(index) ?? []).map(({ node }) => node && pathInto(node));
  return paths.every(Boolean) ? paths.find((path) => path !== "[0]") : undefined;
}

/** Another game's `Size`, `Actions` or `Defense` shares only its name with the field, and would be a mistake in every row. */
function isAlien({ path, shape }: Field, index: number, rows: readonly Row[], table: SheetTarget): boolean {
  const texts = rows.flatMap(({ cells }) => cells.get(index)?.text ?? []);
  const keywords = keywordsOf(shape)?.map((keyword) => typeof keyword === "string" && loosely(keyword));
  if (texts.length < FEWEST_ALIEN || texts.some((text) => loosely(text) === "null")) return false;
  if (keywords?.every(Boolean)) return !texts.some((text) => keywords.includes(loosely(text)));
  if (shape.type === "integer" || shape.type === "number") return texts.every((text) => /^\p{L}/u.test(text));
  const isNumber = (text: string): boolean => parseNumber(text) !== undefined && !table.namesIn("moves").has(text);
  return shape.items !== undefined && isDecisionList(path[0], shape.items) && texts.every(isNumber);
}

function absentHeaders(labels: readonly Label[], given: Set<string>, table: SheetTarget): string[] {
  const found = new Set(labels.map(({ readings }) => mappingOf(readings, table)));
  const texts = labels.map(({ text }) => text);
  return [...table.settings.columns.values()].flatMap(({ header, field }) => {
    const column = columnOf(wordOf(field), table);
    if (found.has(field) || column === "notes") return [];
    if (!isField(column) || given.has(formatPath(column.path))) return [quoted(header)];
    const path = [...table.settings.path, "columns", header];
    throw new InputError([mistakeAt(field.place, path, `the sheet has no such header; ${hint(header, texts)}`)]);
  });
}
