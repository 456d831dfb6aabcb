import { axisX, dot, gridX, ruleX, ruleY } from "@observablehq/plot";
import { chart } from "../../../output/page/browser/chart.js";
import { element } from "../../../output/page/browser/document.js";
import { SERIES_COLORS } from "../../../output/page/colors.js";
import type { PageData } from "../page/data.js";

/** Each score with its interval, level with its row of the table. */
export function drawStandings(section: HTMLElement, standings: PageData["standings"]): void {
  const farthest = standings.reduce((most, [, low, high]) => Math.max(most, 0.5 - low, high - 0.5), 0);
  const reach = Math.max(0.1, Math.ceil(farthest * 10) / 10);
  chart(element("#standings-chart"), "Each side's score, with its 95% interval", (width) => {
    const { top, height } = element("table", section).getBoundingClientRect();
    const middles = [...section.querySelectorAll("tbody tr")].map((row) => {
      const box = row.getBoundingClientRect();
      return box.top + box.height / 2 - top;
    });
    const points = standings.map(([score, low, high], i) => ({ score, low, high, y: middles[i] }));
    const ticks = width < 320 ? 3 : 6;
    return {
      height,
      marginTop: element("thead", section).offsetHeight,
      marginBottom: 0,
      marginLeft: 20,
      marginRight: 20,
      x: { domain: [0.5 - reach, 0.5 + reach] },
      y: { type: "identity", axis: null },
      marks: [
        axisX({ anchor: "top", ticks, tickFormat: ".0%", tickSize: 0, label: null }),
        gridX({ ticks }),
        ruleX([0.5], { strokeOpacity: 0.5 }),
        ruleY(points, {
          y: "y",
          x1: () => 0.5,
          x2: "score",
          stroke: SERIES_COLORS[0],
          strokeOpacity: 0.15,
          strokeWidth: 12,
        }),
        ruleY(points, { y: "y", x1: "low", x2: "high", stroke: SERIES_COLORS[0], strokeWidth: 2 }),
        dot(points, { y: "y", x: "score", fill: SERIES_COLORS[0], r: 3.5 }),
      ],
    };
  });
}
