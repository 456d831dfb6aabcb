import { as, block, int, operation, withParts } from "../build.js";
import { isPure, NO_LABEL, type Node, type NodeOf } from "../form.js";
import { covers, FLAG, rangeAfter, rangeOf } from "../ranges.js";
import type { Pass, Walk } from "../walk.js";

/** The `int` that a `real` is, if that is plain to see. */
export function intIn(node: Node): Node | undefined {
  if (node.kind === "number") return Object.is(node.value | 0, node.value) ? int(node.value) : undefined;
  return node.kind === "operation" && node.operator === "toReal" ? node.parts[0] : undefined;
}

function settled(node: Node, walk: Walk): Node | undefined {
  const [least, most] = node.type === "int" ? rangeOf(node) : FLAG;
  if (least !== most) return undefined;
  return isPure(node) ? int(least) : walk.finish(block([...node.parts, int(least)], "int"));
}

function ofInts(node: NodeOf<"operation">, walk: Walk): Node | undefined {
  const { operator, parts } = node;
  const [x, y] = parts;
  if (operator === "min" || operator === "max") {
    const [lesser, greater] = rangeOf(x)[0] <= rangeOf(y)[0] && rangeOf(x)[1] <= rangeOf(y)[1] ? [x, y] : [y, x];
    const [kept, dropped] = operator === "min" ? [lesser, greater] : [greater, lesser];
    if (rangeOf(lesser)[1] <= rangeOf(greater)[0] && isPure(dropped)) return kept;
  }
  const isFlag = x.type === "int" && covers(FLAG, rangeOf(x));
  if (isFlag && operator === "!=" && y.kind === "number" && y.value === 0) return x;
  if (isFlag && operator === "select" && y.kind === "number" && parts[2].kind === "number") {
    if (y.value === 1 && parts[2].value === 0) return x;
    if (y.value === 0 && parts[2].value === 1) return walk.finish(operation("not", x));
  }
  const isDoubleNot = operator === "not" && x.kind === "operation" && x.operator === "not";
  return isDoubleNot && covers(FLAG, rangeOf(x.parts[0])) ? x.parts[0] : settled(node, walk);
}

function ofReals({ operator, parts, type }: NodeOf<"operation">, walk: Walk): Node | undefined {
  const [x, y] = parts.map(intIn);
  if (x === undefined) return undefined;
  if (operator === "floor" || operator === "ceil") return parts[0];
  if (operator === "toInt" || operator === "intOfWhole") return x;
  if (y === undefined || operator === "/" || rangeAfter(operator, x, y) === undefined) return undefined;
  return as(type, walk.finish(operation(operator, x, y)));
}

/** Of a choice or a block whose `real` values are all ints, from the part at `first` on. */
function asInts(node: Node, first: number, walk: Walk): Node | undefined {
  if (node.type !== "real" || first < 0) return undefined;
  const ints = node.parts.slice(first).map(intIn);
  if (ints.includes(undefined)) return undefined;
  const parts = [...node.parts.slice(0, first), ...(ints as Node[])];
  return as("real", walk.finish(withParts(node, parts, "int")));
}

/** Uses how small and how large each int can be: to drop tests and bounds, and to keep whole numbers ints. */
export const narrow: Pass = {
  late: {
    variable: settled,
    load: settled,
    operation: (node, walk) =>
      node.type === "void" || node.type === "lanes"
        ? undefined
        : (node.parts[0].type === "real" ? ofReals : ofInts)(node, walk),
    if: (node, walk) => asInts(node, 1, walk),
    block: (node, walk) => (node.label === NO_LABEL ? asInts(node, node.parts.length - 1, walk) : undefined),
  },
};
