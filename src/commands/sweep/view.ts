import { join } from "node:path";
import { table } from "../../output/terminal/table.js";
import { paragraph, print, printJsonFile, safe, terminalWidth } from "../../output/terminal/terminal.js";
import { chooserNote } from "../../results/choosers.js";
import { SWEEP_FILES } from "./files.js";
import type { SweepResults } from "./results.js";
import { sweepAnswer, sweepTable } from "./rows.js";

const MOST_ROWS = 40;
const FEW_ROWS = 10;
const MOST_COLUMNS = 12;

/** Prints a sweep's results, for people or as the JSON that was written to `folder`. */
export async function showSweep(results: SweepResults, folder: string, asJson = false): Promise<void> {
  if (asJson) return printJsonFile(join(folder, SWEEP_FILES.json));
  const answer = [sweepAnswer(results), chooserNote(results.choosers)].map(paragraph).join("\n\n");
  for (let columns = MOST_COLUMNS; ; columns--) {
    const { caption, axes, head, rows, note } = sweepTable(results, MOST_ROWS, FEW_ROWS, columns);
    const lines = rows.map(({ values, figures, marks }) => [...values, ...figures, marks.join(", ")]);
    const text = table([[...axes, ...head, ""], ...lines], `${"r".repeat(axes.length + head.length)}l`);
    if (columns > 1 && text.split("\n").some((line) => line.length > terminalWidth())) continue;
    print(`${caption}\n${text}\n${note}\n\n${answer}\n\nThe chart is in ${safe(join(folder, SWEEP_FILES.page))}`);
    return;
  }
}
