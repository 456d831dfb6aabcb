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
  const map = document.getElementById("heat-map") && new HeatMap(element("#heat-map"), roster);
  const picker = new Picker();
  // Unless the address names one, the page opens on the most serious finding's matchup that the scenario asked for.
  const worst = [...document.querySelectorAll<HTMLAnchorElement>('#findings a[href*="?"]')]
    .map(({ hash }) => readViewLink(hash).view)
    .find(
      ({ side = "", opponent = "" }) =>
        !roster.meeting(roster.names.indexOf(side), roster.names.indexOf(opponent))?.unscored,
    );
  onView(["side", "opponent"], (view) => {
    const { row, column, matchup, isSideB } = picker.show(
      roster,
      (view.side ?? view.opponent) === undefined ? (worst ?? {}) : view,
    );
    showMatchup(element("#matchup-detail"), data, matchup, isSideB);
    map?.moveTo([row, column]);
  });
}
