import type { ScaleOptions } from "@observablehq/plot";
import { LETTER_WIDTH, shortened } from "../../../output/page/browser/labels.js";
import { MEASURE_NAMES, withInterval } from "../../../results/phrases.js";
import { isDifference, isRate } from "../../../scenario/measures.js";
import { asAmount, asPercent, asPoints } from "../../../variants/browser/ticks.js";
import type { Span, SweepChart } from "../../../variants/chart-data.js";

export type ChartAxis = SweepChart["axes"][number];
export type ChartSeries = SweepChart["series"][number];

const LINE_HEIGHT = 15;
const MOST_TURNED_LETTERS = 22;

export function titleOf({ name, kind, measure }: ChartSeries): string {
  return kind === "figure" ? name : `${name}: ${MEASURE_NAMES[measure]}`;
}

export function tickFormatOf({ measure }: ChartSeries): (value: number) => string {
  return isDifference(measure) ? asPoints : isRate(measure) ? asPercent : asAmount;
}

export function spanText({ measure }: ChartSeries, [value, low, high]: Span): string {
  return withInterval(measure, { value, low, high });
}

/** The values to label, evenly spread, where there is no room for all. */
export function ticksOf(values: readonly string[], room: number, each = LINE_HEIGHT): string[] {
  return values.filter((_, i) => i % Math.ceil((values.length * each) / Math.max(each, room)) === 0);
}

/** An axis of named values along the bottom, `room` pixels long. Labels too long to stand side by side are turned. */
export function bottomAxis({ label, values }: ChartAxis, room: number): { x: ScaleOptions; marginBottom: number } {
  const letters = values.reduce((most, { length }) => Math.max(most, length), 1);
  const wanted = (letters + 1.5) * LETTER_WIDTH;
  const isTurned = letters > 5 && wanted * values.length > room;
  return {
    x: {
      label: shortened(label, Math.floor(room / LETTER_WIDTH)),
      domain: values,
      ticks: ticksOf(values, room, isTurned ? LINE_HEIGHT : wanted),
      ...(isTurned && { tickRotate: -90, tickFormat: (value: string) => shortened(value, MOST_TURNED_LETTERS) }),
    },
    marginBottom: isTurned ? 36 + LETTER_WIDTH * Math.min(letters, MOST_TURNED_LETTERS) : 44,
  };
}
