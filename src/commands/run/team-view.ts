import { deckTables } from "../../output/card-tables.js";
import { perSecondTable } from "../../output/course-tables.js";
import { mapTable } from "../../output/map-tables.js";
import { priceTable, statWorthTable } from "../../output/price-tables.js";
import {
  byMatchup,
  encounterTable,
  fateTable,
  isTeamFight,
  notablePairs,
  pairTable,
  pickTable,
  type TextTable,
  teamTable,
} from "../../output/team-tables.js";
import { type Excerpt, excerpt } from "../../output/terminal/fitting.js";
import type { MatchupResult } from "../../results/matchup-result.js";
import { versus } from "../../results/phrases.js";
import type { Results } from "../../results/results.js";
import { isOfCard } from "../../scenario/measures.js";

const MOST_MATCHUPS = 4;
const FEW_ROWS = 5;

/** Which tables get room first. That of a further matchup comes after all of the first's. */
export const RANKS = {
  standings: 0,
  prices: 1,
  picks: 2,
  matchups: 3,
  ofKind: 4,
  minor: 5,
  repeated: 6,
  further: 10,
} as const;

/** Maps, picks, pairs, teams, fates, encounters and cards. */
export function teamExcerpts({
  matchups,
  picks = [],
  pairs = [],
  strongestTeams = [],
  encounters = [],
  prices,
  statWorths,
  bookkeeping,
}: Results): Excerpt[] {
  const some = <Row extends { a: string; b: string }>(
    rows: readonly Row[],
    file: string,
    rank: number,
    titled: (rows: Row[]) => (readonly [title: string, shown: TextTable])[],
  ): Excerpt[] =>
    byMatchup(rows)
      .slice(0, MOST_MATCHUPS)
      .flatMap((group, i) =>
        titled(group).map(([title, shown]) => excerpt(title, shown, file, rank + i * RANKS.further)),
      );
  const fixed = matchups.filter(
    (matchup) =>
      isTeamFight(matchup) && !matchup.dummy && !picks.some(({ a, b }) => a === matchup.a && b === matchup.b),
  );
  const ofCards = matchups.filter(({ figures }) => figures?.some(({ measure }) => isOfCard(measure)));
  const weighed = ofCards.filter(({ figures }) => figures?.some(({ measure }) => measure === "worth"));
  const maps = mapTable(matchups);
  return [
    ...dummyExcerpts(matchups),
    prices !== undefined &&
      excerpt(
        prices.units[0].fairPrice
          ? "Furthest from a fair price; prices.csv has all"
          : "Prices (there is no curve: too few were played, or they do not rise with strength)",
        priceTable(prices, 2 * FEW_ROWS),
        "prices.csv",
        RANKS.prices,
      ),
    statWorths !== undefined &&
      excerpt(
        "What a point of each stat goes with, across the roster",
        statWorthTable(statWorths, prices?.field),
        "stats.csv",
        RANKS.ofKind,
      ),
    maps !== undefined &&
      excerpt(
        "Maps: side A's score, and what it has from the terrain and from its starting squares",
        maps,
        "maps.csv",
        RANKS.ofKind,
      ),
    ...some(picks, "picks.csv", RANKS.picks, (rows) => [
      [`Picks in ${versus(rows[0])}: the score of the side that alone has each`, pickTable(rows)],
    ]),
    ...some(pairs, "pairs.csv", RANKS.minor, (rows) => {
      const notable = notablePairs(rows).slice(0, FEW_ROWS);
      return notable.length > 0
        ? [[`Pairs in ${versus(rows[0])}: points beyond what each gives alone`, pairTable(notable)]]
        : [];
    }),
    ...some(strongestTeams, "strongest-teams.csv", RANKS.ofKind, (rows) => [
      [`Strongest teams in ${versus(rows[0])}, on fresh dice`, teamTable(rows.slice(0, FEW_ROWS))],
    ]),
    ...some(encounters, "encounters.csv", RANKS.ofKind, (rows) => [
      [`Encounters of ${versus(rows[0])}, and what is left after each`, encounterTable(rows, false, bookkeeping)],
    ]),
    ...some(fixed.length > 10 * MOST_MATCHUPS ? [] : fixed, "fighters.csv", RANKS.minor, ([matchup]) => {
      const tables = (["a", "b"] as const).flatMap((side) => fateTable(matchup, side, false) ?? []);
      const [first] = tables.filter(({ rows }) => rows.length > 1);
      return first ? [[`Fates in ${versus(matchup)}: ${first.note}`, first]] : [];
    }),
    ...some(weighed.length > 0 ? weighed : ofCards.slice(0, 1), "cards.csv", RANKS.ofKind, ([matchup]) =>
      deckTables(matchup, false).flatMap(({ holder, cards, pairs: together }) => [
        [`Cards of ${holder} in ${versus(matchup)}, for one fight`, cards] as const,
        ...(together ? [[`Strong together for ${holder}`, together] as const] : []),
      ]),
    ),
  ].filter((each) => each !== false);
}

function dummyExcerpts(matchups: readonly MatchupResult[]): Excerpt[] {
  const timed = matchups.filter((matchup) => matchup.dummy && perSecondTable(matchup));
  if (timed.length === 0) return [];
  const dealt = timed.map((matchup) => perSecondTable(matchup) as TextTable);
  const rows = dealt.flatMap((table, i) =>
    table.rows.map((row) => [row[0] && timed[i][timed[i].dummy ?? "b"], ...row]),
  );
  const [all, totals] = [rows, rows.filter(([, fighter]) => fighter !== "")].map((rows) =>
    excerpt(
      `Against a dummy for ${timed[0].seconds?.mean} seconds; per-second.csv has all`,
      { head: ["dummy", ...dealt[0].head], rows, align: `l${dealt[0].align}` },
      "per-second.csv",
      RANKS.ofKind,
    ),
  );
  // A cut among the moves would put some under another fighter.
  return [{ ...all, text: (most) => (rows.length > most ? totals : all).text(most) }];
}
