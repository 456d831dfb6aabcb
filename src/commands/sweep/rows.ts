import { figureName, figureText, goalSubject, versus } from "../../results/phrases.js";
import { isRate, type Measure } from "../../scenario/measures.js";
import { counted, grouped, listed } from "../../text/wording.js";
import { goalsAnswer, goalsTally } from "./goals-answer.js";
import { type CombinationSummary, estimateIn, kindOf, type Series, type SweepResults } from "./results.js";

/** A named figure says which matchup it is of only where `all` has another of that name. */
export function seriesName(series: Series, all: readonly Series[]): string {
  if (!("figure" in series)) return "side" in series ? series.side : versus(series.matchup);
  const { figure } = series;
  const hasTwin = all.some(
    (each) => each !== series && "figure" in each && figureName(each.figure) === figureName(figure),
  );
  if (hasTwin) return goalSubject(figure);
  if (kindOf(series) === "pick") return figure.of as string;
  return figure.of === undefined && figure.encounter === undefined
    ? `${figure.side}'s ${figureName(figure)}`
    : figureName(figure);
}

export function measureOf(series: Series): Measure {
  return "figure" in series ? series.figure.measure : "side" in series ? "score" : "winRate";
}

/** The last steps of each path: as few as tell the paths apart, but with the owner of a field where there is one. */
export function shortLabels(paths: readonly string[]): string[] {
  const short = paths.map((path) => path.replace(/^(archetypes|params)\./, ""));
  return new Set(short).size === paths.length ? short : [...paths];
}

/** The legal cells: the most even first where that is the aim, and else those that meet most goals. */
function bestFirst({ cells, aimsAtEven }: SweepResults): CombinationSummary[] {
  return cells
    .filter(({ error }) => error === undefined)
    .sort((x, y) => (aimsAtEven ? x.imbalance - y.imbalance : y.goalsMet - x.goalsMet));
}

/** The cell whose most lopsided standing is nearest to 50%. There is none where nobody has a standing, or even is not the aim. */
export function mostEven(results: SweepResults): CombinationSummary | undefined {
  return results.aimsAtEven ? bestFirst(results).find(({ margin }) => margin !== undefined) : undefined;
}

function isToday({ today }: SweepResults, { values }: CombinationSummary): boolean {
  return values.every((value, axis) => value === today[axis]);
}

/** What the sweep found, in words. */
export function sweepAnswer(results: SweepResults): string {
  const { axes, answers } = results;
  const goals = goalsAnswer(results, shortLabels(axes.map(({ path }) => path))[0]);
  return [...answers, goals, answers.length === 0 && evennessAnswer(results)].filter(Boolean).join(" ");
}

