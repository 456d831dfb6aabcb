import { onceEach } from "../../../once-each.js";
import { hint, listed, ParseError, quoted } from "../../../text/wording.js";
import type { Chart } from "../../read/charts.js";
import { type Expression, printed } from "../../read/syntax.js";
import { constant, joined, type Term } from "../../tree/terms.js";
import { type Words, wordIn } from "../../tree/words.js";
import { asNumber, check } from "./operands.js";
import { DESCRIBED, misplaced, quantity, type Scope, type Value, within } from "./values.js";

/** A chart as numbers, with NaN where it says nothing. */
const tablesOf = onceEach((words: Words) =>
  onceEach(({ cells }: Chart) => ({
    table: cells.map((cell) => (typeof cell === "string" ? words.numberOf(cell) : (cell ?? Number.NaN))),
    words: [...new Set(cells.filter((cell) => typeof cell === "string"))],
    hasGaps: cells.includes(undefined),
    isWhole: cells.every((cell) => typeof cell !== "number" || Number.isInteger(cell)),
    rows: new Map<number, readonly number[]>(),
  })),
);

export function chartValue(chart: Chart): Value {
  return { type: "chart", term: constant(0), chart, depth: 0 };
}

/** Gives a chart its next key. After the last, that is a value. */
export function lookUp(from: Value & { type: "chart" }, name: string, key: Expression, scope: Scope): Value {
  const { checking } = scope;
  const { chart, depth } = from;
  const axis = chart.axes[depth];
  const row: Term =
    typeof axis[0] === "string"
      ? rowOfWord(from, name, key, scope)
      : { kind: "row", starts: axis as number[], parts: [asNumber(key, scope).term] };
  const place = joined(joined(from.term, "*", constant(axis.length + 1)), "+", row);
  if (depth + 1 < chart.axes.length) return { type: "chart", chart, depth: depth + 1, term: place };

  const { table, words, hasGaps, isWhole } = tablesOf(checking.words)(chart);
  const cell = quantity({ kind: "lookup", table, parts: [place] }, isWhole);
  const gap = (): string => `${name}[${printed(key)}] is not in the chart; add it, or give the chart an "otherwise"`;
  const term = hasGaps ? within(cell, -Number.MAX_VALUE, Number.MAX_VALUE, checking.failure(gap)) : cell.term;
  return words.length > 0 ? { type: "word", term, words } : { ...cell, term };
}

function rowOfWord({ chart, depth }: Value & { type: "chart" }, name: string, key: Expression, scope: Scope): Term {
  const { checking } = scope;
  const axis = chart.axes[depth] as readonly string[];
  const { hasGaps, rows } = tablesOf(checking.words)(chart);
  const named = key.kind === "name" ? scope.find(key.name.toLowerCase()) : undefined;
  const value = check(key, scope, named?.type === "word" ? [] : axis);
  if (value.type !== "word") throw misplaced(printed(key), value, DESCRIBED.word);
  checking.growByWords(axis.length + value.words.length);
  const stray = axis.find((word) => wordIn(value.words, word) === undefined && wordIn(scope.words, word) === undefined);
  if (stray !== undefined && value.words.length > 1) {
    throw new ParseError(`${name} lists ${quoted(stray)}, which ${printed(key)} never is; ${hint(stray, value.words)}`);
  }
  const missing = value.words.filter((word) => wordIn(axis, word) === undefined);
  if (missing.length === value.words.length || (hasGaps && missing.some((word) => word !== "none"))) {
    const advice = hasGaps ? 'add to the chart, or give it an "otherwise"' : hint(missing[0], axis);
    throw new ParseError(`${name} has nothing for ${listed(missing.map(quoted))}; ${advice}`);
  }
  const table = rows.get(depth) ?? checking.words.placesIn(axis);
  if (!rows.has(depth)) checking.growByWords(table.length);
  rows.set(depth, table);
  return { kind: "lookup", table, parts: [value.term] };
}
