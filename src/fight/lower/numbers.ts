import { as, declare, either, ending, holding, int, operation, real, variable } from "../../compiler/build.js";
import type { Node, Operator } from "../../compiler/form.js";
import { within } from "../../compiler/ranges.js";
import { onceEach } from "../../once-each.js";

// A designer's numbers are all reals. Where one is sure to be whole and to fit an int, that gives the same and is quicker.

/** A value that is never further from 0 than its `size`. */
export interface Sized {
  readonly node: Node;
  readonly size: number;
}

export const MOST_INT = 2 ** 31 - 1;
export const ANY_SIZE = Number.POSITIVE_INFINITY;
/** A longer row of operations is cut into pieces, so that it is no deep tree. */
export const LONGEST_ROW = 8;

export const sized = (node: Node, size = node.type === "int" ? MOST_INT : ANY_SIZE): Sized => ({ node, size });
export const isInt = ({ node }: Sized): boolean => node.type === "int";

/** The same, and the compiler's passes are told of its size too. */
export function ranged(node: Node, size: number): Sized {
  return sized(size < MOST_INT ? within(node, [-Math.ceil(size), Math.ceil(size)]) : node, size);
}

export function literal(value: number): Sized {
  return sized(Number.isInteger(value) && Math.abs(value) <= MOST_INT ? int(value) : real(value), Math.abs(value));
}

/** For a value that is known to be whole. Beyond an int, it stops at the nearest. */
export function asInt(node: Node): Node {
  return node.type === "int" ? node : operation("toInt", node);
}

/** The same, if it is sure to fit. */
export function wholeOf(node: Node, size: number): Sized {
  return sized(size <= MOST_INT && node.type === "real" ? operation("intOfWhole", node) : node, size);
}

function sizeAfter(operator: Operator, left: Sized, right: Sized): number {
  if (operator === "min" || operator === "max") return Math.max(left.size, right.size);
  if (operator === "/") return isInt(right) ? left.size : ANY_SIZE;
  const size = operator === "*" ? left.size * right.size : left.size + right.size;
  return Number.isNaN(size) ? ANY_SIZE : size;
}

export function operated(operator: Operator, left: Sized, right: Sized): Sized {
  const size = sizeAfter(operator, left, right);
  // The machine's own least and greatest of two reals take long over -0.
  if ((operator === "min" || operator === "max") && !(isInt(left) && isInt(right))) {
    const pick = (x: Node, y: Node): Node => either(operation(operator === "min" ? "<" : ">", x, y), x, y);
    return sized(
      holding(left.node, (x) => holding(right.node, (y) => pick(x, y))),
      size,
    );
  }
  const fits = operator !== "/" && size <= MOST_INT;
  return sized(operation(operator, fits ? left.node : as("real", left.node), right.node), size);
}

/** Joins them from the left. */
export function row([first, ...others]: readonly Sized[], operatorAt: (place: number) => Operator): Sized {
  const pieces: Node[] = [];
  let result = first;
  for (const [place, next] of others.entries()) {
    if (place % LONGEST_ROW === LONGEST_ROW - 1) {
      const held = variable(result.node.type);
      pieces.push(declare(held, result.node));
      result = sized(held, result.size);
    }
    result = operated(operatorAt(place), result, next);
  }
  return pieces.length === 0 ? result : sized(ending(...pieces, result.node), result.size);
}

/** What a table of numbers holds. NaN stands for a gap. */
export const kindOfTable = onceEach((table: readonly number[]) => ({
  type: table.every((value) => (value | 0) === value) ? ("int" as const) : ("real" as const),
  size: table.reduce((size, value) => Math.max(size, Math.abs(value) || 0), 0),
}));
