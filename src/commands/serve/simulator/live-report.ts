import { html } from "../../../output/page/html.js";
import { type Section, sectionMarkup } from "../../../output/page/page.js";
import { warningsSection } from "../../../output/page/settings.js";
import { chooserNote, choosersOf } from "../../../results/choosers.js";
import type { Results } from "../../../results/results.js";
import { DEFAULT_TOLERANCES } from "../../../results/tolerance.js";
import { isRanked, matchupKey } from "../../../scenario/matchups.js";
import { type Compared, comparedOf, comparisonOf } from "../../compare/comparison.js";
import { editsSection, findingChangeList, shiftSections } from "../../compare/sections.js";
import { courseSection } from "../../run/page/course-section.js";
import { pairsSection, strongestTeamsSection } from "../../run/page/draft-sections.js";
import { findingsSection } from "../../run/page/findings-section.js";
import { mapsSection } from "../../run/page/map-sections.js";
import { MatchupData } from "../../run/page/matchup-data.js";
import { cardsSection, encountersSection, fatesSection } from "../../run/page/party-sections.js";
import { pricesSection } from "../../run/page/price-sections.js";
import { matchupLinks, pageData } from "../../run/page/run-page.js";
import { RunReport } from "../../run/report.js";
import type { LiveReport } from "../protocol.js";
import { goalChangesSection } from "./goal-changes.js";
import type { Ledger } from "./ledger.js";
import { standingChangeSections } from "./standing-changes.js";

/** The results of a ledger's fights so far. */
export interface Interim {
  readonly ledger: Ledger;
  readonly results: Results;
  readonly compared: Compared;
  readonly shown: MatchupData;
}

export function interimOf(ledger: Ledger): Interim {
  // The page asks for a matchup's charts when it shows them.
  const report = new RunReport(ledger.setup, new MatchupData(0, 0, false));
  for (const batch of ledger.played()) report.add(batch);
  const results = report.digest.results();
  return { ledger, results, compared: comparedOf(results, ledger.setup.asymmetric), shown: report.shown };
}

/** The page's sections, which are the report's and the comparison's. */
export function liveReportOf(
  { ledger, results, compared, shown }: Interim,
  pinned: Compared,
): Omit<LiveReport, "revision" | "isSettled"> {
  const comparison = comparisonOf(pinned, compared, DEFAULT_TOLERANCES, ledger.scenario);
  const isPinned =
    comparison.edits.length === 0 && pinned.seed === results.seed && pinned.scenario.fights === results.scenario.fights;
  const terms = { before: "Pinned", after: "Now", link: matchupLinks(shown), isAlone: isPinned };
  const isRough = ledger.fights < ledger.wanted;
  // While fights come in, a finding may be missing for want of them alone.
  const found = findingsSection(
    results.findings.filter(({ kind }) => !isRough || kind !== "too-few-fights"),
    terms.link,
  );
  const findings = {
    ...found,
    body: html`${!isRough && !isPinned && findingChangeList(comparison.findings ?? [], terms.link)}${found.body}<p class="note">${chooserNote(choosersOf(results.matchups))}</p>`,
  };
  // A duel's fates only repeat its win rates.
  const ofTeams = results.matchups.filter(({ a, b }) => [a, b].some((side) => !ledger.scenario.archetypes.has(side)));
  const left = encountersSection(results);
  const made = (section: Section | false) =>
    section ? { id: section.id, heading: section.heading, markup: sectionMarkup(section).markup } : [];
  const sections = [
    ...standingChangeSections(comparison, results, terms).flatMap(made),
    ...(results.standings.length > 1 && !isRanked(results.matchups) ? [{ id: "win-rates", heading: "Win rates" }] : []),
    ...[goalChangesSection(results.goals, isPinned ? undefined : pinned.goals), findings].flatMap(made),
    ...(isPinned ? [] : [editsSection(comparison, "Since the pin"), ...shiftSections(comparison, terms)]).flatMap(made),
    ...[
      pairsSection(results),
      strongestTeamsSection(results),
      left && { ...left, id: "left", heading: "What is left" },
      pricesSection(results),
      mapsSection(results),
      cardsSection(results),
      fatesSection({ ...results, matchups: ofTeams }, ledger.setup),
      courseSection(results),
    ].flatMap(made),
    { id: "matchup", heading: "Matchup" },
    ...[warningsSection(results.warnings)].flatMap(made),
  ];

  const changes = new Map(comparison.matchups.map((matchup) => [matchupKey(matchup), matchup]));
  const before = new Map(pinned.matchups.map((matchup) => [matchupKey(matchup), matchup]));
  const { words } = shown;
  const pinnedRates = shown.matchups.map(([a, b]) => {
    const key = matchupKey({ a: words[a], b: words[b] });
    const was = changes.get(key)?.status === "same" ? undefined : before.get(key);
    return was ? ([was.aWins / was.fights, was.bWins / was.fights] as const) : null;
  });
  // In the pinned order, since a map whose rows changed places with each pass could not be read.
  const scores = new Map(comparison.standings.map(({ name, before }) => [name, before?.value ?? 0]));
  const order = results.standings.toSorted((x, y) => (scores.get(y.name) ?? 0) - (scores.get(x.name) ?? 0));
  const data = { ...pageData(ledger.setup, order, shown), entries: [], pinned: isPinned ? [] : pinnedRates };
  return {
    sections,
    data,
    fights: results.matchups.reduce((sum, { fights }) => sum + fights, 0),
    progress: ledger.fights / ledger.wanted,
    isPinned,
  };
}
