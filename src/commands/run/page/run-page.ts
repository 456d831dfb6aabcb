import { html } from "../../../output/page/html.js";
import { page } from "../../../output/page/page.js";
import type { Results, Setup } from "../../../results/results.js";
import { counted } from "../../../text/wording.js";
import type { PageData } from "./data.js";
import { findingsSection, type MatchupLink } from "./findings-section.js";
import type { MatchupData } from "./matchup-data.js";
import {
  goalsSection,
  matchupSection,
  metagameSection,
  standingsSection,
  winRatesSection,
} from "./results-sections.js";
import { settingsSection, sheetsSection } from "./scenario-sections.js";

/** The text of report.html. */
export function runPage(setup: Setup, results: Results, shown: MatchupData): string {
  const { file, set } = setup;
  const { scenario, seed, version, matchups, standings, metagame, warnings } = results;
  const places = new Map(shown.matchups.map(([a, b], i) => [`${a} ${b}`, i]));
  const link: MatchupLink = ({ a, b }, text) => {
    const place = places.get(`${shown.word(a)} ${shown.word(b)}`);
    return place !== undefined && html`<a class="scripted" href="#matchup" data-matchup="${place}">${text}</a>`;
  };
  const sides = [...new Set([...standings.map(({ name }) => name), ...matchups.map(({ a }) => a)])];
  const data: PageData = {
    words: shown.words,
    sides: sides.map((name) => shown.word(name)),
    standings: standings.map(({ score: { value, low, high } }) => [value, low, high]),
    matchups: shown.matchups,
    file,
    seed,
    set,
  };
  const fights = matchups.reduce((sum, matchup) => sum + matchup.fights, 0);
  return page({
    // The path may have been typed on another system, so both kinds of slash count.
    title: file.replace(/^.*[\\/]/, "").replace(/(?<=.)\.[^.]*$/, ""),
    summary: html`${scenario.description && html`<p>${scenario.description}</p>`}
<p>${counted(fights, "fight")} in ${counted(matchups.length, "matchup")} &middot; ruleset ${scenario.ruleset} &middot; seed ${seed}</p>`,
    sections: [
      findingsSection(results.findings, link),
      standingsSection(results),
      winRatesSection(results),
      matchupSection(shown.isDetailed),
      metagame !== undefined && metagameSection(metagame),
      goalsSection(results),
      warnings.length > 0 && {
        id: "warnings",
        heading: "Warnings",
        body: html`<ul>${warnings.map((warning) => html`<li>${warning}</li>`)}</ul>`,
      },
      sheetsSection(setup),
      settingsSection(setup),
    ],
    version,
    script: "run",
    style: "run",
    data,
  });
}
