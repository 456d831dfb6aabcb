import { int, number, operation, real } from "../build.js";
import { isPure, type Node, type NodeOf, type Operator, type Type } from "../form.js";
import type { Pass, Walk } from "../walk.js";
import { intIn } from "./narrow.js";

/** What is left out here is left to the machine. */
const ON_NUMBERS: Partial<Record<Operator, (x: number, y: number) => number | boolean>> = {
  "+": (x, y) => x + y,
  "-": (x, y) => x - y,
  "==": (x, y) => x === y,
  "!=": (x, y) => x !== y,
  "<": (x, y) => x < y,
  "<=": (x, y) => x <= y,
  ">": (x, y) => x > y,
  ">=": (x, y) => x >= y,
  "&": (x, y) => x & y,
  "|": (x, y) => x | y,
  "^": (x, y) => x ^ y,
  "<<": (x, y) => x << y,
  min: Math.min,
  max: Math.max,
  abs: Math.abs,
  floor: Math.floor,
  ceil: Math.ceil,
  not: (x) => x === 0,
  toReal: (x) => x,
  intOfWhole: (x) => x | 0,
  toInt: (x) => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, x)) | 0,
};
const ON_INTS: typeof ON_NUMBERS = { ...ON_NUMBERS, "*": Math.imul, ">>>": (x, y) => x >>> y };
const ON_REALS: typeof ON_NUMBERS = { ...ON_NUMBERS, "*": (x, y) => x * y, "/": (x, y) => x / y };

/** What an operator makes of numbers of that type. */
export function workedOut(operator: Operator, type: Type, x: number, y: number): number | undefined {
  const result = (type === "int" ? ON_INTS : ON_REALS)[operator]?.(x, y);
  return result === undefined ? undefined : type === "int" ? Number(result) | 0 : Number(result);
}

const numberIn = (node: Node | undefined): number | undefined => (node?.kind === "number" ? node.value : undefined);

function withInt({ operator, parts: [x] }: NodeOf<"operation">, y: number, walk: Walk): Node | undefined {
  if (operator === "-") return walk.finish(operation("+", x, int(-y)));
  if (operator === "+" && y === 0) return x;
  if (operator === "*" && y === 0 && isPure(x)) return int(0);
  if (operator !== "+" || x.kind !== "operation" || x.operator !== "+") return undefined;
  const more = numberIn(x.parts[1]);
  return more === undefined ? undefined : walk.finish(operation("+", x.parts[0], int(more + y)));
}

/** Works out arithmetic on numbers, and what changes nothing. Reals are never reordered, since that would round otherwise. */
export const fold: Pass = {
  late: {
    operation(node, walk) {
      const { operator, parts, type } = node;
      if (type === "void") return undefined;
      const [x, y] = [numberIn(parts[0]), numberIn(parts[1])];
      const isOfInts = parts[0].type === "int";
      if (x !== undefined && (y !== undefined || parts.length === 1)) {
        const result = workedOut(operator, parts[0].type, x, y as number);
        if (result !== undefined) return number(type, result);
      }
      if (operator === "select" && x !== undefined) return parts[x ? 1 : 2];
      if (operator === "*" && y === 1) return parts[0];
      if (operator === "*" && x === 1) return parts[1];
      if (isOfInts && operator === "+" && x === 0) return parts[1];
      if (isOfInts) return y === undefined ? undefined : withInt(node, y, walk);
      // A whole number is under a fraction just where it is under the next whole one.
      if (operator === "<" && y !== undefined && y < Math.ceil(y) && intIn(parts[0]))
        return walk.finish(operation("<", parts[0], real(Math.ceil(y))));
      return undefined;
    },
  },
};
