import { Document, isScalar, visit } from "yaml";
import { CsvFile, type CsvOptions } from "../../output/csv.js";
import type { OutputFolder } from "../../output/output-folder.js";
import { html } from "../../output/page/html.js";
import { copyable, figure } from "../../output/page/parts.js";
import { table } from "../../output/page/table.js";
import { withInterval } from "../../results/phrases.js";
import type { Scenario } from "../../scenario/resolve.js";
import type { Estimate } from "../../statistics/intervals.js";
import { counted, grouped, percent } from "../../text/wording.js";
import { type ExploreChart, spanOf } from "../../variants/chart-data.js";
import { type PageNotes, searchPage } from "../../variants/search-page.js";
import { csvValue, fieldName, passedOver, pointsWithInterval } from "../../variants/wording.js";
import type { ChoiceEdge } from "./choices.js";
import type { ExploreResults } from "./results.js";

export const EXPLORE_FILES = {
  builds: "explore.csv",
  choices: "explore-choices.csv",
  strongest: "explore.yaml",
  page: "explore.html",
} as const;

const BUILD_COLUMNS =
  "build,fights,score,ci_low,ci_high,rounds,rank,confirmed_fights,confirmed_score,confirmed_ci_low,confirmed_ci_high,choices";
const CHOICE_COLUMNS = "field,value,builds,score,edge,ci_low,ci_high";
const BINS = 20;
const CHARTED_CHOICES = 12;

/** One build of the race, with its score in the first round. */
export interface Entrant {
  readonly choices: Readonly<Record<string, unknown>>;
  readonly score: Estimate;
  readonly rounds: number;
}

export function exploreHeadline({ archetype, opponents, search }: ExploreResults): string {
  const builds = `${counted(search.builds, "build")}${archetype === undefined ? "" : ` of ${archetype}`}`;
  return `Raced ${builds} against ${fieldName(opponents)}${passedOver(search)}.`;
}

export function spreadText({ spread: { p5, p50, p95, overEven }, search: { rounds } }: ExploreResults): string[] {
  return [
    `In the first round, of ${counted(rounds[0].fights, "fight")} each, the median build scored ${percent(p50)}.`,
    `Nine in ten scored from ${percent(p5)} to ${percent(p95)}, and ${percent(overEven)} scored over half.`,
  ];
}

/** The choices that go most with winning and most with losing, up to `count` of each. */
export function extremes(choices: readonly ChoiceEdge[], count: number): ChoiceEdge[] {
  return choices.filter((_, i) => i < count || i >= choices.length - count);
}

export const CHOICE_HEAD = ["choice", "builds", "score", "points over the rest (95% interval)"];

export function choiceRow({ field, value, builds, score, edge }: ChoiceEdge): string[] {
  return [`${field}: ${value}`, grouped(builds), percent(score), pointsWithInterval(edge)];
}

/** A narrow page shows the first columns only. */
function answerFirst([choice, builds, score, edge]: readonly string[]): string[] {
  return [choice, edge, score, builds];
}

/** The strongest builds as entries of `archetypes:`, indented to be pasted under it. */
export function strongestYaml(strongest: ExploreResults["strongest"]): string {
  const entries = strongest.map(({ name, archetype, score }) => {
    const document = new Document(new Map([[name, archetype]]), { aliasDuplicateObjects: false });
    visit(document, {
      Collection(_, node, ancestors) {
        // The document, its map and that map's pair lie above the archetype.
        node.flow =
          ancestors.length > 3 &&
          node.items.every((item) => isScalar((item as { value?: unknown }).value) || isScalar(item));
      },
    });
    return `# Scores ${withInterval("score", score)}\n${document.toString({ lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true })}`;
  });
  return entries
    .join("")
    .replace(/^(?=.)/gm, "  ")
    .trimEnd();
}

export function writeExplore(
  folder: OutputFolder,
  scenario: Scenario,
  results: ExploreResults,
  entries: readonly Entrant[],
  options: CsvOptions & PageNotes,
): void {
  const { strongest, choices, search } = results;
  const builds = new CsvFile(folder, EXPLORE_FILES.builds, BUILD_COLUMNS.split(","), options);
  for (const [i, { score, rounds, choices: made }] of entries.entries()) {
    const place = strongest.findIndex(({ build }) => build === i + 1);
    const { fights, score: confirmed } = strongest[place] ?? {};
    builds.rows([
      [
        ...[i + 1, search.rounds[0].fights, score.value, score.low, score.high, rounds, confirmed && place + 1],
        ...[fights, confirmed?.value, confirmed?.low, confirmed?.high, JSON.stringify(made)],
      ],
    ]);
  }
  new CsvFile(folder, EXPLORE_FILES.choices, CHOICE_COLUMNS.split(","), options).rows(
    choices.map(({ field, value, builds, score, edge }) => [
      field,
      csvValue(value),
      builds,
      score,
      edge.value,
      edge.low,
      edge.high,
    ]),
  );
  folder.append(EXPLORE_FILES.strongest, `archetypes:\n${strongestYaml(strongest)}\n`);
  folder.append(EXPLORE_FILES.page, explorePage(scenario, results, entries, options));
}

function explorePage(
  scenario: Scenario,
  results: ExploreResults,
  entries: readonly Entrant[],
  notes: PageNotes,
): string {
  const { strongest, choices } = results;
  const bins = Array.from({ length: BINS }, (_, bin) => ({ from: bin / BINS, to: (bin + 1) / BINS, builds: 0 }));
  for (const { score } of entries) bins[Math.min(BINS - 1, Math.floor(score.value * BINS))].builds++;
  const chart: ExploreChart = {
    bins,
    choices: extremes(choices, CHARTED_CHOICES).map((each) => ({
      label: choiceRow(each)[0],
      text: pointsWithInterval(each.edge),
      edge: spanOf(each.edge),
    })),
  };
  const caution = "Choices come in company, so one may go with winning and not cause it. A line is a 95% interval.";
  const sections = [
    {
      id: "strongest",
      heading: "The strongest",
      body: html`<p>Measured again on fresh dice, with ${counted(strongest[0].fights, "fight")} each. Paste them under <code>archetypes:</code>.</p>
${copyable(strongestYaml(strongest), "yaml")}`,
    },
    {
      id: "spread",
      heading: "How strength is spread",
      body: html`<p>${spreadText(results).join(" ")}</p>${figure("scores", "Builds by their score in the first round.")}`,
    },
    choices.length > 0 && {
      id: "choices",
      heading: "Which choices go with winning",
      body: html`${figure("edges", caution)}<details><summary>All ${counted(choices.length, "choice")}</summary>
${table({ label: "Choices", head: answerFirst(CHOICE_HEAD), rows: choices.map(choiceRow).map(answerFirst) })}</details>`,
    },
  ];
  return searchPage("explore", scenario, exploreHeadline(results), sections, chart, notes);
}
