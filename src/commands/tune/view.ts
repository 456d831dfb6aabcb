import { join } from "node:path";
import { table } from "../../output/terminal/table.js";
import { paragraph, safe } from "../../output/terminal/terminal.js";
import { chooserNote } from "../../results/choosers.js";
import { counted } from "../../text/wording.js";
import { setFlags } from "../../variants/wording.js";
import { findingRows, findingsNote, GOAL_HEAD, goalRows, TUNE_FILES, tuneHeadline, tuneNote } from "./files.js";
import type { TuneResults } from "./patches.js";

const MOST_GOALS = 20;
const MOST_FINDINGS = 10;

export function tuneText(results: TuneResults, folder: string): string {
  const { changes, set, before, after, patched } = results;
  // Of many goals, those that are not met come first, and then those that the patch mended.
  const rank = (i: number): number => (after[i].status !== "met" ? 0 : before[i].status !== "met" ? 1 : 2);
  const order = [...after.keys()].sort((x, y) => (after.length > MOST_GOALS ? rank(x) - rank(y) : 0));
  const rows = goalRows(results);
  const more = rows.length > MOST_GOALS ? `\n  and ${counted(rows.length - MOST_GOALS, "more goal")}` : "";
  const harms = findingRows(results.findings.filter(({ change }) => change !== "lost"));
  const sections = [
    [
      tuneHeadline(results),
      changes.length > 0 &&
        table(
          changes.map(({ path, from = "not given", to }) => [path, from, "->", to]),
          "lrlr",
        ),
    ],
    [table([GOAL_HEAD, ...order.slice(0, MOST_GOALS).map((i) => rows[i])]) + more],
    [
      changes.length > 0 && findingsNote(results),
      harms.length > 0 && table(harms.slice(0, MOST_FINDINGS)),
      harms.length > MOST_FINDINGS &&
        `  and ${counted(harms.length - MOST_FINDINGS, "more finding")} in ${TUNE_FILES.page}`,
    ],
    [tuneNote(results), paragraph(chooserNote(results.choosers))],
    [
      changes.length > 0 && `As flags: ${safe(setFlags(set))}`,
      changes.length > 0 && `As a scenario: ${safe(patched)}`,
      `The chart is in ${safe(join(folder, TUNE_FILES.page))}`,
    ],
  ];
  return sections
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
