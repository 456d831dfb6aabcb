import * as z from "zod";
import { whole } from "../../engine/api/fields.js";
import { LIMITS } from "../../limits.js";

const names = z.array(z.string()).min(1);

const slot = z.object({
  from: names.describe('Groups or archetypes to draw from, or "*" for all.'),
  size: whole(1, LIMITS.fightersOnASide).optional().describe("How many are drawn, none twice."),
  loadout: z
    .record(z.string(), names)
    .optional()
    .describe("For a field of the archetypes, the table or the items from which each member draws one."),
});

const draft = slot.partial().extend({
  budget: z
    .number()
    .positive()
    .optional()
    .describe("Members are drawn until none that is left can be paid for from this."),
  cost: z.string().optional().describe("The stat that each member costs; by default the scenario's price."),
  fixed: names.max(LIMITS.fightersOnASide).optional().describe("Members of every team, besides those drawn."),
  slots: z.array(slot).min(1).optional().describe("In place of from and size: places filled from different groups."),
});

/** The tables of sides whose names a ruleset may also use. */
export const SIDE_TABLES = {
  drafts: z.record(z.string(), draft).optional().describe("Sides whose team is drawn anew for each fight."),
  gauntlets: z
    .record(z.string(), names.max(LIMITS.encounters))
    .optional()
    .describe("Sides that send these archetypes or teams one after another."),
};

export type SideTable = keyof typeof SIDE_TABLES;
export type SlotData = z.output<typeof slot>;
export type DraftData = z.output<typeof draft>;
