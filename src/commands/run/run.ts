import { type Observer, outputPath, progressCounter, type TaskOptions } from "../../output/task.js";
import { mostFightsOf, stagesOf } from "../../results/precision.js";
import { probesOf } from "../../results/probes.js";
import { type Results, setupOf } from "../../results/results.js";
import type { Workers } from "../../runner/job.js";
import { withWorkers } from "../../runner/open-workers.js";
import { type Batch, simulate } from "../../runner/simulate.js";
import { loadScenario, requireMatchups, setOf } from "../../scenario/load.js";
import { matchupPacker, withoutExperts } from "../../scenario/packed-matchup.js";
import type { Scenario } from "../../scenario/resolve.js";
import { formatMistake } from "../../text/mistake.js";
import { type PlayedBatch, publish, reportFolder } from "./publish.js";
import { teamBatchesOf } from "./team-batches.js";

export type RunOptions = TaskOptions;

/** One matchup of a run, with the fights that it gets. */
export type RunBatch = Pick<PlayedBatch, "matchup" | "probe" | "team"> &
  Omit<Batch, "packed"> &
  Partial<Pick<Batch, "packed">>;

/**
 * Simulates a scenario on worker threads, writes the reports, and returns the main figures.
 * Rejects with an `InputError` before any fight is played, or with a `RunError`.
 */
export async function run(file: string, options: RunOptions = {}): Promise<Results> {
  return withWorkers(options, async (workers) => {
    const scenario = await scenarioToPlay(file, options);
    const setup = setupOf(scenario, setOf(options));
    const folder = reportFolder(outputPath(file, options), setup, scenario.inputs);
    return folder.fill(options.signal, async () => {
      const batches = [...batchesOf(scenario), ...(await teamBatchesOf(scenario, workers, options))];
      return publish(setup, play(scenario, batches, workers, options), folder, options);
    });
  });
}

/** Loads a scenario that is to be simulated, and passes on its warnings. */
export async function scenarioToPlay(file: string, options: TaskOptions): Promise<Scenario> {
  const scenario = await loadScenario(file, options);
  requireMatchups(scenario);
  for (const warning of scenario.warnings) options.onWarning?.(formatMistake(warning));
  return scenario;
}

/** All that a run of the scenario plays, in order, before the strongest teams of its drafts. */
export function batchesOf(scenario: Scenario): RunBatch[] {
  const stages = stagesOf(scenario);
  return [
    ...scenario.matchups.map((matchup) => ({ matchup, ...stages })),
    ...probesOf(scenario).map((probe): RunBatch => ({ ...probe, probe: true })),
  ];
}

/** Plays batches of the scenario, and yields them in order. */
export async function* play(
  scenario: Scenario,
  batches: readonly RunBatch[],
  workers: Workers,
  observer: Observer,
): AsyncGenerator<PlayedBatch> {
  const pack = matchupPacker(scenario);
  const expectedFights = batches.reduce(
    (sum, { fights, more }) => sum + (more ? Math.max(fights, mostFightsOf(scenario)) : fights),
    0,
  );
  const warnings: string[] = [];
  function* packedBatches(): Generator<RunBatch & Batch> {
    for (const batch of batches) {
      const packed = batch.packed ?? pack(batch.matchup);
      // To learn a mirror match would take experts far longer than its few fights are worth.
      yield { ...batch, packed: batch.probe ? withoutExperts(packed) : packed };
    }
  }
  const tallies = simulate(workers, packedBatches(), {
    expectedFights,
    signal: observer.signal,
    onFights: progressCounter(expectedFights, observer),
    onWarning(message) {
      warnings.push(message);
      observer.onWarning?.(message);
    },
  });
  for await (const { batch, tally } of tallies) {
    const { matchup, probe, team } = batch;
    yield {
      matchup,
      tally,
      ...(probe ? { probe } : {}),
      ...(team ? { team } : {}),
      ...(warnings.length > 0 ? { warnings: warnings.splice(0) } : {}),
    };
  }
}
