import type { Node } from "../form.js";
import type { Pass } from "../walk.js";

const isFixed = (node: Node): boolean => node.kind === "number" || (node.kind === "variable" && node.isFixed);

/** A fixed variable gives way to its value, if that is a number, another such variable, or an address within a record. */
export const propagate: Pass = {
  replaces: (value) =>
    isFixed(value) ||
    (value.kind === "operation" &&
      value.operator === "+" &&
      value.type === "int" &&
      isFixed(value.parts[0]) &&
      value.parts[1].kind === "number"),
};
