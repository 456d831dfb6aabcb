import { withParts } from "../build.js";
import type { Node } from "../form.js";
import type { Pass } from "../walk.js";

export const isFixed = (node: Node): boolean => node.kind === "number" || (node.kind === "variable" && node.isFixed);

/** An int as a real, or an address within a record. */
function isAlmostFree(node: Node): boolean {
  if (node.kind !== "operation") return false;
  return (
    node.operator === "toReal" || (node.operator === "+" && node.type === "int" && node.parts[1].kind === "number")
  );
}

/** A fixed variable gives way to its value, if that is a number, another such variable, or next to nothing more. */
export const propagate: Pass = {
  replaces(value, hold) {
    if (isAlmostFree(value))
      return withParts(value, isFixed(value.parts[0]) ? value.parts : value.parts.with(0, hold(value.parts[0])));
    return isFixed(value) ? value : undefined;
  },
};
