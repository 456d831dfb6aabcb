import { type Content, html } from "../../../output/page/html.js";
import type { Section } from "../../../output/page/page.js";
import { panels } from "../../../output/page/parts.js";
import { MATCHUP_MENU } from "../../../output/page/view-link.js";
import { byMatchup } from "../../../output/team-tables.js";
import { versus } from "../../../results/phrases.js";
import type { Matchup } from "../../../scenario/matchups.js";
import { grouped } from "../../../text/wording.js";

const MOST_PANELS = 40;

/** A section that shows the matchup that is chosen for the page, or none if there are no rows. */
export function sectionByMatchup<Row extends Matchup>(
  { id, heading, note, file }: { id: string; heading: string; note: string; file: string },
  rows: readonly Row[],
  bodyOf: (rows: Row[]) => Content,
): Section | false {
  const groups = byMatchup(rows);
  const all = groups.slice(0, MOST_PANELS).map((group) => {
    const [{ a, b }] = group;
    return { name: versus({ a, b }), view: { side: a, opponent: b }, body: bodyOf(group) };
  });
  const more = groups.length - all.length;
  const body = html`<p class="note">${all.length === 1 && `In ${all[0].name}. `}${note}</p>${panels(MATCHUP_MENU, "Matchup", all)}
${more > 0 && html`<p class="note">${file} has ${grouped(more)} more matchups.</p>`}`;
  return all.length > 0 && { id, heading, body };
}
