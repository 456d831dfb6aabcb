import { createHash } from "node:crypto";
import { basename } from "node:path";
import type { RulesetSource } from "../../scenario/plugin/load-ruleset.js";
import { VERSION } from "../../version.js";
import type { Job, JobResult } from "../job.js";

/** Begins every key in Redis. */
export const PREFIX = "fairfight";

/** How often everyone on a queue says that it is there, and looks who else is. */
export const BEAT_MILLISECONDS = 500;
/** A process, or its hold on a job, that has not been heard of for this long is taken to be gone. */
export const LEASE_MILLISECONDS = 3_000;
/**
 * How long a run goes on without Redis, or without a worker. It is counted in beats and not in time, so that a busy or
 * sleeping process does not blame the others.
 */
export const PATIENT_BEATS = 10;

/** A process on the queue. Other versions read this too, so its fields may only be added to. */
export interface Member {
  readonly id: string;
  readonly version: string;
  /** The queues that it fills or serves. */
  readonly queues: readonly string[];
  /** Absent for a process that submits jobs. */
  readonly worker?: {
    readonly name: string;
    /** How many jobs it takes at once. */
    readonly capacity: number;
    /** The file names of its plug-ins. */
    readonly plugins: readonly string[];
  };
}

/** A job as it lies in Redis. A rules file travels as its text, but neither a plug-in nor its path does. */
export interface Order {
  readonly ticket: number;
  /** The id of the member who waits for it. */
  readonly submitter: string;
  readonly job: Job;
}

export type Reply = { readonly ticket: number } & ({ readonly result: JobResult } | { readonly refusal: string });

export type Plugin = NonNullable<RulesetSource["plugin"]>;

/**
 * Each version, and each plug-in by its content, has a queue of its own. A worker serves only those that it can play
 * exactly, so one that differs never holds a job up.
 */
export function queueFor(plugin?: Plugin): string {
  if (plugin === undefined) return `${VERSION}-built-in`;
  // The main file may have any name, whereas the names of the others are part of the code that imports them.
  const { [basename(plugin.path)]: main, ...imported } = plugin.files;
  const hash = createHash("sha256").update(JSON.stringify([main, imported]));
  return `${VERSION}-${hash.digest("hex").slice(0, 32)}`;
}

/** The list that a submitter's replies are pushed to. */
export function repliesKey(submitter: string): string {
  return `${PREFIX}:replies:${submitter}`;
}

/** The job with this machine's copy of its plug-in, or with none, as it travels. */
export function withPlugin({ blocks }: Job, plugin: Plugin | undefined): Job {
  return {
    blocks: blocks.map(({ packed, ...fights }) => ({
      ...fights,
      packed: { ...packed, ruleset: { name: packed.ruleset.name, rules: packed.ruleset.rules, plugin } },
    })),
  };
}
