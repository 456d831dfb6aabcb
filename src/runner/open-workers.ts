import type { Workers } from "./job.js";
import { Coach, type OnPractice } from "./lessons/coach.js";
import { Threads, threadCount } from "./threads/threads.js";

/** Where fights are played. */
export interface WorkerOptions {
  /** Worker threads; by default, one for each core. */
  readonly workers?: number | string;
  /** Play on the `fairfight worker` processes at this Redis URL, or at the one in the variable that `env:NAME` names. */
  readonly queue?: string;
  readonly onWarning?: (message: string) => void;
  readonly onLearning?: OnPractice;
}

/** Opens the workers, lends them to `work`, and closes them however it ends. */
export async function withWorkers<Result>(
  options: WorkerOptions,
  work: (workers: Coach) => Promise<Result>,
): Promise<Result> {
  const workers = new Coach(await open(options), options.onLearning);
  try {
    return await work(workers);
  } finally {
    await workers.close();
  }
}

async function open({ workers, queue, onWarning }: WorkerOptions): Promise<Workers> {
  const threads = threadCount(workers);
  if (queue === undefined) return new Threads(threads);
  if (workers !== undefined) onWarning?.("--workers does nothing with --queue; give it to each fairfight worker");
  const { QueuedWorkers } = await import("./queue/queued-workers.js");
  return QueuedWorkers.open(queue, onWarning);
}
