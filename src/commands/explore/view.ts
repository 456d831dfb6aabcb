import { join } from "node:path";
import { table } from "../../output/terminal/table.js";
import { paragraph, safe } from "../../output/terminal/terminal.js";
import { chooserNote } from "../../results/choosers.js";
import { withInterval } from "../../results/phrases.js";
import {
  CHOICE_HEAD,
  choiceRow,
  EXPLORE_FILES,
  exploreHeadline,
  extremes,
  spreadText,
  strongestYaml,
} from "./files.js";
import type { ExploreResults } from "./results.js";

const CHOICES_EACH_WAY = 4;

export function exploreText(results: ExploreResults, folder: string): string {
  const { archetype, strongest, choices } = results;
  const fields = archetype === undefined ? [] : Object.keys(strongest[0].choices);
  const rows = strongest.map(({ name, score, choices: made }) => [
    name,
    withInterval("score", score),
    ...fields.map((field) => String(made[field])),
  ]);
  const sections = [
    safe(exploreHeadline(results)),
    `The strongest, on fresh dice\n${table([["build", "score (95% interval)", ...fields], ...rows])}`,
    `To paste under archetypes:\n${strongestYaml(strongest.slice(0, 1))}`,
    spreadText(results).join("\n"),
    choices.length > 0 && table([CHOICE_HEAD, ...extremes(choices, CHOICES_EACH_WAY).map(choiceRow)], "lrrl"),
    paragraph(chooserNote(results.choosers)),
    `The strongest are in ${safe(join(folder, EXPLORE_FILES.strongest))}, and the charts in ${EXPLORE_FILES.page}`,
  ];
  return sections.filter(Boolean).join("\n\n");
}
