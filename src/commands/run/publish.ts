import type { Tally } from "../../engine/tally/tally.js";
import { OutputFolder } from "../../output/output-folder.js";
import type { Observer, OutputOptions } from "../../output/task.js";
import type { Results, Setup } from "../../results/results.js";
import type { DrawnTeam } from "../../results/team-results.js";
import { isRanked, type Matchup } from "../../scenario/matchups.js";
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
  asked: OutputOptions & Observer,
): Promise<Results> {
  // Thousands of histograms against a mix of all opponents would be large, and tell little.
  const isOfRoster = isRanked(setup.matchups);
  const options = isOfRoster ? { ...asked, noHistograms: true } : asked;
  const tables = new RunTables(folder, options, setup.hasClock);
  const teamTables = new TeamTables(folder, options);
  const file = new ResultsFile(folder, setup.provenance);
  const watchSize = sizeWatcher(folder, setup.matchups.length, options);
  // Loaded while the first fights are played, so that it does not hold up their start.
  const report = import("./report.js").then(({ RunReport }) => new RunReport(setup));
  let written = 0;

  for await (const batch of finished) {
    const added = (await report).add(batch);
    if (added === undefined || batch.probe) continue;
    const { result, detail, readings } = added;
    tables.addMatchup(result, detail, batch.tally);
    file.addMatchup(result, isOfRoster ? undefined : detail);
    teamTables.addFates(batch.matchup, batch.tally, readings);
    teamTables.addMaps(batch.matchup, batch.tally, readings);
    teamTables.addCourse(batch.matchup, batch.tally, readings);
    watchSize(++written);
  }

  const { results, page } = await (await report).finish(options.onWarning);
  tables.addStandings(results);
  teamTables.finish(results);
  file.finish(results);
  folder.append(PAGE_FILE, page);
  return results;
}
