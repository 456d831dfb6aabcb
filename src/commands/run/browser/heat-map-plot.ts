import { axisX, frame, type PlotOptions, raster, rect, text } from "@observablehq/plot";
import { balanceScale, inkOn } from "../../../output/page/browser/balance-colors.js";
import { LETTER_WIDTH, shortened } from "../../../output/page/browser/labels.js";
import { percent } from "../../../text/wording.js";
import { asPoints } from "../../../variants/browser/ticks.js";
import { points } from "../../../variants/wording.js";
import type { MatchupView, Roster } from "./roster.js";

export type Shade = "winRate" | "score" | "change";

/** A change of this much in a win rate has the deepest color. */
const DEEPEST_CHANGE = 0.2;

/** The change, in points, that has the color of that rate. */
export function changeAt(rate: number): string {
  return asPoints(2 * DEEPEST_CHANGE * (rate - 0.5));
}

/** With more sides the cells are pixels, too small to label. */
const MOST_LABELED = 80;
const LEAST_CELL = 15;

/** Where the cells lie, in pixels, and the rows' names if there is room for them. */
export interface HeatMapLayout {
  readonly left: number;
  readonly top: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly labels: readonly string[];
}

export function heatMapPlot(
  roster: Roster,
  shade: Shade,
  room: number,
): { layout: HeatMapLayout; options: PlotOptions } {
  const count = roster.names.length;
  const isLabeled = count <= MOST_LABELED;
  const labels = roster.names.map((name) => shortened(name, room < 500 ? 14 : 24));
  const labelWidth = LETTER_WIDTH * Math.max(...labels.map((label) => label.length));
  const left = isLabeled ? Math.ceil(labelWidth) + 12 : 1;
  const cellWidth = isLabeled
    ? Math.max(LEAST_CELL, Math.min(96, Math.floor((room - left - 2) / count)))
    : Math.max(2, Math.floor(Math.min(room - 2, 900) / count));
  const cellHeight = Math.min(cellWidth, 40);
  const isUpright = labelWidth <= cellWidth;
  const top = isLabeled && isUpright ? 24 : left;

  const cells = roster.played();
  const value = (cell: MatchupView | undefined): number =>
    cell === undefined ? Number.NaN : shade === "change" ? 0.5 + (cell.change ?? 0) / DEEPEST_CHANGE / 2 : cell[shade];
  const isRoomy = cellWidth >= 50;
  const figureIn = (cell: MatchupView): string => {
    const change =
      cell.change === undefined ? "" : isRoomy ? points(cell.change) : asPoints(Math.round(100 * cell.change) / 100);
    if (shade === "change") return change;
    const rate = isRoomy ? percent(cell[shade]) : String(Math.round(100 * cell[shade]));
    return change && shade === "winRate" && cellHeight >= 30 ? `${rate}\n${change}` : rate;
  };
  const middle = { x: ({ column }: MatchupView) => column + 0.5, y: ({ row }: MatchupView) => row + 0.5 };
  const ticks = labels.map((_, place) => place + 0.5);
  const axis = { tickSize: 0, tickPadding: 6, label: null, tickFormat: (tick: number) => labels[Math.floor(tick)] };
  const pixels = (): number[] =>
    Array.from({ length: count * count }, (_, i) => value(roster.meeting(Math.floor(i / count), i % count)));
  const marks = isLabeled
    ? [
        frame({ strokeOpacity: 0.1 }),
        rect(cells, {
          x1: "column",
          x2: ({ column }) => column + 1,
          y1: "row",
          y2: ({ row }) => row + 1,
          fill: value,
          stroke: "var(--paper)",
        }),
        cellWidth >= 24
          ? text(cells, {
              ...middle,
              text: figureIn,
              lineHeight: 1.15,
              fill: (cell) => inkOn(value(cell)),
            })
          : null,
        axisX(ticks, { ...axis, anchor: "top", ...(!isUpright && { tickRotate: -90, textAnchor: "start" }) }),
      ]
    : [raster(pixels(), { width: count, height: count, imageRendering: "pixelated" }), frame({ strokeOpacity: 0.2 })];

  const width = left + count * cellWidth + 1;
  return {
    layout: { left, top, cellWidth, cellHeight, labels: isLabeled ? labels : [] },
    options: {
      width,
      height: top + count * cellHeight + 1,
      margin: 1,
      marginLeft: left,
      marginTop: top,
      style: { font: "inherit", maxWidth: "none" },
      x: { domain: [0, count], axis: null },
      y: { domain: [count, 0], axis: null },
      color: balanceScale(),
      marks,
    },
  };
}
