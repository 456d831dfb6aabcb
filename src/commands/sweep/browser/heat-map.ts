import { cell, type PlotOptions, text } from "@observablehq/plot";
import { balanceScale, inkOn } from "../../../output/page/browser/balance-colors.js";
import { LETTER_WIDTH, labelRoom, shortened } from "../../../output/page/browser/labels.js";
import { TIP } from "../../../output/page/browser/tips.js";
import { figureText } from "../../../results/phrases.js";
import type { SweepChart } from "../../../variants/chart-data.js";
import { bottomAxis, type ChartSeries, spanText, tickFormatOf, ticksOf, titleOf } from "./axis.js";

/** The first two axes, with each later one held at the value that `held` gives. */
export function heatMap(
  { axes, mostEven }: SweepChart,
  shown: ChartSeries,
  held: readonly number[],
  width: number,
): PlotOptions {
  const [across, up] = axes;
  const cells = across.values.flatMap((x, i) =>
    up.values.map((y, j) => {
      const places = [i, j, ...held];
      const span = shown.spans[places.reduce((index, at, axis) => index * axes[axis].values.length + at)];
      const title = `${across.label} = ${x}\n${up.label} = ${y}\n${span ? spanText(shown, span) : "illegal"}`;
      return { x, y, value: span?.[0], title, values: places.map((at, axis) => axes[axis].values[at]) };
    }),
  );
  // Any other figure has no even point, so its colors span its own values.
  const isScore = shown.kind !== "figure";
  const values = cells.flatMap(({ value }) => value ?? []);
  const least = isScore ? 0 : values.reduce((x, y) => Math.min(x, y), Infinity);
  const range = isScore ? 1 : values.reduce((x, y) => Math.max(x, y), least) - least || 1;
  const framed = (
    ariaDescription: string,
    wanted: readonly (string | undefined)[],
    inset: number,
    strokeDasharray?: string,
  ) =>
    cell(
      cells.filter(({ values }) => values.every((value, axis) => value === wanted[axis])),
      { x: "x", y: "y", stroke: "currentColor", strokeWidth: 2, strokeDasharray, inset, ariaDescription },
    );
  const { margin, cut } = labelRoom(up.values, width * 0.8);
  const side = Math.min(90, (width - margin - 40) / across.values.length);
  const tall = Math.min(40, 600 / up.values.length);
  const { x, marginBottom } = bottomAxis(across, side * across.values.length);
  const drawnWidth = Math.max(Math.min(width, 360), margin + 40 + side * across.values.length);
  const letters = Math.floor(drawnWidth / LETTER_WIDTH) - 4;
  return {
    width: drawnWidth,
    height: 22 + marginBottom + Math.max(120, tall * up.values.length),
    marginTop: 22,
    marginLeft: margin + 20,
    marginBottom,
    padding: side > 12 && tall > 12 ? 0.04 : 0,
    x: { ...x, type: "band" },
    y: {
      label: `↑ ${shortened(up.label, letters)}`,
      // Along the side, a long path would be cut off by a map of few rows.
      labelAnchor: "top",
      type: "band",
      domain: up.values.toReversed(),
      ticks: ticksOf(up.values, tall * up.values.length),
      tickFormat: cut,
    },
    color: {
      ...balanceScale(),
      ...(!isScore && { domain: [...(balanceScale().domain as number[])].map((share) => least + share * range) }),
      unknown: "#8884",
      legend: true,
      label: shortened(titleOf(shown), 36),
      tickFormat: tickFormatOf(shown),
    },
    marks: [
      cell(cells, { x: "x", y: "y", fill: "value", title: "title", tip: TIP }),
      framed("the most even", mostEven ?? [], 0),
      framed(
        "today",
        axes.map(({ today }) => today),
        Math.min(3, side / 6, tall / 6),
        "4 3",
      ),
      text(side >= 44 && tall >= 16 ? cells : [], {
        x: "x",
        y: "y",
        text: ({ value }) => (value === undefined ? "illegal" : figureText(shown.measure, value)),
        fill: { value: ({ value }) => inkOn(value === undefined ? 0.5 : (value - least) / range), scale: null },
      }),
    ],
  };
}
