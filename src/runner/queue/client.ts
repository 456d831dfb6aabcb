import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { InputError, inputError } from "../../text/mistake.js";
import { messageOf } from "../../text/wording.js";
import { RunError } from "../run-error.js";
import { type Address, placeOf } from "./address.js";
import { BEAT_MILLISECONDS, LEASE_MILLISECONDS, type Member, PATIENT_BEATS, PREFIX } from "./protocol.js";

const MEMBERS = `${PREFIX}:members`;
const QUEUES = `${PREFIX}:queues`;
const OLDEST_REDIS = "6.2";
const MOST_EVENTS = 100;
const TIDYING_BEATS = 6;

const NETWORK_PROBLEMS: Record<string, string> = {
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection was reset",
  ENOTFOUND: "there is no such host",
};

/** A connection to Redis, and the roll of who is on it. */
export class QueueClient {
  readonly place: string;
  /** Why Redis is out of reach, when it is. */
  trouble = "it does not answer";
  private readonly connections: Redis[] = [];
  private isClosed = false;

  private constructor(
    readonly bullmq: typeof import("bullmq"),
    readonly redis: Redis,
    private readonly address: Address,
  ) {
    this.place = placeOf(address);
    // BullMQ makes connections of its own this way, and they too must be kept quiet and closed.
    const duplicate = redis.duplicate.bind(redis);
    redis.duplicate = ((options) => this.watch(duplicate(options))) as Redis["duplicate"];
    this.watch(redis).on("ready", () => {
      this.trouble = "it does not answer";
    });
  }

  /** Waits a few seconds for a server that is still starting. */
  static async open(address: Address, onWarning?: (message: string) => void): Promise<QueueClient> {
    const [bullmq, { Redis }] = await Promise.all([import("bullmq"), import("ioredis")]).catch((error) => {
      if (!/MODULE_NOT_FOUND$/.test(error?.code)) throw error;
      throw inputError("--queue", "needs two optional packages; add them with: npm install bullmq@6 ioredis@6");
    });
    const { isTls, ...login } = address;
    const redis = new Redis({
      ...login,
      // A name lets a host that serves several domains pick its certificate; an IP address may not be one.
      ...(isTls ? { tls: { servername: /^[\d.]+$|:/.test(login.host) ? undefined : login.host } } : {}),
      // Commands wait out a lost connection. Those who use the client decide when it has been lost for too long.
      maxRetriesPerRequest: null,
      // BullMQ may reopen a connection that it was mending as the client closed, which would keep the process alive.
      retryStrategy: (): number | null => (client.isClosed ? null : BEAT_MILLISECONDS),
      disconnectTimeout: 0,
    });
    const client: QueueClient = new QueueClient(bullmq, redis, address);
    try {
      await client.promptly(client.ready());
      for (const doubt of await client.promptly(client.doubts())) onWarning?.(doubt);
      return client;
    } catch (error) {
      client.disconnect();
      throw error;
    }
  }

  /** For a queue or a worker. BullMQ's own look at the server would print what it finds; `doubts` stands in for it. */
  get options() {
    return { connection: this.redis, prefix: PREFIX, skipVersionCheck: true };
  }

  queue(name: string): Queue {
    const options = { ...this.options, streams: { events: { maxLen: MOST_EVENTS } } };
    return new this.bullmq.Queue(name, options).on("error", () => {});
  }

  /** For the first steps, which must not wait for ever. */
  promptly<Result>(step: Promise<Result>): Promise<Result> {
    const explained = step.catch((error) => Promise.reject(error instanceof InputError ? error : this.failure(error)));
    return within(PATIENT_BEATS, explained, () => new RunError(`cannot reach ${this.place}: ${this.trouble}`));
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
    if (this.redis.status === "ready") await within(TIDYING_BEATS, tidy(), () => new Error("too slow")).catch(() => {});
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
    this.isClosed = true;
    for (const connection of this.connections) connection.disconnect();
  }

  private async doubts(): Promise<string[]> {
    const info = await this.redis.info().catch((error) => {
      throw inputError("--queue", `${this.place} must allow the command INFO: ${this.explain(error)}`);
    });
    const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1];
    const [policy = "noeviction", version = OLDEST_REDIS] = [field("maxmemory_policy"), field("redis_version")];
    return [
      policy !== "noeviction" &&
        `${this.place} may drop jobs when its memory is full; set its maxmemory-policy to noeviction, not ${policy}`,
      version.localeCompare(OLDEST_REDIS, "en", { numeric: true }) < 0 &&
        `${this.place} is version ${version}, and may fail; use ${OLDEST_REDIS} or later`,
    ].filter((doubt) => doubt !== false);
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
    connection.on("connect", () => this.isClosed && connection.disconnect());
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

/** `work`, or an error if it takes more than so many beats. */
function within<Result>(beats: number, work: Promise<Result>, lateError: () => Error): Promise<Result> {
  let timer: NodeJS.Timeout;
  let left = beats;
  return new Promise<Result>((resolve, reject) => {
    timer = setInterval(() => --left === 0 && reject(lateError()), BEAT_MILLISECONDS);
    work.then(resolve, reject);
  }).finally(() => clearInterval(timer));
}
