import type { Ruleset } from "../../engine/api/definition.js";
import type { Shape } from "../../engine/api/fields.js";
import type { Path } from "../../text/path.js";
import { archetypeShape } from "../format.js";
import { ownTables, placesOf } from "../options.js";
import { COUNT } from "./members.js";

/** The shape of a scenario with members as they may be written, before `withPlainMembers` spells them out. */
export function withWrittenMembers(scenario: Shape, ruleset: Ruleset): Shape {
  const { options, ...fields } = archetypeShape(ruleset).properties ?? {};
  const ours = { count: COUNT, name: { type: "string" } };
  const properties = { ...ours, ...fields, options: { ...options, properties: { ...options.properties, ...ours } } };
  const counts = { type: "object", additionalProperties: { anyOf: [COUNT, { type: "object", properties }] } };
  const listOf = (plain: Shape, ...forms: Shape[]): Shape => ({
    ...plain,
    items: { anyOf: [{ type: "string" }, ...forms] },
  });
  const members = (plain: Shape): Shape => ({ description: plain.description, anyOf: [listOf(plain, counts), counts] });

  let shape = changed(scenario, ["teams", "*"], members);
  for (const place of placesOf("drafts", ownTables(ruleset))) shape = changed(shape, [...place, "*", "fixed"], members);
  for (const place of placesOf("gauntlets", ownTables(ruleset)))
    shape = changed(shape, [...place, "*"], (plain) => listOf(plain, members({ type: "array" })));
  return shape;
}

/** "*" in the path stands for every entry of a table. */
function changed(shape: Shape, [key, ...rest]: Path, change: (shape: Shape) => Shape): Shape {
  if (key === undefined) return change(shape);
  if (key === "*")
    return { ...shape, additionalProperties: changed(shape.additionalProperties as Shape, rest, change) };
  return {
    ...shape,
    properties: { ...shape.properties, [key]: changed(shape.properties?.[key] as Shape, rest, change) },
  };
}
