import type { Tally } from "../../engine/tally/tally.js";
import type { OutputFolder } from "../../output/output-folder.js";
import type { Observer, OutputOptions } from "../../output/task.js";
import { judgeGoals } from "../../results/goals.js";
import { type MatchupResult, matchupResult, sideDetail } from "../../results/matchup-result.js";
import { cappedWarnings } from "../../results/precision.js";
import { RESULTS_FORMAT, type Results, type Setup } from "../../results/results.js";
import { standingsOf } from "../../results/standings.js";
import type { Matchup } from "../../scenario/matchups.js";
import { RESULTS_FILE, ResultsFile } from "./results-file.js";
import { BINS_FILE, RUN_TABLES, RunTables } from "./run-tables.js";

const PAGE_FILE = "report.html";
export const REPORT_FILES: readonly string[] = [...RUN_TABLES, RESULTS_FILE, PAGE_FILE];
/** The files that only some runs write. */
export const RARE_FILES: readonly string[] = [BINS_FILE];

/** The fights of one matchup of a run. It is plain JSON. */
export interface PlayedBatch {
  readonly matchup: Matchup;
  readonly tally: Tally;
  /** A short mirror match, played only for the findings. */
  readonly probe?: true;
  /** What the workers found doubtful. */
  readonly warnings?: readonly string[];
}

/** Turns a run's tallies into its reports. Each matchup is written as it comes, and only its main figures are kept. */
export async function publish(
  setup: Setup,
  finished: AsyncIterable<PlayedBatch> | Iterable<PlayedBatch>,
  folder: OutputFolder,
  options: OutputOptions & Observer,
): Promise<Results> {
  const tables = new RunTables(folder, options);
  const file = new ResultsFile(folder, setup.provenance);
  // Loaded while the first fights are played, so that it does not hold up their start.
  const report = import("./report.js").then(({ RunReport }) => new RunReport(setup));
  const matchups: MatchupResult[] = [];
  const warnings = new Set(setup.warnings);

  for await (const { matchup, tally, probe = false, warnings: doubts = [] } of finished) {
    for (const doubt of doubts) warnings.add(doubt);
    const result = matchupResult(matchup, tally);
    const detail = { a: sideDetail(tally.a), b: sideDetail(tally.b) };
    (await report).add(result, detail, tally, probe);
    if (probe) continue;
    tables.addMatchup(result, detail, tally);
    file.addMatchup(result, detail);
    matchups.push(result);
  }
  for (const warning of cappedWarnings(matchups, setup.provenance.scenario.precision)) {
    warnings.add(warning);
    options.onWarning?.(warning);
  }

  const { results, page } = await (await report).finish({
    formatVersion: RESULTS_FORMAT,
    ...setup.provenance,
    matchups,
    standings: standingsOf(matchups, setup.subjects),
    goals: judgeGoals(setup.goals, matchups),
    warnings: [...warnings],
  });
  tables.addStandings(results);
  file.finish(results);
  folder.append(PAGE_FILE, page);
  return results;
}
