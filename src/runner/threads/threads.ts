import { availableParallelism } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { Piscina } from "piscina";
import { fightOf, PULSE } from "../../engine/arena.js";
import { STUCK_SECONDS } from "../../scenario/plugin/time-limit.js";
import { inputError } from "../../text/mistake.js";
import { messageOf, quoted } from "../../text/wording.js";
import { JOBS_OF_THREAD, type Job, type JobResult, type Workers } from "../job.js";
import { BLOCK_UNDER_WAY, LOADING, STUCK_MESSAGE, sharedPulse } from "./pulse.js";

/** Always the built file, since a thread cannot load TypeScript when the tests run the source. */
const WORKER = new URL("../../../dist/bundle/thread.js", import.meta.url).href;
const MOST_THREADS = 256;
const LOADING_WAIT_MILLISECONDS = 5;
const MOST_LOADING_WAITS = 1_000;
const CHECKS_A_SECOND = 4;

/** The number of threads that `--workers` asks for; by default, one for each core. */
export function threadCount(workers: number | string | undefined): number {
  if (workers === undefined) return Math.min(availableParallelism(), MOST_THREADS);
  const count = Number(workers);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_THREADS) return count;
  throw inputError(`--workers ${workers}`, `expected a whole number from 1 to ${MOST_THREADS}, not ${quoted(workers)}`);
}

/** Worker threads on this machine. */
export class Threads implements Workers {
  readonly capacity: number;
  private readonly pool: Piscina;
  private readonly underWay = new Set<{ pulse: Int32Array; stop: AbortController }>();

  constructor(threads: number) {
    this.capacity = JOBS_OF_THREAD * threads;
    this.pool = new Piscina({
      filename: WORKER,
      // One core is busy reading the scenario, so its thread starts only if a job has to wait.
      minThreads: Math.max(1, Math.min(threads, availableParallelism() - 1)),
      maxThreads: threads,
      idleTimeout: Number.POSITIVE_INFINITY,
      recordTiming: false,
      // Fights allocate nothing, so a small nursery costs no time and keeps memory flat.
      resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 1024 },
    });
    // Piscina does not replace a thread that failed to start, and would leave the jobs to wait for it for ever.
    this.pool.on("error", (error: unknown) => {
      if (this.pool.threads.length > 0) return;
      for (const { stop } of this.underWay) stop.abort(`has no thread to play on: ${messageOf(error)}`);
    });
  }

  async play(job: Job): Promise<JobResult> {
    // A rules file is played as WebAssembly, and counts its own steps.
    const isJavaScript = job.blocks.some(({ packed }) => packed.ruleset.plugin !== undefined);
    const pulse = sharedPulse();
    const stop = new AbortController();
    const started = { pulse, stop };
    this.underWay.add(started);
    const watch = isJavaScript ? watchdog(pulse, () => stop.abort(STUCK_MESSAGE)) : undefined;
    try {
      return JSON.parse(await this.pool.run({ job, pulse }, { signal: stop.signal }));
    } catch (error) {
      const block = Math.max(0, pulse[BLOCK_UNDER_WAY] - 1);
      const problem = stop.signal.aborted ? stop.signal.reason : `stopped its worker: ${messageOf(error)}`;
      const message = `the ruleset ${job.blocks[block].packed.ruleset.name} ${problem}`;
      return { failure: { block, fight: fightOf(pulse), message } };
    } finally {
      clearInterval(watch);
      this.underWay.delete(started);
    }
  }

  /** Waits for a plug-in that is loading, since Node.js aborts if a thread is ended while it requires an ES module. */
  async close(): Promise<void> {
    const isLoading = (): boolean => [...this.underWay].some(({ pulse }) => pulse[BLOCK_UNDER_WAY] === LOADING);
    for (let waits = 0; waits < MOST_LOADING_WAITS && isLoading(); waits++) await delay(LOADING_WAIT_MILLISECONDS);
    await this.pool.destroy();
  }
}

/** Counts checks and not time, so that a laptop's sleep is not taken for a stuck fight. */
function watchdog(pulse: Int32Array, onStuck: () => void): NodeJS.Timeout {
  let seen = "";
  let still = 0;
  return setInterval(() => {
    const now = pulse.join();
    still = now === seen && pulse[BLOCK_UNDER_WAY] > 0 && !pulse[PULSE.isCompiling] ? still + 1 : 0;
    seen = now;
    if (still >= STUCK_SECONDS * CHECKS_A_SECOND) onStuck();
  }, 1000 / CHECKS_A_SECOND);
}
