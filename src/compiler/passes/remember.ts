import { int, NOTHING } from "../build.js";
import {
  factAt,
  holdsAlready,
  type Place,
  placeOf,
  placeOfField,
  withFact,
  withoutField,
  withoutFields,
} from "../facts.js";
import type { Node, NodeOf } from "../form.js";
import { ANY_INT, rangeOf, within } from "../ranges.js";
import type { Pass, Walk } from "../walk.js";
import { isFixed } from "./propagate.js";

function note(place: Place, value: Node, walk: Walk): void {
  const range = value.type === "int" ? rangeOf(value) : ANY_INT;
  const isHeld = isFixed(value) && !(value.kind === "number" && value.type === "int");
  walk.facts = withFact(walk.facts, place, range, isHeld ? value : undefined);
}

function recalled(node: NodeOf<"variable" | "load">, walk: Walk): Node | undefined {
  const fact = factAt(walk.facts, placeOf(node));
  if (fact === undefined) return undefined;
  const [least, most] = fact.range;
  if (least === most) return int(least);
  const value = fact.value && walk.isInScope(fact.value) ? fact.value : undefined;
  // A fixed variable has facts of its own. The walk counts the use of what stands for a variable, but not for a field.
  if (value) return within(node.kind === "load" ? walk.used(walk.finish(value)) : walk.finish(value), fact.range);
  return within(node, fact.range);
}

function forget(fields: ReadonlySet<string> | undefined, walk: Walk): undefined {
  walk.facts = withoutFields(walk.facts, fields);
  if (fields === undefined) walk.writes = undefined;
  for (const field of fields ?? []) walk.writes?.add(field);
}

/** Remembers what was stored, read or tested, until something may have changed it. */
export const remember: Pass = {
  late: {
    variable: recalled,
    load: recalled,

    let({ variable, parts: [value] }, walk) {
      const place = variable.isFixed && value.kind === "load" ? placeOf(value) : undefined;
      if (place) note(place, variable, walk);
      if (!variable.isFixed) note(placeOf(variable) as Place, value, walk);
      return undefined;
    },

    set({ variable, parts: [value] }, walk) {
      const place = placeOf(variable) as Place;
      if (holdsAlready(factAt(walk.facts, place), value)) return NOTHING;
      note(place, value, walk);
      return undefined;
    },

    store({ field, parts: [address, value] }, walk) {
      const place = placeOfField(field, address);
      if (holdsAlready(factAt(walk.facts, place), value)) return NOTHING;
      walk.writes?.add(field);
      walk.facts = withoutField(walk.facts, field, place);
      if (place) note(place, value, walk);
      return undefined;
    },

    call(node, walk) {
      const version = walk.versions.named(node.routine);
      forget(version ? version.writes : walk.versions.program.writtenBy?.(node.routine), walk);
      return version?.routine && within(node, rangeOf(version.routine.body));
    },
    dispatch: (_, walk) => forget(undefined, walk),
    operation: ({ operator }, walk) => (operator === "copy" ? forget(undefined, walk) : undefined),
  },
};
