import { type Html, html } from "../../../output/page/html.js";
import type { Section } from "../../../output/page/page.js";
import { faint, folded, MISSING, MOST_UNFOLDED } from "../../../output/page/parts.js";
import { table } from "../../../output/page/table.js";
import type { JudgedGoal } from "../../../results/goals.js";
import { meanLength, unitOf } from "../../../results/matchup-result.js";
import type { Metagame } from "../../../results/metagame.js";
import {
  goalBand,
  goalSubject,
  partialNote,
  percentInterval,
  standingName,
  versus,
  withInterval,
} from "../../../results/phrases.js";
import type { Results } from "../../../results/results.js";
import type { Standing } from "../../../results/standings.js";
import { grouped, percent } from "../../../text/wording.js";
import { MOST_DETAILED } from "./matchup-data.js";

/** Longer tables are cut to their worst rows. */
const MOST_ROWS = 200;

/** `standings` are all `count` of them, or as many from each end. */
export function standingsSection(standings: readonly Standing[], count: number): Section | false {
  const half = standings.length / 2;
  const cut =
    standings.length < count &&
    ` These are the best ${half} and the worst ${half} of ${grouped(count)}, and standings.csv has all.`;
  const rows = standings.map(({ score, winRate, drawRate }, i) => [
    standingName(standings[i]),
    percent(score.value),
    faint(percentInterval(score)),
    percent(winRate.value),
    percent(drawRate.value),
  ]);
  const note = partialNote(standings);
  const body = html`<p class="note">A win scores 1 and a draw a half. Every matchup weighs the same.${cut}</p>
<div class="standings">${table({ label: "Standings", head: ["Name", "Score", "95% interval", "Wins", "Draws"], rows })}
<div id="standings-chart" class="scripted"></div></div>${note && html`<p class="note">${note}</p>`}`;
  return rows.length > 0 && { id: "standings", heading: "Standings", body };
}

export function metagameSection({ mix }: Metagame): Section {
  const head = ["Name", "Share of picks", "95% interval", "Score against the mix", "95% interval"];
  const rows = mix.map(({ name, share, score }) => [
    name,
    share.value > 0 ? html`<b>${percent(share.value)}</b>` : "0%",
    faint(share.high > 0 ? percentInterval(share) : "0%"),
    percent(score.value),
    faint(score.high > score.low ? percentInterval(score) : percent(score.value)),
  ]);
  const contenders = mix.findLastIndex(({ share }) => share.high > 0) + 1;
  const shown = mix.length > MOST_UNFOLDED ? contenders : mix.length;
  const rest = table({ label: "Never picked", head, rows: rows.slice(shown) });
  const body = html`<p class="note">The mix that nothing beats: what players would settle on if they picked to win, not knowing
the other's pick. A small edge can take every pick, so read the score against the mix too: it shows what a pick costs.</p>
${table({ label: "Metagame", head, rows: rows.slice(0, shown) })}
${shown < rows.length && html`<details><summary>${grouped(rows.length - shown)} more, never picked</summary>${rest}</details>`}`;
  return { id: "metagame", heading: "Metagame", body };
}

export function winRatesSection({ matchups: all }: Results): Section | false {
  const matchups = all.filter(({ dummy }) => dummy === undefined);
  if (matchups.length === 0) return false;
  const isCut = matchups.length > MOST_DETAILED;
  const unevenness = (score: number): number => Math.abs(score - 0.5);
  const listed = isCut
    ? matchups.toSorted((x, y) => unevenness(y.aScore.value) - unevenness(x.aScore.value)).slice(0, MOST_ROWS)
    : matchups;
  const rows = listed.map((matchup) => [
    versus(matchup),
    percent(matchup.aWinRate.value),
    faint(percentInterval(matchup.aWinRate)),
    percent(matchup.bWins / matchup.fights),
    percent(matchup.drawRate.value),
    meanLength(matchup).toFixed(2),
  ]);
  const head = ["A vs B", "A wins", "95% interval", "B wins", "Draws", `Mean ${unitOf(matchups[0])}s`];
  const title = isCut ? `The ${MOST_ROWS} most uneven matchups; win-rates.csv has all` : "As a table";
  const body = html`<div id="heat-map" class="scripted"></div>
${folded(title, rows.length, table({ label: "Win rates", head, rows }))}`;
  return { id: "win-rates", heading: "Win rates", body };
}

export function matchupSection(isDetailed: boolean): Section {
  const body = html`<noscript><p>A matchup's charts need scripts. Their figures are in the CSV files beside this page.</p></noscript>
<div class="scripted">
<p class="picker"><select id="side" autocomplete="off" aria-label="Side"></select> against <select id="opponent" autocomplete="off" aria-label="Opponent"></select> ${MISSING}</p>
<div id="matchup-detail"></div>
${!isDetailed && html`<p class="note">With over ${grouped(MOST_DETAILED)} matchups, the page leaves out their charts. Run again with <code>--only NAME</code> to see them.</p>`}
</div>`;
  return { id: "matchup", heading: "Matchup", body };
}

export function goalsSection({ goals }: Results): Section | false {
  const isMet = ({ status }: JudgedGoal): boolean => status === "met";
  const goalTable = (label: string, all: readonly JudgedGoal[]): Html => {
    const rows = all
      .slice(0, MOST_ROWS)
      .map((goal) => [goalSubject(goal), goal.status, withInterval(goal.measure, goal.estimate), goalBand(goal)]);
    return html`${table({ label, head: ["Goal", "Status", "Result", "Band"], rows, align: "llr" })}
${all.length > MOST_ROWS && html`<p class="note">results.json has the other ${grouped(all.length - MOST_ROWS)}.</p>`}`;
  };
  const met = goals.filter(isMet);
  const unmet = goals
    .filter((goal) => !isMet(goal))
    .sort((x, y) => Number(y.status === "missed") - Number(x.status === "missed"));
  const body = html`${unmet.length > 0 && folded(`${grouped(unmet.length)} not met`, unmet.length, goalTable("Goals not met", unmet))}
${met.length > 0 && folded(`${unmet.length > 0 ? "" : "All "}${grouped(met.length)} met`, met.length, goalTable("Goals met", met))}`;
  return goals.length > 0 && { id: "goals", heading: "Goals", body };
}
