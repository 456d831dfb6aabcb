import { join } from "node:path";
import { findingsText } from "../../output/terminal/findings.js";
import { type Excerpt, excerpt, fitted, linesIn } from "../../output/terminal/fitting.js";
import { goalsText } from "../../output/terminal/goals.js";
import { grid } from "../../output/terminal/table.js";
import { paragraph, print, printJsonFile, safe, terminalWidth } from "../../output/terminal/terminal.js";
import { meanLength, unitOf } from "../../results/matchup-result.js";
import { DRAWN_NOTE, partialNote, percentInterval, standingName, versus } from "../../results/phrases.js";
import type { Results } from "../../results/results.js";
import { isRanked, matchupKey } from "../../scenario/matchups.js";
import { grouped, percent } from "../../text/wording.js";
import { headline } from "./headline.js";
import { learnHint } from "./learn-hint.js";
import { RESULTS_FILE } from "./results-file.js";
import { RANKS, teamExcerpts } from "./team-view.js";

/** A screen or two. */
const MOST_LINES = 50;
const LINES_OF_FINDINGS = 14;
const MOST_MATCHUPS = 40;
const MOST_IN_MATRIX = 12;
const LEAST_COLUMN_WIDTH = 6;

/** Prints a run's results, for people or as the JSON that was written to `folder`. */
export async function showResults(results: Results, folder: string, asJson = false): Promise<void> {
  if (asJson) return printJsonFile(join(folder, RESULTS_FILE));
  print(summaryText(results, folder));
}

/** The answer first, and then as many of the tables behind it as fit. */
export function summaryText(results: Results, folder: string): string {
  const opening = headline(results);
  const answer = [
    ...(opening ? [paragraph(opening)] : []),
    ...(results.goals.length > 0 ? [goalsText(results.goals)] : []),
    findingsText(results.findings, LINES_OF_FINDINGS),
  ];
  const notes = paragraph([...(isRanked(results.matchups) ? [DRAWN_NOTE] : []), learnHint(results)].join(" "));
  const reports = `Reports are in ${safe(folder)}; start with report.html`;
  const excerpts = [...standingsExcerpts(results), ...matchupExcerpts(results), ...teamExcerpts(results)];
  // One line is kept for the files of the tables that are left out.
  const { texts, files } = fitted(excerpts, MOST_LINES - linesIn([...answer, notes, reports].join("\n\n")) - 1);
  const more = files.length > 0 ? `${paragraph(`More is in ${files.join(", ")}.`)}\n` : "";
  return [...answer, ...texts, notes, more + reports].filter(Boolean).join("\n\n");
}

function standingsExcerpts({ standings, matchups }: Results): Excerpt[] {
  if (standings.length === 0) return [];
  const rows = standings.map(({ score, winRate, drawRate }, i) => [
    String(i + 1),
    standingName(standings[i]),
    percent(score.value),
    percentInterval(score),
    percent(winRate.value),
    percent(drawRate.value),
  ]);
  const head = ["", "name", "score", "95% interval", "wins", "draws"];
  const whole = { head, rows, align: "rlrrrr" };
  // Where there are fewer matchups than sides, the standings only repeat them.
  const rank = matchups.filter(({ dummy }) => !dummy).length < standings.length ? RANKS.repeated : RANKS.standings;
  return [excerpt("Standings (a draw scores half)", whole, "standings.csv", rank, partialNote(standings) || "")];
}

/** Undefined where a matrix would be too wide, mostly empty, or unable to show every matchup. */
function matrixText({ standings, matchups }: Results): string | undefined {
  const names = standings.map(({ name }) => name);
  const isSparse = 4 * matchups.length < names.length * (names.length - 1);
  if (
    names.length < 3 ||
    names.length > MOST_IN_MATRIX ||
    LEAST_COLUMN_WIDTH * names.length > terminalWidth() ||
    isSparse ||
    matchups.some(({ a }) => !names.includes(a))
  )
    return undefined;

  const played = new Map(matchups.map((matchup) => [matchupKey(matchup), matchup]));
  const rate = (row: string, column: string): string => {
    const [direct, reversed] = [
      played.get(matchupKey({ a: row, b: column })),
      played.get(matchupKey({ a: column, b: row })),
    ];
    return direct ? percent(direct.aWinRate.value) : reversed ? percent(reversed.bWins / reversed.fights) : "-";
  };
  const isBothWays = matchups.some(({ a, b }) => a !== b && played.has(matchupKey({ a: b, b: a })));
  const rows = names.map((name, i) => [i + 1, name, ...names.map((other) => rate(name, other))]);
  const heading = `Win rate of the row${isBothWays ? ", as side A," : ""} against the column`;
  const matrix = grid([["", "", ...names.map((_, i) => i + 1)], ...rows], `rl${"r".repeat(names.length)}`);
  return matrix.indexOf("\n") > terminalWidth() ? undefined : `${heading}\n${matrix}`;
}

function matchupExcerpts(results: Results): Excerpt[] {
  const [file, rank] = ["win-rates.csv", RANKS.matchups];
  const matchups = results.matchups.filter(({ dummy }) => !dummy);
  if (matchups.length === 0 || isRanked(results.matchups)) return [];
  const matrix = matrixText(results);
  if (matrix) return [{ file, rank, text: () => matrix }];
  if (matchups.length > MOST_MATCHUPS)
    return [
      { file, rank, text: () => `The ${grouped(matchups.length)} matchups are too many to show here; see ${file}.` },
    ];
  const rows = matchups.map((matchup) => {
    const { aWinRate, bWins, fights, drawRate } = matchup;
    return [
      versus(matchup),
      percent(aWinRate.value),
      percentInterval(aWinRate),
      percent(bWins / fights),
      percent(drawRate.value),
      meanLength(matchup).toFixed(1),
    ];
  });
  const head = ["A vs B", "A wins", "95% interval", "B wins", "draws", `${unitOf(matchups[0])}s`];
  return [excerpt("Win rates", { head, rows, align: "lrrrrr" }, file, rank)];
}
