import { block, call, cases, int, variable } from "../build.js";
import type { Node, NodeOf } from "../form.js";
import type { Pass, Walk } from "../walk.js";

/** A key of more values than this is left to the routine's general version. */
const MOST_VERSIONS = 12;

/** A `switch` on the argument at that place, with a call for each of its values. */
function split({ type, routine, parts }: NodeOf<"call">, place: number, values: number, walk: Walk): Node {
  const held = parts.map((part): Node => (part.kind === "number" ? part : variable(part.type)));
  const calls = Array.from({ length: values }, (_, key) => call(type, routine, held.with(place, int(key))));
  const lets = held.flatMap((each, i) => (each.kind === "variable" ? walk.bind(each, parts[i]) : []));
  return walk.finish(block([...lets, walk.rewrite(cases(type, held[place], calls))], type));
}

/** Gives a routine a version for each value of its keys, so that code for any status becomes code for poison. */
export const specialize: Pass = {
  late: {
    call(node, walk) {
      const { versions } = walk;
      const routine = versions.program.routine(node.routine);
      if (routine === undefined) return undefined;
      const keys: (number | undefined)[] = [];
      for (const [place, parameter] of routine.parameters.entries()) {
        const given = node.parts[place];
        if (parameter.keys === undefined) continue;
        if (given.kind === "number") keys[place] = given.value;
        else if (versions.program.known(parameter.keys) <= MOST_VERSIONS)
          return split(node, place, versions.program.known(parameter.keys), walk);
      }
      const { name } = versions.versionOf(routine, keys);
      if (keys.length === 0) return undefined;
      const others = node.parts.filter((_, place) => keys[place] === undefined);
      return walk.finish(call(node.type, name, others));
    },
  },
};
