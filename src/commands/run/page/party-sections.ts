import { deckGrids } from "../../../output/card-grids.js";
import { type Content, html } from "../../../output/page/html.js";
import type { Section } from "../../../output/page/page.js";
import { faint } from "../../../output/page/parts.js";
import { table } from "../../../output/page/table.js";
import { countGrid, encounterGrid, fateGrid, type Grid, isTeamFight } from "../../../output/team-grids.js";
import type { Results } from "../../../results/results.js";
import { isOfCard } from "../../../scenario/measures.js";
import { sectionByMatchup } from "./draft-sections.js";

/** Each interval goes faintly under its figure. */
export function withIntervalsBelow(label: string, { head, rows, align }: Grid): Content {
  const cell = (text: string, column: number): Content => {
    const [, figure, interval] = (column > 0 && align[column] === "r" && /^(.*) \((.*)\)$/.exec(text)) || [];
    return figure === undefined ? text : html`${figure}<small>${faint(interval)}</small>`;
  };
  return table({ label, head, rows: rows.map((row) => row.map(cell)), align });
}

export function encountersSection({ encounters = [] }: Results): Section | false {
  const note =
    "The chance to get past each encounter, and what the whole side has left after it, before the rest, in the fights that got past. Under each figure is its 95% interval.";
  return sectionByMatchup(
    { id: "encounters", heading: "Encounters", note, file: "encounters.csv" },
    encounters,
    (rows) => withIntervalsBelow("Encounters", encounterGrid(rows, true)),
  );
}

export function fatesSection({ matchups }: Results): Section | false {
  const note =
    "For one fighter in one fight that it is in, with the one who deals most damage first. Under each figure is its 95% interval.";
  const teamsFirst = matchups
    .filter(({ figures }) => figures)
    .sort((x, y) => Number(isTeamFight(y)) - Number(isTeamFight(x)));
  return sectionByMatchup({ id: "fates", heading: "Fates", note, file: "fighters.csv" }, teamsFirst, ([matchup]) =>
    (matchup.a === matchup.b ? (["a"] as const) : (["a", "b"] as const)).map((side) => {
      const [name, fates, counts] = [matchup[side], fateGrid(matchup, side, true), countGrid(matchup, side)];
      return (
        fates &&
        html`<div class="fates"><h3>${name}</h3>${fates.rows[0][0] !== name && html`<p>In all, ${fates.note}.</p>`}
${withIntervalsBelow(`Fates of ${name}`, fates)}
${counts && html`<details><summary>What the ruleset counts</summary>${withIntervalsBelow(`Counts of ${name}`, counts)}</details>`}</div>`
      );
    }),
  );
}

export function cardsSection({ matchups }: Results): Section | false {
  const note =
    "How often each card comes up for one fighter in one fight. What a card is worth is in points of score, and is measured for an archetype with cardWorth: true. Under each figure is its 95% interval.";
  const withCards = matchups.filter(({ figures }) => figures?.some(({ measure }) => isOfCard(measure)));
  return sectionByMatchup({ id: "cards", heading: "Cards", note, file: "cards.csv" }, withCards, ([matchup]) =>
    deckGrids(matchup, true).map(
      ({ holder, cards, pairs }) =>
        html`<div class="fates"><h3>${holder}</h3>${withIntervalsBelow(`Cards of ${holder}`, cards)}
${pairs && withIntervalsBelow(`Pairs of ${holder}`, pairs)}</div>`,
    ),
  );
}
