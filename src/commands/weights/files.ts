import { CsvFile, type CsvOptions } from "../../output/csv.js";
import type { OutputFolder } from "../../output/output-folder.js";
import { html } from "../../output/page/html.js";
import { figure } from "../../output/page/parts.js";
import { table } from "../../output/page/table.js";
import type { Scenario } from "../../scenario/resolve.js";
import { spanOf, type WeightsChart } from "../../variants/chart-data.js";
import { type PageNotes, searchPage } from "../../variants/search-page.js";
import { csvValue } from "../../variants/wording.js";
import type { Weight, WeightsResults } from "./results.js";
import { changeName, stepText, unitsOf, weightsHeadline } from "./wording.js";

export const WEIGHTS_FILES = { table: "weights.csv", page: "weights.html" } as const;

const COLUMNS =
  "archetype,kind,name,from,to,fights,score,score_ci_low,score_ci_high,change,ci_low,ci_high,note,step,step_share,figure";

export function writeWeights(
  folder: OutputFolder,
  scenario: Scenario,
  results: WeightsResults,
  options: CsvOptions & PageNotes,
): void {
  const { archetype, fights, score: base, weights } = results;
  const units = unitsOf(results);
  new CsvFile(folder, WEIGHTS_FILES.table, COLUMNS.split(","), options).rows([
    [archetype, "base", "", "", "", fights, base.value, base.low, base.high, "", "", "", "", "", "", units.name],
    ...weights.map(({ kind, name, from = "", to = "", score, change, note, step, stepShare }) => [
      ...[archetype, kind, name, csvValue(from), csvValue(to), score && fights],
      ...[
        score?.value,
        score?.low,
        score?.high,
        change?.value,
        change?.low,
        change?.high,
        note,
        step,
        stepShare,
        units.name,
      ],
    ]),
  ]);

  const rows = weights.map((weight) => [
    changeName(weight),
    weight.change ? units.change(weight.change) : "not measured",
    stepText(weight),
    weight.score && units.level(weight.score),
    weight.note,
  ]);
  // A field's two steps share a row of the chart, which is named for the first that was measured.
  const labelOf = (name: string): string => {
    const first = weights.find((each) => each.kind !== "without" && each.name === name && each.change) as Weight;
    return `${name} by ${stepText(first)}`;
  };
  const chart: WeightsChart = {
    unit: units.unit,
    isRate: units.isRate,
    rows: weights.flatMap((weight) => {
      const { kind, name, change } = weight;
      const label = kind === "without" ? changeName(weight) : labelOf(name);
      return change
        ? [{ label, kind, tip: `${changeName(weight)}\n${units.change(change)}`, change: spanOf(change) }]
        : [];
    }),
  };
  const caption = `The change in ${units.name}${units.isRate ? ", in percentage points" : ""}. The thin line is its 95% interval.`;
  const head = [
    "change",
    `${units.isRate ? units.unit : "difference"} (95% interval)`,
    "step (share of the value)",
    units.name,
    "note",
  ];
  const sections = [
    { id: "chart", heading: "What is a step worth?", body: figure("weights", caption) },
    { id: "changes", heading: "Every change", body: html`${table({ label: "Changes", head, rows, align: "lrrrl" })}` },
  ];
  folder.append(
    WEIGHTS_FILES.page,
    searchPage("weights", scenario, weightsHeadline(results), sections, chart, options),
  );
}
