import type { Pass } from "../walk.js";

/** In nodes. A large routine takes in only what is hardly more than the call, so that it stays in proportion. */
const [MIDDLING, SMALL, TINY] = [250, 90, 6];
const LARGE_ROUTINE = 20_000;

const inlineUpTo = (most: number): Pass => ({
  late: {
    call(node, walk) {
      const version = walk.versions.named(node.routine);
      if (
        version?.routine === undefined ||
        version.routine.isApart ||
        version.mayRecur ||
        version.size > (walk.work < LARGE_ROUTINE ? most : TINY)
      )
        return undefined;
      return walk.inline(version.routine, node.parts);
    },
  },
});

/** Puts a small routine's body in the place of its call. */
export const inline = inlineUpTo(SMALL);
/** For a module that runs so long that a slower compile pays. */
export const inlineMore = inlineUpTo(MIDDLING);
