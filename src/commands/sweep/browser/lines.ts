import { areaY, dot, lineY, type PlotOptions, ruleX, ruleY, text } from "@observablehq/plot";
import { LETTER_WIDTH, shortened } from "../../../output/page/browser/labels.js";
import { TIP } from "../../../output/page/browser/tips.js";
import { SERIES_COLORS } from "../../../output/page/colors.js";
import { MEASURE_NAMES } from "../../../results/phrases.js";
import { parseAmount } from "../../../text/times.js";
import type { Span, SweepChart } from "../../../variants/chart-data.js";
import { bottomAxis, type ChartAxis, type ChartSeries, spanText, tickFormatOf } from "./axis.js";

const MOST_DOTS = 40;
const MOST_NUMBERED = 12;
const NONE: Span = [Number.NaN, Number.NaN, Number.NaN];

/** A sweep of one value: a line for each series. */
export function lines(
  { axes: [axis], mostEven }: SweepChart,
  shown: readonly ChartSeries[],
  width: number,
): PlotOptions {
  const { label, values, numbers, today } = axis;
  const points = shown.flatMap(({ name, spans }, line) =>
    spans.map((span, i) => {
      const [y, low, high] = span ?? NONE;
      const title = `${name}\n${label} = ${values[i]}\n${spanText(shown[line], [y, low, high])}`;
      return { name, x: numbers?.[i] ?? values[i], y, low, high, title, isDashed: line >= SERIES_COLORS.length };
    }),
  );
  if (numbers) points.sort((p, q) => Number(p.x) - Number(q.x));
  const line = (isDashed: boolean) =>
    lineY(
      points.filter((point) => point.isDashed === isDashed),
      { x: "x", y: "y", z: "name", stroke: "name", strokeDasharray: isDashed ? "5 3" : undefined },
    );
  const flag = (name: string, value: string | undefined, dy: number, strokeDasharray?: string) => {
    const at = placesOf(axis, value);
    return [
      ruleX(at, { strokeDasharray, strokeOpacity: 0.6 }),
      text(at, { x: (x) => x, text: () => name, frameAnchor: "top", dy: dy - 8 }),
    ];
  };
  const room = width - 100;
  const { x, marginBottom } = bottomAxis(axis, room);
  return {
    height: 390 + marginBottom,
    marginTop: 56,
    marginLeft: 48,
    marginRight: 32,
    marginBottom: numbers ? 44 : marginBottom,
    x: numbers
      ? {
          label: x.label,
          inset: 12,
          ticks: values.length <= MOST_NUMBERED ? apart(numbers, values, room) : width / 90,
          tickFormat: (tick: number) => values[numbers.indexOf(tick)] ?? String(tick),
        }
      : { ...x, type: "point" },
    y: { label: MEASURE_NAMES[shown[0].measure], grid: true, nice: true, tickFormat: tickFormatOf(shown[0]) },
    color: {
      domain: shown.map(({ name }) => name),
      range: SERIES_COLORS,
      legend: true,
      tickFormat: (name: string, line: number) =>
        shortened(name, Math.floor(room / LETTER_WIDTH)) + (line < SERIES_COLORS.length ? "" : " (dashed)"),
    },
    marks: [
      ruleY(shown[0].kind === "figure" ? [] : [0.5], { strokeOpacity: 0.4 }),
      flag("most even", mostEven?.[0], mostEven?.[0] === today ? -8 : -22),
      flag("today", today, mostEven?.[0] === today ? -22 : -8, "3 3"),
      numbers
        ? areaY(points, {
            x: "x",
            z: "name",
            y1: "low",
            y2: "high",
            fill: "name",
            fillOpacity: Math.min(0.2, 0.6 / shown.length),
          })
        : ruleX(points, { x: "x", y1: "low", y2: "high", stroke: "name" }),
      line(false),
      line(true),
      dot(points, {
        x: "x",
        y: "y",
        fill: "name",
        r: values.length <= MOST_DOTS ? 3.5 : 0.5,
        title: "title",
        tip: TIP,
      }),
    ],
  };
}

/** Where a value lies along the axis: nowhere, if it is outside what was swept. */
function placesOf({ values, numbers }: ChartAxis, value = ""): (string | number)[] {
  if (!numbers) return values.filter((each) => each === value);
  const at = parseAmount(value) ?? Number.NaN;
  return numbers.some((each) => each <= at) && numbers.some((each) => each >= at) ? [at] : [];
}

/** The numbers whose labels do not run into the one before. */
function apart(numbers: readonly number[], labels: readonly string[], room: number): number[] {
  const rising = numbers.toSorted((x, y) => x - y);
  const widest = LETTER_WIDTH * (1 + Math.max(...labels.map(({ length }) => length)));
  const least = ((rising[rising.length - 1] - rising[0]) * widest) / room;
  const kept: number[] = [];
  for (const number of rising) if (kept.length === 0 || number - kept[kept.length - 1] >= least) kept.push(number);
  return kept;
}
