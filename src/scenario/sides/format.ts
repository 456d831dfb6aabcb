import { z } from "zod";
import type { Ruleset } from "../../engine/api/definition.js";
import { whole } from "../../engine/api/fields.js";
import { LIMITS } from "../../limits.js";
import type { Path } from "../../text/path.js";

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
  fixed: names.max(LIMITS.fightersOnASide).optional().describe("Members of every team, besides those drawn."),
  slots: z.array(slot).min(1).optional().describe("In place of from and size: places filled from different groups."),
});

/** The tables of sides that a plug-in's own table of the same name comes before. They are also under `options`. */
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

/** Where one of those tables may be written in a scenario of that ruleset. */
export function placesOf(table: SideTable, { tables = {} }: Ruleset): Path[] {
  return Object.hasOwn(tables, table) ? [["options", table]] : [[table], ["options", table]];
}

/** The entries of one of those tables, wherever each was written. */
export function entriesOf<Table extends SideTable>(
  table: Table,
  resolved: object,
  ruleset: Ruleset,
): { name: string; path: Path; data: NonNullable<z.output<(typeof SIDE_TABLES)[Table]>>[string] }[] {
  return placesOf(table, ruleset).flatMap((place) => {
    const entries = place.reduce<object>((map, key) => Reflect.get(map, key) ?? {}, resolved);
    return Object.entries(entries).map(([name, data]) => ({ name, path: [...place, name], data }));
  });
}
