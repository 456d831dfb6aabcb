import { basename } from "node:path";
import { inputError } from "../../../text/mistake.js";
import { plainText } from "../../../text/typed-text.js";
import { hint, messageOf, ParseError, quoted, suggestion } from "../../../text/wording.js";
import { loosely } from "../../validate/scalars.js";
import type { Grid, Table } from "../grid.js";
import { findHeader } from "../header.js";
import { openArchive } from "./archive.js";
import { type Sheet, SheetCells } from "./sheet.js";
import { xlsxSheets } from "./xlsx.js";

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
  const sheets = await explained(file, async () => xlsxSheets(await openArchive(bytes)));
  const read = (sheet: Sheet): Promise<Grid> => {
    const source = `${file}#${sheet.name}`;
    return explained(source, async () => {
      const cells = new SheetCells();
      await sheet.fill(cells);
      return { source, rows: cells.rows() };
    });
  };

  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const chosen =
    sheets.find(({ name }) => name === named) ??
    (named ? sheets : visible).find(({ name }) => loosely(plainText(name)) === loosely(named || table.name));
  if (chosen) return read(chosen);
  const all = sheets.map(({ name }) => name);
  if (named) throw inputError(file, `has no sheet ${quoted(named)}; ${hint(named, all)}`);
  if (visible.length === 1) return read(visible[0]);

  const fitting = new Map<string, Grid>();
  for (const sheet of visible.length <= MOST_SEARCHED ? visible : []) {
    const grid = await read(sheet);
    const header = findHeader(grid.rows, table);
    // A sheet of another table may share a column or two with this one.
    if (header && header.known * 2 >= header.row.cells.size - 1) fitting.set(sheet.name, grid);
  }
  if (fitting.size === 1) return [...fitting.values()][0];
  const names = fitting.size > 0 ? [...fitting.keys()] : all;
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
