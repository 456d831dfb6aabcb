import { block, call, cases, int, variable } from "../build.js";
import type { Node, NodeOf, Parameter, Program } from "../form.js";
import { BYTES } from "../layout.js";
import type { Pass, Walk } from "../walk.js";

/** A key of more values than this is left to the routine's general version, and so is an item of a longer list. */
const MOST_KEYS = 12;
const MOST_ITEMS = 64;

/** What an argument may be, by the value of a number. */
interface Split {
  readonly which: Node;
  readonly values: readonly number[];
}

/** An item of a list that never changes is one of a few records. */
function splitOfItem(given: Node, program: Program): Split | undefined {
  const [address] = given.kind === "load" && given.field === "List.int" ? given.parts : [];
  const [list, offset] = address?.kind === "operation" && address.operator === "+" ? address.parts : [];
  if (list?.kind !== "number" || offset.kind !== "operation" || offset.operator !== "*") return undefined;
  const length = program.valueAt?.("List.length", list.value) ?? 0;
  if (length === 0 || length > MOST_ITEMS) return undefined;
  const values = Array.from({ length }, (_, place) => program.valueAt?.("List.int", list.value + place * BYTES.int));
  return values.includes(undefined) ? undefined : { which: offset.parts[0], values: values as number[] };
}

function splitOf({ keys }: Parameter, given: Node, program: Program): Split | undefined {
  if (keys === undefined) return splitOfItem(given, program);
  const length = program.known(keys);
  return length <= MOST_KEYS ? { which: given, values: Array.from({ length }, (_, key) => key) } : undefined;
}

/** A `switch`, with a call for each value of the argument at that place. */
function split({ type, routine, parts }: NodeOf<"call">, place: number, { which, values }: Split, walk: Walk): Node {
  const given = parts.with(place, which);
  const held = given.map((part): Node => (part.kind === "number" ? part : variable(part.type)));
  const calls = values.map((value) => call(type, routine, held.with(place, int(value))));
  const lets = held.flatMap((each, i) => (each.kind === "variable" ? walk.bindLate(each, given, i) : []));
  return walk.finish(block([...lets, walk.rewrite(cases(type, held[place], calls))], type));
}

/**
 * Gives a routine a version for each value of its keys, so that code for any status becomes code for poison. Where the
 * matchup is known, the same goes for records: code for any fighter becomes code for the knight.
 */
export const specialize: Pass = {
  late: {
    call(node, walk) {
      const { versions } = walk;
      const routine = versions.program.routine(node.routine);
      if (routine === undefined) return undefined;
      const byRecord = versions.program.valueAt !== undefined && !routine.isApart && versions.hasRoom;
      const keys: (number | undefined)[] = [];
      for (const [place, parameter] of routine.parameters.entries()) {
        const given = node.parts[place];
        if (
          parameter.keys === undefined &&
          !(byRecord && (parameter.isRecord || (given.kind === "number" && given.type === "int")))
        )
          continue;
        const ways = given.kind === "number" ? undefined : splitOf(parameter, given, versions.program);
        if (ways) return split(node, place, ways, walk);
        if (given.kind === "number") keys[place] = given.value;
      }
      const { name } = versions.versionOf(routine, keys);
      if (keys.length === 0) return undefined;
      const others = node.parts.filter((_, place) => keys[place] === undefined);
      return walk.finish(call(node.type, name, others));
    },

    dispatch({ type, parts }, walk) {
      const place = parts[parts.length - 1];
      const routine = place.kind === "number" ? walk.versions.program.routineAt?.(place.value) : undefined;
      return routine === undefined ? undefined : walk.finish(call(type, routine, parts.slice(0, -1)));
    },
  },
};