/** Which cell is the most even, how sure that is, and how today's values compare. */
function evennessAnswer(results: SweepResults): string {
  const { axes, cells, today } = results;
  const labels = shortLabels(axes.map(({ path }) => path));
  const named = (values: SweepResults["today"]): string =>
    listed(labels.map((label, i) => (values[i] === undefined ? `${label} is not given` : `${label} = ${values[i]}`)));
  const gap = ({ imbalance }: CombinationSummary): string => `${(100 * imbalance).toFixed(1)} points`;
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

const CAPTIONS = {
  side: "Scores (a draw scores half)",
  matchup: "Win rate of the side named first",
  pick: "Scores of the side that alone has the pick",
  figure: "Figures",
};

/** The main figures of a sweep as a table of text, for the terminal and the page. */
export interface SweepTable {
  readonly caption: string;
  readonly axes: readonly string[];
  readonly head: readonly string[];
  /** `marks` are "today" and "most even". */
  readonly rows: readonly { values: readonly string[]; marks: readonly string[]; figures: readonly string[] }[];
  readonly note: string;
}

/** The kind that the table shows: picks, or else sides, or else matchups. */
function leadingKind({ series }: SweepResults): ReturnType<typeof kindOf> {
  return (["pick", "side"] as const).find((kind) => series.some((each) => kindOf(each) === kind)) ?? "matchup";
}

/** The places in `series` of the figures asked for; or else of the leading kind, with the one that moves most first. */
export function byMovement(results: SweepResults): number[] {
  const { series, cells } = results;
  const places = (test: (each: Series) => boolean): number[] =>
    series.flatMap((each, place) => (test(each) ? place : []));
  const asked = places((each) => "figure" in each && each.isAsked);
  if (asked.length > 0) return asked;
  const rangeOf = (place: number): number => {
    const values = cells.flatMap((cell) => estimateIn(cell, place)?.value ?? []);
    return values.reduce((x, y) => Math.max(x, y), 0) - values.reduce((x, y) => Math.min(x, y), 1);
  };
  // How a side does against a growing team is told by that matchup, and not by its standing.
  const kind = results.answers.length > 0 ? "matchup" : leadingKind(results);
  const leading = places((each) => kindOf(each) === kind)
    .map((place) => ({ place, range: rangeOf(place) }))
    .filter(({ range }) => range > 0 || results.answers.length === 0)
    .sort((x, y) => y.range - x.range);
  return [...leading.map(({ place }) => place), ...places((each) => kindOf(each) === "figure")];
}

/** The sides' scores, or else the win rates. If there are more than `mostRows` cells, the `fewRows` best and today's. */
export function sweepTable(results: SweepResults, mostRows: number, fewRows: number, mostSeries: number): SweepTable {
  const { axes, series, cells } = results;
  const main = byMovement(results);
  const kind = main.length > 0 ? kindOf(series[main[0]]) : "matchup";
  const shown = main.slice(0, mostSeries);
  const isCut = cells.length > mostRows;
  const best = mostEven(results);
  const kept = isCut ? bestFirst(results).filter((cell, i) => i < fewRows || isToday(results, cell)) : cells;
  const hasGoals = kept.some(({ goals }) => goals > 0);
  let [widest, hasMeans] = [0, false];
  const rows = kept.map((cell) => ({
    values: cell.values,
    marks: [...(isToday(results, cell) ? ["today"] : []), ...(cell === best ? ["most even"] : [])],
    figures: [
      ...(hasGoals ? [goalsTally(cell)] : []),
      ...shown.map((place, i) => {
        const estimate = estimateIn(cell, place);
        if (estimate === undefined) return cell.error !== undefined && i === 0 ? "illegal" : "";
        // Near 0% and 100% an interval lies mostly to one side.
        const measure = measureOf(series[place]);
        if (isRate(measure)) widest = Math.max(widest, estimate.value - estimate.low, estimate.high - estimate.value);
        else hasMeans = true;
        return figureText(measure, estimate.value);
      }),
    ],
  }));
  const what = CAPTIONS[kind];
  const [few, all] = [Math.min(fewRows, kept.length), `${grouped(cells.length)} cells`];
  const which = results.aimsAtEven
    ? `the ${few} most even of ${all}`
    : hasGoals
      ? `the ${few} of ${all} that meet most goals`
      : `the first ${few} of ${all}`;
  const more =
    main.length > shown.length
      ? ` ${kind === "figure" ? "The" : "These moved most; the"} CSV files have ${counted(main.length - shown.length, `more ${kind}`)}.`
      : "";
  return {
    caption: isCut ? `${what}, in ${which}` : what,
    axes: shortLabels(axes.map(({ path }) => path)),
    head: [...(hasGoals ? ["goals met"] : []), ...shown.map((place) => seriesName(series[place], series))],
    rows,
    note:
      [
        widest > 0 &&
          `No 95% interval reaches further than ${(Math.ceil(widest * 1e4) / 100).toFixed(2)} points each way.`,
        hasMeans && "The intervals of the means are in sweep-figures.csv.",
      ]
        .filter(Boolean)
        .join(" ") + more,
  };
}
