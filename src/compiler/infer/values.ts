import { isComparison, type Operator, type Range, type Type } from "../form.js";
import { workedOut } from "../passes/fold.js";
import { ANY_INT, covers, FLAG, hull, overlap, rangeOfResult } from "../ranges.js";

/** All that a node or a field can come to: a few numbers, or else a range. Where there are none, it is never reached. */
export interface Values {
  readonly range: Range;
  readonly each?: readonly number[];
}

/** Enough for the address of each fighter or move of a usual matchup. */
const MOST_VALUES = 48;

/** Only a range without an end may hide a NaN. */
const ANY: Readonly<Record<string, Values>> = { int: { range: ANY_INT }, real: { range: [-Infinity, Infinity] } };
export const anyOf = (type: Type): Values => ANY[type] ?? ANY.real;
const isBounded = ({ range }: Values): boolean => Number.isFinite(range[0] - range[1]);

export function only(value: number): Values {
  return Number.isNaN(value) ? ANY.real : { range: [value, value], each: [value] };
}

export function among(values: readonly number[]): Values | undefined {
  return values.reduce((all: Values | undefined, value) => together(all, only(value)), undefined);
}

/** Tells 0 from -0. */
const has = (each: readonly number[], value: number): boolean =>
  value === 0 ? each.some((other) => Object.is(other, value)) : each.includes(value);

/** It is `known` itself if `more` adds nothing. */
export function together(known: Values | undefined, more: Values | undefined): Values | undefined {
  if (!known || !more || known === more) return known ?? more;
  if (!known.each || !more.each) return !known.each && covers(known.range, more.range) ? known : spanning(known, more);
  const { each } = known;
  if (more.each.length === 1 && has(each, more.each[0])) return known;
  const fresh = more.each.filter((value) => !has(each, value));
  if (fresh.length === 0) return known;
  if (each.length + fresh.length > MOST_VALUES) return spanning(known, more);
  return { range: hull(known.range, more.range), each: [...each, ...fresh] };
}

const spanning = (x: Values, y: Values): Values => ({ range: hull(x.range, y.range) });

/** For what keeps growing, such as a count: each end that has moved goes all the way. */
export function widened(before: Values, after: Values, type: Type): Values {
  const any = anyOf(type);
  if (type !== "int") return any;
  return { range: [0, 1].map((end) => (after.range[end] === before.range[end] ? after : any).range[end]) as [0, 0] };
}

/** Those of an `int` that lie in the range. */
export function inRange(values: Values, range: Range): Values {
  if (covers(range, values.range)) return values;
  const both = overlap(range, values.range);
  if (values.each) return among(values.each.filter((value) => value >= both[0] && value <= both[1])) ?? values;
  return both[0] > both[1] ? values : ofRange(both, "int");
}

function ofRange(range: Range, type: Type): Values {
  const count = range[1] - range[0] + 1;
  if (type !== "int") return range[0] === 0 && range[1] === 0 ? { range, each: [0, -0] } : { range };
  if (count > MOST_VALUES) return { range };
  return { range, each: Array.from({ length: count }, (_, i) => range[0] + i) };
}

export const mayHold = ({ range }: Values): boolean => range[0] !== 0 || range[1] !== 0;
export const mayFail = ({ range, each }: Values): boolean => each?.includes(0) ?? (range[0] <= 0 && range[1] >= 0);

/** Of so many cases, the last stands for all other numbers too. */
export function mayPick({ each }: Values, place: number, cases: number): boolean {
  return each?.some((pick) => (pick >= 0 && pick < cases ? pick : cases - 1) === place) ?? true;
}

/** What an operator makes of values of the type `given`. With one part, `y` is `x`. */
export function after(operator: Operator, type: Type, given: Type, x: Values, y: Values): Values {
  if (given === "lanes" || type === "lanes") return anyOf(type);
  return eachAfter(operator, given, x, y) ?? byRanges(operator, type, given, x, y);
}

function eachAfter(operator: Operator, given: Type, x: Values, y: Values): Values | undefined {
  if (!x.each || !y.each || x.each.length * (isOfOne(operator) ? 1 : y.each.length) > 4 * MOST_VALUES) return undefined;
  let all: Values | undefined;
  for (const first of x.each) {
    for (const second of isOfOne(operator) ? [0] : y.each) {
      const result = workedOut(operator, given, first, second);
      // A test that comes before it keeps any fraction from `intOfWhole`.
      if (result === undefined || (operator === "intOfWhole" && first !== (first | 0))) return undefined;
      if (!all?.each || !has(all.each, result)) all = together(all, only(result));
    }
  }
  return all;
}

const OF_ONE: ReadonlySet<Operator> = new Set(["not", "abs", "floor", "ceil", "toReal", "toInt", "intOfWhole"]);
const isOfOne = (operator: Operator): boolean => OF_ONE.has(operator);

function byRanges(operator: Operator, type: Type, given: Type, x: Values, y: Values): Values {
  const range = isBounded(x) && isBounded(y) ? rangeOfResult(operator, given, x.range, y.range) : undefined;
  if (range === undefined) return isComparison(operator) ? ofRange(FLAG, type) : anyOf(type);
  return type === "int" && !covers(ANY_INT, range) ? anyOf(type) : ofRange(range, type);
}
