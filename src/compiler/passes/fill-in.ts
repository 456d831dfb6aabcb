import { block, int, number } from "../build.js";
import type { Node, NodeOf } from "../form.js";
import type { Pass, Walk } from "../walk.js";

function knownValue({ field, parts: [address] }: NodeOf<"load">, { versions: { program } }: Walk): number | undefined {
  return (
    (address.kind === "number" ? program.valueAt?.(field, address.value) : undefined) ?? program.valueOfAll?.(field)
  );
}

/** Puts in the numbers that the game and the layout settle, and whatever stays the same all through a matchup. */
export const fillIn: Pass = {
  late: {
    known: ({ name }, { versions }) => int(versions.program.known(name)),

    load(node, walk): Node | undefined {
      const value = knownValue(node, walk);
      return value === undefined ? undefined : walk.finish(block([node.parts[0], number(node.type, value)], node.type));
    },
  },
};
