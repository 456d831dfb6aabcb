import type { Cell } from "../output/csv.js";
import { shellWord } from "../output/printed-commands.js";
import type { Estimate } from "../statistics/intervals.js";
import { parsePercentOrNumber } from "../text/numbers.js";
import { grouped, listed } from "../text/wording.js";

const MOST_NAMED = 6;

/** A difference of two rates in percentage points, with its sign. It is "0" only if it is exactly that. */
export function points(change: number): string {
  return change === 0 ? "0" : `${change > 0 ? "+" : "-"}${Math.abs(change * 100).toFixed(1)}`;
}

/** "+3.1 (+2.8 to +3.4)". */
export function pointsWithInterval({ value, low, high }: Estimate): string {
  return low === 0 && high === 0 ? "0" : `${points(value)} (${points(low)} to ${points(high)})`;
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
export function valueCell(value: string): Cell {
  return parsePercentOrNumber(value) ?? value;
}
