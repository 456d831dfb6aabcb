import type { FindingChange } from "../../findings/changes.js";
import { type Prose, plainText } from "../../output/outline/prose.js";
import { type Content, type Html, html } from "../../output/page/html.js";
import type { Section } from "../../output/page/page.js";
import { faint, folded, MOST_UNFOLDED } from "../../output/page/parts.js";
import { table } from "../../output/page/table.js";
import { partialNote, percentInterval, standingName, versus } from "../../results/phrases.js";
import { counted, grouped, percent } from "../../text/wording.js";
import { type Change, hasMoved } from "../check/judge/changes.js";
import type { Shift } from "../check/judge/shifts.js";
import { changeCells } from "../check/report/change-section.js";
import { changeLine, shiftCells } from "../check/report/wording.js";
import { sectionByMatchup } from "../run/page/by-matchup.js";
import { caseLink, type MatchupLink } from "../run/page/findings-section.js";
import type { Comparison } from "./comparison.js";
import { sortedShifts } from "./outline.js";

const MOST_ROWS = 200;
/** Of the matchups that moved. */
const MOST_IN_SIGHT = 30;
/** A track reaches at least this far each way from 50%, so that an even roster looks even. */
const LEAST_REACH = 0.1;

/** How a page speaks of the two states. */
export interface StateNames {
  readonly before: string;
  readonly after: string;
  readonly link?: MatchupLink;
  /** The two are one, so there is no change to show. */
  readonly isAlone?: boolean;
}

function rest(all: readonly unknown[]): Content {
  return all.length > MOST_ROWS && html`<p class="note">${grouped(all.length - MOST_ROWS)} more are not shown.</p>`;
}

function toneOf(row: Pick<Change, "change">): string {
  return hasMoved(row) ? ((row.change?.value ?? 0) > 0 ? "gain" : "loss") : "";
}

/** A ring where the rate was and a dot where it is, with a line for its interval. */
function track(row: Change, reach: number, isAlone: boolean): Html {
  const place = (value: number): number => Math.min(100, Math.max(0, 50 + (48 * (value - 0.5)) / reach));
  const at = (value: number): string => `left:${place(value).toFixed(1)}%`;
  const span = (from: number, to: number): string =>
    `${at(Math.min(from, to))};width:${Math.abs(place(to) - place(from)).toFixed(1)}%`;
  const { before, after } = row;
  const from = isAlone ? 0.5 : (before ?? after)?.value;
  return html`<div class="track ${isAlone ? ((after?.value ?? 0) < 0.5 ? "loss" : "gain") : toneOf(row)}" aria-hidden="true">${after && from !== undefined && html`<i class="path" style="${span(from, after.value)}"></i><i class="reach" style="${span(after.low, after.high)}"></i><i class="now" style="${at(after.value)}"></i>`}${before && !isAlone && html`<i class="was" style="${at(before.value)}"></i>`}</div>`;
}

function changeTable(label: string, rows: readonly Change[], { before, after, isAlone = false }: StateNames): Html {
  const farthest = rows.reduce(
    (most, row) => Math.max(most, ...[row.before, row.after].map((each) => Math.abs((each?.value ?? 0.5) - 0.5))),
    0,
  );
  const reach = Math.max(LEAST_REACH, Math.ceil(farthest * 10) / 10);
  const scale = html`<div class="track-scale">${[-1, 0, 1].map((end) => html`<span>${percent(0.5 + end * reach, 0)}</span>`)}</div>`;
  const cells = rows.map((row) => {
    const [change, interval] = changeCells(row);
    const now =
      row.after && html`<b title="95% interval: ${percentInterval(row.after)}">${percent(row.after.value)}</b>`;
    const figures = isAlone
      ? [row.after && faint(percentInterval(row.after))]
      : [
          html`<span class="change ${toneOf(row)}">${change}</span>`,
          faint(interval),
          row.before && faint(percent(row.before.value)),
        ];
    return [row.name, now, ...figures, track(row, reach, isAlone)];
  });
  const head = ["Name", ...(isAlone ? [after, "95% interval"] : [after, "Change", "Interval", before]), scale];
  return html`<div class="changes">${table({ label, head, rows: cells })}</div>`;
}

