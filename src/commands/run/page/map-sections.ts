import type { Counts } from "../../../engine/tally/distribution.js";
import { mapTable } from "../../../output/map-tables.js";
import { boardMarkup, outlineOf, squaresOf } from "../../../output/page/board.js";
import { type Html, html } from "../../../output/page/html.js";
import type { Section } from "../../../output/page/page.js";
import { withIntervalsBelow } from "../../../output/page/table.js";
import type { TextTable } from "../../../output/team-tables.js";
import type { SquaresResult } from "../../../results/figures/maps.js";
import type { Results } from "../../../results/results.js";
import { sectionByMatchup } from "./by-matchup.js";

/** Squares are drawn in so many shades, of which the faintest is left out. */
const SHADES = 10;

function heatMap({ map }: SquaresResult, counts: Counts, side: "a" | "b", title: string): Html {
  const [squares, most] = [squaresOf(map), counts.reduce((greatest, [, count]) => Math.max(greatest, count), 0)];
  const shadeOf = (count: number): number => Math.round(SHADES * Math.sqrt(count / most));
  const shaded = Array.from({ length: SHADES }, (_, i) => {
    const own = counts.filter(([, count]) => shadeOf(count) === i + 1).map(([place]) => outlineOf(map, squares[place]));
    return own.length > 0 && html`<path class="side-${side}" opacity="${(i + 1) / SHADES}" d="${own.join("")}"/>`;
  });
  const busiest = counts.find(([, count]) => count === most);
  const caption = busiest ? `${title}: most often ${squares[busiest[0]].name}` : `${title}: nowhere`;
  return html`<figure>${boardMarkup(map, caption, shaded)}<figcaption class="note">${caption}</figcaption></figure>`;
}

/** The panel names its matchup already. */
function withoutFirstColumn({ head, rows, align }: TextTable): TextTable {
  return { head: head.slice(1), rows: rows.map((row) => row.slice(1)), align: align.slice(1) };
}

export function mapsSection({ matchups, squares = [] }: Results): Section | false {
  const note =
    "Points from terrain are side A's score less its score with all the map open. Points from its start are its score less that with the sides' starting squares traded. The deeper a square's color, the more turns end there, or the more fighters fall there.";
  return sectionByMatchup({ id: "maps", heading: "Maps", note, file: "maps.csv" }, squares, (rows) => {
    const shown = mapTable(matchups.filter(({ a, b }) => a === rows[0].a && b === rows[0].b));
    const boards = (each: SquaresResult): Html[] =>
      (["a", "b"] as const).flatMap((side, i) => [
        heatMap(each, each.stood[i], side, `Where ${each[side]} (side ${side.toUpperCase()}) stands`),
        heatMap(each, each.fell[i], side, "Where it falls"),
      ]);
    return html`${shown && withIntervalsBelow("Maps", withoutFirstColumn(shown))}
${rows.map((each) => html`<h3>${each.map.name}</h3><div class="boards">${boards(each)}</div>`)}`;
  });
}
