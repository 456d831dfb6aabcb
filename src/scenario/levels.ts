import * as z from "zod";
import { LEVELS } from "../engine/fight/prepared-matchup.js";
import type { Options } from "./options.js";

export const SKILL = z.object({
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
export type Skill = z.output<typeof SKILL>;

export const USUAL_SKILL: Required<Skill> = { ai: "scripted", mistakes: 0, effort: 1 };
export const SKILL_KEYS = Object.keys(USUAL_SKILL) as (keyof Skill)[];

/** How an archetype plays, where that is not as usual. Its own keys come before the scenario's. */
export function skillOf({ skill, archetypes }: Options, name: string): Skill {
  const all = { ...USUAL_SKILL, ...skill, ...archetypes.get(name)?.skill };
  return Object.fromEntries(SKILL_KEYS.filter((key) => all[key] !== USUAL_SKILL[key]).map((key) => [key, all[key]]));
}
