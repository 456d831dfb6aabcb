import { basename } from "node:path";
import { inputError } from "../../../text/mistake.js";
import { plainText } from "../../../text/typed-text.js";
import { hint, messageOf, ParseError, quoted, suggestion } from "../../../text/wording.js";
import { loosely } from "../../validate/scalars.js";
import type { Grid, SheetTarget } from "../grid.js";
import { isField } from "../header.js";
import { layoutOf } from "../layout.js";
import { openArchive } from "./archive.js";
import { odsSheets } from "./ods.js";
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
  table: SheetTarget,
): Promise<Grid> {
  if (bytes.toString("hex", 0, 4) === COMPOUND_FILE) {
    throw inputError(file, "has a password, or is in the old .xls format; save it as .xlsx with no password");
  }
  const isOds = /\.ods$/i.test(file);
  const explained = async <Result>(source: string, work: () => Promise<Result>): Promise<Result> => {
    try {
      return await work();
    } catch (error) {
      if (error instanceof ParseError) throw inputError(source, error.message);
      // The packages that read archives and XML throw errors of many kinds, in words that are not for designers.
      const cause = messageOf(error).split("\n")[0];
      throw inputError(source, `is damaged, or is not an ${isOds ? ".ods" : ".xlsx"} workbook (${cause})`);
    }
  };
  const sheets = await explained(file, async () => {
    const found = await (isOds ? odsSheets : xlsxSheets)(await openArchive(bytes));
    if (found.length === 0) throw new Error("it has no sheets");
    return found;
  });
  const read = (sheet: Sheet): Promise<Grid> => {
    const source = `${file}#${sheet.name}`;
    const advice = `write ${basename(source)} to settle it`;
    const choice =
      named || sheets.length === 1 ? undefined : `read the sheet ${quoted(sheet.name)} of ${sheets.length} (${advice})`;
    return explained(source, async () => ({ source, choice, ...(await cellsOf(sheet)) }));
  };

  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const chosen =
    sheets.find(({ name }) => name === named) ??
    (named ? sheets : visible).find(({ name }) => loosely(plainText(name)) === loosely(named || table.name));
  if (chosen) return read(chosen);
  const all = sheets.map(({ name }) => name);
  if (named) throw inputError(file, `has no sheet ${quoted(named)}; ${hint(named, all)}`);
  if (visible.length === 1) return read(visible[0]);

  const found: { name: string; grid: Grid; fit: number }[] = [];
  for (const sheet of visible.length <= MOST_SEARCHED ? visible : []) {
    const grid = await read(sheet);
    const fit = fitOf(grid, table);
    // A sheet of another table may share a column or two with this one.
    if (fit >= 0 && table.others.every((other) => fitOf(grid, other) <= fit))
      found.push({ name: sheet.name, grid, fit });
  }
  const fitting = found.some(({ fit }) => fit > 0) ? found.filter(({ fit }) => fit > 0) : found;
  if (fitting.length === 1) return fitting[0].grid;
  const names = fitting.length > 0 ? fitting.map(({ name }) => name) : all;
  const example = `${basename(file)}#${names[0]}`;
  throw inputError(file, `name the sheet that holds the ${table.name}, as in ${example}; ${suggestion("", names)}`);
}

/** A sheet that is over a limit is read as far as that, which is enough to tell whether it is the one. */
async function cellsOf(sheet: Sheet): Promise<Pick<Grid, "rows" | "excess">> {
  const cells = new SheetCells();
  try {
    await sheet.fill(cells);
    return { rows: cells.rows() };
  } catch (error) {
    if (error instanceof ParseError) return { rows: cells.rows(), excess: error.message };
    throw error;
  }
}

/** How many of the table's fields a sheet has, or -1 if it has no names. Any list may have a description. */
function fitOf(grid: Grid, table: SheetTarget): number {
  const labels = layoutOf(grid, table)?.header.labels.values();
  return labels ? [...labels].filter(({ column }) => isField(column) && column.path[0] !== "description").length : -1;
}
