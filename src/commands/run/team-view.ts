import { deckGrids } from "../../output/card-grids.js";
import { perSecondGrid } from "../../output/course-grids.js";
import { mapGrid } from "../../output/map-grids.js";
import { priceGrid, statWorthGrid } from "../../output/price-grids.js";
import {
  byMatchup,
  encounterGrid,
  fateGrid,
  type Grid,
  isTeamFight,
  notablePairs,
  pairGrid,
  pickGrid,
  teamGrid,
} from "../../output/team-grids.js";
import { table } from "../../output/terminal/table.js";
import { safe } from "../../output/terminal/terminal.js";
import { versus } from "../../results/phrases.js";
import type { Results } from "../../results/results.js";
import { isOfCard } from "../../scenario/measures.js";
import { grouped } from "../../text/wording.js";

const MOST_MATCHUPS = 4;
const MOST_ROWS = 24;
const FEW_ROWS = 5;

/** Maps, picks, pairs, teams, fates, encounters and cards, for as many matchups as a terminal can take. */
export function teamTexts({
  matchups,
  picks = [],
  pairs = [],
  strongestTeams = [],
  encounters = [],
  prices,
  statWorths,
}: Results): string[] {
  const some = <Row extends { a: string; b: string }>(
    rows: readonly Row[],
    file: string,
    text: (rows: Row[]) => string | false,
  ) => {
    const groups = byMatchup(rows);
    const more = groups.length - MOST_MATCHUPS;
    return [...groups.slice(0, MOST_MATCHUPS).map(text), more > 0 && `${file} has ${grouped(more)} more of these.`];
  };
  const fixed = matchups.filter(
    (matchup) =>
      isTeamFight(matchup) && !matchup.dummy && !picks.some(({ a, b }) => a === matchup.a && b === matchup.b),
  );
  const ofCards = matchups.filter(({ figures }) => figures?.some(({ measure }) => isOfCard(measure)));
  const weighed = ofCards.filter(({ figures }) => figures?.some(({ measure }) => measure === "worth"));
  const maps = mapGrid(matchups);
  const timed = matchups.filter((matchup) => matchup.dummy && perSecondGrid(matchup));
  const dealt = timed.map((matchup) => perSecondGrid(matchup) as Grid);
  const rows = dealt.flatMap((grid, i) =>
    grid.rows.map((row, place) => [place === 0 ? timed[i][timed[i].dummy ?? "b"] : "", ...row]),
  );
  return [
    dealt.length > 0 &&
      shown(
        `Against a dummy for ${timed[0].seconds?.mean} seconds; per-second.csv has all`,
        { head: ["dummy", ...dealt[0].head], rows, align: `l${dealt[0].align}` },
        2 * MOST_ROWS,
      ),
    prices !== undefined &&
      shown(
        prices.units[0].fairPrice
          ? "Furthest from a fair price; prices.csv has all"
          : "Prices (there is no curve: too few were played, or they do not rise with strength)",
        priceGrid(prices, 2 * FEW_ROWS),
      ),
    statWorths !== undefined &&
      shown("What a point of each stat goes with, across the roster", statWorthGrid(statWorths, prices?.field)),
    maps !== undefined &&
      shown("Maps: side A's score, and what it has from the terrain and from its starting squares", maps),
    ...some(picks, "picks.csv", (rows) =>
      shown(`Picks in ${versus(rows[0])}: the score of the side that alone has each`, pickGrid(rows)),
    ),
    ...some(pairs, "pairs.csv", (rows) => {
      const notable = notablePairs(rows).slice(0, FEW_ROWS);
      return (
        notable.length > 0 &&
        shown(`Pairs in ${versus(rows[0])}: points beyond what each gives alone`, pairGrid(notable))
      );
    }),
    ...some(strongestTeams, "strongest-teams.csv", (rows) =>
      shown(`Strongest teams in ${versus(rows[0])}, on fresh dice`, teamGrid(rows.slice(0, FEW_ROWS))),
    ),
    ...some(encounters, "encounters.csv", (rows) =>
      shown(`Encounters of ${versus(rows[0])}, and what is left after each`, encounterGrid(rows, false)),
    ),
    ...some(fixed.length > 10 * MOST_MATCHUPS ? [] : fixed, "fighters.csv", ([matchup]) => {
      const grids = (["a", "b"] as const).flatMap((side) => fateGrid(matchup, side, false) ?? []);
      const [first] = grids.filter(({ rows }) => rows.length > 1);
      return first !== undefined && shown(`Fates in ${versus(matchup)}: ${first.note}`, first);
    }),
    ...some(weighed.length > 0 ? weighed : ofCards.slice(0, 1), "cards.csv", ([matchup]) =>
      deckGrids(matchup, false)
        .flatMap(({ holder, cards, pairs: together }) => [
          shown(`Cards of ${holder} in ${versus(matchup)}, for one fight`, cards),
          ...(together ? [shown(`Strong together for ${holder}`, together)] : []),
        ])
        .join("\n\n"),
    ),
  ].filter((text) => text !== false);
}

function shown(title: string, { head, rows, align }: Grid, most = MOST_ROWS): string {
  const cut = rows.length - most;
  const gap = head.map((_, i) => (i === 0 ? `(${grouped(cut)} more)` : ""));
  return `${safe(title)}\n${table([head, ...(cut > 0 ? rows.toSpliced(most / 2, cut, gap) : rows)], align)}`;
}
