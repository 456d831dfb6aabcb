import type { Side } from "../engine/api/game.js";
import type { Drill, Practiced, Seats } from "../engine/learning/lesson.js";
import type { Notes } from "../engine/learning/notes.js";
import type { Brief, Tally } from "../engine/tally/tally.js";
import type { Course } from "../scenario/course.js";
import type { PackedMatchup } from "../scenario/packed-matchup.js";

/** Consecutive fights of one matchup. */
export interface Block {
  readonly packed: PackedMatchup;
  readonly first: number;
  readonly count: number;
  /** About how many more of them its thread will be given. That bears on nothing but how much is worth compiling. */
  readonly later?: number;
  readonly brief?: Brief;
  /** By default, both sides are plain. */
  readonly seats?: Seats;
  /** In place of any counted fights, a learner is to practice these matchups, in the setting of `packed`. */
  readonly drill?: Pick<Course, "sides" | "pairs"> & Omit<Drill, "seed" | "matchups" | "matchupAt">;
  /** In place of any counted fights, this side's experts are to say what they think of their choices. */
  readonly notesOn?: Side;
}

/** What a worker is handed at once: one large block, or several small ones. It is plain JSON. */
export interface Job {
  readonly blocks: readonly Block[];
}

export interface BlockResult {
  readonly tally: Tally;
  /** Of a block with a `drill`. */
  readonly practiced?: Practiced;
  /** Of a block with `notesOn`. */
  readonly notes?: Notes;
  /** Some fights were played twice, and came out differently. */
  readonly unrepeatable?: true;
  /** What the ruleset did that may be a slip. Each completes "the ruleset ...". */
  readonly doubts?: readonly string[];
}

/** Where a job went wrong. Failures travel as data, since a thrown error loses its fields between threads. */
export interface Failure {
  readonly block: number;
  /** 0 if no fight had begun. */
  readonly fight: number;
  readonly message: string;
}

export type JobResult = { readonly blocks: readonly BlockResult[] } | { readonly failure: Failure };

/** A second job waits for each thread, so that none is idle while results are merged and written. */
export const JOBS_OF_THREAD = 2;

/** Whatever plays jobs: threads here, or machines behind a queue. */
export interface Workers {
  /** How many jobs are worth having under way at once. */
  readonly capacity: number;
  /** Rejects with a `RunError` if the workers themselves fail. */
  play(job: Job): Promise<JobResult>;
  /** Abandons the jobs under way. */
  close(): Promise<void>;
}
