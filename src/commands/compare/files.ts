import { CsvFile, type CsvOptions } from "../../output/csv.js";
import { outlineMarkdown } from "../../output/outline/markdown.js";
import type { OutputFolder } from "../../output/output-folder.js";
import { html } from "../../output/page/html.js";
import { page } from "../../output/page/page.js";
import { copyable } from "../../output/page/parts.js";
import { setNote, warningsSection } from "../../output/page/settings.js";
import { chooserNote } from "../../results/choosers.js";
import type { Matchup } from "../../scenario/matchups.js";
import { counted } from "../../text/wording.js";
import { type Change, hasMoved } from "../check/judge/changes.js";
import type { CompareResults, Origin } from "./compare.js";
import { comparisonHeadline, comparisonOutline } from "./outline.js";
import { changeSections, editsSection, findingChangeList, shiftSections } from "./sections.js";

export const COMPARE_FILES = { table: "compare.csv", markdown: "compare.md", page: "compare.html" } as const;

const COLUMNS = "kind,a,b,name,before,after,change,ci_low,ci_high,status";
const TERMS = { before: "Before", after: "After" };

function statusOf(row: Change): string {
  const { after, change } = row;
  if (change === undefined) return after ? "new" : "vanished";
  return hasMoved(row) ? "moved" : change.low === change.high ? "same" : "steady";
}

export function writeComparison(folder: OutputFolder, results: CompareResults, options: CsvOptions): void {
  const { standings, picks, encounters, matchups } = results;
  const rows = (kind: string, changes: readonly (Change & Partial<Matchup>)[]) =>
    changes.map((row) => {
      const { a, b, name, before, after, change } = row;
      return [
        kind,
        a,
        b,
        kind === "matchup" ? a : name,
        before?.value,
        after?.value,
        change?.value,
        change?.low,
        change?.high,
        statusOf(row),
      ];
    });
  new CsvFile(folder, COMPARE_FILES.table, COLUMNS.split(","), options).rows([
    ...rows("standing", standings),
    ...rows("pick", picks),
    ...rows("encounter", encounters),
    ...rows("matchup", matchups),
  ]);
  const markdown = outlineMarkdown(comparisonOutline(results));
  folder.append(COMPARE_FILES.markdown, markdown);
  folder.append(COMPARE_FILES.page, comparisonPage(results, markdown));
}

function comparisonPage(results: CompareResults, markdown: string): string {
  const { before, after, set, findings, warnings, version } = results;
  const origin = (when: string, { file, fights, seed }: Origin) =>
    html`<p class="note">${when}: <code>${file}</code>, ${counted(fights, "fight")}, seed ${seed}</p>`;
  const answer = comparisonHeadline(results).replace(/^Compared: (.)/, (_, first) => first.toUpperCase());
  return page({
    title: "What changed",
    summary: html`<p class="answer">${answer}.</p>${origin(TERMS.before, before)}${origin(TERMS.after, after)}<p class="note">${chooserNote(results.choosers)}</p>${setNote(set)}`,
    sections: [
      editsSection(results, "Edits"),
      ...changeSections(results, TERMS),
      ...shiftSections(results, TERMS),
      findings !== undefined && {
        id: "findings",
        heading: "Findings",
        body: findingChangeList(findings) || html`<p>None was gained or lost.</p>`,
      },
      warningsSection(warnings),
      {
        id: "share",
        heading: "Share",
        body: html`<details><summary>As Markdown, for a pull request or a wiki</summary>${copyable(markdown)}</details>`,
      },
    ],
    version,
    style: "compare",
  });
}
