import type { Figure } from "../results/figures/figure.js";
import type { MatchupResult } from "../results/matchup-result.js";
import { versus, withInterval } from "../results/phrases.js";
import { isOfMap, MAP_MEASURES } from "../scenario/measures.js";
import type { TextTable } from "./team-tables.js";

const TITLES = {
  mapScore: "A scores",
  terrainGain: "points from terrain",
  startGain: "points from its start",
  unmetRate: "never meet",
} as const;

/** Side A's figures on each map of those matchups. */
export function mapTable(matchups: readonly MatchupResult[]): TextTable | undefined {
  const rows = matchups.flatMap((matchup) => {
    const own = (matchup.figures ?? []).filter(({ measure, side }) => side === "a" && isOfMap(measure));
    const on = (map: string): Figure[] => own.filter(({ what }) => what === map);
    return [...new Set(own.map(({ what }) => what as string))].map((map) => ({ matchup, map, figures: on(map) }));
  });
  const isUnmet = rows.some(({ figures }) =>
    figures.some(({ measure, value }) => measure === "unmetRate" && value > 0),
  );
  const columns = MAP_MEASURES.filter((measure) => measure !== "unmetRate" || isUnmet);
  const figureIn = (figure: Figure | undefined): string =>
    figure === undefined || (figure.measure === "terrainGain" && figure.sd === 0)
      ? "-"
      : withInterval(figure.measure, figure);
  if (rows.length === 0) return undefined;
  return {
    head: ["A vs B", "map", ...columns.map((measure) => TITLES[measure])],
    rows: rows.map(({ matchup, map, figures }) => [
      versus(matchup),
      map,
      ...columns.map((column) => figureIn(figures.find(({ measure }) => measure === column))),
    ]),
    align: `ll${"r".repeat(columns.length)}`,
  };
}
