import type { Side } from "../../../engine/api/game.js";
import { ROSTER } from "../../../engine/fight/prepared-matchup.js";
import { deckTables } from "../../../output/card-tables.js";
import { html } from "../../../output/page/html.js";
import type { Section } from "../../../output/page/page.js";
import { withIntervalsBelow } from "../../../output/page/table.js";
import { countTable, encounterTable, fateTable, isTeamFight } from "../../../output/team-tables.js";
import type { MatchupResult } from "../../../results/matchup-result.js";
import { fightersOf, type Results, type Setup } from "../../../results/results.js";
import { isOfCard, type Measure } from "../../../scenario/measures.js";
import { sectionByMatchup } from "./by-matchup.js";

const ROUNDING = 1e-6;

export function encountersSection({ encounters = [], bookkeeping }: Results): Section | false {
  const note =
    "The chance to get past each encounter: from the start, and if it is reached. What is left is the whole side's, before any rest, in the fights that got past. Under each figure is its 95% interval.";
  return sectionByMatchup(
    { id: "encounters", heading: "Encounters", note, file: "encounters.csv" },
    encounters,
    (rows) => withIntervalsBelow("Encounters", encounterTable(rows, true, bookkeeping)),
  );
}

export function fatesSection({ matchups }: Results, setup: Setup): Section | false {
  const note =
    "For one fighter in one fight that it is in, with the one who deals most damage first. Under each figure is its 95% interval.";
  const teamsFirst = matchups
    .filter(({ figures }) => figures)
    .sort((x, y) => Number(isTeamFight(y)) - Number(isTeamFight(x)));
  return sectionByMatchup({ id: "fates", heading: "Fates", note, file: "fighters.csv" }, teamsFirst, ([matchup]) =>
    (matchup.a === matchup.b ? (["a"] as const) : (["a", "b"] as const)).map((side) => {
      const name = matchup[side];
      const members = name === ROSTER ? undefined : fightersOf(setup, name);
      const [fates, counts] = [fateTable(matchup, side, true, members), countTable(matchup, side, members)];
      return (
        fates &&
        html`<div class="fates"><h3>${name}</h3>${fates.rows[0][0] !== name && html`<p>In all, ${fates.note}.</p>`}
${withIntervalsBelow(`Fates of ${name}`, fates)}${getsUpAgain(matchup, side) && html`<p class="note">One who falls may get up again, so it can both fall and be standing at the end.</p>`}
${counts && html`<details><summary>What the ruleset counts</summary>${withIntervalsBelow(`Counts of ${name}`, counts)}</details>`}</div>`
      );
    }),
  );
}

function getsUpAgain({ figures = [] }: MatchupResult, side: Side): boolean {
  const ratesOf = (measure: Measure) => figures.filter((each) => each.side === side && each.measure === measure);
  const falls = new Map(ratesOf("fallRate").map(({ of, value }) => [of, value]));
  return ratesOf("survivalRate").some(({ of, value }) => value + (falls.get(of) ?? 0) > 1 + ROUNDING);
}

export function cardsSection({ matchups }: Results): Section | false {
  const note =
    "How often each card comes up for one fighter in one fight. What a card is worth is in points of score, and is measured for an archetype with cardWorth: true. Under each figure is its 95% interval.";
  const withCards = matchups.filter(({ figures }) => figures?.some(({ measure }) => isOfCard(measure)));
  return sectionByMatchup({ id: "cards", heading: "Cards", note, file: "cards.csv" }, withCards, ([matchup]) =>
    deckTables(matchup, true).map(
      ({ holder, cards, pairs }) =>
        html`<div class="fates"><h3>${holder}</h3>${withIntervalsBelow(`Cards of ${holder}`, cards)}
${pairs && withIntervalsBelow(`Pairs of ${holder}`, pairs)}</div>`,
    ),
  );
}
