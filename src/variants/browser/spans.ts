import type { Span } from "../chart-data.js";

export function asPercent(rate: number): string {
  return `${Number((rate * 100).toFixed(1))}%`;
}

export function asAmount(value: number): string {
  return String(Number(value.toFixed(2)));
}

/** A difference of two rates, in percentage points. */
export function asPoints(change: number): string {
  return `${change > 0 ? "+" : ""}${Number((change * 100).toFixed(2))}`;
}

export function spanText([value, low, high]: Span, format: (figure: number) => string = asPercent): string {
  return `${format(value)} (${format(low)} to ${format(high)})`;
}
