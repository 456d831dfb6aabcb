import { INPUT_LIMITS } from "../../../limits.js";
import { ParseError } from "../../../text/wording.js";
import type { Cell } from "../grid.js";
import type { Scan } from "./archive.js";
import { OdsCell } from "./ods-cell.js";
import type { Sheet, SheetCells } from "./sheet.js";
import type { Attributes } from "./xml.js";

/** Comments, drawings, notes, guides to pronunciation and labels of lists have text that is not their cell's. */
const ASIDE = /^(?:office:annotation|draw:.*|text:(?:note|ruby-text|number)|table:(?:shapes|dde-links))$/;
const CELL = /^table:(?:covered-)?table-cell$/;

/** A cell with a value. The format writes one for a run of equal cells, and one row for a run of equal rows. */
interface Run {
  readonly row: number;
  readonly column: number;
  readonly rows: number;
  readonly attributes: Attributes;
  readonly cell: Cell;
}

/** The sheets of an OpenDocument spreadsheet, which are all in one part. */
export async function odsSheets(scan: Scan): Promise<Sheet[]> {
  await scan("META-INF/manifest.xml", {
    open(element) {
      if (element === "manifest:encryption-data") throw new ParseError("has a password; save it with none");
    },
  });
  const sheets: Sheet[] = [];
  const hiddenStyles = new Set<string>();
  let runs: Run[] = [];
  let [style, row, rows, column] = ["", 1, 1, 0];
  let current: OdsCell | undefined;

  const skips = (element: string): boolean => ASIDE.test(element) || (element === "table:table" && !!current);
  const open = (element: string, attributes: Attributes): void => {
    if (current) current.open(element, attributes);
    else if (CELL.test(element)) current = new OdsCell(attributes);
    else if (element === "table:table-row") [rows, column] = [countIn(attributes, "rows-repeated"), 0];
    else if (element === "style:style") style = attributes["style:name"] ?? "";
    else if (element === "style:table-properties" && attributes["table:display"] === "false") hiddenStyles.add(style);
    else if (element === "table:table") {
      const own: Run[] = [];
      [runs, row] = [own, 1];
      const { "table:name": name = "", "table:style-name": styleName } = attributes;
      const isHidden = styleName !== undefined && hiddenStyles.has(styleName);
      sheets.push({ name, isHidden, fill: async (cells) => fill(own, cells) });
    }
  };
  const close = (element: string): void => {
    if (element === "table:table-row") row += rows;
    else if (current && CELL.test(element)) {
      const { attributes } = current;
      const cell = element === "table:table-cell" ? current.value() : undefined;
      if (cell) runs.push({ row, column, rows, attributes, cell });
      column += countIn(attributes, "columns-repeated");
      current = undefined;
    } else current?.close(element);
  };
  await scan("content.xml", { skips, open, text: (piece) => current?.text(piece), close }, INPUT_LIMITS.workbookBytes);
  return sheets;
}

function countIn(attributes: Attributes, what: string): number {
  return Math.max(1, Number(attributes[`table:number-${what}`]) || 1);
}

function fill(runs: readonly Run[], cells: SheetCells): void {
  for (const { row, column, rows, attributes, cell } of runs) {
    const [height, width] = [countIn(attributes, "rows-spanned"), countIn(attributes, "columns-spanned")];
    const columns = countIn(attributes, "columns-repeated");
    for (let down = row; down < row + rows; down++) {
      // Each is a copy, since one object in several places is a merged cell.
      for (let across = column; across < column + columns; across++) cells.put([down, across], { ...cell });
      if (height * width > 1)
        cells.merges.push([
          [down, column],
          [down + height - 1, column + width - 1],
        ]);
    }
  }
}
