import { INPUT_LIMITS } from "../../../limits.js";
import { type Cell, errorCell } from "../grid.js";
import type { Attributes, Scan } from "./archive.js";
import { type Address, DATE, numberCell, type Sheet, type SheetCells, textCell, UNCALCULATED } from "./sheet.js";

/** The numbers of Excel's own formats for dates and times. */
const DATE_FORMAT_ID = /^(?:1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]|7[1-9]|8[01])$/;

/** A `c` element: its attributes, and the text inside it. */
interface Stored {
  readonly attributes: Attributes;
  value?: string;
  isFormula?: boolean;
}

export async function xlsxSheets(scan: Scan): Promise<Sheet[]> {
  const elementsIn = async (path: string, ...names: string[]): Promise<Attributes[]> => {
    const found: Attributes[] = [];
    await scan(path, { open: (is, attributes) => names.includes(is) && found.push({ ...attributes, is }) });
    return found;
  };
  const links = await elementsIn("xl/_rels/workbook.xml.rels", "Relationship");
  const pathOf = (link?: Attributes): string => link?.Target.replace(/^\/|^/, (root) => (root ? "" : "xl/")) ?? "";
  const part = (type: string): string => pathOf(links.find(({ Type }) => Type.endsWith(type))) || `xl${type}.xml`;
  const book = await elementsIn("xl/workbook.xml", "sheet", "calcPr");
  // Scripts that write workbooks store 0 for every formula, and ask the spreadsheet to work them out on opening.
  const isUncalculated = book.some(({ fullCalcOnLoad }) => /^(?:1|true)$/.test(fullCalcOnLoad));

  const styles = await elementsIn(part("/styles"), "numFmt", "cellXfs", "xf");
  const codes = new Map(styles.map(({ numFmtId, formatCode }) => [formatCode && numFmtId, formatCode]));
  const formats = styles
    .slice(styles.findIndex(({ is }) => is === "cellXfs") + 1)
    .map(({ numFmtId }) => formatOf(numFmtId, codes.get(numFmtId)));
  const strings: string[] = [];
  // These are the words of every sheet, read or not.
  const scanWhole: Scan = (path, visitor) => scan(path, visitor, INPUT_LIMITS.workbookBytes);
  await scanValues(scanWhole, part("/sharedStrings"), "si", ({ value = "" }) => strings.push(value));

  const cellOf = ({ attributes: { t: type = "n", s: style }, value, isFormula }: Stored): Cell | undefined => {
    if (type === "e") return errorCell(value ?? "");
    const hasNoResult = value === undefined || (value === "" && type !== "str") || (value === "0" && isUncalculated);
    if (isFormula && hasNoResult) return UNCALCULATED;
    if (!value) return undefined;
    const format = formats.at(Number(style ?? 0));
    if (type === "d" || (type === "n" && format?.isDate)) return DATE;
    if (type === "n") return numberCell(value, format?.percentScale);
    return textCell(type === "s" ? strings[Number(value)] : type === "b" ? String(value === "1") : value);
  };
  return book.flatMap((sheet) => {
    const id = Object.entries(sheet).find(([key]) => /(?:^|:)id$/.test(key))?.[1];
    const path = pathOf(links.find(({ Id, Type }) => Id === id && Type.endsWith("/worksheet")));
    const fill = (cells: SheetCells): Promise<void> => {
      const merge = (element: string, { ref }: Attributes): unknown =>
        element === "mergeCell" && cells.merges.push(ref.split(":").map(addressOf));
      return scanValues(scan, path, "c", (stored) => cells.put(addressOf(stored.attributes.r), cellOf(stored)), merge);
    };
    return path ? [{ name: sheet.name, isHidden: (sheet.state ?? "visible") !== "visible", fill }] : [];
  });
}

/** Cells and shared strings keep their text in the same elements. `rPh` holds a guide to pronunciation. */
function scanValues(
  scan: Scan,
  path: string,
  holder: string,
  take: (stored: Stored) => void,
  other?: (element: string, attributes: Attributes) => void,
): Promise<void> {
  const open: string[] = [];
  let stored: Stored = { attributes: {} };
  const unescaped = (text: string): string =>
    text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return scan(path, {
    open(element, attributes) {
      open.push(element);
      if (element === holder) stored = { attributes };
      else if (element === "f") stored.isFormula = true;
      else if (element === "v" || element === "is") stored.value = "";
      else other?.(element, attributes);
    },
    text(text) {
      if (/^[vt]$/.test(open.at(-1) ?? "") && open.at(-2) !== "rPh")
        stored.value = (stored.value ?? "") + unescaped(text);
    },
    close: () => open.pop() === holder && take(stored),
  });
}

/** A date's format has its letters and no place for digits. A percent sign in quotes is shown, but multiplies nothing. */
function formatOf(id: string, code = /^(?:9|10)$/.test(id) ? "0%" : ""): { isDate: boolean; percentScale?: number } {
  const symbols = code.replace(/[\\_*].|"[^"]*"|\[(?![hms]+\])[^\]]*\]|(?<=s\]?)[.,]0+/gi, "");
  const showsDate = (part: string): boolean => /[dmyhs]/i.test(part) && !/[0#?%]|general|standard/i.test(part);
  return {
    isDate: DATE_FORMAT_ID.test(id) || symbols.split(";").some(showsDate),
    percentScale: symbols.includes("%") ? 100 : /(?<!_)%/.test(code) ? 1 : undefined,
  };
}

function addressOf(reference: string): Address {
  const [, letters, row] = /^([A-Z]+)(\d+)$/.exec(reference) ?? [];
  if (!letters) throw new Error("a cell has no address");
  return [Number(row), [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1];
}