/** The standings, and a draft's picks and a gauntlet's encounters, each beside its change. */
export function changeSections({ standings, picks, encounters }: Comparison, terms: StateNames): (Section | false)[] {
  const key = terms.isAlone
    ? ""
    : " A change is in points, and colored if its interval (95% for all together) rules out luck.";
  const byMatchup = (id: string, heading: string, note: string, rows: Comparison["picks"]): Section | false =>
    sectionByMatchup({ id, heading, note: note + key, file: "A CSV file" }, rows, (own) =>
      changeTable(heading, own, terms),
    );
  const named = standings.map((row) => ({ ...row, name: standingName(row) }));
  const cut = partialNote(standings);
  return [
    byMatchup("picks", "Picks", "The score of the side that has the pick, when the other does not.", picks),
    byMatchup("encounters", "Encounters", "The chance to get past each, from the start.", encounters),
    standings.length > 0 && {
      id: "standings",
      heading: "Standings",
      body: html`<p class="note">A win scores 1 and a draw a half.${key}</p>${changeTable("Standings", named, terms)}${cut && html`<p class="note">${cut}</p>`}`,
    },
  ];
}

export function editsSection({ edits }: Comparison, heading: string): Section | false {
  const items = edits.slice(0, MOST_ROWS).map((edit) => html`<li>${marked(changeLine(edit))}</li>`);
  const list = html`<ul class="edit-list">${items}</ul>${rest(edits)}`;
  return (
    edits.length > 0 && {
      id: "edits",
      heading,
      body: edits.length > MOST_UNFOLDED ? folded(`All ${grouped(edits.length)}`, edits.length, list) : list,
    }
  );
}

function marked(line: Prose): Content {
  return line.map((part) => (typeof part === "string" ? part.replace("->", "→") : html`<code>${part.literal}</code>`));
}

export function shiftSections(comparison: Comparison, { before, after, link }: StateNames): (Section | false)[] {
  const { leading, others } = sortedShifts(comparison);
  const shiftTable = (label: string, shifts: readonly Shift[]): Html => {
    const rows = shifts.slice(0, MOST_ROWS).map((shift) => {
      const [figure, was, is, change, interval] = shiftCells(shift);
      const name = html`${link?.(shift, versus(shift)) || versus(shift)}<small class="faint">${plainText(figure)}</small>`;
      return [
        name,
        html`<b>${is}</b>`,
        html`<span class="change ${toneOf(shift)}">${change.replace(" points", "")}</span>`,
        faint(interval),
        faint(was),
      ];
    });
    return html`${table({ label, head: ["Matchup", after, "Change", "95% interval", before], rows })}${rest(shifts)}`;
  };
  const named = (status: "new" | "vanished"): Content => {
    const all = comparison.matchups.filter((matchup) => matchup.status === status);
    const list = html`<p>${all.slice(0, MOST_ROWS).map(versus).join(", ")}</p>${rest(all)}`;
    return (
      all.length > 0 && folded(`${status === "new" ? "New" : "Vanished"}: ${grouped(all.length)}`, all.length, list)
    );
  };
  const same = comparison.matchups.filter(({ status }) => status === "same").length;
  const count = `${grouped(leading.length)} of ${counted(comparison.matchups.filter(({ change }) => change).length, "matchup")} moved`;
  const body = html`<p class="note">${leading.length === 0 ? "None. " : `${count}. Each stands with its largest change, and the largest is first. `}A figure is listed if it moved by more than its tolerance, and by more than
luck explains among so many.${same > 0 && ` In ${grouped(same)} of the matchups, the very same fights were played.`}</p>
<div id="moved-matchups" class="shifts">${leading.length > 0 && shiftTable("Matchups that moved", leading.slice(0, MOST_IN_SIGHT))}
${leading.length > MOST_IN_SIGHT && html`<details><summary>The rest of them</summary>${shiftTable("Matchups that moved less", leading.slice(MOST_IN_SIGHT))}</details>`}</div>
<div id="moved-others" class="shifts">${others.length > 0 && folded("Other figures that moved in them", others.length, shiftTable("Other figures", others))}</div>${named("new")}${named("vanished")}`;
  return [{ id: "moved", heading: "Matchups that moved", body }];
}

export function findingChangeList(changes: readonly FindingChange[], link?: MatchupLink): Content {
  const item = ({ change, kind, severity, text, after }: FindingChange): Html =>
    html`<li class="${change}"><span class="tag">${change}</span><span>${text} ${faint(`(${severity})`)} ${after && link && caseLink(link, kind, after)}</span></li>`;
  const list = html`<ul class="finding-changes">${changes.map(item)}</ul>`;
  return (
    changes.length > 0 &&
    html`<div id="finding-changes">${folded(`${counted(changes.length, "finding")} gained, worsened or lost`, changes.length, list)}</div>`
  );
}
