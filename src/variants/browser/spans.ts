import type { Span } from "../chart-data.js";

const CHARACTER_WIDTH = 6.8;

export function asPercent(rate: number): string {
  return `${Number((rate * 100).toFixed(1))}%`;
}

/** A difference of two rates, in percentage points. */
export function asPoints(change: number): string {
  return `${change > 0 ? "+" : ""}${Number((change * 100).toFixed(2))}`;
}

export function spanText([value, low, high]: Span, format: (figure: number) => string = asPercent): string {
  return `${format(value)} (${format(low)} to ${format(high)})`;
}

/** Room for the longest of an axis's labels, but no more than half the chart; a longer one is cut short. */
export function labelRoom(labels: readonly string[], width: number): { margin: number; cut(label: string): string } {
  const longest = labels.reduce((most, { length }) => Math.max(most, length), 1);
  const letters = Math.min(longest, Math.floor(width / 2 / CHARACTER_WIDTH));
  return {
    margin: 16 + letters * CHARACTER_WIDTH,
    cut: (label) => (label.length > letters ? `${label.slice(0, letters - 1)}\u2026` : label),
  };
}
