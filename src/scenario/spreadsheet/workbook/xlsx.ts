import { INPUT_LIMITS } from "../../../limits.js";
import { type Cell, errorCell } from "../grid.js";
import type { Scan } from "./archive.js";
import { type Address, DATE, numberCell, type Sheet, type SheetCells, textCell, UNCALCULATED } from "./sheet.js";
import { formatsIn } from "./xlsx-formats.js";
import { elementsIn, isExtension, type Relationship, relationshipsOf } from "./xlsx-parts.js";
import type { Attributes, Visitor } from "./xml.js";

const TRUE = /^\s*(?:1|true)\s*$/i;

/** What a cell or a shared string holds. */
interface Stored {
  readonly attributes: Attributes;
  /** Its `v`, which its type gives a meaning. */
  value?: string;
  /** All of its `t`s, of which rich text has one for each run. */
  text?: string;
  isFormula?: boolean;
}

export async function xlsxSheets(scan: Scan): Promise<Sheet[]> {
  const pathOf = (links: readonly Relationship[], wanted: string): string | undefined =>
    links.find(({ type }) => type === wanted)?.path;
  const book = pathOf(await relationshipsOf(scan), "officedocument") ?? "xl/workbook.xml";
  const links = await relationshipsOf(scan, book);
  // Scripts that write workbooks store 0 for every formula, and ask the spreadsheet to work them out on opening.
  const isUncalculated = (await elementsIn(scan, book, "calcPr")).some(({ fullCalcOnLoad = "" }) =>
    TRUE.test(fullCalcOnLoad),
  );
  const formats = await formatsIn(scan, pathOf(links, "styles") ?? "xl/styles.xml");
  const strings: string[] = [];
  const gatherStrings = valueVisitor("si", ({ text = "" }) => strings.push(text));
  // These are the words of every sheet, read or not.
  await scan(pathOf(links, "sharedstrings") ?? "xl/sharedStrings.xml", gatherStrings, INPUT_LIMITS.workbookBytes);

  const cellOf = ({ attributes: { t: type = "n", s: style }, value, text, isFormula }: Stored): Cell | undefined => {
    if (type === "e") return errorCell(value ?? "");
    if (text !== undefined && (type === "inlineStr" || !value)) return textCell(text);
    const hasNoResult = value === undefined || (value === "" && type !== "str") || (value === "0" && isUncalculated);
    if (isFormula && hasNoResult) return UNCALCULATED;
    if (!value) return undefined;
    const format = formats.at(Number(style ?? 0));
    if (type === "d" || (type === "n" && format?.isDate)) return DATE;
    if (type === "n") return numberCell(value, format?.percentScale);
    const shown = type === "s" ? strings[Number(value)] : type === "b" ? String(TRUE.test(value)) : value;
    if (shown === undefined) throw new Error("a cell's text is missing");
    return textCell(shown);
  };
  return (await elementsIn(scan, book, "sheet")).flatMap(({ name = "", state = "visible", "r:id": id }) => {
    const link = links.find((each) => each.id === id && each.type === "worksheet");
    if (link === undefined) return [];
    const fill = async (cells: SheetCells): Promise<void> => {
      if (!(await scan(link.path, sheetVisitor(cells, cellOf)))) throw new Error(`${link.path} is missing`);
    };
    return [{ name: unescaped(name), isHidden: state !== "visible", fill }];
  });
}

/** A row or a cell that does not say where it is comes next after the one before. */
function sheetVisitor(cells: SheetCells, cellOf: (stored: Stored) => Cell | undefined): Visitor {
  let [row, column] = [0, -1];
  const put = (stored: Stored): void => {
    [row, column] = stored.attributes.r ? addressOf(stored.attributes.r) : [row, column + 1];
    if (!(row >= 1)) throw new Error("a row has no number");
    cells.put([row, column], cellOf(stored));
  };
  return valueVisitor("c", put, (element, { r, ref = "" }) => {
    if (element === "row") [row, column] = [r ? Number(r) : row + 1, -1];
    else if (element === "mergeCell") cells.merges.push(ref.split(":").map(addressOf));
  });
}

/** Cells and shared strings keep their text in the same elements. `rPh` holds a guide to pronunciation. */
function valueVisitor(holder: string, take: (stored: Stored) => void, other?: Visitor["open"]): Visitor {
  let stored: Stored = { attributes: {} };
  let pieces = "";
  return {
    skips: (element) => element === "rPh" || isExtension(element),
    open(element, attributes) {
      pieces = "";
      if (element === holder) stored = { attributes };
      else if (element === "f") stored.isFormula = true;
      else other?.(element, attributes);
    },
    text(piece) {
      pieces += piece;
    },
    close(element) {
      if (element === "v") stored.value = unescaped(pieces).trim();
      else if (element === "t") stored.text = (stored.text ?? "") + unescaped(pieces);
      else if (element === holder) take(stored);
    },
  };
}

/** `_x000D_` stands for a character that XML cannot hold. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

function addressOf(reference: string): Address {
  const [, letters, row] = /^\$?([A-Z]+)\$?(\d+)$/.exec(reference.toUpperCase()) ?? [];
  if (!letters) throw new Error(`a cell has the address "${reference}"`);
  return [Number(row), [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1];
}
