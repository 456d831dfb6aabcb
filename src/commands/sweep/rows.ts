import { versus } from "../../results/phrases.js";
import { counted, grouped, listed, percent } from "../../text/wording.js";
import { type CellSummary, estimateIn, type Series, type SweepResults } from "./results.js";

export function seriesName(series: Series): string {
  return "side" in series ? series.side : versus(series.matchup);
}

/** The last steps of each path: as few as tell the paths apart, but with the owner of a field where there is one. */
export function shortLabels(paths: readonly string[]): string[] {
  const short = paths.map((path) => path.replace(/^(archetypes|params)\./, ""));
  return new Set(short).size === paths.length ? short : [...paths];
}

function legalByEvenness({ cells }: SweepResults): CellSummary[] {
  return cells.filter(({ error }) => error === undefined).sort((x, y) => x.imbalance - y.imbalance);
}

/** The cell whose most lopsided standing is nearest to 50%. Where nobody has a standing there is none. */
export function mostEven(results: SweepResults): CellSummary | undefined {
  return legalByEvenness(results).find(({ margin }) => margin !== undefined);
}

function isToday({ today }: SweepResults, { values }: CellSummary): boolean {
  return values.every((value, axis) => value === today[axis]);
}

/** Which cell is the most even, how sure that is, and how today's values compare. */
export function sweepAnswer(results: SweepResults): string {
  const { axes, cells, today } = results;
  const labels = shortLabels(axes.map(({ path }) => path));
  const named = (values: SweepResults["today"]): string =>
    listed(labels.map((label, i) => `${label} = ${values[i] ?? "not given"}`));
  const gap = ({ imbalance }: CellSummary): string => `${(100 * imbalance).toFixed(1)} points`;
  const best = mostEven(results);
  const present = cells.find((cell) => isToday(results, cell) && cell.margin !== undefined);
  if (best === undefined) return `Today, ${named(today)}.`;
  const rivals = cells.filter(
    (cell) =>
      cell !== best &&
      cell.margin !== undefined &&
      cell.imbalance - best.imbalance <= Math.hypot(cell.margin, best.margin ?? 0),
  );
  return [
    `The most even is ${named(best.values)}${present === best ? ", as it is today" : ""}: no score is more than ${gap(best)} from 50%.`,
    rivals.length > 0 && `These fights cannot tell it from ${counted(rivals.length, "other cell")}.`,
    present !== best && `Today, ${named(today)}${present ? `, and a score is ${gap(present)} from 50%` : ""}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The main figures of a sweep as a table of text, for the terminal and the page. */
export interface SweepTable {
  readonly caption: string;
  readonly axes: readonly string[];
  readonly head: readonly string[];
  /** `marks` are "today" and "most even". */
  readonly rows: readonly { values: readonly string[]; marks: readonly string[]; figures: readonly string[] }[];
  readonly note: string;
}

/** The places in `series` of the sides, or else of the matchups, with the one whose figure moves most first. */
export function byMovement({ series, cells }: SweepResults): number[] {
  const hasSides = series.some((each) => "side" in each);
  const rangeOf = (place: number): number => {
    const values = cells.flatMap((cell) => estimateIn(cell, place)?.value ?? []);
    return values.reduce((x, y) => Math.max(x, y), 0) - values.reduce((x, y) => Math.min(x, y), 1);
  };
  return series
    .flatMap((each, place) => ("side" in each === hasSides ? { place, range: rangeOf(place) } : []))
    .sort((x, y) => y.range - x.range)
    .map(({ place }) => place);
}

/** The sides' scores, or else the win rates. If there are more than `mostRows` cells, the `fewRows` most even and today's. */
export function sweepTable(results: SweepResults, mostRows: number, fewRows: number, mostSeries: number): SweepTable {
  const { axes, series, cells } = results;
  const hasSides = series.some((each) => "side" in each);
  const main = byMovement(results);
  const shown = main.slice(0, mostSeries);
  const isCut = cells.length > mostRows;
  const best = mostEven(results);
  const kept = isCut ? legalByEvenness(results).filter((cell, i) => i < fewRows || isToday(results, cell)) : cells;
  const hasGoals = kept.some(({ goals }) => goals > 0);
  let widest = 0;
  const rows = kept.map((cell) => ({
    values: cell.values,
    marks: [...(isToday(results, cell) ? ["today"] : []), ...(cell === best ? ["most even"] : [])],
    figures: [
      ...(hasGoals ? [cell.goals > 0 ? `${cell.goalsMet} of ${cell.goals}` : ""] : []),
      ...shown.map((place, i) => {
        const estimate = estimateIn(cell, place);
        if (estimate === undefined) return cell.error !== undefined && i === 0 ? "illegal" : "";
        // Near 0% and 100% an interval lies mostly to one side.
        widest = Math.max(widest, estimate.value - estimate.low, estimate.high - estimate.value);
        return percent(estimate.value);
      }),
    ],
  }));
  const what = hasSides ? "Scores (a draw scores half)" : "Win rate of the side named first";
  const more =
    main.length > shown.length
      ? ` These moved most; the CSV files have ${counted(main.length - shown.length, hasSides ? "more side" : "more matchup")}.`
      : "";
  return {
    caption: isCut
      ? `${what}, in the ${Math.min(fewRows, kept.length)} most even of ${grouped(cells.length)} cells`
      : what,
    axes: shortLabels(axes.map(({ path }) => path)),
    head: [...(hasGoals ? ["goals met"] : []), ...shown.map((place) => seriesName(series[place]))],
    rows,
    note: `No 95% interval reaches further than ${(Math.ceil(widest * 1e4) / 100).toFixed(2)} points each way.${more}`,
  };
}
