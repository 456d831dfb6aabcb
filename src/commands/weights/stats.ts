import type { Shape } from "../../engine/api/fields.js";
import { parseFormula } from "../../engine/expression/parse-formula.js";
import { archetypeShape, ourArchetypeKeys } from "../../scenario/format.js";
import type { Scenario } from "../../scenario/resolve.js";
import { branchOf } from "../../scenario/validate/scalars.js";
import type { Path } from "../../text/path.js";
import { parseTime, timeText } from "../../text/times.js";

/** A number or a formula of an archetype. */
export interface Stat {
  /** Inside the archetype. */
  readonly path: Path;
  /** As `--set` takes it. */
  readonly value: string;
  /** The number, or the mean of a formula's dice and constant. */
  readonly size: number;
  /** What numbers the field takes. A formula has none. */
  readonly shape?: Shape;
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
  const formula = branches.find((branch) => branch["x-kind"] === "formula");
  const number = branchOf(shape, "integer", "number");

  if (formula && (typeof data === "string" || typeof data === "number")) {
    const value = String(data);
    return [{ path, value, size: parseFormula(value, formula["x-names"]).mean, isUnset: false }];
  }
  const time = shape["x-kind"] === "time" && data !== undefined ? (parseTime(String(data)) ?? Number(data)) : undefined;
  if (time !== undefined) return [{ path, value: timeText(time), size: time, shape, isUnset: false }];
  if (typeof data === "number" || (data === undefined && number && !formula)) {
    return [{ path, value: String(data ?? 0), size: data ?? 0, shape: number ?? {}, isUnset: data === undefined }];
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
