import { block } from "../build.js";
import type { Node } from "../form.js";
import { rangeOf } from "../ranges.js";
import type { Pass, Walk } from "../walk.js";

function taken({ type }: Node, test: Node, branch: Node, walk: Walk): Node {
  return walk.finish(block(test.kind === "number" ? [walk.rewrite(branch)] : [test, walk.rewrite(branch)], type));
}

/** Keeps only the branch that is taken, where the test is known. */
export const chooseBranches: Pass = {
  early: {
    if(node, test, walk) {
      const [least, most] = rangeOf(test);
      if (least <= 0 && most >= 0 && least !== most) return undefined;
      return taken(node, test, node.parts[least === 0 ? 2 : 1], walk);
    },

    switch(node, which, walk) {
      if (which.kind !== "number") return undefined;
      const { parts } = node;
      return taken(
        node,
        which,
        parts[which.value >= 0 && which.value < parts.length - 1 ? which.value + 1 : parts.length - 1],
        walk,
      );
    },
  },
};
