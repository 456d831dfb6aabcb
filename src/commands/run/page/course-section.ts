import { fighterName, flowTable, lengthTable, perSecondTable, uptimeTable } from "../../../output/course-tables.js";
import { type Html, html } from "../../../output/page/html.js";
import { lineChart, MOST_LINES } from "../../../output/page/line-chart.js";
import type { Section } from "../../../output/page/page.js";
import { folded } from "../../../output/page/parts.js";
import { withIntervalsBelow } from "../../../output/page/table.js";
import type { TimelineResult } from "../../../results/figures/course.js";
import { type MatchupResult, unitOf } from "../../../results/matchup-result.js";
import type { Results } from "../../../results/results.js";
import { sectionByMatchup } from "./by-matchup.js";

/** A line ends where fewer than this share of the fights go on. */
const LEAST_GOING_ON = 0.05;

function charts(matchup: MatchupResult, timelines: readonly TimelineResult[]): Html[] {
  const nameOf = ({ side, archetype }: TimelineResult): string => fighterName(matchup, side, archetype);
  const shown = timelines.filter(
    ({ side, points }) =>
      side !== (matchup.a === matchup.b ? "b" : matchup.dummy) && points.some(({ value }) => value !== 0),
  );
  const names = [...new Set(shown.map(nameOf))].slice(0, MOST_LINES);
  return [...new Set(shown.map(({ what }) => what))].map((what) => {
    const own = shown.filter((each) => each.what === what && names.includes(nameOf(each)));
    const lines = own.map((each) => {
      const least = LEAST_GOING_ON * Math.max(...each.points.map(({ fights }) => fights));
      const points = each.points.filter(({ fights }) => fights >= least);
      return { name: nameOf(each), points: points.map(({ passed, value }) => [passed, value] as const) };
    });
    return lineChart(`Mean ${what}`, `${unitOf(matchup)}s passed`, lines, names);
  });
}

export function courseSection({ matchups, timelines = [], bookkeeping = [] }: Results): Section | false {
  const note =
    "For one fighter, with each figure's 95% interval under it. A chart has the fights that are still going on, and ends where fewer than 1 in 20 are. One who has fallen counts with no life.";
  return sectionByMatchup(
    { id: "course", heading: "As the fight goes on", note, file: "timeline.csv" },
    timelines.filter(({ what }) => !bookkeeping.includes(what)),
    (rows) => {
      const matchup = matchups.find(({ a, b }) => a === rows[0].a && b === rows[0].b) as MatchupResult;
      const tables = {
        Length: lengthTable(matchup),
        "Damage and healing a second": perSecondTable(matchup),
        Statuses: uptimeTable(matchup),
        "Resources in a fight": flowTable(matchup, bookkeeping),
      };
      return html`<div class="charts">${charts(matchup, rows)}</div>
${Object.entries(tables).map(([title, shown]) => shown && folded(title, shown.rows.length, withIntervalsBelow(title, shown)))}`;
    },
  );
}
