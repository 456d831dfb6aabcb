import { setTimeout as delay } from "node:timers/promises";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { messageOf } from "../../engine/wording.js";
import { InputError, inputError } from "../../scenario/mistake.js";
import { RunError } from "../run-error.js";
import { type Address, placeOf } from "./address.js";
import { BEAT_MILLISECONDS, LEASE_MILLISECONDS, type Member, PATIENCE_SECONDS, PREFIX } from "./protocol.js";

const MEMBERS = `${PREFIX}:members`;
const QUEUES = `${PREFIX}:queues`;
const MOST_EVENTS = 100;
const TIDYING_MILLISECONDS = 2_000;

const NETWORK_PROBLEMS: Record<string, string> = {
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection was reset",
  ENOTFOUND: "there is no such host",
};

/** A connection to Redis, and the roll of who is on it. */
export class Link {
  readonly place: string;
  /** Why Redis is out of reach, when it is. */
  trouble = "it does not answer";
  private readonly connections: Redis[] = [];

  private constructor(
    readonly bullmq: typeof import("bullmq"),
    readonly redis: Redis,
    private readonly address: Address,
  ) {
    this.place = placeOf(address);
    this.watch(redis).on("ready", () => {
      this.trouble = "it does not answer";
    });
  }

  /** Waits a few seconds for a server that is still starting. */
  static async open(address: Address): Promise<Link> {
    const [bullmq, { Redis }] = await Promise.all([import("bullmq"), import("ioredis")]).catch((error) => {
      if (!/MODULE_NOT_FOUND$/.test(error?.code)) throw error;
      throw inputError("--queue", "needs two optional packages; add them with: npm install bullmq@6 ioredis@6");
    });
    const { isTls, ...login } = address;
    const redis = new Redis({
      ...login,
      // A name lets a host that serves several domains pick its certificate; an IP address may not be one.
      ...(isTls ? { tls: { servername: /^[\d.]+$|:/.test(login.host) ? undefined : login.host } } : {}),
      // Commands wait out a lost connection. Those who use the link decide when it has been lost for too long.
      maxRetriesPerRequest: null,
      retryStrategy: () => BEAT_MILLISECONDS,
      disconnectTimeout: 0,
    });
    const link = new Link(bullmq, redis, address);
    try {
      await link.promptly(link.ready());
      return link;
    } catch (error) {
      link.disconnect();
      throw error;
    }
  }

  /** A further connection, for a command that blocks. */
  another(): Redis {
    return this.watch(this.redis.duplicate());
  }

  queue(name: string): Queue {
    const options = { connection: this.redis, prefix: PREFIX, streams: { events: { maxLen: MOST_EVENTS } } };
    return new this.bullmq.Queue(name, options).on("error", () => {});
  }

  /** For the first steps, which must not wait for ever. */
  async promptly<Result>(step: Promise<Result>): Promise<Result> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      const giveUp = (): void => reject(new RunError(`cannot reach ${this.place}: ${this.trouble}`));
      timer = setTimeout(giveUp, 1000 * PATIENCE_SECONDS);
    });
    const explained = step.catch((error) => Promise.reject(error instanceof InputError ? error : this.failure(error)));
    return Promise.race([explained, late]).finally(() => clearTimeout(timer));
  }

  /** Renews `self` on the roll, and gives all who are on it. */
  async meet(self: Member): Promise<Member[]> {
    await Promise.all([
      this.redis.set(memberKey(self.id), JSON.stringify(self), "PX", LEASE_MILLISECONDS),
      this.redis.sadd(MEMBERS, self.id),
      self.queues.length > 0 && this.redis.sadd(QUEUES, ...self.queues),
    ]);
    return this.members();
  }

  /** Takes `self` off the roll, and removes every queue that nobody uses, those left by killed processes included. */
  async leave(self: Member): Promise<void> {
    await this.redis.del(memberKey(self.id));
    const names = await this.redis.smembers(QUEUES);
    const used = new Set((await this.members()).flatMap(({ queues }) => queues));
    for (const name of names.filter((each) => !used.has(each))) {
      const queue = this.queue(name);
      await queue.obliterate({ force: true }).finally(() => queue.close());
      await this.redis.srem(QUEUES, name);
    }
  }

  /** Gives `tidy` a moment, if Redis is there to be tidied, and hangs up. */
  async close(tidy: () => Promise<unknown>): Promise<void> {
    if (this.redis.status === "ready")
      await Promise.race([tidy().catch(() => {}), delay(TIDYING_MILLISECONDS, undefined, { ref: false })]);
    this.disconnect();
  }

  /** A library's error in words. Only its message is used, and Redis may quote the password even there. */
  explain(error: unknown): string {
    const { password } = this.address;
    const message = NETWORK_PROBLEMS[(error as NodeJS.ErrnoException)?.code ?? ""] ?? messageOf(error);
    return message.replace(/, with args beginning.*/s, "").replaceAll(password ?? "***", "***");
  }

  failure(error: unknown): RunError {
    return new RunError(`${this.place} failed: ${this.explain(error)}`);
  }

  disconnect(): void {
    for (const connection of this.connections) connection.disconnect();
  }

  private async members(): Promise<Member[]> {
    const ids = await this.redis.smembers(MEMBERS);
    const records = ids.length > 0 ? await this.redis.mget(ids.map(memberKey)) : [];
    const gone = ids.filter((_, i) => records[i] === null);
    if (gone.length > 0) await this.redis.srem(MEMBERS, ...gone);
    return records.flatMap((record) => (record === null ? [] : [JSON.parse(record)]));
  }

  private watch(connection: Redis): Redis {
    this.connections.push(connection);
    return connection.on("error", (error) => {
      this.trouble = this.explain(error);
    });
  }

  private ready(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.redis.once("ready", resolve).on("error", ({ name, message }) => {
        if (name === "ReplyError") reject(inputError("--queue", `${this.place} ${this.whyRefused(message)}`));
      });
    });
  }

  private whyRefused(reply: string): string {
    if (reply.startsWith("WRONGPASS")) return "refused the user name or password";
    if (reply.startsWith("NOAUTH")) return "needs a password; give it in the URL";
    return `refused the connection: ${this.explain(reply)}`;
  }
}

function memberKey(id: string): string {
  return `${PREFIX}:member:${id}`;
}
