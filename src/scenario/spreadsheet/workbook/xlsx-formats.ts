import type { Scan } from "./archive.js";
import { elementsIn } from "./xlsx-parts.js";

/** The numbers of Excel's own formats for dates and times. */
const DATE_FORMAT_ID = /^(?:1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]|7[1-9]|8[01])$/;
const PERCENT_FORMAT_ID = /^(?:9|10|6[78])$/;

/** How a cell shows its number. */
export interface Format {
  readonly isDate: boolean;
  readonly percentScale?: number;
}

/** The format of each of the styles that cells name by number. */
export async function formatsIn(scan: Scan, path: string): Promise<Format[]> {
  // Conditional formats (`dxfs`) may use the same numbers for other codes.
  const written = await elementsIn(scan, path, "numFmt", "dxfs");
  const codes = new Map(written.map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  return (await elementsIn(scan, path, "xf", "cellStyleXfs")).map(({ numFmtId: id = "0" }) =>
    formatOf(codes.get(id) ?? (DATE_FORMAT_ID.test(id) ? "d/m/y" : PERCENT_FORMAT_ID.test(id) ? "0%" : "")),
  );
}

/** A date's format has its letters and no place for digits. A percent sign in quotes is shown, but multiplies nothing. */
function formatOf(code: string): Format {
  const symbols = code.replace(/[\\_*].|"[^"]*"|\[(?![hms]+\])[^\]]*\]|(?<=s\]?)[.,]0+/gi, "");
  const showsDate = (part: string): boolean => /[dmyhs]/i.test(part) && !/[0#?%]|general|standard/i.test(part);
  return {
    isDate: symbols.split(";").some(showsDate),
    percentScale: symbols.includes("%") ? 100 : /(?<!_)%/.test(code) ? 1 : undefined,
  };
}
