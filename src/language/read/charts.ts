import { RULES_LIMITS } from "../../limits.js";
import { parsePercentOrNumber } from "../../text/numbers.js";
import { grouped, ParseError, quoted } from "../../text/wording.js";
import type { Part } from "./part.js";

/** Values by one key or several, such as a level curve or a chart of elements. */
export interface Chart {
  /** For each key, its words, or the rising numbers at which its rows begin. */
  readonly axes: readonly (readonly string[] | readonly number[])[];
  /**
   * Row by row, with the last key turning fastest. Each axis has one more place at its start, for a key that is not
   * listed. They are all numbers or all words, and undefined where the chart says nothing.
   */
  readonly cells: readonly (number | string | undefined)[];
}

const OTHERWISE = "otherwise";

type Key = string | number;

/** A list is numbered from 1. */
function rowsOf(part: Part): [Key, Part][] {
  if (part.isList) return part.items().map((item, i) => [i + 1, item]);
  return part.entries().map(([key, row]) => [parsePercentOrNumber(key.replace(/\+$/, "")) ?? key.toLowerCase(), row]);
}

const isBranch = (part: Part): boolean => part.isMap || part.isList;

/** Reads nested maps or lists of numbers or words. Other charts have `taken` cells. Throws a `ParseError` or `Reported`. */
export function readChart(chart: Part, taken: number): Chart {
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
  if (taken + size > RULES_LIMITS.cells)
    throw new ParseError(`with this one, the charts are over the limit of ${grouped(RULES_LIMITS.cells)} cells in all`);

  const keys = axes.map((axis) => [...axis].sort((x, y) => (typeof x === "number" ? x - Number(y) : 0)));

  const sizes = keys.map((_, depth) => keys.slice(depth).reduce((cells, axis) => cells * (axis.length + 1), 1));

  /** Where a row says nothing, the `otherwise` beside it does. */
  function cellsOf(part: Part | undefined, depth: number): (Key | undefined)[] {
    const own = part && rows.get(part);
    if (own === undefined) return new Array(sizes[depth] ?? 1).fill(part && values.get(part));
    const otherwise = cellsOf(own.get(OTHERWISE), depth + 1);
    const cells = [...otherwise];
    let row = otherwise;
    for (const key of keys[depth]) {
      // A row for a number holds until the next.
      if (own.has(key)) row = cellsOf(own.get(key), depth + 1).map((cell, i) => cell ?? otherwise[i]);
      else if (typeof key === "string") row = otherwise;
      for (const cell of row) cells.push(cell);
    }
    return cells;
  }
  return { axes: keys as Chart["axes"], cells: cellsOf(chart, 0) };
}
