import { hint, listed, ParseError, quoted } from "../../text/wording.js";
import { asNumber, compile } from "./operands.js";
import type { Program } from "./program.js";
import { type Expression, printed } from "./syntax.js";
import { DESCRIBED, hair, misplaced, quantity, type Scope, type Value, wordIn } from "./values.js";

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

const cellsInCode = new WeakMap<Program, Map<Chart, Int32Array | Float64Array>>();

/** Gives a chart its next key. After the last, that is a value. */
export function lookUp(from: Value & { type: "chart" }, name: string, key: Expression, scope: Scope): Value {
  const { program } = scope;
  const { chart, depth } = from;
  const axis = chart.axes[depth];
  const hasGaps = chart.cells.includes(undefined);
  const row =
    typeof axis[0] === "string"
      ? rowOfWord(axis as string[], name, key, hasGaps, scope)
      : rowOfNumber(axis as number[], key, scope);
  const code = `(${from.code} * ${axis.length + 1} + ${row})`;
  if (depth + 1 < chart.axes.length) return { type: "chart", chart, depth: depth + 1, code };

  const words = [...new Set(chart.cells.filter((cell) => typeof cell === "string"))];
  const cell = program.hold(`${program.constant(cellsOf(chart, program))}[${code}]`);
  const gap = (): string => `${name}[${printed(key)}] is not in the chart; add it, or give the chart an "otherwise"`;
  if (hasGaps) program.failIf(`${cell} !== ${cell}`, gap);
  if (words.length > 0) return { type: "word", code: `(${cell} | 0)`, words };
  return quantity(
    cell,
    chart.cells.every((each) => each === undefined || Number.isInteger(each)),
  );
}

function cellsOf(chart: Chart, program: Program): Int32Array | Float64Array {
  const known = cellsInCode.get(program) ?? new Map();
  cellsInCode.set(program, known);
  if (!known.has(chart)) {
    const cells = chart.cells.map((cell) => (typeof cell === "string" ? program.word(cell) : (cell ?? Number.NaN)));
    known.set(chart, (cells.every((cell) => (cell | 0) === cell) ? Int32Array : Float64Array).from(cells));
  }
  return known.get(chart);
}

function rowOfWord(axis: readonly string[], name: string, key: Expression, hasGaps: boolean, scope: Scope): string {
  const { program } = scope;
  const named = key.kind === "name" ? program.apart(() => scope.find(key.name.toLowerCase())).result : undefined;
  const value = compile(key, scope, named?.type === "word" ? [] : axis);
  if (value.type !== "word") throw misplaced(printed(key), value, DESCRIBED.word);
  const stray = axis.find((word) => wordIn(value.words, word) === undefined && wordIn(scope.words, word) === undefined);
  if (stray !== undefined && value.words.length > 1) {
    throw new ParseError(`${name} lists ${quoted(stray)}, which ${printed(key)} never is; ${hint(stray, value.words)}`);
  }
  const missing = value.words.filter((word) => wordIn(axis, word) === undefined);
  if (missing.length === value.words.length || (hasGaps && missing.some((word) => word !== "none"))) {
    const advice = hasGaps ? 'add to the chart, or give it an "otherwise"' : hint(missing[0], axis);
    throw new ParseError(`${name} has nothing for ${listed(missing.map(quoted))}; ${advice}`);
  }
  const numbers = value.words.map((word) => program.word(word));
  const rows = new Int32Array(program.words.length);
  value.words.forEach((word, i) => {
    rows[numbers[i]] = axis.indexOf(wordIn(axis, word) as string) + 1;
  });
  return `${program.constant(rows)}[${value.code}]`;
}

/** The last row that begins at or below the key. */
function rowOfNumber(axis: readonly number[], key: Expression, scope: Scope): string {
  const { program } = scope;
  const { code, isWhole } = asNumber(key, scope);
  const value = program.hold(code);
  const [starts, row] = [program.constant(Float64Array.from(axis)), program.hold(String(axis.length))];
  program.add(`while (${row} > 0 && ${starts}[${row} - 1] > ${value}${isWhole ? "" : ` + ${hair(value)}`}) ${row}--;`);
  return row;
}
