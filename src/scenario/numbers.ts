import { withPlainMinus } from "../engine/parse-formula.js";

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const MULTIPLES: Record<string, number> = { k: 3, m: 6, b: 9, g: 9, t: 12 };

export function parseNumber(typed: string): number | undefined {
  const text = withPlainMinus(typed).trim();
  return DECIMAL.test(text) && Number.isFinite(Number(text)) ? Number(text) + 0 : undefined;
}

/** Moves the decimal point without the rounding error of a multiplication. */
function shifted(value: number | undefined, places: number): number | undefined {
  return value === undefined ? undefined : Number((value * 10 ** places).toPrecision(15));
}

/** A count such as `100000`, `1e6`, `500k`, `2M` or `1_000_000`. */
export function parseCount(typed: string): number | undefined {
  const text = typed.trim().replace(/(?<=\d)[_,](?=\d{3}(?!\d))/g, "");
  const places = MULTIPLES[text.slice(-1).toLowerCase()];
  return places ? shifted(parseNumber(text.slice(0, -1)), places) : parseNumber(text);
}

/** `45%` as 0.45, or any plain number as itself. */
export function parsePercentOrNumber(typed: string): number | undefined {
  const text = typed.trim();
  return text.endsWith("%") ? shifted(parseNumber(text.slice(0, -1)), -2) : parseNumber(text);
}
