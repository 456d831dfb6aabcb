import { html } from "../../../output/page/html.js";
import type { Section } from "../../../output/page/page.js";
import { DRAWN_NOTE } from "../../../results/phrases.js";
import type { Results } from "../../../results/results.js";
import { isRanked } from "../../../scenario/matchups.js";
import { formatPath } from "../../../text/path.js";
import { type Change, hasMoved } from "../../check/judge/changes.js";
import type { Comparison } from "../../compare/comparison.js";
import { changeSections, type StateNames } from "../../compare/sections.js";

/** About a screenful. */
const MOST_IN_ORDER = 20;

/** A comparison's first sections. In a long list of standings, what has changed leads. */
export function standingChangeSections(
  comparison: Comparison,
  results: Results,
  terms: StateNames,
): (Section | false)[] {
  const isEdited = ({ name }: Change): boolean => {
    const own = formatPath(["archetypes", name]);
    return comparison.edits.some(({ path }) => path === own || path.startsWith(`${own}.`));
  };
  const rows = comparison.standings;
  const leading = new Set(rows.length > MOST_IN_ORDER ? [...rows.filter(isEdited), ...rows.filter(hasMoved)] : []);
  const standings = [...new Set([...leading, ...rows])];
  const note = (text: string | false) => text && html`<p class="note">${text}</p>`;
  const before = [
    isRanked(results.matchups) && DRAWN_NOTE,
    leading.size > 0 && "Those that were edited or have moved come first.",
  ].map(note);
  return changeSections({ ...comparison, standings }, terms).map((section) =>
    section && section.id === "standings" ? { ...section, body: html`${before}${section.body}` } : section,
  );
}
