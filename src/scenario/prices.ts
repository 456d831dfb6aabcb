import type { Ruleset } from "../engine/api/definition.js";
import { type Shape, shapeOf } from "../engine/api/fields.js";
import type { Path } from "../text/path.js";
import { hint, quoted } from "../text/wording.js";
import type { ResolvedScenario } from "./format.js";
import type { Written } from "./options.js";
import type { Reviewer } from "./validate/rulebook.js";
import { branchOf, keywordsOf } from "./validate/scalars.js";

/** The field that the designer calls a price. */
export interface Prices {
  readonly field: string;
  /** If it is a word: all that it may be, from the lowest. */
  readonly tiers?: readonly string[];
}

/** The shape of a field of every archetype, which `path` names as a price. It may be a word if it `mayBeTier`. */
export function shapeOfPrice(
  field: string,
  path: Path,
  { archetype }: Ruleset,
  reviewer: Reviewer,
  mayBeTier = false,
): Shape | undefined {
  const fields = Object.entries(shapeOf(archetype).properties ?? {}).filter(
    ([, shape]) => branchOf(shape, "integer", "number") || (mayBeTier && keywordsOf(shape)),
  );
  const shape = new Map(fields).get(field);
  if (shape === undefined)
    reviewer.reject(
      path,
      `no stat that is a number${mayBeTier ? " or one of a list of words" : ""} is called ${quoted(field)}; ${hint(
        field,
        fields.map(([name]) => name),
      )}`,
    );
  return shape;
}

export function pricesOf(
  { data: field, path }: Written<string>,
  ruleset: Ruleset,
  reviewer: Reviewer,
): Prices | undefined {
  const shape = shapeOfPrice(field, path, ruleset, reviewer, true);
  const tiers = shape && !branchOf(shape, "integer", "number") && keywordsOf(shape)?.map(String);
  return shape && { field, ...(tiers && { tiers }) };
}

/** A tier counts by its place, from 1. */
export function priceOf(
  { field, tiers }: Prices,
  archetype: ResolvedScenario["archetypes"][string] | undefined,
): number | undefined {
  const value = archetype?.[field];
  return tiers && value !== undefined
    ? tiers.indexOf(String(value)) + 1
    : typeof value === "number"
      ? value
      : undefined;
}
