import { join } from "node:path";
import { table } from "../../output/terminal/table.js";
import { paragraph, safe } from "../../output/terminal/terminal.js";
import { chooserNote } from "../../results/choosers.js";
import { WEIGHTS_FILES } from "./files.js";
import type { Weight, WeightsResults } from "./results.js";
import { stepText, unitsOf, valueText, weightsHeadline } from "./wording.js";

export function weightsText(results: WeightsResults, folder: string): string {
  const { weights } = results;
  const units = unitsOf(results);
  const cell = ({ change, note }: Weight, unmeasured = "illegal"): string =>
    change ? `${units.change(change)}${note ? " *" : ""}` : unmeasured;
  const downs = new Map(weights.filter(({ kind }) => kind === "down").map((down) => [down.name, down]));
  const fields = weights
    .filter(({ kind }) => kind === "up")
    .map((up) => {
      const down = downs.get(up.name) as Weight;
      const step = up.step === down.step ? stepText(up) : `up ${stepText(up)}, down ${stepText(down)}`;
      return [up.name, valueText(up, up.from), step, cell(up), cell(down)];
    });
  const moves = weights.filter(({ kind }) => kind === "without").map((move) => [move.name, cell(move, move.note)]);
  const sections = [
    safe(weightsHeadline(results)),
    fields.length > 0 &&
      `Change in ${safe(units.name)}${units.isRate ? ", in points" : ""} (95% interval)\n${table([["field", "now", "step (share)", "a step up", "a step down"], ...fields], "lrlll")}`,
    weights.some(({ change, note }) => change && note) && `* adds a warning, which ${WEIGHTS_FILES.table} gives`,
    moves.length > 0 && table([["move", "without it"], ...moves]),
    paragraph(chooserNote(results.choosers)),
    `The chart is in ${safe(join(folder, WEIGHTS_FILES.page))}`,
  ];
  return sections.filter(Boolean).join("\n\n");
}
