import { INPUT_LIMITS } from "../../../limits.js";
import { ParseError } from "../../../text/wording.js";
import { type Cell, errorCell, isErrorValue } from "../grid.js";
import type { Attributes, Scan } from "./archive.js";
import { DATE, numberCell, type Sheet, type SheetCells, textCell, UNCALCULATED } from "./sheet.js";

/** Comments and drawings lie inside a cell, and have paragraphs of their own. */
const ASIDES = ["annotation", "frame", "custom-shape", "shapes"];
const MOST_SPACES = 100;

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
      if (element === "encryption-data") throw new ParseError("has a password; save it with none");
    },
  });
  const sheets: Sheet[] = [];
  const hiddenStyles = new Set<string>();
  let runs: Run[] = [];
  let [style, row, rows, column, asides] = ["", 1, 1, 0, 0];
  let stored: Attributes = {};
  let [paragraphs, isInParagraph] = [[] as string[], false];
  const text = (found: string): void => {
    if (isInParagraph && asides === 0) paragraphs[paragraphs.length - 1] += found;
  };

  const open = (element: string, attributes: Attributes): void => {
    if (ASIDES.includes(element)) asides++;
    if (asides > 0) return;
    if (element === "style") style = attributes["style:name"];
    else if (element === "table-properties" && attributes["table:display"] === "false") hiddenStyles.add(style);
    else if (element === "table") {
      const own: Run[] = [];
      [runs, row] = [own, 1];
      const isHidden = hiddenStyles.has(attributes["table:style-name"]);
      sheets.push({ name: attributes["table:name"] ?? "", isHidden, fill: async (cells) => fill(own, cells) });
    } else if (element === "table-row") [rows, column] = [countIn(attributes, "rows-repeated"), 0];
    else if (element.endsWith("table-cell")) [stored, paragraphs] = [attributes, []];
    else if (element === "p") isInParagraph = paragraphs.push("") > 0;
    else if (element === "s") text(" ".repeat(Math.min(Number(attributes["text:c"] ?? 1), MOST_SPACES)));
    else if (element === "line-break" || element === "tab") text(element === "tab" ? "\t" : "\n");
  };
  const close = (element: string): void => {
    if (ASIDES.includes(element)) asides--;
    if (asides > 0) return;
    if (element === "p") isInParagraph = false;
    else if (element === "table-row") row += rows;
    else if (element.endsWith("table-cell")) {
      const cell = element === "table-cell" ? cellOf(stored, paragraphs) : undefined;
      if (cell) runs.push({ row, column, rows, attributes: stored, cell });
      column += countIn(stored, "columns-repeated");
    }
  };
  await scan("content.xml", { open, text, close }, INPUT_LIMITS.workbookBytes);
  return sheets;
}

function countIn(attributes: Attributes, what: string): number {
  return Math.max(1, Number(attributes[`table:number-${what}`]) || 1);
}

function cellOf(attributes: Attributes, paragraphs: readonly string[]): Cell | undefined {
  const shown = paragraphs.join("\n");
  const { "office:value-type": type, "office:value": value, "table:formula": formula } = attributes;
  if (attributes["calcext:value-type"] === "error" || (formula && isErrorValue(shown))) return errorCell(shown);
  if (type === "date" || type === "time") return DATE;
  if (type === "boolean") return textCell(attributes["office:boolean-value"] ?? shown);
  if (type !== "string" && value !== undefined)
    return numberCell(value, type === "percentage" ? 100 : shown.endsWith("%") ? 1 : undefined);
  // A formula whose result is empty text has an empty paragraph, and one never worked out has none.
  return formula && !type && paragraphs.length === 0 ? UNCALCULATED : textCell(shown);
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
