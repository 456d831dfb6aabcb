import { block } from "../build.js";
import type { Node } from "../form.js";
import type { Pass, Walk } from "../walk.js";

function taken({ type }: Node, branch: Node, walk: Walk): Node {
  return walk.finish(block([walk.rewrite(branch)], type));
}

/** Keeps only the branch that is taken, where the test is known. */
export const chooseBranches: Pass = {
  early: {
    if: (node, test, walk) => (test.kind === "number" ? taken(node, node.parts[test.value ? 1 : 2], walk) : undefined),

    switch(node, which, walk) {
      if (which.kind !== "number") return undefined;
      const { parts } = node;
      return taken(
        node,
        parts[which.value >= 0 && which.value < parts.length - 1 ? which.value + 1 : parts.length - 1],
        walk,
      );
    },
  },
};
