import { barX, ruleX, ruleY } from "@observablehq/plot";
import { chart } from "../../../output/page/browser/chart.js";
import { element, readData } from "../../../output/page/browser/document.js";
import { labelRoom } from "../../../output/page/browser/labels.js";
import { TIP } from "../../../output/page/browser/tips.js";
import { SERIES_COLORS } from "../../../output/page/colors.js";
import { asAmount, asPoints } from "../../../variants/browser/ticks.js";
import type { WeightsChart } from "../../../variants/chart-data.js";

const KINDS = { up: "a step up", down: "a step down", without: "without the move" };
const ROW_HEIGHT = 28;

const { rows, unit, isRate } = readData<WeightsChart>();
const format = isRate ? asPoints : asAmount;
const labels = [...new Set(rows.map(({ label }) => label))];

chart(element("#weights"), "The change from each step and from losing each move", (width) => {
  const { margin, cut } = labelRoom(labels, width);
  // A step up takes the top half of its row and a step down the bottom, since both may go the same way.
  const marks = (["up", "down", "without"] as const).flatMap((kind) => {
    const bars = rows
      .filter((row) => row.kind === kind)
      .map(({ label, tip, change }) => {
        const [value, low, high] = change;
        return { label, value, low, high, kind: KINDS[kind], title: tip };
      });
    const dy = { up: -5, down: 5, without: 0 }[kind];
    return [
      barX(bars, { y: "label", x: "value", fill: "kind", dy, insetTop: 8, insetBottom: 8, title: "title", tip: TIP }),
      ruleY(bars, { y: "label", x1: "low", x2: "high", dy, strokeWidth: 1.5 }),
    ];
  });
  return {
    height: 64 + ROW_HEIGHT * labels.length,
    marginLeft: margin,
    marginBottom: 44,
    x: { label: unit, grid: true, nice: true, ticks: width / 120, tickFormat: format },
    y: { label: null, type: "band", domain: labels, tickFormat: cut, tickSize: 0 },
    color: { domain: Object.values(KINDS), range: SERIES_COLORS, legend: true },
    marks: [...marks, ruleX([0])],
  };
});
