import { legend } from "@observablehq/plot";
import { balanceScale } from "../../../output/page/browser/balance-colors.js";
import { chart } from "../../../output/page/browser/chart.js";
import { element } from "../../../output/page/browser/document.js";
import { goTo, onView, showMenus } from "../../../output/page/browser/view.js";
import { html } from "../../../output/page/html.js";
import { percent } from "../../../text/wording.js";
import { points } from "../../../variants/wording.js";
import { changeAt, type HeatMapLayout, heatMapPlot, type Shade } from "./heat-map-plot.js";
import type { Roster } from "./roster.js";

type RowAndColumn = readonly [row: number, column: number];

const ARROWS = new Map<string, RowAndColumn>([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);
const UNSCORED = { probe: "a short mirror match", dummy: "nobody wins against a dummy", unplayed: "not played" };
const KEY = {
  ticks: [0, 0.25, 0.5, 0.75, 1],
  tickFormat: ".0%",
  width: 240,
  height: 34,
  marginTop: 2,
  marginLeft: 10,
  marginRight: 16,
};

/** The matchups as a map, for both pointer and keyboard. Choosing a cell goes to its matchup. */
export class HeatMap {
  private layout: HeatMapLayout = { left: 0, top: 0, cellWidth: 0, cellHeight: 0, labels: [] };
  private current: RowAndColumn = [0, 0];

  constructor(
    private readonly holder: HTMLElement,
    private roster: Roster,
  ) {
    holder.innerHTML = html`<p class="note"><select data-view="shade" autocomplete="off" aria-label="Figure to show">
<option value="winRate">Win rate</option><option value="score">Score</option>${roster.hasPin && html`<option value="change">Change in win rate</option>`}</select> of the row<span class="as-a">, as side A,</span>
against the column, in the order of the ${roster.hasPin && "pinned "}standings. Click a cell, or use the arrow keys and Enter, to see that matchup.</p>
<div class="key"><span class="ramp"></span><span class="readout" aria-live="polite"></span></div>
<div class="scroll map" tabindex="0" role="application" aria-label="Heat map: the arrow keys move, and Enter shows the matchup">
<div class="row-names" aria-hidden="true"></div><div class="cells"></div><div class="cursor"></div></div>`.markup;
    showMenus();
    const cells = this.part(".cells");
    cells.addEventListener("pointermove", (event) => this.describe(this.under(event) ?? this.current));
    cells.addEventListener("pointerleave", () => this.describe(this.current));
    cells.addEventListener("click", (event) => this.choose(this.under(event)));
    this.part(".map").addEventListener("keydown", (event) => this.press(event));
    onView(["shade"], () => this.show(this.roster));
  }

  show(roster: Roster): void {
    this.roster = roster;
    this.current = this.onMap(this.current) ?? [0, 0];
    this.part(".as-a").hidden = !roster.isBothWays;
    const shade = (this.part("select") as HTMLSelectElement).value as Shade;
    chart(this.part(".cells"), "A heat map of the matchups", (width) => {
      const { layout, options } = heatMapPlot(roster, shade, width);
      this.layout = layout;
      this.part(".ramp").replaceChildren(
        legend({ color: balanceScale(), ...KEY, ...(shade === "change" && { tickFormat: changeAt }) }),
      );
      // Outside the drawing, so that they stay in sight while it scrolls.
      const box = `top:${layout.top}px;width:${layout.left - 1}px;line-height:${layout.cellHeight}px`;
      this.part(".row-names").innerHTML =
        html`<div style="${box}">${layout.labels.map((label) => html`<div class="row-name">${label}</div>`)}</div>`.markup;
      this.moveTo(this.current);
      return options;
    });
  }

  moveTo(place: RowAndColumn): void {
    this.current = place;
    const { left, top, cellWidth, cellHeight } = this.layout;
    this.part(".cursor").style.cssText =
      `left:${left + place[1] * cellWidth}px;top:${top + place[0] * cellHeight}px;width:${cellWidth}px;height:${cellHeight}px;scroll-margin-left:${left}px`;
    this.describe(place);
  }

  private part(selector: string): HTMLElement {
    return element(selector, this.holder);
  }

  private describe([row, column]: RowAndColumn): void {
    const { names } = this.roster;
    const meeting = this.roster.meeting(row, column);
    const figures =
      meeting && !meeting.unscored
        ? `wins ${percent(meeting.winRate)}, draws ${percent(meeting.drawRate)}${meeting.change === undefined ? "" : `; ${points(meeting.change)} points`}`
        : UNSCORED[meeting?.unscored ?? "unplayed"];
    this.part(".readout").textContent = `${names[row]} against ${names[column]}: ${figures}`;
  }

  private onMap(place: RowAndColumn): RowAndColumn | undefined {
    return place.every((index) => index >= 0 && index < this.roster.names.length) ? place : undefined;
  }

  private under({ clientX, clientY }: MouseEvent): RowAndColumn | undefined {
    const { x, y } = this.part(".cells").getBoundingClientRect();
    const { left, top, cellWidth, cellHeight } = this.layout;
    return this.onMap([Math.floor((clientY - y - top) / cellHeight), Math.floor((clientX - x - left) / cellWidth)]);
  }

  private choose(place: RowAndColumn | undefined): void {
    if (!place || !this.roster.meeting(...place)) return;
    const [side, opponent] = place.map((index) => this.roster.names[index]);
    goTo("matchup", { side, opponent });
  }

  private press(event: KeyboardEvent): void {
    const arrow = ARROWS.get(event.key);
    if (event.altKey || (arrow === undefined && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (arrow === undefined) this.choose(this.current);
    else {
      this.moveTo(this.onMap([this.current[0] + arrow[0], this.current[1] + arrow[1]]) ?? this.current);
      this.part(".cursor").scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
}
