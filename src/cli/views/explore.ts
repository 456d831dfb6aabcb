import { join } from "node:path";
import type { ExploreResults } from "../../analysis/race.js";
import { withInterval } from "../../report/phrases.js";
import {
  CHOICE_HEAD,
  choiceRow,
  EXPLORE_FILES,
  exploreHeadline,
  extremes,
  spreadText,
  strongestYaml,
} from "../../report/search/explore-files.js";
import { table } from "../table.js";
import { safe } from "../terminal.js";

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
    `The strongest are in ${safe(join(folder, EXPLORE_FILES.strongest))}, and the charts in ${EXPLORE_FILES.page}`,
  ];
  return sections.filter(Boolean).join("\n\n");
}
