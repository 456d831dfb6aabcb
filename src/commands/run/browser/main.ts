import { element, readData } from "../../../output/page/browser/document.js";
import type { PageData } from "../page/data.js";
import { drawHeatMap } from "./heat-map.js";
import { showMatchup } from "./matchup.js";
import { Roster } from "./roster.js";
import { drawStandings } from "./standings.js";

const data = readData<PageData>();
const roster = new Roster(data);
const [side, opponent] = [element<HTMLSelectElement>("#side"), element<HTMLSelectElement>("#opponent")];
const option = (place: number): HTMLOptionElement => new Option(roster.names[place], String(place));

/** Sides are given by their places in the roster. */
function choose(row: number, wanted: number): void {
  const opponents = [...roster.names.keys()].filter((column) => roster.meeting(row, column));
  const column = opponents.includes(wanted) ? wanted : (opponents.find((other) => other !== row) ?? row);
  side.value = String(row);
  opponent.replaceChildren(...opponents.map(option));
  opponent.value = String(column);
  showMatchup(element("#matchup-detail"), data, roster.meeting(row, column)?.matchup ?? data.matchups[0]);
  mark(row, column);
}

const mark = drawHeatMap(element("#heat-map"), roster, (row, column) => {
  choose(row, column);
  element("#matchup").scrollIntoView();
  side.focus({ preventScroll: true });
});
if (data.standings.length > 0) drawStandings(element("#standings"), data.standings);

side.append(...[...roster.names.keys()].map(option));
for (const select of [side, opponent])
  select.addEventListener("change", () => choose(Number(side.value), Number(opponent.value)));

const links = [...document.querySelectorAll<HTMLElement>("[data-matchup]")];
const follow = (link: HTMLElement | undefined): void =>
  choose(...roster.placesOf(data.matchups[Number(link?.dataset.matchup ?? 0)]));
for (const link of links) link.addEventListener("click", () => follow(link));
// The page opens on the matchup behind its most serious finding.
follow(links[0]);
