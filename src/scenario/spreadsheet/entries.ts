import { LIMITS } from "../../limits.js";
import { InputError, type Mistake, mistakeAt, type Place, stopIfSwamped } from "../../text/mistake.js";
import { parseNumber } from "../../text/numbers.js";
import type { Path } from "../../text/path.js";
import { grouped, quoted } from "../../text/wording.js";
import { childOf, isMap, merged, type Node } from "../../text/yaml/node.js";
import { type DecimalMark, decimalMarkOf, percentScaleOf, readCell, takesNumber } from "./cells.js";
import type { Columns } from "./columns.js";
import { type Cell, type Grid, placeIn, type Row, rowName, type SheetTarget, wordsOf } from "./grid.js";
import { type Field, loneColumn } from "./header.js";
import type { Layout } from "./layout.js";
import { type Ids, idsOf, namesOf } from "./row-names.js";
import { settingText } from "./settings.js";

const TOTAL = /^(?:(?:grand )?totals?|sum)\W*$/i;
export const SUMMARY = /^(?:(?:grand |sub)?totals?|sum|average|avg|mean|median)\W*$/i;

/** A value that several columns build up. Numbers as its keys make it a list. */
type Branch = Map<string | number, Branch | Node>;

export interface Entries {
  /** The map of named entries that YAML would give. */
  readonly node: Node;
  /** For each column that has them, how a cell such as `135 (18d10 + 36)` was read. */
  readonly shortened: readonly string[];
  readonly ids: Ids;
}

/** The rows under the header, less the header again and merged cells across the table. */
export function bodyOf({ grid, header }: Layout): Row[] {
  const isHeading = ({ cells }: Row): boolean =>
    [...cells].some(([i, cell]) => header.labels.get(i)?.column === "name" && cell === header.row.cells.get(i)) ||
    (cells.size > 1 && new Set(cells.values()).size === 1) ||
    (cells.size > 1 && [...cells].every(([i, { text }]) => text === header.row.cells.get(i)?.text));
  return grid.rows.filter((row) => row.number > header.row.number && !isHeading(row));
}

/** The last row, if it is called a total and holds the sum of two or more numbers above it. */
export function totalsIn(rows: readonly Row[], { header }: Layout): Row | undefined {
  const last = [...(rows.at(-1)?.cells ?? [])];
  const isNamed = last.some(([i, { text }]) => header.labels.get(i)?.column === "name" && TOTAL.test(text));
  const numberIn = (cell?: Cell): number => cell?.number ?? parseNumber(cell?.text ?? "") ?? 0;
  const isSum = ([column, cell]: [number, Cell]): boolean => {
    const terms = rows.slice(0, -1).flatMap(({ cells }) => numberIn(cells.get(column)) || []);
    const sum = terms.reduce((total, term) => total + term, 0);
    return terms.length > 1 && Math.abs(sum - numberIn(cell)) < Math.abs(sum) * 1e-9;
  };
  return isNamed && last.some(isSum) ? rows.at(-1) : undefined;
}

