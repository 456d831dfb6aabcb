import { variable, withParts } from "./build.js";
import { NO_LABEL, type Node, type NodeOf, type Operator, type Range, type Type } from "./form.js";

// How small and how large a number can be. A node keeps that only if it is an `int`.

export const ANY_INT: Range = [-(2 ** 31), 2 ** 31 - 1];
export const FLAG: Range = [0, 1];

export const hull = (x: Range, y: Range): Range => [Math.min(x[0], y[0]), Math.max(x[1], y[1])];
export const overlap = (x: Range, y: Range): Range => [Math.max(x[0], y[0]), Math.min(x[1], y[1])];
export const covers = (outer: Range, inner: Range): boolean => outer[0] <= inner[0] && outer[1] >= inner[1];

/** The flag of a test that may be sure to hold, or to fail. */
const outcome = (holds: boolean, fails: boolean): Range => (holds ? [1, 1] : fails ? [0, 0] : FLAG);
const isUnder = (x: Range, y: Range): Range => outcome(x[1] < y[0], x[0] >= y[1]);
const isEqual = (x: Range, y: Range): Range => outcome(x[1] === y[0] && x[0] === y[1], x[1] < y[0] || y[1] < x[0]);
const opposite = ([least, most]: Range): Range => [1 - most, 1 - least];

type Results = Partial<Record<Operator, (x: Range, y: Range) => Range | undefined>>;

function byCorners(x: Range, y: Range, result: (x: number, y: number) => number): Range {
  const corners = [result(x[0], y[0]), result(x[0], y[1]), result(x[1], y[0]), result(x[1], y[1])];
  return [Math.min(...corners), Math.max(...corners)];
}

/** As if nothing wrapped round. */
const OF_BOTH: Results = {
  "+": (x, y) => [x[0] + y[0], x[1] + y[1]],
  "-": (x, y) => [x[0] - y[1], x[1] - y[0]],
  "*": (x, y) => byCorners(x, y, (first, second) => first * second),
  min: (x, y) => [Math.min(x[0], y[0]), Math.min(x[1], y[1])],
  max: (x, y) => [Math.max(x[0], y[0]), Math.max(x[1], y[1])],
  "<": isUnder,
  ">": (x, y) => isUnder(y, x),
  ">=": (x, y) => opposite(isUnder(x, y)),
  "<=": (x, y) => opposite(isUnder(y, x)),
  "==": isEqual,
  "!=": (x, y) => opposite(isEqual(x, y)),
};

const OF_INTS: Results = {
  ...OF_BOTH,
  "/": (x, y) => (x[0] >= 0 && y[0] > 0 ? [0, Math.floor(x[1] / y[0])] : ANY_INT),
  "%": (x, y) => (x[0] >= 0 && y[0] > 0 ? [0, y[1] - 1] : ANY_INT),
  "&": (x, y) => (y[0] >= 0 ? [0, y[1]] : x[0] >= 0 ? [0, x[1]] : ANY_INT),
  ">>>": (x, y) => (y[0] > 0 && y[1] < 32 ? [0, (x[0] < 0 ? -1 : x[1]) >>> y[0]] : ANY_INT),
  not: (x) => isEqual(x, [0, 0]),
  toReal: (x) => x,
};

/** Rounding never swaps two reals, so the ends of a range stay its ends. */
const OF_REALS: Results = {
  ...OF_BOTH,
  "/": (x, y) => (y[0] > 0 || y[1] < 0 ? byCorners(x, y, (first, second) => first / second) : undefined),
  abs: ([least, most]) => [Math.max(0, least, -most), Math.max(-least, most)],
  floor: ([least, most]) => [Math.floor(least), Math.floor(most)],
  ceil: ([least, most]) => [Math.ceil(least), Math.ceil(most)],
  toInt: ([least, most]) => [Math.trunc(least), Math.trunc(most)],
  intOfWhole: ([least, most]) => [Math.floor(least), Math.ceil(most)],
};

/** What an operator makes of finite numbers of that type. */
export function rangeOfResult(operator: Operator, type: Type, x: Range, y: Range): Range | undefined {
  return (type === "int" ? OF_INTS : OF_REALS)[operator]?.(x, y);
}

/** What an operator makes of ints, unless that may not fit one. */
export function rangeAfter(operator: Operator, x: Node, y = x): Range | undefined {
  const range = OF_INTS[operator]?.(rangeOf(x), rangeOf(y));
  return range && covers(ANY_INT, range) ? range : undefined;
}

/** A `void` one never ends, and so gives no value. */
function rangeOfAny(values: readonly Node[]): Range {
  const ranges = values.filter(({ type }) => type !== "void").map(rangeOf);
  return ranges.length === 0 ? ANY_INT : ranges.reduce(hull);
}

function rangeOfOperation({ operator, parts }: NodeOf<"operation">): Range {
  if (operator === "select") return rangeOfAny(parts.slice(1));
  if (parts[0].type !== "real") return rangeAfter(operator, parts[0], parts[1]) ?? ANY_INT;
  return parts.length === 2 ? FLAG : ANY_INT;
}

function rangeByParts(node: Node): Range {
  switch (node.kind) {
    case "number":
      return [node.value, node.value];
    case "operation":
      return rangeOfOperation(node);
    case "if":
    case "switch":
      return rangeOfAny(node.parts.slice(1));
    case "block":
      return node.label === NO_LABEL ? rangeOfAny(node.parts.slice(-1)) : ANY_INT;
    default:
      return ANY_INT;
  }
}

export function rangeOf(node: Node): Range {
  node.range ??= rangeByParts(node);
  return node.range;
}

/** The same node, which is now known to lie in that range too. */
export function within(node: Node, range: Range): Node {
  if (node.type !== "int" || covers(range, rangeOf(node))) return node;
  const narrowed = overlap(range, rangeOf(node));
  if (narrowed[0] > narrowed[1]) return node;
  const copy =
    node.kind === "variable" ? variable(node.type, node.isFixed, narrowed, node.id) : withParts(node, node.parts);
  if (copy !== node) copy.range = narrowed;
  return copy;
}
