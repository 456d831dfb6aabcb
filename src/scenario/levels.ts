import { z } from "zod";
import type { Ruleset } from "../engine/api/definition.js";
import { type Shape, shapeOf } from "../engine/api/fields.js";
import { LEVELS } from "../engine/fight/prepared-matchup.js";
import type { ResolvedScenario } from "./format.js";

const skill = z.object({
  ai: z.enum(LEVELS).optional().describe("How choices are made; scripted by default."),
  mistakes: z
    .number()
    .min(0)
    .max(1)
    .meta({ "x-kind": "rate" })
    .optional()
    .describe("The rate at which any legal choice is made instead; 0% by default."),
  effort: z.number().min(0.01).max(100).optional().describe("How long experts practice; 1 by default."),
});

/** How well an archetype plays. */
export type Skill = z.output<typeof skill>;
type Key = keyof Skill;

const USUAL: Required<Skill> = { ai: "scripted", mistakes: 0, effort: 1 };
const KEYS = Object.keys(USUAL) as Key[];

/** Those that are ours on an archetype, since the ruleset has no such field. All are ours under `options`. */
export function skillFields({ archetype }: Partial<Ruleset>): Key[] {
  if (archetype === undefined) return [];
  const { properties = {}, additionalProperties } = shapeOf(archetype);
  return additionalProperties ? [] : KEYS.filter((key) => !Object.hasOwn(properties, key));
}

/** Those that are ours at the top of a scenario, since the ruleset has no such table. */
export function skillKeys({ tables = {} }: Ruleset): Key[] {
  return KEYS.filter((key) => !Object.hasOwn(tables, key));
}

/** The shape of a scenario or an archetype with `keys` in it, and all of them under its `options`. */
export function withSkill(shape: Shape, keys: readonly Key[]): Shape {
  const added = (map: Shape, more: readonly Key[]): Shape => ({
    ...map,
    properties: {
      ...map.properties,
      ...Object.fromEntries(more.map((key) => [key, shapeOf(skill).properties?.[key] as Shape])),
    },
  });
  const options = added(shape.properties?.options ?? {}, KEYS);
  return added({ ...shape, properties: { ...shape.properties, options } }, keys);
}

function writtenIn(data: object, keys: readonly Key[]): Skill {
  const { options = {} } = data as { options?: Skill };
  const written = KEYS.map((key) => [key, options[key] ?? (keys.includes(key) ? (data as Skill)[key] : undefined)]);
  return Object.fromEntries(written.filter(([, value]) => value !== undefined));
}

/** Gives a scenario's own keys one spelling, and drops those that say the usual, so that its baseline matches either way. */
export function tidySkill(data: object, ruleset: Ruleset): void {
  const top = data as Record<string, unknown> & { options?: Record<string, unknown> };
  const ours = skillKeys(ruleset);
  for (const [key, value] of Object.entries(writtenIn(top, ours))) {
    const isOurs = ours.includes(key as Key);
    if (isOurs) delete top[key];
    if (top.options && Object.hasOwn(top.options, key)) {
      delete top.options[key];
      if (Object.keys(top.options).length === 0) delete top.options;
    }
    if (value === USUAL[key as Key]) continue;
    if (isOurs) top[key] = value;
    else top.options = { ...top.options, [key]: value };
  }
}

/** How an archetype plays, where that is not as usual. Its own keys come before the scenario's. */
export function skillOf(resolved: ResolvedScenario, name: string, ruleset: Ruleset): Skill {
  const { ai, mistakes, effort } = {
    ...USUAL,
    ...writtenIn(resolved, skillKeys(ruleset)),
    ...writtenIn(resolved.archetypes[name], skillFields(ruleset)),
  };
  return {
    ...(ai !== USUAL.ai && { ai }),
    ...(mistakes > 0 && { mistakes }),
    ...(effort !== USUAL.effort && { effort }),
  };
}

/** The level that an archetype names for itself, if it does. */
export function ownLevelOf({ archetypes }: ResolvedScenario, name: string, ruleset: Ruleset): Skill["ai"] {
  return writtenIn(archetypes[name], skillFields(ruleset)).ai;
}
