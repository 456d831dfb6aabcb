import { randomUUID } from "node:crypto";
import type { Queue } from "bullmq";
import type { RulesetSource } from "../../scenario/plugin/load-ruleset.js";
import { VERSION } from "../../version.js";
import type { Job, JobResult, Workers } from "../job.js";
import { RunError } from "../run-error.js";
import { addressOf } from "./address.js";
import { QueueClient } from "./client.js";
import { heartbeat } from "./heartbeat.js";
import { type Member, type Order, PATIENT_BEATS, queueFor, type Reply, repliesKey, withPlugin } from "./protocol.js";
import { refusalsOf } from "./refusals.js";

/** Jobs beyond those that the workers hold, which are there for a worker that joins or finishes. */
const SPARE_JOBS = 8;
/** A job that has left the queue and is still unanswered after this many beats was lost, as when Redis restarts. */
const BEATS_UNTIL_LOST = 3;
const MOST_SENDINGS = 3;
const MOST_REFUSALS_SHOWN = 10;
const REPLY_WAIT_SECONDS = 1;

/** The queue of one ruleset. */
interface Line {
  readonly queue: Queue;
  readonly ruleset: RulesetSource;
  unservedBeats: number;
  wasServed: boolean;
}

interface Pending {
  readonly order: Order;
  readonly line: Line;
  readonly resolve: (result: JobResult) => void;
  readonly reject: (error: RunError) => void;
  sendings: number;
  absentBeats: number;
}

/** The `fairfight worker` processes behind a Redis server. */
export class QueuedWorkers implements Workers {
  private readonly id = randomUUID();
  private readonly lines = new Map<string, Line>();
  private readonly pending = new Map<number, Pending>();
  private readonly warned = new Set<string>();
  private readonly stopBeating: () => void;
  private members: readonly Member[] = [];
  private tickets = 0;
  private failure: RunError | undefined;
  private isLost = false;

  private constructor(
    private readonly client: QueueClient,
    private readonly onWarning?: (message: string) => void,
  ) {
    this.stopBeating = heartbeat(client, () => this.self, {
      onRoll: (members) => this.review(members),
      onLost: (message) => {
        this.isLost = true;
        this.fail(message);
      },
    });
    this.guard(this.listen());
  }

  static async open(url: string, onWarning?: (message: string) => void): Promise<QueuedWorkers> {
    const client = await QueueClient.open(addressOf(url), onWarning);
    const workers = new QueuedWorkers(client, onWarning);
    try {
      workers.members = await client.promptly(client.meet(workers.self));
      return workers;
    } catch (error) {
      await workers.close();
      throw error;
    }
  }

  get capacity(): number {
    return this.members.reduce((sum, { worker }) => sum + (worker?.capacity ?? 0), SPARE_JOBS);
  }

  play(job: Job): Promise<JobResult> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      const [line, ...others] = new Set(job.blocks.map(({ packed }) => this.lineFor(packed.ruleset)));
      if (others.length > 0) throw new RunError("a queue cannot play two plug-ins in one job");
      const order = { ticket: ++this.tickets, submitter: this.id, job: withPlugin(job, undefined) };
      const pending = { order, line, resolve, reject, sendings: 0, absentBeats: 0 };
      this.pending.set(order.ticket, pending);
      this.guard(this.send(pending));
    });
  }

  async close(): Promise<void> {
    const abandoned = [...this.pending.values()];
    this.stopBeating();
    this.fail("the run was stopped");
    if (this.isLost) return this.client.disconnect();
    await this.client.close(async () => {
      // A job that a worker holds cannot be removed. It goes when it is finished, and its reply expires.
      await Promise.all(abandoned.map(({ line, order }) => line.queue.remove(jobId(order))));
      await this.client.redis.del(repliesKey(this.id));
      await this.client.leave(this.self);
    });
  }

  private get self(): Member {
    return { id: this.id, version: VERSION, queues: [...this.lines.keys()] };
  }

  private lineFor(ruleset: RulesetSource): Line {
    const name = queueFor(ruleset.plugin);
    let line = this.lines.get(name);
    if (line === undefined) {
      line = { queue: this.client.queue(name), ruleset, unservedBeats: 0, wasServed: false };
      this.lines.set(name, line);
      this.guard(this.client.meet(this.self));
      // A process that died while it removed this queue has left it paused.
      this.guard(line.queue.resume());
      this.reviewLine(line);
    }
    return line;
  }

  private async send(pending: Pending): Promise<void> {
    if (++pending.sendings > MOST_SENDINGS)
      return this.fail(
        `a job was lost ${MOST_SENDINGS} times; see whether the workers or ${this.client.place} keep stopping`,
      );
    const { line, order } = pending;
    pending.absentBeats = 0;
    await line.queue.add("fights", order, { jobId: jobId(order), removeOnComplete: true, removeOnFail: true });
  }

  /** Replies come by a list and not as BullMQ's events, whose stream would keep every tally. */
  private async listen(): Promise<void> {
    // Waiting for a reply blocks its connection.
    const connection = this.client.redis.duplicate();
    while (this.failure === undefined) {
      const popped = await connection.blpop(repliesKey(this.id), REPLY_WAIT_SECONDS);
      if (popped === null) continue;
      const reply: Reply = JSON.parse(popped[1]);
      // A job that was played twice has no entry the second time, and so counts once.
      const pending = this.pending.get(reply.ticket);
      this.pending.delete(reply.ticket);
      if ("result" in reply) pending?.resolve(reply.result);
      else pending?.reject(new RunError(reply.refusal));
    }
  }

  private review(members: readonly Member[]): void {
    this.members = members;
    for (const line of this.lines.values()) this.reviewLine(line);
    for (const pending of this.pending.values()) this.guard(this.sendAgainIfLost(pending));
  }

  private reviewLine(line: Line): void {
    const refusals = refusalsOf(this.members, line.ruleset);
    if (this.members.filter(({ worker }) => worker).length > refusals.length) {
      line.unservedBeats = 0;
      line.wasServed = true;
      for (const refusal of refusals.filter((each) => !this.warned.has(each))) {
        this.warned.add(refusal);
        this.onWarning?.(refusal);
      }
    } else if (++line.unservedBeats >= PATIENT_BEATS) {
      const { place } = this.client;
      const who = line.wasServed ? `the workers on ${place} have gone` : `no worker on ${place} takes the jobs`;
      const command = `fairfight worker --queue URL${line.ruleset.plugin ? ` --ruleset ${line.ruleset.name}` : ""}`;
      this.fail([`${who}; start one with: ${command}`, ...refusals.slice(0, MOST_REFUSALS_SHOWN)].join("\n"));
    }
  }

  private async sendAgainIfLost(pending: Pending): Promise<void> {
    const isQueued = (await pending.line.queue.getJobState(jobId(pending.order))) !== "unknown";
    if (isQueued || !this.pending.has(pending.order.ticket)) pending.absentBeats = 0;
    else if (++pending.absentBeats === BEATS_UNTIL_LOST) await this.send(pending);
  }

  private guard(work: Promise<unknown>): void {
    work.catch((error) => this.fail(this.client.failure(error).message));
  }

  private fail(message: string): void {
    this.failure ??= new RunError(message);
    // The entries stay, so that `close` can take their jobs back.
    for (const { reject } of this.pending.values()) reject(this.failure);
  }
}

function jobId({ submitter, ticket }: Order): string {
  return `${submitter}-${ticket}`;
}
