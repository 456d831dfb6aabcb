import type { CsvValue } from "../output/csv.js";
import { shellWord } from "../output/printed-commands.js";
import { type Estimate, halfWidth } from "../statistics/intervals.js";
import { parseAmount } from "../text/times.js";
import { grouped, listed, signed } from "../text/wording.js";

const MOST_NAMED = 6;
const MOST_DECIMALS = 6;

/** A difference of two rates in percentage points, with its sign. It is "0" only if it is exactly that. */
export function points(change: number, decimals = 1): string {
  return change === 0 ? "0" : signed(100 * change, decimals);
}

/** "+3.1 (+2.8 to +3.4)", with more decimals where one would hide the width. */
export function pointsWithInterval(estimate: Estimate): string {
  const { value, low, high } = estimate;
  if (low === 0 && high === 0) return "0";
  const decimals = Math.min(MOST_DECIMALS, Math.max(1, Math.ceil(-Math.log10(200 * halfWidth(estimate)))));
  return `${points(value, decimals)} (${points(low, decimals)} to ${points(high, decimals)})`;
}

/** "boxer, mystic and wrestler", or "12 opponents". */
export function fieldName(opponents: readonly string[]): string {
  return opponents.length > MOST_NAMED ? `${grouped(opponents.length)} opponents` : listed(opponents, MOST_NAMED);
}

/** Flags to paste into a shell. */
export function setFlags(set: readonly string[]): string {
  return set.map((text) => `--set ${shellWord(text)}`).join(" ");
}

/** The end of a sentence on what a search tried, if it left anything out. */
export function passedOver({ illegal, warned }: { readonly illegal: number; readonly warned: number }): string {
  const kinds = [
    illegal > 0 && `${grouped(illegal)} that ${illegal === 1 ? "is" : "are"} illegal`,
    warned > 0 && `${grouped(warned)} that would add a warning (--allow-warnings tries those)`,
  ].filter(Boolean);
  return kinds.length > 0 ? `, and passed over ${kinds.join(" and ")}` : "";
}

/** A varied value as a cell of a CSV file: a number if it is one, and a rate as a fraction. */
export function csvValue(value: string): CsvValue {
  return parseAmount(value) ?? value;
}
