import { block, int } from "../build.js";
import type { Node } from "../form.js";
import { leaves, type Pass } from "../walk.js";

const MOST_TIMES = 12;
/** Past this much work on one routine, its loops stay loops. */
const MOST_WORK = 20_000;

/** Spells out a loop that goes round a few times, such as one over a game's statuses, so that each time can be folded. */
export const unroll: Pass = {
  early: {
    count({ variable, parts: [, body] }, times, walk) {
      if (times.kind !== "number" || times.value > MOST_TIMES || walk.work > MOST_WORK) return undefined;
      const parts: Node[] = [];
      for (let i = 0; i < times.value && !parts.some(leaves); i++)
        parts.push(walk.bind(variable, int(i)), walk.rewrite(body));
      return walk.finish(block(parts));
    },
  },
};
