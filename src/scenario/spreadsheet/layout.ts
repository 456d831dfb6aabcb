import { parseNumber } from "../../text/numbers.js";
import { takesNumber } from "./cells.js";
import type { Cell, Grid, Row, SheetTarget } from "./grid.js";
import { type Column, isField, isUnknown, meaningOf } from "./header.js";

const MOST_TITLE_ROWS = 50;

/** What stands over a column. */
export interface Label {
  readonly text: string;
  /** The ways to read it, best first. Two rows give several: `Skills.Melee`, `Melee` and `Skills`. */
  readonly readings: readonly string[];
  readonly column: Column;
}

export interface Header {
  /** The last row of the header. */
  readonly row: Row;
  readonly labels: ReadonlyMap<number, Label>;
  /** How many of the labels are fields. */
  readonly known: number;
}

export interface Layout {
  /** With an entry in each row, whichever way the sheet has them. */
  readonly grid: Grid;
  readonly header: Header;
}

/** Finds the header along the top or, where more fields stand there, down the side. */
export function layoutOf(grid: Grid, table: SheetTarget): Layout | undefined {
  if (grid.isRecords) {
    const header = headerOf(grid.rows[0], table);
    return nameColumnOf(header) === undefined ? undefined : { grid, header };
  }
  const across = findHeader(grid.rows, table);
  if (across && isClean(across)) return { grid, header: across };
  const turned = transposed(grid);
  const down = findHeader(turned.rows, table) ?? withEmptyCorner(withoutCorner(turned.rows), table);
  // One fighter may happen to be named like a field.
  const isDown = down && down.known > (across?.known ?? 0) && (down.known > 1 || down.labels.size <= 3);
  return isDown ? { grid: turned, header: down } : across && { grid, header: across };
}

/** The first row with a `name` column and a known field. Titles above it may hold the word too. */
function findHeader(rows: readonly Row[], table: SheetTarget): Header | undefined {
  const top = rows.slice(0, MOST_TITLE_ROWS);
  let best: Header | undefined;
  for (const [i, row] of top.entries()) {
    const single = headerOf(row, table);
    const nameColumn = nameColumnOf(single);
    if (nameColumn === undefined) continue;
    const [above, below] = [-1, 1].map((by) => (rows[i + by]?.number === row.number + by ? rows[i + by] : undefined));
    const under = below?.cells.get(nameColumn)?.text;
    if (below && (under === undefined || (single.known > 0 && under === row.cells.get(nameColumn)?.text))) {
      const double = headerOf(below, table, row, nameColumn);
      if (double.known > single.known) return double;
      if (under === undefined && holdsUnits(below, single)) return { ...single, row: { ...below, width: row.width } };
    }
    const header =
      above && !isClean(single) ? headerOf(row, table, withoutTitle(above, nameColumn), nameColumn) : single;
    if (header.known > 0) return header;
    best ??= header;
  }
  return best ?? withEmptyCorner(top, table);
}

function nameColumnOf({ labels }: Header): number | undefined {
  return [...labels].find(([, { column }]) => column === "name")?.[0];
}

/** Every label is understood, and no two are alike. */
function isClean({ labels }: Header): boolean {
  const columns = [...labels.values()].map(({ column }) => column);
  const paths = columns.filter(isField).map(({ path }) => path.join());
  return !columns.some(isUnknown) && new Set(paths).size === paths.length;
}

/** A row with no name, and only words such as `(points)` where the others have numbers. */
function holdsUnits({ cells }: Row, { labels }: Header): boolean {
  const texts = [...labels].flatMap(([index, { column }]) =>
    isField(column) && takesNumber(column.shape) ? (cells.get(index)?.text ?? []) : [],
  );
  return texts.length > 0 && !texts.some((text) => /^[+\u2212-]?d?[\d$]/.test(text));
}

/** A cell that reaches over the names is a title, and no heading of a few columns. */
function withoutTitle(row: Row, nameColumn: number): Row {
  return { ...row, cells: new Map([...row.cells].filter(([, cell]) => cell !== row.cells.get(nameColumn))) };
}

function headerOf(row: Row, table: SheetTarget, upper?: Row, nameColumn?: number): Header {
  const labels = new Map<number, Label>();
  const texts: (string | undefined)[] = [...row.cells.values()].map(({ text }) => text);
  const isUpperFirst = nameColumn !== undefined && upper?.cells.has(nameColumn);
  // A text file, or a heading that was not merged, has it only over the first of its columns.
  let heading: string | undefined;
  for (const index of [...new Set([...row.cells.keys(), ...(upper?.cells.keys() ?? [])])].sort((x, y) => x - y)) {
    const [over, own] = [upper?.cells.get(index), row.cells.get(index)?.text];
    if (over) heading = index === nameColumn ? undefined : over.text;
    let readings = [own ?? over?.text ?? ""];
    if (own !== undefined && heading !== undefined && heading !== own) {
      const isMerged = over && [-1, 1].some((by) => upper?.cells.get(index + by) === over);
      const both = `${heading}.${own}`;
      readings = over ? [both, own, ...(isUpperFirst || isMerged ? [heading] : [])] : [own, both];
    }
    const isRepeated = upper && texts.indexOf(own) !== texts.lastIndexOf(own);
    const text = isRepeated && heading ? `${heading}.${own}` : (own ?? readings[0]);
    labels.set(index, { text, readings, column: meaningOf(readings, table) });
  }
  return { row, labels, known: [...labels.values()].filter(({ column }) => isField(column)).length };
}

/** A table whose corner is empty, with fields along one edge and names along the other. */
function withEmptyCorner(rows: readonly Row[], table: SheetTarget): Header | undefined {
  for (const [i, row] of rows.entries()) {
    const [first] = row.cells.keys();
    const name = rows[i + 1]?.cells.get(first - 1);
    if (name === undefined || parseNumber(name.text) !== undefined) continue;
    const header = headerOf({ ...row, cells: new Map([[first - 1, { text: "name" }], ...row.cells]) }, table);
    if (header.known * 2 > row.cells.size) return header;
  }
  return undefined;
}

/** Over a list of fields, a word such as `Stat` heads that list, and says nothing of the names beside it. */
function withoutCorner([first, ...rest]: readonly Row[]): Row[] {
  return first ? [{ ...first, cells: new Map([...first.cells].slice(1)) }, ...rest.slice(0, 1)] : [];
}

export function transposed(grid: Grid): Grid {
  const columns: Map<number, Cell>[] = [];
  for (const { number, cells } of grid.rows) {
    for (const [column, cell] of cells) columns[column] = (columns[column] ?? new Map()).set(number - 1, cell);
  }
  return { ...grid, isTransposed: true, rows: columns.flatMap((cells, column) => ({ number: column + 1, cells })) };
}
