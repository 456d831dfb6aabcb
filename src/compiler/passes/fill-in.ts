import { block, int, number } from "../build.js";
import type { Pass } from "../walk.js";

/** Puts in the numbers that the game and the layout settle, and any field that is the same all through a matchup. */
export const fillIn: Pass = {
  late: {
    known: ({ name }, { versions }) => int(versions.program.known(name)),

    load({ field, type, parts }, walk) {
      const value = walk.versions.program.knownField?.(field);
      return value === undefined ? undefined : walk.finish(block([parts[0], number(type, value)], type));
    },
  },
};
