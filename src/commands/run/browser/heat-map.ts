import { legend } from "@observablehq/plot";
import { chart } from "../../../output/page/browser/chart.js";
import { element } from "../../../output/page/browser/document.js";
import { html } from "../../../output/page/html.js";
import { percent } from "../../../text/wording.js";
import { COLOR, type Grid, heatMapPlot, type Shade } from "./heat-map-plot.js";
import type { Roster } from "./roster.js";

type Place = readonly [row: number, column: number];

const STEPS = new Map<string, Place>([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);

/** Draws the map, for both pointer and keyboard. Returns a function that moves its cursor to a cell. */
export function drawHeatMap(
  holder: HTMLElement,
  roster: Roster,
  onChoose: (...place: Place) => void,
): (...place: Place) => void {
  const shades = html`<select aria-label="Figure to show"><option value="winRate">Win rate</option><option value="score">Score</option></select>`;
  const hasDraws = roster.played().some(({ drawRate }) => drawRate >= 0.005);
  holder.innerHTML =
    html`<p class="note">${hasDraws ? shades : "Win rate"} of the row${roster.isBothWays && ", as side A,"} against the
column, in the order of the standings. Click a cell, or use the arrow keys and Enter, to see that matchup.</p>
<div class="key"><span class="ramp"></span><span class="readout" aria-live="polite"></span></div>
<div class="scroll map" tabindex="0" role="application" aria-label="Heat map: the arrow keys move, and Enter shows the matchup">
<div class="cells"></div><div class="cursor"></div></div>`.markup;
  const [map, cells, cursor, readout] = [".map", ".cells", ".cursor", ".readout"].map((part) => element(part, holder));
  const ticks = [0, 0.25, 0.5, 0.75, 1];
  element(".ramp", holder).append(
    legend({
      color: { ...COLOR },
      ticks,
      tickFormat: ".0%",
      width: 240,
      height: 34,
      marginTop: 2,
      marginLeft: 10,
      marginRight: 16,
    }),
  );

  let grid: Grid = { left: 0, top: 0, cellWidth: 0, cellHeight: 0 };
  let current: Place = [0, 0];

  function describe([row, column]: Place): void {
    const meeting = roster.meeting(row, column);
    const figures =
      meeting && !meeting.matchup[7]?.probe
        ? `wins ${percent(meeting.winRate)}, draws ${percent(meeting.drawRate)}`
        : meeting
          ? "a short mirror match"
          : "not played";
    readout.textContent = `${roster.names[row]} against ${roster.names[column]}: ${figures}`;
  }

  function moveTo(...place: Place): void {
    current = place;
    const { left, top, cellWidth, cellHeight } = grid;
    cursor.style.cssText = `left:${left + place[1] * cellWidth}px;top:${top + place[0] * cellHeight}px;width:${cellWidth}px;height:${cellHeight}px`;
    describe(place);
  }

  function draw(shade: Shade): void {
    chart(cells, "A heat map of the matchups, whose figures are in the table below", (width) => {
      const drawn = heatMapPlot(roster, shade, width);
      grid = drawn.grid;
      moveTo(...current);
      return drawn.options;
    });
  }

  const isOnMap = (place: Place): boolean => place.every((index) => index >= 0 && index < roster.names.length);
  const chooseIfPlayed = (place: Place): unknown => isOnMap(place) && roster.meeting(...place) && onChoose(...place);

  function under({ clientX, clientY }: MouseEvent): Place {
    const { x, y } = cells.getBoundingClientRect();
    return [
      Math.floor((clientY - y - grid.top) / grid.cellHeight),
      Math.floor((clientX - x - grid.left) / grid.cellWidth),
    ];
  }

  cells.addEventListener("pointermove", (event) => describe(isOnMap(under(event)) ? under(event) : current));
  cells.addEventListener("pointerleave", () => describe(current));
  cells.addEventListener("click", (event) => chooseIfPlayed(under(event)));
  map.addEventListener("keydown", (event) => {
    const step = STEPS.get(event.key);
    if (step === undefined && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (step === undefined) return void chooseIfPlayed(current);
    const next: Place = [current[0] + step[0], current[1] + step[1]];
    if (isOnMap(next)) moveTo(...next);
    cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  const select = holder.querySelector("select");
  select?.addEventListener("change", () => draw(select.value as Shade));
  draw("winRate");
  return moveTo;
}