export function entriesOf(
  layout: Layout,
  rows: readonly Row[],
  columns: Columns,
  table: SheetTarget,
  mistakes: Mistake[],
): Entries {
  const { grid, header } = layout;
  const words = wordsOf(grid);
  const report = (row: Row, column: number, path: Path, message: string): void => {
    mistakes.push(mistakeAt(placeIn(grid, row.number, column), path, message));
    stopIfSwamped(mistakes);
  };
  const body = bodyOf(layout);
  const cellsIn = (column: number): Cell[] => body.flatMap(({ cells }) => cells.get(column) ?? []);
  const fields = [...columns.fields].map(([column, field]) => ({
    column,
    field,
    percentScale: field.isPercent ? percentScaleOf(cellsIn(column)) : undefined,
  }));
  const decimalMark = decimalMarkIn(body, columns.fields, grid);
  const isRagged = new Set(body.map((row) => row.width)).size > 1;
  const [nameColumn] = columns.names;
  const lone = loneColumn(table);
  const entries = new Map<string, Node>();
  const firstRows = new Map<string, number>();
  const shortened = new Map<number, string>();

  const names = namesOf(rows, columns.names, table);
  const ids = idsOf(names, layout, table);
  const ownNames = new Set(names.values());
  // A row may name another row of its own sheet, which the scenario does not know yet.
  const referring: SheetTarget = {
    ...table,
    namesWithId(other, id) {
      const known = table.namesWithId?.(other, id) ?? [];
      return other !== table.name ? known : ownNames.has(id) ? [] : (ids.get(id) ?? known);
    },
  };

  const nameProblem = (name: string, row: Row): string | undefined => {
    const first = firstRows.get(name);
    const skip = settingText(table.name, `skipRows: [${quoted(name)}]`);
    if (name === "") return `the ${words.row} has no name`;
    if (first !== undefined) {
      const advice = `rename or remove one, or map this and a second ${words.column} to name under spreadsheets, or write numberRepeats: true there`;
      return `duplicate name ${quoted(name)} (first in ${rowName(grid, first)}); ${advice}`;
    }
    return row === body.at(-1) && !grid.isRecords && SUMMARY.test(name) && !table.settings.rows
      ? `${quoted(name)} looks like a ${words.row} of totals; remove it, or write ${skip}; if it is a name, move it up`
      : undefined;
  };

  for (const row of rows) {
    const overflow = overflowOf(row, layout, isRagged);
    if (overflow) report(row, overflow.column, [], overflow.message);
    if (![...row.cells.keys()].some((column) => columns.fields.has(column) || columns.names.includes(column))) continue;
    const parts = columns.names.flatMap((column) => row.cells.get(column) ?? []);
    const name = names.get(row) as string;
    const problem = parts.find(({ fault }) => fault)?.fault ?? nameProblem(name, row);
    if (problem) {
      report(row, nameColumn, [table.name], problem);
      continue;
    }
    const place = placeIn(grid, row.number, nameColumn);
    if (table.name === "archetypes" && entries.size === LIMITS.archetypes) {
      const advice = `pick some, as in ${settingText(table.name, "rows: {Level: 1..5}")}`;
      const message = `there are more than the limit of ${grouped(LIMITS.archetypes)} archetypes; ${advice}`;
      throw new InputError([mistakeAt(place, [], message)]);
    }

    const branch: Branch = new Map();
    for (const { column, field, percentScale } of fields) {
      const cell = row.cells.get(column);
      if (cell === undefined) continue;
      const onShortened = (taken: string, shown: string): void => {
        if (!shortened.has(column)) shortened.set(column, `${quoted(shown)} as ${taken}`);
      };
      const context = {
        place: placeIn(grid, row.number, column),
        table: referring,
        decimalMark,
        isWorkbook: !grid.delimiter,
        percentScale,
        onShortened,
      };
      if (!put(branch, field.path, readCell(cell, field, context))) {
        // A header's number is not the item's index, so the path stops short of it.
        const end = field.path.findIndex((step) => typeof step === "number");
        const path = [table.name, name, ...field.path.slice(lone ? 1 : 0, end < 0 ? undefined : end)];
        report(row, column, path, `another ${words.column} of the ${words.row} gives this too; empty one of them`);
      }
    }
    const entry = merged(table.settings.defaults, finished(branch, place));
    entries.set(name, lone === undefined ? entry : (childOf(entry, lone) ?? { place, value: new Map(), text: "" }));
    firstRows.set(name, row.number);
  }
  const node = { place: placeIn(grid, header.row.number, nameColumn), value: entries };
  return { node, ids, shortened: [...shortened.values()] };
}

/** In a text file, a row that runs past the header may have had its cells shifted by a delimiter inside one. */
function overflowOf(
  row: Row,
  { grid, header }: Layout,
  isRagged: boolean,
): { column: number; message: string } | undefined {
  const { width } = header.row;
  if (width === undefined) return undefined;
  const stray = [...row.cells].find(([column]) => column >= width && !header.labels.has(column));
  if (!stray && !(isRagged && (row.width ?? 0) > width)) return undefined;
  const problem = stray
    ? `${quoted(stray[1].text)} is in a column with no header`
    : "the row is longer than the header";
  const message = `${problem}; a cell that holds ${quoted(grid.delimiter)} needs quotes around it`;
  return { column: stray?.[0] ?? width, message };
}

function decimalMarkIn(rows: readonly Row[], fields: ReadonlyMap<number, Field>, { delimiter }: Grid): DecimalMark {
  const marks = new Set<DecimalMark>();
  for (const [index, { shape }] of fields) {
    if (!takesNumber(shape)) continue;
    for (const { cells } of rows) {
      const cell = cells.get(index);
      if (cell && cell.number === undefined) marks.add(decimalMarkOf(cell.text));
    }
  }
  marks.delete(undefined);
  // Spreadsheets put commas between cells only where they do not put them in numbers.
  if (marks.size === 0) return delimiter === "," ? "." : undefined;
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** False if another column has given the value. */
function put(branch: Branch, [step, ...rest]: Path, node: Node): boolean {
  const found = branch.get(step);
  if (found === undefined && rest.length === 0) {
    branch.set(step, node);
    return true;
  }
  const held = found === undefined || found instanceof Map ? found : found.value;
  const adds =
    rest.length > 0
      ? [[rest, node] as const]
      : isMap(node.value)
        ? [...node.value].map(([key, field]) => [[key], field] as const)
        : [];
  if (adds.length === 0 || !(held === undefined || held instanceof Map)) return false;
  const inner: Branch = new Map(held);
  branch.set(step, inner);
  return adds.every(([path, field]) => put(inner, path, field));
}

function finished(branch: Branch | Node, around?: Place): Node {
  if (!(branch instanceof Map)) return branch;
  const parts = [...branch].map(([key, part]) => [key, finished(part)] as const);
  const place = around ?? parts[0][1].place;
  if (typeof parts[0]?.[0] !== "number")
    return { place, value: new Map(parts.map(([key, part]) => [String(key), part])) };
  return { place, value: parts.sort(([x], [y]) => Number(x) - Number(y)).map(([, part]) => part) };
}
