import { html } from "../../output/page/html.js";
import { breakable, figure } from "../../output/page/parts.js";
import { table, withIntervalsBelow } from "../../output/page/table.js";
import type { Scenario } from "../../scenario/resolve.js";
import { parseAmount } from "../../text/times.js";
import { counted, grouped } from "../../text/wording.js";
import { type SweepChart, spanOf } from "../../variants/chart-data.js";
import { type PageNotes, searchPage } from "../../variants/search-page.js";
import { estimateIn, kindOf, type SweepResults } from "./results.js";
import { byMovement, measureOf, mostEven, seriesName, shortLabels, sweepAnswer, sweepTable } from "./rows.js";

const MOST_ROWS = 200;
const FEW_ROWS = 25;
const MOST_COLUMNS = 30;

export function sweepPage(scenario: Scenario, results: SweepResults, notes: PageNotes): string {
  const { axes, cells, seriesLeftOut } = results;
  const { caption, note, ...shown } = sweepTable(results, MOST_ROWS, FEW_ROWS, MOST_COLUMNS);
  // All of a cell's values are its row's name.
  const head = [breakable(shown.axes.join(" / ")), ...shown.head];
  const rows = shown.rows.map(({ values, marks, figures }) => [
    html`${values.join(" / ")}${marks.map((mark) => html` <span class="tag">${mark}</span>`)}`,
    ...figures,
  ]);
  const illegal = cells.filter(({ error }) => error !== undefined);
  const paths = axes.map(({ path }) => path);
  const legend =
    axes.length === 1
      ? "The shading or the bar around each point is its 95% interval."
      : `Blue is winning, or high, and orange is losing, or low. ${mostEven(results) ? "The most even cell has a solid frame, and today's a dashed one" : "Today's cell has a dashed frame"}. Point at a cell for its 95% interval.`;
  const leftOut = seriesLeftOut > 0 ? ` The CSV files have ${grouped(seriesLeftOut)} more sides and matchups.` : "";
  return searchPage(
    "sweep",
    scenario,
    sweepAnswer(results),
    [
      {
        id: "chart",
        heading: "What if?",
        body: html`<p class="note">${counted(cells.length, "cell")} over ${paths.join(" and ")}.</p><p id="controls" class="scripted"></p>${figure("sweep", legend + leftOut)}`,
      },
      {
        id: "cells",
        heading: caption,
        body: html`${withIntervalsBelow(caption, { head, rows })}<p class="note">${note}</p>`,
      },
      illegal.length > 0 && {
        id: "illegal",
        heading: counted(illegal.length, "illegal cell"),
        body: html`${table({
          label: "Illegal cells",
          head: [...shortLabels(paths), "why"],
          rows: illegal.slice(0, FEW_ROWS).map(({ values, error }) => [...values, error]),
          align: "l",
        })}${illegal.length > FEW_ROWS && html`<p class="note">sweep.csv lists them all.</p>`}`,
      },
    ],
    chartOf(results),
    notes,
  );
}

function chartOf(results: SweepResults): SweepChart {
  const { axes, today, series, cells } = results;
  const labels = shortLabels(axes.map(({ path }) => path));
  // The page opens on the first.
  const order = [...new Set([...byMovement(results), ...series.keys()])];
  return {
    axes: axes.map(({ values }, axis) => {
      const numbers = values.flatMap((value) => parseAmount(value) ?? []);
      return {
        label: labels[axis],
        values,
        today: today[axis],
        ...(numbers.length === values.length ? { numbers } : {}),
      };
    }),
    mostEven: mostEven(results)?.values,
    series: order.map((i) => ({
      name: seriesName(series[i], series),
      kind: kindOf(series[i]),
      measure: measureOf(series[i]),
      spans: cells.map((cell) => {
        const estimate = estimateIn(cell, i);
        return estimate ? spanOf(estimate) : null;
      }),
    })),
  };
}
