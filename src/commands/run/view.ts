import { join } from "node:path";
import { findingsText } from "../../output/terminal/findings.js";
import { goalsText } from "../../output/terminal/goals.js";
import { grid, table } from "../../output/terminal/table.js";
import { paragraph, print, printJsonFile, safe, terminalWidth } from "../../output/terminal/terminal.js";
import { meanLength, unitOf } from "../../results/matchup-result.js";
import { DRAWN_NOTE, partialNote, percentInterval, standingName, versus } from "../../results/phrases.js";
import type { Results } from "../../results/results.js";
import { isRanked, matchupKey } from "../../scenario/matchups.js";
import { grouped, percent } from "../../text/wording.js";
import { learnHint } from "./learn-hint.js";
import { RESULTS_FILE } from "./results-file.js";
import { teamTexts } from "./team-view.js";

const MOST_ROWS = 40;
const LEAST_CELL_WIDTH = 6;

/** Prints a run's results, for people or as the JSON that was written to `folder`. */
export async function showResults(results: Results, folder: string, asJson = false): Promise<void> {
  if (asJson) return printJsonFile(join(folder, RESULTS_FILE));
  const sections = [
    results.standings.length > 0 && standingsText(results),
    isRanked(results.matchups) ? paragraph(DRAWN_NOTE) : (matrixText(results) ?? matchupsText(results)),
    ...teamTexts(results),
    findingsText(results.findings),
    results.goals.length > 0 && goalsText(results.goals),
    paragraph(learnHint(results)),
    `Reports are in ${safe(folder)}; start with report.html`,
  ];
  print(sections.filter(Boolean).join("\n\n"));
}

function standingsText({ standings }: Results): string {
  const rows = standings.map(({ score, winRate, drawRate }, i) => [
    String(i + 1),
    standingName(standings[i]),
    percent(score.value),
    percentInterval(score),
    percent(winRate.value),
    percent(drawRate.value),
  ]);
  if (rows.length > MOST_ROWS)
    rows.splice(MOST_ROWS / 2, rows.length - MOST_ROWS, [
      "",
      `(${grouped(rows.length - MOST_ROWS)} more)`,
      "",
      "",
      "",
      "",
    ]);
  const body = table([["", "name", "score", "95% interval", "wins", "draws"], ...rows], "rlrrrr");
  return ["Standings (a draw scores half)", body, partialNote(standings)].filter(Boolean).join("\n");
}

/** Undefined where a matrix would be too wide, mostly empty, or unable to show every matchup. */
function matrixText({ standings, matchups }: Results): string | undefined {
  const names = standings.map(({ name }) => name);
  const isSparse = 4 * matchups.length < names.length * (names.length - 1);
  if (
    names.length < 3 ||
    LEAST_CELL_WIDTH * names.length > terminalWidth() ||
    isSparse ||
    matchups.some(({ a }) => !names.includes(a))
  )
    return undefined;

  const played = new Map(matchups.map((matchup) => [matchupKey(matchup), matchup]));
  const cell = (row: string, column: string): string => {
    const [direct, reversed] = [
      played.get(matchupKey({ a: row, b: column })),
      played.get(matchupKey({ a: column, b: row })),
    ];
    return direct ? percent(direct.aWinRate.value) : reversed ? percent(reversed.bWins / reversed.fights) : "-";
  };
  const isBothWays = matchups.some(({ a, b }) => a !== b && played.has(matchupKey({ a: b, b: a })));
  const rows = names.map((name, i) => [i + 1, name, ...names.map((other) => cell(name, other))]);
  const heading = `Win rate of the row${isBothWays ? ", as side A," : ""} against the column`;
  const matrix = grid([["", "", ...names.map((_, i) => i + 1)], ...rows], `rl${"r".repeat(names.length)}`);
  return matrix.indexOf("\n") > terminalWidth() ? undefined : `${heading}\n${matrix}`;
}

function matchupsText(results: Results): string | false {
  const matchups = results.matchups.filter(({ dummy }) => !dummy);
  if (matchups.length === 0) return false;
  if (matchups.length > MOST_ROWS)
    return `The ${grouped(matchups.length)} matchups are too many to show here; see win-rates.csv.`;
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
  return `Win rates\n${table([["A vs B", "A wins", "95% interval", "B wins", "draws", `${unitOf(matchups[0])}s`], ...rows], "lrrrrr")}`;
}
