import type { Draft } from "../scenario/sides/drafts.js";
import { listed } from "../text/wording.js";
import type { SpecialSides } from "./figures/figures.js";

const MOST_NAMED = 12;

/** "chief, 8 x goblin". */
export function membersInWords(members: readonly string[]): string {
  return [...new Set(members)]
    .map((name) => ({ name, count: members.filter((member) => member === name).length }))
    .map(({ name, count }) => (count > 1 ? `${count} x ${name}` : name))
    .join(", ");
}

function draftInWords({ fixed, slots }: Draft): string {
  const drawn = slots.map(({ count, from, loadouts = [] }) => {
    const items = loadouts.map(({ field, items }) => `, with ${field} drawn from ${listed(items, MOST_NAMED)}`);
    return `${count} drawn from ${listed(from, MOST_NAMED)}${items.join("")}`;
  });
  return [...(fixed.length > 0 ? [membersInWords(fixed)] : []), ...drawn].join("; and ");
}

/** Each team, draft and gauntlet, with who is in it. */
export function sideRows(sides: SpecialSides & { teams?: Readonly<Record<string, readonly string[]>> }): string[][] {
  const { teams = {}, drafts = [], gauntlets = [] } = sides;
  return [
    ...Object.entries(teams).map(([name, members]) => [name, membersInWords(members)]),
    ...drafts.map((draft) => [draft.name, draftInWords(draft)]),
    ...gauntlets.map(({ name, encounters }) => [name, encounters.join(", then ")]),
  ];
}
