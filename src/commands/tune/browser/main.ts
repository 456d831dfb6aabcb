import { barX, dot, link, ruleY } from "@observablehq/plot";
import { chart } from "../../../output/page/browser/chart.js";
import { element, readData } from "../../../output/page/browser/document.js";
import { labelRoom } from "../../../output/page/browser/labels.js";
import { TIP } from "../../../output/page/browser/tips.js";
import { SERIES_COLORS } from "../../../output/page/colors.js";
import { asAmount, asPercent } from "../../../variants/browser/ticks.js";
import type { TuneChart } from "../../../variants/chart-data.js";

const ROW_HEIGHT = 30;
const MOMENTS = ["before", "after"] as const;

const all = readData<TuneChart>().goals;

// Rates and means cannot share an axis.
for (const isRate of [true, false]) {
  const goals = all.filter((goal) => goal.isRate === isRate).map((goal, row) => ({ ...goal, row }));
  if (goals.length === 0) continue;
  const format = isRate ? asPercent : asAmount;
  const points = MOMENTS.flatMap((when) =>
    goals.map((goal) => {
      const [value, low, high] = goal[when];
      return {
        row: goal.row,
        when,
        value,
        low,
        high,
        title: `${goal.label}\n${when}: ${goal.texts[when]}`,
      };
    }),
  );
  const holder = element("#tune").appendChild(document.createElement("div"));
  chart(holder, "Each goal's figure before and after the patch", (width) => {
    const { margin, cut } = labelRoom(
      goals.map(({ label }) => label),
      width,
    );
    return {
      height: 64 + ROW_HEIGHT * goals.length,
      marginLeft: margin,
      marginBottom: 44,
      x: { label: null, grid: true, nice: true, inset: 8, ticks: width / 120, tickFormat: format },
      y: { label: null, type: "band", tickSize: 0, tickFormat: (row: number) => cut(goals[row].label) },
      color: { domain: MOMENTS, range: [SERIES_COLORS[1], SERIES_COLORS[0]], legend: true },
      marks: [
        barX(goals, {
          y: "row",
          x1: ({ band }) => band[0],
          x2: ({ band }) => band[1],
          fill: SERIES_COLORS[2],
          fillOpacity: 0.16,
        }),
        link(goals, { y: "row", x1: ({ before }) => before[0], x2: ({ after }) => after[0], strokeOpacity: 0.25 }),
        ruleY(points, { y: "row", x1: "low", x2: "high", stroke: "when", strokeWidth: 3 }),
        dot(points, { y: "row", x: "value", fill: "when", r: 4.5, title: "title", tip: TIP }),
      ],
    };
  });
}
