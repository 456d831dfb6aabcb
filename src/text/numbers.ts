import { inPlainSymbols, plainText } from "./typed-text.js";

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** Digits in threes with one kind of mark between them, and perhaps decimals after another. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([ _,.'\u2019])\d{3}(?:\2\d{3}){0,5})(?:(?!\2)[.,](\d+))?$/;
const MULTIPLES: Record<string, number> = { k: 3, m: 6, b: 9, g: 9, t: 12 };

/** `1,500` and `1.500` are each 1500 in some countries and 1.5 in others. */
export interface Readings {
  readonly mark: string;
  readonly small: number;
  readonly large: number;
}

export function readingsOf(text: string): Readings | undefined {
  const [, whole, mark, part] = /^([+-]?[1-9]\d{0,2})([.,])(\d{3})$/.exec(inPlainSymbols(text)) ?? [];
  return whole === undefined ? undefined : { mark, small: Number(`${whole}.${part}`), large: Number(whole + part) };
}

/** A number with a decimal point or comma, and any thousands separator. `1.500` is 1.5, and `1,500` is not read. */
export function parseNumber(typed: string): number | undefined {
  let text = inPlainSymbols(plainText(typed)).trim();
  if (!DECIMAL.test(text) && !readingsOf(text)) {
    const [, whole, mark, part = ""] = GROUPED.exec(text) ?? [];
    text = whole ? `${whole.replaceAll(mark, "")}.${part}` : text.replace(/(?<=\d),(?=\d)/, ".");
  }
  return DECIMAL.test(text) && Number.isFinite(Number(text)) ? Number(text) + 0 : undefined;
}

/** A wargame's roll of `3+`, or a distance such as `6"` or `30 ft.`, as its number. */
export function withoutMark(text: string): string {
  return text.replace(/(?<=\d) ?(?:\+{1,2}|["\u201d\u2033]|''|ft\.?)$/, "");
}

/** Moves the decimal point without the rounding error of a multiplication. */
function shifted(value: number | undefined, places: number): number | undefined {
  return value === undefined ? undefined : Number((value * 10 ** places).toPrecision(15));
}

/** A count such as `100000`, `100,000`, `1e6`, `500k` or `2M`. `100.000` could be either of two, and is not read. */
export function parseCount(typed: string): number | undefined {
  const text = typed.trim();
  const places = MULTIPLES[text.slice(-1).toLowerCase()];
  if (places) return shifted(parseNumber(text.slice(0, -1)), places);
  const readings = readingsOf(text);
  if (readings) return readings.mark === "," ? readings.large : undefined;
  return parseNumber(text);
}

/** `45%` as 0.45, or any plain number as itself. */
export function parsePercentOrNumber(typed: string): number | undefined {
  const text = typed.trim();
  return text.endsWith("%") ? shifted(parseNumber(text.slice(0, -1)), -2) : parseNumber(text);
}

export function eitherReading(text: string, { small, large }: Readings): string {
  return `"${text}" could be ${small} or ${large}; write the one that you mean`;
}
