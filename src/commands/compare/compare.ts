import { join } from "node:path";
import { OutputFolder } from "../../output/output-folder.js";
import type { Observer, TaskOptions } from "../../output/task.js";
import { type Choosers, choosersOf } from "../../results/choosers.js";
import { setupOf } from "../../results/results.js";
import { parseTolerances } from "../../results/tolerance.js";
import type { Workers } from "../../runner/job.js";
import { withWorkers } from "../../runner/open-workers.js";
import type { Scenario } from "../../scenario/resolve.js";
import { inputError } from "../../text/mistake.js";
import { VERSION } from "../../version.js";
import { Digest } from "../run/digest.js";
import { batchesOf, play, scenarioToPlay } from "../run/run.js";
import { type Compared, type Comparison, comparedOf, comparisonOf } from "./comparison.js";
import { COMPARE_FILES, writeComparison } from "./files.js";
import { fileMeantBy, readCompared } from "./stored.js";

export const COMPARE_FOLDER = join("reports", "compare");

export interface CompareOptions extends TaskOptions {
  /** Each as `NAME=VALUE`, such as "winRate=2%". */
  readonly tolerance?: readonly string[];
}

/** Where one half of a comparison came from. */
export interface Origin {
  readonly file: string;
  /** The version of fairfight that played it. */
  readonly version: string;
  readonly seed: number;
  readonly fights: number;
}

/** What `compare` found. */
export interface CompareResults extends Comparison {
  readonly formatVersion: 1;
  readonly version: string;
  readonly before: Origin;
  readonly after: Origin;
  /** Applied to `after` alone. */
  readonly set: readonly string[];
  /** In `after`. */
  readonly choosers: Choosers;
  readonly warnings: readonly string[];
}

/** Compares two scenarios or stored results, playing whichever are scenarios, and writes the reports. */
export async function compare(before: string, after: string, options: CompareOptions = {}): Promise<CompareResults> {
  const tolerances = parseTolerances(options.tolerance);
  const { set = [], out = COMPARE_FOLDER, signal } = options;
  const warnings = new Set<string>();
  const onWarning = (message: string): void => {
    if (!warnings.has(message)) options.onWarning?.(message);
    warnings.add(message);
  };
  const files = [before, after].map(fileMeantBy);
  const stored = files.map(readCompared);
  refuseIdleOptions(stored, options);
  const halves = [
    stored[0] ?? (await scenarioToPlay(files[0], { ...options, onWarning, set: [] })),
    stored[1] ?? (await scenarioToPlay(files[1], { ...options, onWarning })),
  ];
  const scenarios = halves.filter((half) => "loaded" in half);
  const folder = new OutputFolder(out, Object.values(COMPARE_FILES), [
    ...files,
    ...scenarios.flatMap(({ inputs }) => inputs),
  ]);

  return folder.fill(signal, async () => {
    const played =
      scenarios.length === 0
        ? []
        : await withWorkers(options, (workers) => {
            workers.recall(stored.flatMap((half) => half?.lessons ?? []));
            return playAll(scenarios, workers, { ...options, onWarning });
          });
    const [was, is] = halves.map((half) => ("loaded" in half ? played[scenarios.indexOf(half)] : half));
    const comparison = comparisonOf(was, is, tolerances, scenarios.at(-1));
    if (comparison.matchups.every(({ change }) => change === undefined)) onWarning("the two have no matchup in common");
    else if (comparison.findings === undefined && was.findings && is.findings)
      onWarning("one run was cut down by --only, so only the matchups that both played are compared, and no findings");
    const [from, to] = [was, is].map(({ version, seed, matchups }, i) => {
      return { file: files[i], version, seed, fights: matchups.reduce((sum, { fights }) => sum + fights, 0) };
    });
    const results: CompareResults = {
      formatVersion: 1,
      version: VERSION,
      before: from,
      after: to,
      set,
      ...comparison,
      choosers: choosersOf(is.matchups),
      warnings: [...warnings],
    };
    writeComparison(folder, results, options);
    return results;
  });
}

function refuseIdleOptions([before, after]: readonly (Compared | undefined)[], options: CompareOptions): void {
  if (after && options.set?.length)
    throw inputError("--set", "changes AFTER, so that must be a scenario and not stored results");
  const idle = (["fights", "precision", "seed", "only", "ai"] as const).find((key) => options[key] !== undefined);
  if (before && after && idle)
    throw inputError(`--${idle}`, "cannot go with two stored results, for which no fights are played");
}

async function playAll(scenarios: readonly Scenario[], workers: Workers, observer: TaskOptions): Promise<Compared[]> {
  const all: Compared[] = [];
  let [earlier, latest] = [0, 0];
  const onProgress: Observer["onProgress"] = ({ fights, fraction }) => {
    latest = fights;
    observer.onProgress?.({ fights: earlier + fights, fraction: (all.length + fraction) / scenarios.length });
  };
  for (const scenario of scenarios) {
    const setup = setupOf(scenario);
    const digest = new Digest(setup);
    for await (const batch of play(scenario, batchesOf(scenario), workers, { ...observer, onProgress }))
      digest.add(batch);
    const compared = comparedOf(digest.results(observer.onWarning), setup.asymmetric);
    all.push(observer.only?.length ? { ...compared, partial: compared.partial ?? [] } : compared);
    earlier += latest;
  }
  return all;
}
