import type { Shape } from "../../engine/api/fields.js";
import { archetypeShape, ourArchetypeKeys } from "../../scenario/format.js";
import type { Scenario } from "../../scenario/resolve.js";
import { branchOf } from "../../scenario/validate/scalars.js";
import type { Path } from "../../text/path.js";

/** A numeric field of an archetype, with its values one step each way, as `--set` takes them. */
export interface Stat {
  /** Inside the archetype. */
  readonly path: Path;
  readonly value: string;
  readonly up: string;
  readonly down: string;
  /** The archetype leaves it out, and `value` is a guess that this means 0. */
  readonly isUnset: boolean;
}

/** Every number and formula among the ruleset's own fields of an archetype. */
export function statsOf({ resolved, loaded: { ruleset } }: Scenario, name: string): Stat[] {
  const ours = ourArchetypeKeys(ruleset);
  return statsIn(resolved.archetypes[name], archetypeShape(ruleset), []).filter(
    ({ path }) => !ours.includes(String(path[0])),
  );
}

function statsIn(data: unknown, shape: Shape, path: Path): Stat[] {
  const branches = [shape, ...(shape.anyOf ?? shape.oneOf ?? [])];
  const formula = branches.some((branch) => branch["x-kind"] === "formula");
  const number = branchOf(shape, "integer", "number");

  if (formula && data !== undefined) {
    return [{ path, value: String(data), up: `${data} + 1`, down: `${data} - 1`, isUnset: false }];
  }
  if (typeof data === "number" || (data === undefined && number && !formula)) {
    const [down, up] = neighborsOf(data ?? 0, number ?? {}).map(String);
    return [{ path, value: String(data ?? 0), up, down, isUnset: data === undefined }];
  }
  if (Array.isArray(data)) {
    const { prefixItems, items } = branchOf(shape, "array") ?? {};
    return data.flatMap((item, i) => statsIn(item, prefixItems?.[i] ?? (items || {}), [...path, i]));
  }
  const { properties = {}, additionalProperties: others } = branchOf(shape, "object") ?? {};
  if (typeof data !== "object" && data !== undefined) return [];
  // A map that is left out is looked into only as far as its named fields, so a recursive schema ends.
  const [fields, shapes] = [new Map(Object.entries(data ?? {})), new Map(Object.entries(properties))];
  return [...new Set([...shapes.keys(), ...fields.keys()])].flatMap((key) =>
    statsIn(fields.get(key), shapes.get(key) ?? (typeof others === "object" ? others : {}), [...path, key]),
  );
}

/** The next of the listed values, or else one of the last decimal place. A field that ends at 1 steps by 0.1 at most. */
function neighborsOf(value: number, { enum: listed = [], type, maximum = Number.POSITIVE_INFINITY }: Shape): number[] {
  const decimals = Math.max(/\.(\d+)$/.exec(String(value))?.[1].length ?? 0, type === "number" && maximum <= 1 ? 1 : 0);
  const known = listed.filter((each) => typeof each === "number").sort((x, y) => x - y);
  const stepped = (by: number): number => Number((value + by / 10 ** decimals).toFixed(decimals));
  return [known.findLast((each) => each < value) ?? stepped(-1), known.find((each) => each > value) ?? stepped(1)];
}
