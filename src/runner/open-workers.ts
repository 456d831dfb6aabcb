import type { Workers } from "./job.js";
import { Threads, threadCount } from "./threads.js";

/** Where fights are played. */
export interface WorkerOptions {
  /** Worker threads; by default, one for each core. */
  readonly workers?: number | string;
}

/** Opens the workers, lends them to `work`, and closes them however it ends. */
export async function withWorkers<Result>(
  options: WorkerOptions,
  work: (workers: Workers) => Promise<Result>,
): Promise<Result> {
  const workers = new Threads(threadCount(options.workers));
  try {
    return await work(workers);
  } finally {
    await workers.close();
  }
}
