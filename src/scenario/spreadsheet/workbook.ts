import { basename } from "node:path";
import { readSheet } from "read-excel-file/universal";
import { INPUT_LIMITS } from "../../limits.js";
import { inputError } from "../../text/mistake.js";
import { plainText } from "../../text/typed-text.js";
import { messageOf, ParseError, quoted, suggestion } from "../../text/wording.js";
import { loosely } from "../validate/scalars.js";
import type { Cell, Grid, Row, Table } from "./grid.js";
import { findHeader } from "./header.js";
import {
  type Address,
  awaitsCalculation,
  type Sheet,
  type Survey,
  sheetsIn,
  surveyOf,
  unpack,
} from "./workbook-parts.js";

/** How a password-protected workbook starts, and one in the format before .xlsx. */
const COMPOUND_FILE = "d0cf11e0";
/** With more sheets than this, the one to read must be named. */
const MOST_SEARCHED = 8;

/** The sheet of that name; else the one named after the table; else the only one that has the table's header. */
export async function readWorkbook(
  bytes: Buffer,
  file: string,
  named: string | undefined,
  table: Table,
): Promise<Grid> {
  if (bytes.toString("hex", 0, 4) === COMPOUND_FILE) {
    throw inputError(file, "has a password, or is in the old .xls format; save it as .xlsx with no password");
  }
  const parts = await explained(file, () => unpack(bytes));
  const sheets = await explained(file, () => sheetsIn(parts));
  const read = (sheet: Sheet): Promise<Grid> => {
    const source = `${file}#${sheet.name}`;
    return explained(source, async () => {
      const survey = surveyOf(sheet, awaitsCalculation(parts));
      return { source, rows: rowsOf(await readSheet(new Uint8Array(bytes).buffer, sheet.name), survey) };
    });
  };

  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const chosen =
    sheets.find(({ name }) => name === named) ??
    (named ? sheets : visible).find(({ name }) => loosely(plainText(name)) === loosely(named || table.name));
  if (chosen) return read(chosen);
  if (named)
    throw inputError(
      file,
      `has no sheet ${quoted(named)}; ${suggestion(
        named,
        sheets.map(({ name }) => name),
      )}`,
    );
  if (visible.length === 1) return read(visible[0]);

  const fitting: [Sheet, Grid][] = [];
  for (const sheet of visible.length <= MOST_SEARCHED ? visible : []) {
    const grid = await read(sheet);
    const header = findHeader(grid.rows, table);
    // A sheet of another table may share a column or two with this one.
    if (header && header.known * 2 >= header.row.cells.size - 1) fitting.push([sheet, grid]);
  }
  if (fitting.length === 1) return fitting[0][1];
  const names = (fitting.length > 0 ? fitting.map(([sheet]) => sheet) : sheets).map(({ name }) => name);
  throw inputError(
    file,
    `name the sheet that holds the ${table.name}, as in ${basename(file)}#${names[0]}; ${suggestion("", names)}`,
  );
}

/** The packages that read archives and XML throw errors of many kinds, in words that are not for designers. */
async function explained<Result>(source: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ParseError) throw inputError(source, error.message);
    throw inputError(source, `is damaged, or is not an .xlsx workbook (${messageOf(error).split("\n")[0]})`);
  }
}

function cellOf(value: unknown): Cell | undefined {
  if (value instanceof Date) {
    const fault = "the cell holds a date; format the column as text, and type the value again";
    return { text: value.toJSON() ?? "date", fault };
  }
  if (typeof value === "number") {
    // A spreadsheet shows 15 digits, and so hides the rounding error of its formulas.
    const number = Number(value.toPrecision(15));
    return { text: String(number), number };
  }
  const text = plainText(String(value ?? ""))
    .replace(/\r\n?/g, "\n")
    .trim();
  return text === "" ? undefined : { text };
}

function rowsOf(values: readonly (readonly unknown[])[], { faults, merges }: Survey): Row[] {
  const rows = new Map<number, Map<number, Cell>>();
  const put = ([row, column]: Address, cell: Cell | undefined): void => {
    if (cell) rows.set(row, (rows.get(row) ?? new Map()).set(column, cell));
  };
  for (const [index, row] of values.entries()) {
    for (const [column, value] of row.entries()) if (value !== null) put([index + 1, column], cellOf(value));
  }
  for (const { at, fault } of faults) put(at, { text: "#", fault });

  // A merge may run to the sheet's edge, and counts only as far as the values do.
  const [height, width] = [values.length, values[0]?.length ?? 0];
  let covered = 0;
  for (const [[top, left], [bottom, right]] of merges) {
    const cell = rows.get(top)?.get(left);
    for (let row = top; cell && row <= Math.min(bottom, height); row++) {
      for (let column = left; column <= Math.min(right, width - 1); column++) put([row, column], cell);
      covered += Math.max(1, Math.min(right, width - 1) - left + 1);
      if (covered > INPUT_LIMITS.sheetCells) throw new Error("its merged cells overlap");
    }
  }
  const inOrder = <Item>(map: Map<number, Item>): [number, Item][] => [...map].sort(([x], [y]) => x - y);
  return inOrder(rows).map(([number, cells]) => ({ number, cells: new Map(inOrder(cells)) }));
}
