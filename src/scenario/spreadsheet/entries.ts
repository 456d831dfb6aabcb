import { LIMITS } from "../../limits.js";
import { InputError, type Mistake, mistakeAt, type Place, stopIfSwamped } from "../../text/mistake.js";
import type { Path } from "../../text/path.js";
import { formatPath } from "../../text/path.js";
import { grouped, ParseError, quoted } from "../../text/wording.js";
import { childOf, isMap, type Node } from "../../text/yaml/node.js";
import { type DecimalMark, decimalMarkOf, readCell, takesNumber } from "./cells.js";
import { cellPlace, columnLetters, type Grid, type Row, type Table } from "./grid.js";
import { type Column, columnOf, isField, loneColumn } from "./header.js";

const SUMMARY = /^(?:(?:grand |sub)?totals?|sum|average|avg|mean|median)\W*$/i;

/** A value that several columns build up. Numbers as its keys make it a list. */
type Branch = Map<string | number, Branch | Node>;

/** The rows under `header`, as the map of named entries that YAML would give. */
export function entriesOf(grid: Grid, header: Row, table: Table, mistakes: Mistake[]): Node {
  const report = (row: Row, column: number, path: Path, message: string): void => {
    mistakes.push(mistakeAt(cellPlace(grid.source, row.number, column), path, message));
    stopIfSwamped(mistakes);
  };
  const columns = columnsOf(header, table, (column, message) => report(header, column, [], message));
  const nameColumn = [...columns].find(([, column]) => column === "name")?.[0] ?? 0;
  const rows = grid.rows.filter((row) => row.number > header.number && !isHeading(row, header));
  const decimalMark = decimalMarkIn(rows, columns, grid);
  const isRagged = new Set(rows.map((row) => row.width)).size > 1;
  const lone = loneColumn(table);
  const entries = new Map<string, Node>();

  for (const row of rows) {
    const filled = [...row.cells].filter(([column]) => columns.get(column) !== "notes");
    if (filled.length === 0) continue;
    const stray = filled.find(([column]) => !columns.has(column));
    if (stray || (isRagged && (row.width ?? 0) > (header.width ?? 0))) {
      const problem = stray
        ? `${quoted(stray[1].text)} is in a column with no header`
        : "the row is longer than the header";
      const advice = grid.delimiter ? `; a cell that holds ${quoted(grid.delimiter)} needs quotes around it` : "";
      report(row, stray?.[0] ?? header.width ?? 0, [], problem + advice);
    }
    const { text: name = "", fault } = row.cells.get(nameColumn) ?? {};
    const first = entries.get(name)?.place.line;
    if (fault || name === "" || first !== undefined) {
      const duplicate = `duplicate name ${quoted(name)} (first in row ${first}); rename or remove one`;
      report(row, nameColumn, [table.name], fault ?? (name === "" ? "the row has no name" : duplicate));
      continue;
    }

    if (row === rows.at(-1) && SUMMARY.test(name)) {
      report(
        row,
        nameColumn,
        [table.name],
        `${quoted(name)} looks like a row of totals; remove it, or if it is a name, move it up`,
      );
      continue;
    }

    if (table.name === "archetypes" && entries.size === LIMITS.archetypes) {
      const message = `there are more than the limit of ${grouped(LIMITS.archetypes)} archetypes`;
      throw new InputError([mistakeAt(cellPlace(grid.source, row.number, nameColumn), [], message)]);
    }

    const branch: Branch = new Map();
    for (const [column, cell] of filled) {
      const field = columns.get(column);
      if (field === undefined || !isField(field)) continue;
      try {
        const place = cellPlace(grid.source, row.number, column);
        put(branch, field.path, readCell(cell, field, { place, table, decimalMark }));
      } catch (error) {
        if (!(error instanceof ParseError)) throw error;
        // A header's number is not the item's index, so the path stops short of it.
        const end = field.path.findIndex((step) => typeof step === "number");
        report(
          row,
          column,
          [table.name, name, ...field.path.slice(lone ? 1 : 0, end < 0 ? undefined : end)],
          error.message,
        );
      }
    }
    const place = cellPlace(grid.source, row.number, nameColumn);
    const entry = finished(branch, place);
    entries.set(name, lone === undefined ? entry : (childOf(entry, lone) ?? { place, value: new Map(), text: "" }));
  }
  return { place: cellPlace(grid.source, header.number, nameColumn), value: entries };
}

function columnsOf(header: Row, table: Table, report: (column: number, message: string) => void): Map<number, Column> {
  const columns = new Map<number, Column>();
  const taken = new Map<string, number>();
  for (const [index, { text }] of header.cells) {
    let column = columnOf(text, table);
    const key = isField(column) ? formatPath(column.path) : column === "name" ? "" : undefined;
    if (key !== undefined && taken.has(key)) {
      column = {
        problem: `duplicate column ${quoted(text)} (first in column ${columnLetters(taken.get(key) ?? 0)}); remove one`,
      };
      report(index, column.problem);
    } else if (key !== undefined) taken.set(key, index);
    else if (typeof column === "object" && !isField(column))
      report(index, `unknown column ${quoted(text)}; ${column.problem}${keeping(column)}`);
    columns.set(index, column);
  }
  return columns;
}

function keeping({ problem }: { readonly problem: string }): string {
  return problem.endsWith("?") ? "" : '; a column headed "notes" is ignored';
}

/** The header again, or one merged cell across the table. */
function isHeading({ cells }: Row, header: Row): boolean {
  if (cells.size < 2) return false;
  return new Set(cells.values()).size === 1 || [...cells].every(([i, { text }]) => text === header.cells.get(i)?.text);
}

function decimalMarkIn(rows: readonly Row[], columns: ReadonlyMap<number, Column>, { delimiter }: Grid): DecimalMark {
  const marks = new Set<DecimalMark>();
  for (const [index, column] of columns) {
    if (!isField(column) || !takesNumber(column.shape)) continue;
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

function put(branch: Branch, [step, ...rest]: Path, node: Node): void {
  const found = branch.get(step);
  if (found === undefined && rest.length === 0) {
    branch.set(step, node);
    return;
  }
  const held = found === undefined || found instanceof Map ? found : found.value;
  const adds =
    rest.length > 0
      ? [[rest, node] as const]
      : isMap(node.value)
        ? [...node.value].map(([key, field]) => [[key], field] as const)
        : [];
  if (adds.length === 0 || !(held === undefined || held instanceof Map)) {
    throw new ParseError("another column of the row gives this too; empty one of them");
  }
  const inner: Branch = new Map(held);
  branch.set(step, inner);
  for (const [path, field] of adds) put(inner, path, field);
}

function finished(branch: Branch | Node, around?: Place): Node {
  if (!(branch instanceof Map)) return branch;
  const parts = [...branch].map(([key, part]) => [key, finished(part)] as const);
  const place = around ?? parts[0][1].place;
  if (typeof parts[0]?.[0] !== "number")
    return { place, value: new Map(parts.map(([key, part]) => [String(key), part])) };
  return { place, value: parts.sort(([x], [y]) => Number(x) - Number(y)).map(([, part]) => part) };
}
