import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { hostname } from "node:os";
import { basename } from "node:path";
import type { Job as QueueJob, Worker } from "bullmq";
import { VERSION } from "../../version.js";
import { Threads, threadCount } from "../threads/threads.js";
import { addressOf } from "./address.js";
import { QueueClient } from "./client.js";
import { heartbeat } from "./heartbeat.js";
import { hasChanged, ownPlugins } from "./own-plugins.js";
import {
  BEAT_MILLISECONDS,
  LEASE_MILLISECONDS,
  type Member,
  type Order,
  type Plugin,
  queueFor,
  type Reply,
  repliesKey,
  withPlugin,
} from "./protocol.js";

/** Replies that nobody collects, because the run was stopped, are kept this long. */
const REPLY_SECONDS = 30;
/** A job that has outlived this many workers more is dropped, and its submitter decides what to do. */
const MOST_STALLS = 2;

export interface ServeOptions {
  /** The URL of Redis, or `env:NAME`. */
  readonly queue: string;
  /** The only plug-in files that this worker runs. */
  readonly ruleset?: readonly string[];
  readonly workers?: number | string;
  /** Aborting hands the jobs under way back to the queue, and ends the worker. */
  readonly signal: AbortSignal;
  onReady?(worker: { name: string; threads: number; place: string }): void;
  onWarning?(message: string): void;
}

/** Plays the jobs of a queue on threads, until `signal` aborts. It outlasts failing jobs and a lost connection. */
export async function serve(options: ServeOptions): Promise<void> {
  const { signal, onReady, onWarning } = options;
  const address = addressOf(options.queue);
  const count = threadCount(options.workers);
  const plugins = await ownPlugins(options.ruleset ?? []);
  const client = await QueueClient.open(address, onWarning);
  const threads = new Threads(count);
  const name = `${hostname()}:${process.pid}`;
  const served = new Map([undefined, ...plugins].map((plugin) => [queueFor(plugin), plugin]));
  const self: Member = {
    id: randomUUID(),
    version: VERSION,
    queues: [...served.keys()],
    worker: { name, capacity: threads.capacity, plugins: plugins.map(({ path }) => basename(path)) },
  };
  const held = new Set<QueueJob<Order>>();
  const consumers: Worker[] = [];

  async function answer({ ticket, job }: Order, plugin: Plugin | undefined): Promise<Reply> {
    const isStale = (): boolean => plugin !== undefined && hasChanged(plugin);
    // The queue that a job came by picks the plug-in. Nothing in the job itself names a file to load.
    const result = isStale() ? undefined : await threads.play(withPlugin(job, plugin));
    if (result && !isStale()) return { ticket, result };
    const why = `its plug-in ${basename(plugin?.path ?? "")} has changed since it started; restart it`;
    return { ticket, refusal: `worker ${name} refuses the jobs: ${why}` };
  }

  async function handle(job: QueueJob<Order>, plugin: Plugin | undefined): Promise<void> {
    held.add(job);
    const reply = await answer(job.data, plugin).finally(() => held.delete(job));
    // The threads of a worker that is stopping fail through no fault of the job, which was handed back.
    if (signal.aborted) throw new client.bullmq.WaitingError();
    const key = repliesKey(job.data.submitter);
    await client.redis.multi().rpush(key, JSON.stringify(reply)).expire(key, REPLY_SECONDS).exec();
    if ("refusal" in reply) onWarning?.(reply.refusal);
    else if ("failure" in reply.result) onWarning?.(`a job failed: ${reply.result.failure.message}`);
  }

  let isLost = false;
  const stopBeating = heartbeat(client, () => self, {
    onRoll() {
      if (isLost) onWarning?.(`${client.place} is back`);
      isLost = false;
    },
    onLost(message) {
      isLost = true;
      onWarning?.(`${message}; still trying`);
    },
  });
  try {
    await client.promptly(client.meet(self));
    for (const [queue, plugin] of served) {
      const consumer = new client.bullmq.Worker<Order>(queue, (job) => handle(job, plugin), {
        ...client.options,
        concurrency: threads.capacity,
        lockDuration: LEASE_MILLISECONDS,
        lockRenewTime: 2 * BEAT_MILLISECONDS,
        stalledInterval: BEAT_MILLISECONDS,
        maxStalledCount: MOST_STALLS,
        runRetryDelay: BEAT_MILLISECONDS,
      });
      // The heartbeat tells of a lost connection, and a job whose lock was lost is played by another worker.
      consumer.on("error", () => {});
      consumer.on("failed", (_, error) => onWarning?.(`a job was dropped: ${client.explain(error)}`));
      consumers.push(consumer);
    }
    await client.promptly(Promise.all(consumers.map((consumer) => consumer.waitUntilReady())));
    onReady?.({ name, threads: count, place: client.place });
    if (!signal.aborted) await once(signal, "abort");
  } finally {
    stopBeating();
    await client.close(async () => {
      await Promise.all(consumers.map((consumer) => consumer.pause(true)));
      await Promise.allSettled([...held].map((job) => job.moveToWait(job.token)));
      await Promise.all(consumers.map((consumer) => consumer.close(true)));
      await client.leave(self);
    });
    await Promise.all([threads.close(), ...consumers.map((consumer) => consumer.close(true))]);
  }
}
