import { judgeGoals } from "../analysis/goals.js";
import { type MatchupResult, matchupResult, sideDetail } from "../analysis/matchup-result.js";
import { precisionOf } from "../analysis/precision.js";
import { RESULTS_FORMAT, type Results, type Setup } from "../analysis/results.js";
import { standingsOf } from "../analysis/standings.js";
import type { Tally } from "../engine/tally.js";
import { exactPercent } from "../engine/wording.js";
import type { OutputFolder } from "../report/output-folder.js";
import { counted, versus } from "../report/phrases.js";
import { RESULTS_FILE, ResultsFile } from "../report/results-file.js";
import { RUN_TABLES, RunTables } from "../report/run-tables.js";
import type { Matchup } from "../scenario/matchups.js";
import type { Observer, OutputOptions } from "./task.js";

const PAGE_FILE = "report.html";
export const REPORT_FILES: readonly string[] = [...RUN_TABLES, RESULTS_FILE, PAGE_FILE];

/** The fights of one matchup of a run. It is plain JSON. */
export interface Finished {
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
  finished: AsyncIterable<Finished> | Iterable<Finished>,
  folder: OutputFolder,
  options: OutputOptions & Observer,
): Promise<Results> {
  const tables = new RunTables(folder, options);
  const file = new ResultsFile(folder, setup.provenance);
  const { precision } = setup.provenance.scenario;
  // Loaded while the first fights are played, so that it does not hold up their start.
  const interpretation = import("../report/interpretation.js").then(({ Interpretation }) => new Interpretation(setup));
  const matchups: MatchupResult[] = [];
  const capped: MatchupResult[] = [];
  const warnings = new Set(setup.warnings);

  for await (const { matchup, tally, probe = false, warnings: doubts = [] } of finished) {
    for (const doubt of doubts) warnings.add(doubt);
    const result = matchupResult(matchup, tally);
    const detail = { a: sideDetail(tally.a), b: sideDetail(tally.b) };
    (await interpretation).add(result, detail, tally, probe);
    if (probe) continue;
    tables.addMatchup(result, detail, tally);
    file.addMatchup(result, detail);
    matchups.push(result);
    if (precision !== undefined && precisionOf(tally) > precision) capped.push(result);
  }
  if (precision !== undefined && capped.length > 0) {
    const warning = cappedWarning(capped, precision);
    warnings.add(warning);
    options.onWarning?.(warning);
  }

  const { results, page } = await (await interpretation).finish({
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

export function cappedWarning(capped: readonly (Matchup & { readonly fights: number })[], precision: number): string {
  const [first] = capped;
  const who = capped.length === 1 ? versus(first) : `${counted(capped.length, "matchup")}, such as ${versus(first)},`;
  const asked = exactPercent(precision);
  return `${who} reached the cap of ${counted(first.fights, "fight")} before a precision of ${asked}; raise --fights`;
}
