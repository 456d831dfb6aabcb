import { setImmediate } from "node:timers/promises";
import type { Job, JobResult, Workers } from "../../../runner/job.js";
import { Threads } from "../../../runner/threads/threads.js";

/** A job that has gone on for this long is likely to outlast the start of new threads. */
const LONG_MILLISECONDS = 500;

/** Threads that can be freed for a new edit. Most jobs are short, and are left to finish. */
export class FreeableThreads implements Workers {
  private threads: Threads;
  private readonly underWay = new Set<{ job: Job; since: number }>();

  constructor(private readonly count: number) {
    this.threads = new Threads(count);
  }

  get capacity(): number {
    return this.threads.capacity;
  }

  async play(job: Job): Promise<JobResult> {
    const started = { job, since: performance.now() };
    this.underWay.add(started);
    try {
      return await this.threads.play(job);
    } finally {
      this.underWay.delete(started);
    }
  }

  /** Replaces the threads if they are busy with an expert's practice, or with fights that are slow or stuck. */
  async free(): Promise<void> {
    const isLong = ({ job, since }: { job: Job; since: number }): boolean =>
      job.blocks.some(({ drill }) => drill?.isOfExperts) || performance.now() - since > LONG_MILLISECONDS;
    if (![...this.underWay].some(isLong)) return;
    await this.close();
    // Their jobs must have failed before any is asked for again, or it would share that failure.
    await setImmediate();
    this.threads = new Threads(this.count);
  }

  close(): Promise<void> {
    return this.threads.close();
  }
}
