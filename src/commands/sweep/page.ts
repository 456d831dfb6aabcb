import { html } from "../../output/page/html.js";
import { table } from "../../output/page/table.js";
import type { Scenario } from "../../scenario/resolve.js";
import { parsePercentOrNumber } from "../../text/numbers.js";
import { counted, grouped } from "../../text/wording.js";
import { type SweepChart, spanOf } from "../../variants/chart-data.js";
import { figure, searchPage } from "../../variants/search-page.js";
import { estimateIn, type SweepResults } from "./results.js";
import { seriesName, shortLabels, sweepTable } from "./rows.js";

const MOST_ROWS = 200;
const FEW_ROWS = 25;
const MOST_COLUMNS = 30;

export function sweepPage(scenario: Scenario, results: SweepResults): string {
  const { axes, cells, seriesLeftOut } = results;
  const { caption, head, rows, note } = sweepTable(results, MOST_ROWS, FEW_ROWS, MOST_COLUMNS);
  const illegal = cells.filter(({ error }) => error !== undefined);
  const paths = axes.map(({ path }) => path);
  const legend =
    axes.length === 1
      ? "The shading or the bar around each point is its 95% interval."
      : "Blue is winning and orange is losing. Point at a cell for its 95% interval.";
  const leftOut = seriesLeftOut > 0 ? ` The CSV files have ${grouped(seriesLeftOut)} more sides and matchups.` : "";
  return searchPage(
    "sweep",
    scenario,
    `${counted(cells.length, "cell")} over ${paths.join(" and ")}.`,
    [
      {
        id: "chart",
        heading: "What if?",
        body: html`<p id="controls" class="scripted"></p>${figure("sweep", legend + leftOut)}`,
      },
      {
        id: "cells",
        heading: caption,
        body: html`${table({ label: caption, head, rows, align: "r" })}<p class="note">${note}</p>`,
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
  );
}

function chartOf({ axes, series, cells }: SweepResults): SweepChart {
  return {
    axes: axes.map(({ path, values }) => {
      const numbers = values.flatMap((value) => parsePercentOrNumber(value) ?? []);
      return { label: path, values, ...(numbers.length === values.length ? { numbers } : {}) };
    }),
    series: series.map((each, i) => ({
      name: seriesName(each),
      isSide: "side" in each,
      spans: cells.map((cell) => {
        const estimate = estimateIn(cell, i);
        return estimate ? spanOf(estimate) : null;
      }),
    })),
  };
}
