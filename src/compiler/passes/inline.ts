import type { Pass } from "../walk.js";

/** In nodes. A large routine takes in only what is hardly more than the call, so that it stays in proportion. */
const [SMALL, TINY] = [90, 6];
const LARGE_ROUTINE = 20_000;

/** Puts a small routine's body in the place of its call. */
export const inline: Pass = {
  late: {
    call(node, walk) {
      const version = walk.versions.named(node.routine);
      if (
        version?.routine === undefined ||
        version.routine.isApart ||
        version.mayRecur ||
        version.size > (walk.work < LARGE_ROUTINE ? SMALL : TINY)
      )
        return undefined;
      return walk.inline(version.routine, node.parts);
    },
  },
};
