import { mostFightsOf, stagesOf } from "../analysis/precision.js";
import { probesOf } from "../analysis/probes.js";
import { type Results, setupOf } from "../analysis/results.js";
import { OutputFolder } from "../report/output-folder.js";
import type { Workers } from "../runner/job.js";
import { withWorkers } from "../runner/open-workers.js";
import { type Request, simulate } from "../runner/simulate.js";
import { contestsOf } from "../scenario/contest.js";
import { loadScenario, requireMatchups } from "../scenario/load.js";
import { formatMistake } from "../scenario/mistake.js";
import type { Scenario } from "../scenario/resolve.js";
import { type Finished, publish, REPORT_FILES } from "./publish.js";
import { type Observer, outputPath, progressCounter, type TaskOptions } from "./task.js";

export type RunOptions = TaskOptions;

/** One matchup of a run, with the fights that it gets. */
export type Bout = Pick<Finished, "matchup" | "probe"> & Omit<Request, "contest">;

/**
 * Simulates a scenario on worker threads, writes the reports, and returns the main figures.
 * Rejects with an `InputError` before any fight is played, or with a `RunError`.
 */
export async function run(file: string, options: RunOptions = {}): Promise<Results> {
  return withWorkers(options, async (workers) => {
    const scenario = await scenarioToPlay(file, options);
    const setup = setupOf(scenario, options.set);
    const folder = new OutputFolder(outputPath(file, options), REPORT_FILES);
    return folder.fill(options.signal, () =>
      publish(setup, play(scenario, boutsOf(scenario), workers, options), folder, options),
    );
  });
}

/** Loads a scenario that is to be simulated, and passes on its warnings. */
export async function scenarioToPlay(file: string, options: TaskOptions): Promise<Scenario> {
  const scenario = await loadScenario(file, options);
  requireMatchups(scenario);
  for (const warning of scenario.warnings) options.onWarning?.(formatMistake(warning));
  return scenario;
}

/** All that a run of the scenario plays, in order. */
export function boutsOf(scenario: Scenario): Bout[] {
  const stages = stagesOf(scenario);
  return [
    ...scenario.matchups.map((matchup) => ({ matchup, ...stages })),
    ...probesOf(scenario).map((probe): Bout => ({ ...probe, probe: true })),
  ];
}

/** Plays bouts of the scenario, and yields them in order. */
export async function* play(
  scenario: Scenario,
  bouts: readonly Bout[],
  workers: Workers,
  observer: Observer,
): AsyncGenerator<Finished> {
  const contestOf = contestsOf(scenario);
  const expectedFights = bouts.reduce(
    (sum, { fights, more }) => sum + (more ? Math.max(fights, mostFightsOf(scenario)) : fights),
    0,
  );
  const warnings: string[] = [];
  function* requests(): Generator<Bout & Request> {
    for (const bout of bouts) yield { ...bout, contest: contestOf(bout.matchup) };
  }
  const tallies = simulate(workers, requests(), {
    expectedFights,
    signal: observer.signal,
    onFights: progressCounter(expectedFights, observer),
    onWarning(message) {
      warnings.push(message);
      observer.onWarning?.(message);
    },
  });
  for await (const { request, tally } of tallies) {
    const { matchup, probe } = request;
    yield {
      matchup,
      tally,
      ...(probe ? { probe } : {}),
      ...(warnings.length > 0 ? { warnings: warnings.splice(0) } : {}),
    };
  }
}
