import { html } from "../../../output/page/html.js";
import { page } from "../../../output/page/page.js";
import { setNote, settingsSection, warningsSection } from "../../../output/page/settings.js";
import { viewLink } from "../../../output/page/view-link.js";
import { DRAWN_NOTE, entryLabel } from "../../../results/phrases.js";
import type { Results, Setup } from "../../../results/results.js";
import type { SheetView } from "../../../results/sheets.js";
import type { Standing } from "../../../results/standings.js";
import { isRanked } from "../../../scenario/matchups.js";
import { counted } from "../../../text/wording.js";
import { learnHint } from "../learn-hint.js";
import { courseSection } from "./course-section.js";
import type { PageData } from "./data.js";
import { pairsSection, picksSection, strongestTeamsSection } from "./draft-sections.js";
import { findingsSection, type MatchupLink } from "./findings-section.js";
import { mapsSection } from "./map-sections.js";
import { MatchupData } from "./matchup-data.js";
import { cardsSection, encountersSection, fatesSection } from "./party-sections.js";
import { pricesSection, statWorthsSection } from "./price-sections.js";
import {
  goalsSection,
  matchupSection,
  metagameSection,
  standingsSection,
  winRatesSection,
} from "./results-sections.js";
import { sheetsSection } from "./scenario-sections.js";

const AT_EACH_END = 25;

/** What the page's script draws from. */
export function pageData(setup: Setup, standings: readonly Standing[], shown: MatchupData): PageData {
  const {
    file,
    set,
    sheets,
    provenance: { seed },
  } = setup;
  const sides = [
    ...new Set([
      ...standings.map(({ name }) => shown.word(name)),
      ...shown.matchups.flatMap((matchup) => [matchup[0], matchup[1]]),
    ]),
  ];
  const entries = sheets.map((sheet) => [shown.word(sheet.name), writtenEntries(sheet)] as const);
  return {
    words: shown.words,
    sides,
    standings: standings.map(({ score: { value, low, high } }) => [value, low, high]),
    matchups: shown.matchups,
    probed: shown.probed,
    dummies: [...shown.dummies],
    entries,
    hasClock: setup.hasClock,
    file,
    seed,
    set,
  };
}

function writtenEntries(sheet: SheetView): [label: string, text: string][] {
  return (["tactics", "defense"] as const).flatMap((list) =>
    (sheet[list] ?? []).map((text, entry): [string, string] => [entryLabel({ list, entry }), text]),
  );
}

/** Links to the matchups that the page holds. */
export function matchupLinks(shown: MatchupData): MatchupLink {
  const held = new Set(shown.matchups.map(([a, b]) => `${a} ${b}`));
  return ({ a, b }, text, { section, at } = { section: "matchup" }) =>
    held.has(`${shown.word(a)} ${shown.word(b)}`) &&
    html`<a class="scripted" href="${viewLink(section, { side: a, opponent: b, at })}">${text}</a>`;
}

/** Of a roster that is too large for a round robin. */
function bestAndWorst(all: readonly Standing[]): readonly Standing[] {
  return all.length > 2 * AT_EACH_END ? [...all.slice(0, AT_EACH_END), ...all.slice(-AT_EACH_END)] : all;
}

/** With only the matchups of those standings. */
function featured(setup: Setup, standings: readonly Standing[]): Setup {
  const names = new Set(standings.map(({ name }) => name));
  return { ...setup, matchups: setup.matchups.filter(({ a }) => names.has(a)) };
}

/** The text of report.html. */
export function runPage(setup: Setup, results: Results, shown: MatchupData): string {
  const { file, set } = setup;
  const { scenario, seed, version, matchups, metagame, warnings } = results;
  const isOfRoster = isRanked(matchups);
  const standings = isOfRoster ? bestAndWorst(results.standings) : results.standings;
  const fights = matchups.reduce((sum, matchup) => sum + matchup.fights, 0);
  return page({
    // The path may have been typed on another system, so both kinds of slash count.
    title: file.replace(/^.*[\\/]/, "").replace(/(?<=.)\.[^.]*$/, ""),
    summary: html`${scenario.description && html`<p>${scenario.description}</p>`}
<p>${counted(fights, "fight")} in ${counted(matchups.length, "matchup")} &middot; ruleset ${scenario.ruleset} &middot; seed ${seed}</p>${isOfRoster && html`<p>${DRAWN_NOTE}</p>`}<p class="note">${learnHint(results)}</p>${setNote(set)}`,
    sections: [
      findingsSection(results.findings, isOfRoster ? () => false : matchupLinks(shown)),
      picksSection(results),
      pairsSection(results),
      strongestTeamsSection(results),
      encountersSection(results),
      pricesSection(results),
      statWorthsSection(results),
      standingsSection(standings, results.standings.length),
      !isOfRoster && winRatesSection(results),
      mapsSection(results),
      cardsSection(results),
      fatesSection(results, setup),
      courseSection(results),
      !isOfRoster && matchupSection(shown.isDetailed),
      metagame !== undefined && metagameSection(metagame),
      goalsSection(results),
      warningsSection(warnings),
      sheetsSection(isOfRoster ? featured(setup, standings) : setup),
      settingsSection(file, scenario, set, setup.settings),
    ],
    version,
    script: "run",
    style: "run",
    data: isOfRoster
      ? pageData({ ...setup, sheets: [] }, standings, new MatchupData(0, 0))
      : pageData(setup, standings, shown),
  });
}
