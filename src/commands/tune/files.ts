import type { FindingChange } from "../../findings/changes.js";
import { CsvFile, type CsvOptions } from "../../output/csv.js";
import type { OutputFolder } from "../../output/output-folder.js";
import { html } from "../../output/page/html.js";
import { breakable, copyable, figure } from "../../output/page/parts.js";
import { table, withIntervalsBelow } from "../../output/page/table.js";
import type { JudgedGoal } from "../../results/goals.js";
import { goalBand, goalStatement, goalSubject, withInterval } from "../../results/phrases.js";
import { membersInWords } from "../../results/side-words.js";
import { isRate } from "../../scenario/measures.js";
import type { Scenario } from "../../scenario/resolve.js";
import { counted, grouped, listed, percent } from "../../text/wording.js";
import { spanOf, type TuneChart } from "../../variants/chart-data.js";
import { type PageNotes, searchPage } from "../../variants/search-page.js";
import { csvValue, passedOver, setFlags } from "../../variants/wording.js";
import type { TuneResults } from "./patches.js";

export const TUNE_FILES = { goals: "tune.csv", patch: "tune-patch.csv", page: "tune.html" } as const;

const CHANGE_NAMES = { gained: "new", worsened: "worse", lost: "cleared" } as const;
const COLUMNS = "when,name,a,b,measure,goal_low,goal_high,value,ci_low,ci_high,status,of,what,encounter";
const MOST_TEAMS = 3;

export function tuneHeadline(results: TuneResults): string {
  return [verdictOf(results), teamsAnswer(results)].filter(Boolean).join("\n");
}

/** Who is in a team after the patch, and how its opponents then fare. */
function teamsAnswer({ teams = {}, after }: TuneResults): string {
  const sentences = Object.entries(teams).map(([name, members]) => {
    const figures = after
      .filter(({ matchup }) => matchup?.a === name || matchup?.b === name)
      .map((goal) => `${goalStatement(goal)} ${withInterval(goal.measure, goal.estimate)}`);
    return `With ${name} as ${membersInWords(members)}${figures.length > 0 ? `, ${listed(figures, 2)}` : ", the figures are as below"}.`;
  });
  return sentences.slice(0, MOST_TEAMS).join("\n");
}

function verdictOf({ met, changes, after, search }: TuneResults): string {
  if (met && changes.length === 0) return "The goals are met already, so nothing needs to change.";
  if (met) return `The goals are met with ${counted(changes.length, "change")}.`;
  const nearest = changes.length === 0 ? "the scenario as it is" : `this, with ${counted(changes.length, "change")}`;
  if (after.every(({ low, high, estimate: { value } }) => value >= low && value <= high)) {
    return `The goals were not shown to be met. The nearest is ${nearest}.\nIts figures are inside their bands, but their intervals are not; raise --fights.`;
  }
  if (after.every(({ status }) => status !== "missed")) {
    return `The goals were not shown to be met. The nearest is ${nearest}.\nIts intervals lie across the edges of their bands; raise --fights, or widen the ranges.`;
  }
  const verdict = search.exhaustive
    ? "The goals cannot be met in these ranges"
    : "No patch was found that meets the goals";
  return `${verdict}. The nearest is ${nearest}.`;
}

/** How the search went, if there was one. */
export function tuneNote({ met, changes, search }: TuneResults): string {
  return met && changes.length === 0 ? "" : `Tried ${counted(search.tried, "candidate")}${passedOver(search)}.`;
}

/** What the patch does to the findings of a run. */
export function findingsNote({ findings }: TuneResults): string {
  const count = (kind: FindingChange["change"]): number => findings.filter(({ change }) => change === kind).length;
  const [gained, worsened, lost] = [count("gained"), count("worsened"), count("lost")];
  const harms = [
    gained > 0 && `raises ${counted(gained, "finding")}`,
    worsened > 0 && `worsens ${counted(worsened, "finding")}`,
  ];
  const harm = harms.filter(Boolean).join(" and ") || "raises no finding and worsens none";
  return `The patch ${harm}.${lost > 0 ? ` It clears ${grouped(lost)}.` : ""}`;
}

/** A row for each of them, with those that it clears last. */
export function findingRows(findings: readonly FindingChange[]): string[][] {
  return findings.map(({ change, text, before }) => [
    change === "worsened" && before?.estimate ? `worse than ${percent(before.estimate.value)}` : CHANGE_NAMES[change],
    text,
  ]);
}

export const GOAL_HEAD = ["goal", "band", "before", "after", "status"];

export function goalRows({ before, after }: Pick<TuneResults, "before" | "after">): string[][] {
  return after.map((goal, i) => [
    goalSubject(goal),
    goalBand(goal),
    withInterval(goal.measure, before[i].estimate),
    withInterval(goal.measure, goal.estimate),
    goal.status,
  ]);
}

/** A narrow page shows the first columns only. */
function answerFirst([goal, band, before, after, status]: readonly string[]): string[] {
  return [goal, status, after, before, band];
}

export function writeTune(
  folder: OutputFolder,
  scenario: Scenario,
  results: TuneResults,
  options: CsvOptions & PageNotes,
): void {
  const { before, after, changes, set, findings } = results;
  const row = (
    when: string,
    { side, matchup, measure, low, high, estimate, status, of, what, encounter }: JudgedGoal,
  ) => [
    ...[when, side, matchup?.a, matchup?.b, measure, low, high],
    ...[estimate.value, estimate.low, estimate.high, status, of, what, encounter],
  ];
  new CsvFile(folder, TUNE_FILES.goals, COLUMNS.split(","), options).rows([
    ...before.map((goal) => row("before", goal)),
    ...after.map((goal) => row("after", goal)),
  ]);
  new CsvFile(folder, TUNE_FILES.patch, ["path", "from", "to"], options).rows(
    changes.map(({ path, from = "", to }) => [path, csvValue(from), csvValue(to)]),
  );

  const chart: TuneChart = {
    goals: after.map((goal, i) => ({
      label: goalSubject(goal),
      isRate: isRate(goal.measure),
      band: [goal.low, goal.high],
      before: spanOf(before[i].estimate),
      after: spanOf(goal.estimate),
      texts: {
        before: withInterval(goal.measure, before[i].estimate),
        after: withInterval(goal.measure, goal.estimate),
      },
    })),
  };
  const patch = changes.map(({ path, from = "not given", to }) => [breakable(path), from, to]);
  const sections = [
    changes.length > 0 && {
      id: "patch",
      heading: "The patch",
      body: html`${table({ label: "The patch", head: ["value", "from", "to"], rows: patch })}${copyable(setFlags(set))}`,
    },
    {
      id: "goals",
      heading: "Before and after",
      body: html`${figure("tune", "The shaded stretch is the goal's band. All figures come from dice that the search never rolled.")}
${withIntervalsBelow("Goals", { head: answerFirst(GOAL_HEAD), rows: goalRows(results).map(answerFirst), align: "llr" })}
<p class="note">The intervals all hold together with 99% confidence. ${tuneNote(results)}</p>`,
    },
    changes.length > 0 && {
      id: "findings",
      heading: "What else changes",
      body: html`<p>${findingsNote(results)}</p>
${findings.length > 0 && table({ label: "Findings", head: ["change", "finding"], rows: findingRows(findings), align: "ll" })}`,
    },
  ];
  folder.append(TUNE_FILES.page, searchPage("tune", scenario, tuneHeadline(results), sections, chart, options));
}
