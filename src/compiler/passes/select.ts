import { int, operation, typed } from "../build.js";
import type { Node, Operator } from "../form.js";
import { ANY_INT, within } from "../ranges.js";
import type { Pass } from "../walk.js";

const QUICK = new Set(["+", "-", "&", "|", "<<", "==", "!=", "<", "<=", ">", ">=", "not", "select"]);
const MOST_COST = 4;

/** A field is safe to read before it is needed, even of no record. An item of a list is not. */
function costOf(node: Node): number {
  if (node.kind === "number" || node.kind === "variable") return 0;
  const isQuick =
    node.kind === "load" ? !node.field.startsWith("List.") : node.kind === "operation" && QUICK.has(node.operator);
  if (!isQuick || (node.kind === "load" && costOf(node.parts[0]) > 1)) return Number.POSITIVE_INFINITY;
  return node.parts.reduce((cost, part) => cost + costOf(part), 1);
}

/** Works out both of two cheap values and picks one. Dice make a fight's branches hard for the processor to guess. */
export const select: Pass = {
  late: {
    // A few small numbers fit in one word, four bits to each.
    switch({ type, parts: [which, ...cases] }, walk) {
      const values = cases.map((each) => (each.kind === "number" ? each.value : -1));
      if (type !== "int" || values.length > 8 || values.some((value) => value >>> 4 !== 0)) return undefined;
      const worked = (operator: Operator, x: Node, y: Node): Node => walk.finish(operation(operator, x, y));
      const place = worked("min", worked("&", which, int(ANY_INT[1])), int(values.length - 1));
      const word = int(values.reduceRight((rest, value) => (rest << 4) | value, 0));
      const picked = worked("&", worked(">>>", word, worked("<<", place, int(2))), int(15));
      return within(picked, [Math.min(...values), Math.max(...values)]);
    },

    if({ type, parts }, walk) {
      const isCheap = type === "int" && costOf(parts[0]) < Number.POSITIVE_INFINITY;
      if (!isCheap || costOf(parts[1]) + costOf(parts[2]) > MOST_COST) return undefined;
      return walk.finish(typed(type, "select", parts));
    },
  },
};
