import { block } from "../build.js";
import { isPure, NO_LABEL, type Node, type NodeOf } from "../form.js";
import { leaves, type Pass, type Walk } from "../walk.js";

const isEmpty = (node: Node): boolean => node.kind === "block" && node.parts.length === 0;

function isIdle(node: Node, walk: Walk): boolean {
  if (node.kind === "let") return walk.usesOf(node.variable.id) === 0 && isPure(node.parts[0]);
  return isEmpty(node) || isPure(node);
}

/** The parts of a block, with those of a last part that is a plain block itself. */
function flattened(parts: readonly Node[]): Node[] {
  const last = parts.at(-1);
  const isPlain = last?.kind === "block" && last.label === NO_LABEL && last.parts.length > 0;
  return isPlain ? [...parts.slice(0, -1), ...last.parts] : [...parts];
}

function tidied(node: NodeOf<"block">, walk: Walk): Node {
  const { type } = node;
  const all = flattened(node.parts);
  let exits = walk.usesOf(node.label);
  const last = all.at(-1);
  if (last?.kind === "leave" && last.label === node.label) {
    all.splice(-1, 1, ...last.parts);
    exits--;
  }
  const parts: Node[] = [];
  // From the end, since a variable may be read only by a later one that is dropped.
  for (let i = all.length - 1; i >= 0; i--) {
    if ((type !== "void" && i === all.length - 1) || !isIdle(all[i], walk)) parts.push(all[i]);
    else walk.dropped(all[i]);
  }
  parts.reverse();
  const [only, second] = parts;
  const isJustHeld = parts.length === 2 && only.kind === "let" && second === only.variable && type !== "void";
  if (exits === 0 && isJustHeld) return only.parts[0];
  if (exits === 0 && parts.length === 1 && only.kind !== "let" && (only.type === type || leaves(only))) return only;
  // A copy, since a list that has grown keeps room for more.
  return block(parts.slice(), type, exits > 0 ? node.label : NO_LABEL);
}

function isAlike(x: Node, y: Node): boolean {
  return x.kind === "number" && y.kind === "number" ? Object.is(x.value, y.value) : isEmpty(x) && isEmpty(y);
}

/** Of an `if` or a `switch` whose branches all come to the same. */
function undecided({ type, parts: [head, first, ...others] }: Node, walk: Walk): Node | undefined {
  return others.every((other) => isAlike(first, other)) ? walk.finish(block([head, first], type)) : undefined;
}

/** Drops what has no effect and is not read: values, variables, labels, and tests that decide nothing. */
export const dropUnused: Pass = {
  late: {
    block: tidied,
    if: undecided,
    switch: undecided,
    count: ({ parts: [times, body] }, walk) => (isEmpty(body) ? walk.finish(block([times])) : undefined),
  },
};
