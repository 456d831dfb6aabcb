import { type Content, type Html, html } from "../../../output/page/html.js";
import type { Section } from "../../../output/page/page.js";
import type { Finding, FindingCase, FindingKind } from "../../../results/finding.js";
import { versus } from "../../../results/phrases.js";
import type { Matchup } from "../../../scenario/matchups.js";
import { grouped } from "../../../text/wording.js";

const TITLES: Record<FindingKind, string> = {
  "goal-missed": "Goals missed",
  "never-meet": "The sides never meet",
  terrain: "The terrain decides",
  "starting-squares": "The starting squares decide",
  stalemate: "Stalemates",
  "first-round": "Fights decided at once",
  dominant: "Too strong",
  dominated: "Too weak",
  "strong-pick": "Picks that are too strong",
  "weak-pick": "Picks that are too weak",
  "strong-card": "A card stands out",
  "card-pair": "Cards that are strong together",
  underpriced: "Too good for its price",
  overpriced: "Too weak for its price",
  synergy: "Pairs that stand out",
  "counter-pick": "Counters",
  "too-few-fights": "Too few fights",
  lopsided: "Lopsided matchups",
  "first-actor": "Turn order decides",
  "counter-cycle": "Counter cycle",
  "idle-entry": "Entries that never fire",
  "unused-move": "Moves never used",
};

/** A section, and perhaps a spot within it. */
interface Destination {
  readonly section: string;
  readonly at?: string;
}

/** A link that shows the matchup, or nothing if the page does not hold it. */
export type MatchupLink = (matchup: Matchup, text: string, destination?: Destination) => Content;

/** Where a finding's figure stands, if not among the matchup's own. */
function destinationOf(kind: FindingKind, { sides }: FindingCase): Destination | undefined {
  switch (kind) {
    case "strong-pick":
    case "weak-pick":
      return { section: "picks", at: sides[0] };
    case "synergy":
    case "counter-pick":
      return { section: "pairs", at: sides.join(kind === "synergy" ? " with " : " against ") };
    case "strong-card":
    case "card-pair":
      return { section: "cards" };
    case "never-meet":
    case "terrain":
    case "starting-squares":
      return { section: "maps" };
    default:
      return undefined;
  }
}

/** A link that leads to the case, and reads "Show" or, in full, says what it shows. */
export function caseLink(link: MatchupLink, kind: FindingKind, each: FindingCase, isInFull = false): Content {
  const destination = destinationOf(kind, each);
  if (each.matchup === undefined) return false;
  return link(each.matchup, isInFull ? `Show ${destination?.at ?? versus(each.matchup)}` : "Show", destination);
}

export function findingsSection(findings: readonly Finding[], link: MatchupLink): Section {
  const item = ({ kind, severity, summary, cause, advice, count, cases }: Finding): Html => {
    const line = (each: FindingCase): Html => html`<li>${each.text} ${caseLink(link, kind, each)}</li>`;
    const heading = count > cases.length ? `The worst ${cases.length} of ${grouped(count)}` : `All ${count} cases`;
    return html`<li class="${severity}" data-kind="${kind}"><span class="severity">${severity}</span><div>
<h3>${TITLES[kind]}</h3>
<p>${summary}</p>
${cause && html`<p class="aside"><b>Why:</b> ${cause}</p>`}
<p class="aside"><b>Try:</b> ${advice} ${caseLink(link, kind, cases[0], true)}</p>
${count > 1 && html`<details><summary>${heading}</summary><ol>${cases.map(line)}</ol></details>`}
</div></li>\n`;
  };
  const body =
    findings.length === 0
      ? html`<p>None: nothing in this run is far enough out of line to matter.</p>`
      : html`<ul class="findings">${findings.map(item)}</ul>
<p class="note">The intervals of findings are 99% sure to hold all together, so they are wider than those below.</p>`;
  return { id: "findings", heading: "Findings", body };
}
