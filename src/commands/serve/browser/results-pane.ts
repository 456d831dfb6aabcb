import morphdom from "morphdom";
import { h, render } from "preact";
import { element } from "../../../output/page/browser/document.js";
import { currentView, onView, reveal, showMenus } from "../../../output/page/browser/view.js";
import type { Matchup } from "../../../scenario/matchups.js";
import { HeatMap } from "../../run/browser/heat-map.js";
import { showMatchup } from "../../run/browser/matchup.js";
import { Picker } from "../../run/browser/picker.js";
import { Roster } from "../../run/browser/roster.js";
import type { LiveReport } from "../protocol.js";
import type { Connection } from "./connection.js";
import { Replay } from "./replay.js";

/** However long the charts take to draw, the page is free for so many times as long before they are drawn again. */
const IDLE_PER_DRAWING = 5;

/** The sections of the page, kept up with the latest report. */
export class ResultsPane {
  private readonly main = element("main");
  private readonly picker = new Picker();
  private readonly replay = document.createElement("div");
  private report: LiveReport | undefined;
  private roster: Roster | undefined;
  private map: HeatMap | undefined;
  /** A matchup's charts take long to draw, so they follow the reports only while they are in sight. */
  private isMatchupInSight = false;
  private chartsDue = 0;
  private asked = 0;
  private drawn: { matchup: Matchup; notable: readonly number[] } | undefined;

  constructor(private readonly connection: Connection) {
    this.replay.id = "replay";
    element("#matchup-detail").before(
      this.replay,
      Object.assign(document.createElement("h3"), { textContent: "Over all its fights" }),
    );
    for (const section of this.main.querySelectorAll("section")) section.hidden = true;
    new IntersectionObserver((entries) => {
      this.isMatchupInSight = entries[entries.length - 1].isIntersecting;
      if (this.isMatchupInSight) void this.showMatchup(true);
    }).observe(element("#matchup"));
    onView(["side", "opponent"], () => void this.showMatchup(true));
    onView(["fight", "working"], () => this.showReplay());
  }

  show(report: LiveReport | undefined): void {
    if (report === undefined || report === this.report) return;
    const isFirst = this.report === undefined;
    this.showSections(report);
    this.report = report;
    this.roster = new Roster(report.data);
    if (!element("#win-rates").hidden) {
      if (this.map) this.map.show(this.roster);
      else this.map = new HeatMap(element("#heat-map"), this.roster);
    }
    const shown = this.showMatchup(
      isFirst || (this.isMatchupInSight && (report.isSettled || performance.now() > this.chartsDue)),
    );
    if (isFirst) void shown.then(reveal);
  }

  /** Each is changed in place, which keeps the focus, the scrolling and what is unfolded. */
  private showSections({ sections }: LiveReport): void {
    const ids = sections.map(({ id }) => id);
    for (const section of this.main.querySelectorAll("section")) section.hidden = !ids.includes(section.id);
    let previous = element("#notices");
    for (const { id, markup } of sections) {
      const section = document.getElementById(id) ?? document.createElement("section");
      if (markup !== undefined) morphdom(section, markup.trim(), { onBeforeElUpdated: keepFolding });
      let next = previous.nextElementSibling;
      while (next instanceof HTMLElement && next.hidden) next = next.nextElementSibling;
      if (next !== section) previous.after(section);
      previous = section;
    }
    showMenus();
  }

  private async showMatchup(withCharts: boolean): Promise<void> {
    const { roster, report, connection } = this;
    if (!roster || !report) return;
    const {
      row,
      column,
      matchup: [a, b],
      isSideB,
    } = this.picker.show(roster, currentView());
    if (document.activeElement?.closest("#heat-map") === null) this.map?.moveTo([row, column]);
    if (!withCharts) return;
    const matchup = { a: report.data.words[a], b: report.data.words[b] };
    const question = ++this.asked;
    const data = await connection.ask({ about: "matchup", ...matchup });
    if (question !== this.asked) return;
    const [holder, started] = [element("#matchup-detail"), performance.now()];
    const key = JSON.stringify([matchup, isSideB]);
    if (data) showMatchup(holder, data, data.matchups[0], isSideB);
    // With no answer, the report's own figures are better than another matchup's charts.
    else if (holder.dataset.key !== key)
      showMatchup(holder, report.data, (roster.meeting(row, column) ?? roster.played()[0]).matchup, isSideB);
    holder.dataset.key = key;
    this.chartsDue = performance.now() + IDLE_PER_DRAWING * (performance.now() - started);
    this.drawn = { matchup, notable: data?.matchups[0][7]?.replays.map(([fight]) => fight) ?? [] };
    this.showReplay();
  }

  private showReplay(): void {
    if (this.drawn) render(h(Replay, { connection: this.connection, ...this.drawn }), this.replay);
  }
}

function keepFolding(shown: HTMLElement, next: HTMLElement): boolean {
  if (shown instanceof HTMLDetailsElement && shown.dataset.chosen) {
    next.toggleAttribute("open", shown.open);
    next.dataset.chosen = "yes";
  }
  return !shown.isEqualNode(next);
}

document.addEventListener("click", ({ target }) => {
  const details = (target as Element).closest("summary")?.parentElement;
  if (details) details.dataset.chosen = "yes";
});
