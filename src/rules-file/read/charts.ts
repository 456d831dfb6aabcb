import type { Chart } from "../../engine/expression/chart.js";
import { RULES_LIMITS } from "../../limits.js";
import { parsePercentOrNumber } from "../../text/numbers.js";
import { grouped, ParseError, quoted } from "../../text/wording.js";
import type { Part } from "./part.js";

const OTHERWISE = "otherwise";

type Key = string | number;

/** A list is numbered from 1. */
function rowsOf(part: Part): [Key, Part][] {
  if (part.isList) return part.items().map((item, i) => [i + 1, item]);
  return part.entries().map(([key, row]) => [parsePercentOrNumber(key) ?? key.toLowerCase(), row]);
}

const isBranch = (part: Part): boolean => part.isMap || part.isList;

/** Reads nested maps or lists of numbers or words. Throws a `ParseError` or `Reported`. */
export function readChart(chart: Part): Chart {
  if (!isBranch(chart)) throw new ParseError(`expected a map or a list, not ${chart.shown()}`);
  const axes: Set<Key>[] = [];
  const rows = new Map<Part, Map<Key, Part>>();
  const values = new Map<Part, Key>();
  const depths = new Set<number>();

  function survey(part: Part, depth: number, isOtherwise: boolean): void {
    if (!isBranch(part)) {
      const text = part.word("a number or a word");
      values.set(part, parsePercentOrNumber(text) ?? text);
      if (!isOtherwise) depths.add(depth);
      return;
    }
    axes[depth] ??= new Set();
    rows.set(part, new Map(rowsOf(part)));
    for (const [key, row] of rows.get(part) ?? []) {
      if (typeof key === "string" && /^\d+\s*(?:[-\u2013+]|\.\.|to\b)/.test(key))
        row.reject(`write just the number at which ${quoted(key)} begins; a row holds until the next`);
      if (key !== OTHERWISE) axes[depth].add(key);
      survey(row, depth + 1, key === OTHERWISE);
    }
  }
  const before = chart.mistakes.length;
  survey(chart, 0, false);
  if (chart.mistakes.length > before) throw chart.reported();

  const isMixed = (keys: Iterable<Key>): boolean => new Set([...keys].map((key) => typeof key)).size > 1;
  if (depths.size !== 1 || !depths.has(axes.length) || axes.some((axis) => axis.size === 0))
    throw new ParseError("a chart needs values, each under the same number of keys");
  if (axes.some(isMixed)) throw new ParseError("the keys at one level of a chart are all words or all numbers");
  if (isMixed(values.values())) throw new ParseError("the values of a chart are all words or all numbers");
  const size = axes.reduce((cells, axis) => cells * (axis.size + 1), 1);
  if (size > RULES_LIMITS.chartCells)
    throw new ParseError(`${grouped(size)} cells is over the limit of ${grouped(RULES_LIMITS.chartCells)} for a chart`);

  const keys = axes.map((axis) => [...axis].sort((x, y) => (typeof x === "number" ? x - Number(y) : 0)));

  function cell(part: Part | undefined, path: readonly (Key | undefined)[]): Key | undefined {
    const own = part && rows.get(part);
    if (own === undefined) return part && values.get(part);
    const [key, ...rest] = path;
    const begun = typeof key === "number" && !own.has(key) ? [...own.keys()].filter((each) => Number(each) <= key) : [];
    const row = key === undefined ? undefined : own.get(begun.length > 0 ? Math.max(...begun.map(Number)) : key);
    return cell(row, rest) ?? cell(own.get(OTHERWISE), rest);
  }

  const paths = keys.reduce<(Key | undefined)[][]>(
    (starts, axis) => starts.flatMap((start) => [undefined, ...axis].map((key) => [...start, key])),
    [[]],
  );
  return { axes: keys as Chart["axes"], cells: paths.map((path) => cell(chart, path)) };
}
