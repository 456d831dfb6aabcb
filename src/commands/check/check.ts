import { join, parse } from "node:path";
import { setImmediate } from "node:timers/promises";
import { BASELINE, type FileKind, JUNIT, VERDICT } from "../../output/file-kinds.js";
import { OutputFile, writeEach } from "../../output/output-file.js";
import type { TaskOptions } from "../../output/task.js";
import { figureKeeper, makeupOf, readingsOf } from "../../results/figures/figures.js";
import { stillLearningWarnings } from "../../results/learning.js";
import { matchupResult } from "../../results/matchup-result.js";
import { cappedWarnings } from "../../results/precision.js";
import { provenanceOf, setupOf, specialSidesOf } from "../../results/results.js";
import { parseTolerances } from "../../results/tolerance.js";
import type { Workers } from "../../runner/job.js";
import { withWorkers } from "../../runner/open-workers.js";
import { setOf } from "../../scenario/load.js";
import { realPath } from "../../scenario/read/read-file.js";
import { inputError } from "../../text/mistake.js";
import { counted } from "../../text/wording.js";
import { publish, REPORT_FILES, reportFolder } from "../run/publish.js";
import { batchesOf, play, scenarioToPlay } from "../run/run.js";
import { teamBatchesOf } from "../run/team-batches.js";
import { baselineText } from "./baseline-file.js";
import { loadBaseline, loadResults } from "./inputs.js";
import { Plan } from "./judge/plan.js";
import { type Sample, type SampleSet, sampleOf } from "./judge/sample.js";
import { type Verdict, verdictOn } from "./judge/verdict.js";
import { verdictJunit } from "./report/junit.js";
import { verdictMarkdown } from "./report/markdown.js";

export interface CheckOptions extends TaskOptions {
  /** The baseline's path, by default `reports/baselines/<the scenario's name>.json`; or false to judge goals alone. */
  readonly baseline?: string | false;
  /** Write the baseline, unless it would be too thin. */
  readonly update?: boolean;
  /** A `results.json` to judge in place of simulating. */
  readonly results?: string;
  /** Each as `NAME=VALUE`, such as "winRate=2%". */
  readonly tolerance?: readonly string[];
  /** Files to write the verdict to. */
  readonly junit?: string;
  readonly markdown?: string;
  /** A folder for the reports of `run`, which are otherwise not written. */
  readonly out?: string;
}

/**
 * Compares a scenario with its baseline, and judges its goals. A verdict of any status resolves.
 * Rejects with an `InputError` before any fight is played, or with a `RunError`.
 */
export async function check(file: string, options: CheckOptions = {}): Promise<Verdict> {
  const { baseline = join("reports", "baselines", `${parse(file).name}.json`), update, results, only } = options;
  const baselinePath = baseline === false ? undefined : baseline;
  refuseClashes(file, baselinePath, options);
  const tolerances = parseTolerances(options.tolerance);
  const whole = await scenarioToPlay(file, { ...options, only: undefined });
  const inputs = [...whole.inputs, ...[results, update ? undefined : baselinePath].flatMap((path) => path ?? [])];
  const output = (path: string | undefined, kind: FileKind): OutputFile | undefined =>
    path === undefined ? undefined : new OutputFile(path, kind, inputs);
  const baselineFile = output(update ? baselinePath : undefined, BASELINE);
  const [junit, markdown] = [output(options.junit, JUNIT), output(options.markdown, VERDICT)];
  const stored = baselinePath === undefined ? undefined : loadBaseline(baselinePath, whole, options);
  const plan = new Plan(whole, { tolerances, baselinePath, baseline: stored, isUpdate: update, only });
  if (baselinePath === undefined && plan.scenario.goals.length === 0) {
    const goals = whole.goals.length > 0 ? "no goal that the matchups of --only settle" : "no goals";
    throw inputError(file, `has ${goals}, so --no-baseline leaves nothing to check; add goals, or use a baseline`);
  }

  const run =
    results === undefined ? await simulated(plan, inputs, options) : loadResults(results, plan.scenario, options);
  const verdict = verdictOn(plan, run.matchups, run.seed);
  if (results === undefined) warnIfCapped(plan, verdict, options);
  // Lets a Ctrl-C that came while judging be heard.
  await setImmediate();
  options.signal?.throwIfAborted();
  writeEach([
    [verdict.updated ? baselineFile : undefined, () => baselineText(plan.nextBaseline(run))],
    [junit, () => verdictJunit(verdict)],
    [markdown, () => verdictMarkdown(verdict)],
  ]);
  return verdict;
}

function refuseClashes(file: string, baseline: string | undefined, options: CheckOptions): void {
  const { update, results, junit, markdown, out } = options;
  if (update && baseline === undefined)
    throw inputError("--update", "writes a baseline, so it cannot go with --no-baseline");
  const idle = (["fights", "precision", "seed", "out"] as const).find((key) => options[key] !== undefined);
  if (results !== undefined && idle) throw inputError(`--${idle}`, "cannot go with --results, which plays no fights");

  const roles = new Map([[realPath(file), "the scenario"]]);
  if (out !== undefined) for (const name of REPORT_FILES) roles.set(realPath(join(out, name)), "a report of --out");
  for (const [option, path] of Object.entries({ results, baseline, junit, markdown })) {
    if (path === undefined) continue;
    if (path === "") throw inputError(`--${option}`, "needs the name of a file");
    const role = roles.get(realPath(path));
    if (role) throw inputError(`--${option} ${path}`, `that file is already ${role}; name another`);
    roles.set(realPath(path), `the one for --${option}`);
  }
}

async function simulated(plan: Plan, inputs: readonly string[], options: CheckOptions): Promise<SampleSet> {
  const { scenario } = plan;
  const { out, signal, onWarning } = options;
  const batches = batchesOf(scenario).flatMap((batch) => {
    if (batch.probe) return out === undefined ? [] : [batch];
    return [{ ...batch, ...plan.stagesOf(batch.matchup) }];
  });
  const samplesOn = async (workers: Workers): Promise<readonly Sample[]> => {
    if (out !== undefined) {
      const setup = setupOf(scenario, setOf(options));
      const folder = reportFolder(out, setup, inputs);
      const results = await folder.fill(signal, async () => {
        const all = [...batches, ...(await teamBatchesOf(scenario, workers, options))];
        return publish(setup, play(scenario, all, workers, options), folder, options);
      });
      return results.matchups.map(sampleOf);
    }
    const samples: Sample[] = [];
    const [sides, kept] = [specialSidesOf(scenario), figureKeeper(scenario.goals, scenario.matchups.length)];
    for await (const { matchup, tally } of play(scenario, batches, workers, options)) {
      const figures = kept(matchup, readingsOf(tally, makeupOf(sides, matchup)));
      samples.push(sampleOf({ ...matchupResult(matchup, tally), figures }));
    }
    for (const warning of [...cappedWarnings(samples, scenario.resolved.precision), ...stillLearningWarnings(samples)])
      onWarning?.(warning);
    return samples;
  };
  return withWorkers(options, async (workers) => {
    workers.recall(plan.lessons);
    return { ...provenanceOf(scenario), matchups: await samplesOn(workers), lessons: await workers.lessons() };
  });
}

function warnIfCapped({ scenario }: Plan, { shortfall }: Verdict, { onWarning }: CheckOptions): void {
  if (scenario.resolved.precision === undefined || (shortfall?.fights ?? 0) <= scenario.fights) return;
  onWarning?.(`the cap of ${counted(scenario.fights, "fight")} was reached before the check had the power it needs`);
}
