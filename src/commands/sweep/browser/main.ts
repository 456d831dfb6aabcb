import { areaY, cell, dot, lineY, type PlotOptions, ruleX, ruleY, text } from "@observablehq/plot";
import { chart } from "../../../output/page/browser/chart.js";
import { element, readData } from "../../../output/page/browser/document.js";
import { BALANCE_COLORS, SERIES_COLORS } from "../../../output/page/colors.js";
import { asPercent, labelRoom, spanText } from "../../../variants/browser/spans.js";
import type { Span, SweepChart } from "../../../variants/chart-data.js";

type Series = SweepChart["series"][number];

const MOST_LINES = 2 * SERIES_COLORS.length;
const MOST_DOTS = 40;
const MOST_TICKS = 25;
const NONE: Span = [Number.NaN, Number.NaN, Number.NaN];

const { axes, series } = readData<SweepChart>();
const titleOf = ({ name, isSide }: Series): string => `${name}: ${isSide ? "score" : "win rate"}`;

function picker(label: string, choices: readonly string[]): HTMLSelectElement {
  const select = document.createElement("select");
  choices.forEach((choice, i) => {
    select.add(new Option(choice, String(i)));
  });
  select.addEventListener("change", draw);
  const holder = document.createElement("label");
  holder.append(`${label} `, select, " ");
  element("#controls").append(holder);
  return select;
}

/** The values to label, evenly spread, where there is no room for all. */
function ticksOf(values: readonly string[], most: number): string[] {
  return values.filter((_, i) => i % Math.ceil(values.length / most) === 0);
}

function lines(shown: readonly Series[], width: number): PlotOptions {
  const [{ label, values, numbers }] = axes;
  const points = shown.flatMap(({ name, spans }, line) =>
    spans.map((span, i) => {
      const [y, low, high] = span ?? NONE;
      const title = `${name}\n${label} = ${values[i]}\n${spanText([y, low, high])}`;
      return { name, x: numbers?.[i] ?? values[i], y, low, high, title, isDashed: line >= SERIES_COLORS.length };
    }),
  );
  if (numbers) points.sort((p, q) => Number(p.x) - Number(q.x));
  const isFew = values.length <= MOST_DOTS;
  const line = (isDashed: boolean) =>
    lineY(
      points.filter((point) => point.isDashed === isDashed),
      { x: "x", y: "y", z: "name", stroke: "name", strokeDasharray: isDashed ? "5 3" : undefined },
    );
  const names = shown.map(({ name }) => name);
  return {
    height: 420,
    marginTop: 30,
    marginLeft: 48,
    marginBottom: 44,
    x: numbers
      ? {
          label,
          inset: 12,
          ticks: values.length <= 12 ? numbers : width / 90,
          tickFormat: (x: number) => values[numbers.indexOf(x)] ?? String(x),
        }
      : { label, type: "point", domain: values, ticks: ticksOf(values, MOST_TICKS) },
    y: { label: shown[0].isSide ? "score" : "win rate", grid: true, nice: true, tickFormat: asPercent },
    color: { domain: names, range: SERIES_COLORS, legend: true },
    marks: [
      ruleY([0.5], { strokeOpacity: 0.4 }),
      numbers
        ? areaY(points, { x: "x", z: "name", y1: "low", y2: "high", fill: "name", fillOpacity: 0.2 })
        : ruleX(points, { x: "x", y1: "low", y2: "high", stroke: "name" }),
      line(false),
      line(true),
      dot(points, { x: "x", y: "y", fill: "name", r: isFew ? 3.5 : 0.5, title: "title", tip: true }),
    ],
  };
}

/** The first two axes, with each later one held at the value that `held` gives. */
function heatMap(shown: Series, held: readonly number[], width: number): PlotOptions {
  const [across, up] = axes;
  const cells = across.values.flatMap((x, i) =>
    up.values.map((y, j) => {
      const span = shown.spans[[i, j, ...held].reduce((index, at, axis) => index * axes[axis].values.length + at)];
      const title = `${across.label} = ${x}\n${up.label} = ${y}\n${span ? spanText(span) : "illegal"}`;
      return { x, y, value: span?.[0], title };
    }),
  );
  const { margin, cut } = labelRoom(up.values, width);
  const side = Math.min(90, (width - margin - 40) / across.values.length);
  const tall = Math.min(40, 600 / up.values.length);
  const isDark = (value = 0.5): boolean => Math.abs(value - 0.5) > 0.36;
  return {
    width: Math.max(Math.min(width, 360), margin + 40 + side * across.values.length),
    height: 66 + Math.max(120, tall * up.values.length),
    marginTop: 22,
    marginLeft: margin + 20,
    marginBottom: 44,
    padding: side > 12 && tall > 12 ? 0.04 : 0,
    x: {
      label: across.label,
      type: "band",
      domain: across.values,
      ticks: ticksOf(across.values, Math.min(MOST_TICKS, width / 45)),
    },
    y: {
      label: `↑ ${up.label}`,
      // Along the side, a long path would be cut off by a map of few rows.
      labelAnchor: "top",
      type: "band",
      domain: up.values.toReversed(),
      ticks: ticksOf(up.values, MOST_TICKS),
      tickFormat: cut,
    },
    color: {
      type: "linear",
      domain: [0, 0.25, 0.5, 0.75, 1],
      range: BALANCE_COLORS,
      unknown: "#c9ced6",
      legend: true,
      label: titleOf(shown),
      tickFormat: asPercent,
    },
    marks: [
      cell(cells, { x: "x", y: "y", fill: "value", title: "title", tip: true }),
      text(side >= 44 && tall >= 16 ? cells : [], {
        x: "x",
        y: "y",
        text: ({ value }) => (value === undefined ? "illegal" : `${(100 * value).toFixed(1)}%`),
        fill: { value: ({ value }) => (isDark(value) ? "#fff" : "#1c2430"), scale: null },
      }),
    ],
  };
}

/** A line chart may show all sides, or all matchups, together. */
const together = [true, false].flatMap((isSide) => {
  const shown = series.filter((each) => each.isSide === isSide);
  const fits = axes.length === 1 && shown.length > 1 && shown.length <= MOST_LINES;
  return fits ? [{ title: isSide ? "every side: score" : "every matchup: win rate", shown }] : [];
});
const views = [...together, ...series.map((each) => ({ title: titleOf(each), shown: [each] }))];
const view = picker(
  "Show",
  views.map(({ title }) => title),
);
const held = axes.slice(2).map(({ label, values }) => picker(`with ${label}`, values));

function draw(): void {
  const { title, shown } = views[view.selectedIndex];
  const at = held.map(({ selectedIndex }) => selectedIndex);
  chart(element("#sweep"), title, (width) => (axes.length === 1 ? lines(shown, width) : heatMap(shown[0], at, width)));
}

draw();
