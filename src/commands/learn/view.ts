import { join } from "node:path";
import { table } from "../../output/terminal/table.js";
import { safe, terminalWidth, wrapped } from "../../output/terminal/terminal.js";
import { halfWidth } from "../../statistics/intervals.js";
import { percent } from "../../text/wording.js";
import { LEARN_FILES } from "./files.js";
import type { LearnResults } from "./results.js";
import { adviceLine, LOWER_BOUND, mirrorNote, PASTE_NOTES, points, scriptedNote } from "./wording.js";

const WIDEST = 110;

export function learnText(results: LearnResults, folder: string): string {
  const { standings, findings, advice } = results;
  const paragraph = (text: string, first: string, rest: string): string =>
    wrapped(safe(text), Math.max(30, Math.min(WIDEST, terminalWidth())) - rest.length)
      .map((line, i) => (i === 0 ? first : rest) + line)
      .join("\n");
  const rows = standings.map(({ name, random, scripted, expert, learnsAlone }) => [
    name,
    ...[random, scripted, expert, learnsAlone].map(({ value }) => percent(value)),
    points(learnsAlone.value - scripted.value),
  ]);
  for (const { name, random, scripted, expert } of results.picks)
    rows.push([name, ...[random, scripted, expert].map(({ value }) => percent(value)), "", ""]);
  const widest = Math.max(
    ...standings.flatMap((side) => [side.random, side.scripted, side.expert, side.learnsAlone].map(halfWidth)),
    ...results.picks.flatMap((pick) => [pick.random, pick.scripted, pick.expert].map(halfWidth)),
  );
  const notes = [
    `Every 95% interval is within ${points(widest)} points.`,
    mirrorNote(results),
    scriptedNote(results),
    LOWER_BOUND,
  ];
  const lists = advice.map((each) => {
    const { paste } = each;
    const notes = [adviceLine(each), ...(paste && paste.form !== "lines" ? [PASTE_NOTES[paste.form]] : [])];
    return [...notes.map((note) => paragraph(note, "  # ", "  # ")), ...(paste?.text.split("\n").map(safe) ?? [])].join(
      "\n",
    );
  });
  return [
    `Scores at each level\n${table([["name", "random", "scripted", "expert", "learns alone", "gain"], ...rows], "lrrrrr")}\n${paragraph(notes.filter(Boolean).join(" "), "", "")}`,
    findings.length > 0 && ["Findings", ...findings.map(({ text }) => paragraph(text, "  - ", "    "))].join("\n"),
    lists.length > 0 && ["Better tactics, to paste into each archetype", ...lists].join("\n"),
    `The page is ${safe(join(folder, LEARN_FILES.page))}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
