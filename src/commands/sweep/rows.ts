import { versus } from "../../results/phrases.js";
import { counted, grouped, percent } from "../../text/wording.js";
import { type CellSummary, estimateIn, type Series, type SweepResults } from "./results.js";

export function seriesName(series: Series): string {
  return "side" in series ? series.side : versus(series.matchup);
}

/** The last steps of each path: as few as tell the paths apart, but with the owner of a field where there is one. */
export function shortLabels(paths: readonly string[]): string[] {
  const short = paths.map((path) => path.replace(/^(archetypes|params)\./, ""));
  return new Set(short).size === paths.length ? short : [...paths];
}

/** The main figures of a sweep as a table of text, for the terminal and the page. */
export interface SweepTable {
  readonly caption: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly note: string;
}

/** The sides' scores, or else the win rates. If there are more than `mostRows` cells, the `fewRows` most even. */
export function sweepTable(results: SweepResults, mostRows: number, fewRows: number, mostSeries: number): SweepTable {
  const { axes, series, cells } = results;
  const sides = series.filter((each) => "side" in each);
  const main = sides.length > 0 ? sides : series;
  const shown = main.slice(0, mostSeries);
  const isCut = cells.length > mostRows;
  const listed = isCut
    ? cells
        .filter(({ error }) => error === undefined)
        .sort((x, y) => x.imbalance - y.imbalance)
        .slice(0, fewRows)
    : cells;
  const hasGoals = listed.some(({ goals }) => goals > 0);
  let widest = 0;
  const row = (cell: CellSummary): string[] => [
    ...cell.values,
    ...shown.map((_, i) => {
      const estimate = estimateIn(cell, i);
      if (estimate === undefined) return cell.error !== undefined && i === 0 ? "illegal" : "";
      // Near 0% and 100% an interval lies mostly to one side.
      widest = Math.max(widest, estimate.value - estimate.low, estimate.high - estimate.value);
      return percent(estimate.value);
    }),
    ...(hasGoals ? [cell.goals > 0 ? `${cell.goalsMet} of ${cell.goals}` : ""] : []),
  ];
  const rows = listed.map(row);
  const what = sides.length > 0 ? "Scores (a draw scores half)" : "Win rate of the side named first";
  const more =
    main.length > shown.length
      ? ` The CSV files have ${counted(main.length - shown.length, sides.length > 0 ? "more side" : "more matchup")}.`
      : "";
  return {
    caption: isCut ? `${what}, in the ${listed.length} most even of ${grouped(cells.length)} cells` : what,
    head: [...shortLabels(axes.map(({ path }) => path)), ...shown.map(seriesName), ...(hasGoals ? ["goals met"] : [])],
    rows,
    note: `No 95% interval reaches further than ${(Math.ceil(widest * 1e4) / 100).toFixed(2)} points each way.${more}`,
  };
}
