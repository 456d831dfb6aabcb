import type { Tally } from "../../engine/tally/tally.js";
import { OutputFolder } from "../../output/output-folder.js";
import type { Observer, OutputOptions } from "../../output/task.js";
import { withEstimate } from "../../results/figures/figure.js";
import { figureKeeper } from "../../results/figures/figures.js";
import { judgeGoals } from "../../results/goals.js";
import { type MatchupResult, matchupResult, sideDetail } from "../../results/matchup-result.js";
import { cappedWarnings } from "../../results/precision.js";
import { RESULTS_FORMAT, type Results, type Setup } from "../../results/results.js";
import { standingsOf } from "../../results/standings.js";
import { type DrawnTeam, TeamGatherer } from "../../results/team-results.js";
import type { Matchup } from "../../scenario/matchups.js";
import { RESULTS_FILE, ResultsFile } from "./results-file.js";
import { BINS_FILE, RUN_TABLES, RunTables } from "./run-tables.js";
import { sizeWatcher } from "./size-warning.js";
import { TEAM_TABLES, TeamTables, teamTablesOf } from "./team-tables.js";

const PAGE_FILE = "report.html";
export const REPORT_FILES: readonly string[] = [...RUN_TABLES, ...TEAM_TABLES, RESULTS_FILE, PAGE_FILE];

/** The folder for a run's reports. A file that this run has no rows for may be someone else's, and is then left alone. */
export function reportFolder(path: string, setup: Setup, inputs: readonly string[]): OutputFolder {
  return new OutputFolder(path, [...RUN_TABLES, ...teamTablesOf(setup), RESULTS_FILE, PAGE_FILE], inputs, [
    ...TEAM_TABLES,
    BINS_FILE,
  ]);
}

/** The fights of one matchup of a run. It is plain JSON. */
export interface PlayedBatch {
  readonly matchup: Matchup;
  readonly tally: Tally;
  /** A short mirror match, played only for the findings. */
  readonly probe?: true;
  /** The matchup with one side always drawing this team, played only for its score. */
  readonly team?: DrawnTeam;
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
  const teamTables = new TeamTables(folder, options);
  const teams = new TeamGatherer(setup);
  const kept = figureKeeper(setup.goals, setup.matchups.length);
  const watchSize = sizeWatcher(folder, setup.matchups.length, options);
  const file = new ResultsFile(folder, setup.provenance);
  // Loaded while the first fights are played, so that it does not hold up their start.
  const report = import("./report.js").then(({ RunReport }) => new RunReport(setup));
  const matchups: MatchupResult[] = [];
  const warnings = new Set(setup.warnings);

  for await (const { matchup, tally, probe = false, team, warnings: doubts = [] } of finished) {
    for (const doubt of doubts) warnings.add(doubt);
    if (team) {
      teams.addTeam(matchup, team, tally);
      continue;
    }
    const readings = probe ? [] : teams.addMatchup(matchup, tally);
    const figures = kept(matchup, readings).map(withEstimate);
    const result = { ...matchupResult(matchup, tally), ...(figures.length > 0 && { figures }) };
    const detail = { a: sideDetail(tally.a), b: sideDetail(tally.b) };
    (await report).add(result, detail, tally, probe);
    if (probe) continue;
    tables.addMatchup(result, detail, tally);
    file.addMatchup(result, detail);
    teamTables.addFates(matchup, tally, readings);
    matchups.push(result);
    watchSize(matchups.length);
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
    ...teams.results(),
    goals: judgeGoals(setup.goals, matchups),
    warnings: [...warnings],
  });
  tables.addStandings(results);
  teamTables.finish(results);
  file.finish(results);
  folder.append(PAGE_FILE, page);
  return results;
}
