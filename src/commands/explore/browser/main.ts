import { dot, rectY, ruleX, ruleY } from "@observablehq/plot";
import { chart } from "../../../output/page/browser/chart.js";
import { element, readData } from "../../../output/page/browser/document.js";
import { labelRoom } from "../../../output/page/browser/labels.js";
import { TIP } from "../../../output/page/browser/tips.js";
import { SERIES_COLORS } from "../../../output/page/colors.js";
import { asPercent, asPoints } from "../../../variants/browser/ticks.js";
import type { ExploreChart } from "../../../variants/chart-data.js";

const ROW_HEIGHT = 22;
const [WINNING, LOSING] = SERIES_COLORS;

const { bins, choices } = readData<ExploreChart>();

chart(element("#scores"), "How many builds had each score", (width) => ({
  height: 280,
  marginLeft: 48,
  marginBottom: 44,
  x: { label: "score", domain: [0, 1], ticks: width / 100, tickFormat: asPercent },
  y: { label: "builds", grid: true, tickFormat: (count: number) => (Number.isInteger(count) ? String(count) : "") },
  marks: [
    rectY(bins, {
      x1: "from",
      x2: "to",
      y: "builds",
      fill: WINNING,
      insetLeft: 1,
      title: ({ from, to, builds }) => `${asPercent(from)} to ${asPercent(to)}: ${builds}`,
      tip: TIP,
    }),
    ruleX([0.5], { strokeDasharray: "4 3" }),
  ],
}));

if (choices.length > 0) {
  const labels = choices.map(({ label }) => label);
  const rows = choices.map(({ label, text, edge }) => {
    const [value, low, high] = edge;
    return {
      label,
      value,
      low,
      high,
      color: value > 0 ? WINNING : LOSING,
      title: `${label}\n${text}`,
    };
  });
  chart(element("#edges"), "How much better or worse the builds with each choice scored", (width) => {
    const { margin, cut } = labelRoom(labels, width);
    return {
      height: 64 + ROW_HEIGHT * rows.length,
      marginLeft: margin,
      marginBottom: 44,
      x: {
        label: "points of score over the other builds",
        grid: true,
        nice: true,
        ticks: width / 120,
        tickFormat: asPoints,
      },
      y: { label: null, type: "point", domain: labels, tickFormat: cut, tickSize: 0, grid: true },
      marks: [
        ruleX([0]),
        ruleY(rows, { y: "label", x1: "low", x2: "high", stroke: "color", strokeWidth: 2 }),
        dot(rows, { y: "label", x: "value", fill: "color", r: 4, title: "title", tip: TIP }),
      ],
    };
  });
}
