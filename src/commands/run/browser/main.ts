import { element, readData } from "../../../output/page/browser/document.js";
import { onView } from "../../../output/page/browser/view.js";
import { readViewLink } from "../../../output/page/view-link.js";
import type { PageData } from "../page/data.js";
import { HeatMap } from "./heat-map.js";
import { showMatchup } from "./matchup.js";
import { Picker } from "./picker.js";
import { Roster } from "./roster.js";
import { drawStandings } from "./standings.js";

const data = readData<PageData>();
if (data.standings.length > 0) drawStandings(element("#standings"), data.standings);
if (document.getElementById("matchup")) showMatchups();

function showMatchups(): void {
  const roster = new Roster(data);
  const map = new HeatMap(element("#heat-map"), roster);
  const picker = new Picker();
  // Unless the address names one, the page opens on the matchup behind its most serious finding.
  const worst = readViewLink(
    document.querySelector<HTMLAnchorElement>('#findings a[href^="#matchup"]')?.hash ?? "",
  ).view;
  onView(["side", "opponent"], (view) => {
    const { row, column, matchup, isSideB } = picker.show(roster, view.side === undefined ? worst : view);
    showMatchup(element("#matchup-detail"), data, matchup, isSideB);
    map.moveTo([row, column]);
  });
}
