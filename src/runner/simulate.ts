import { type Brief, mergeTallies, type Tally } from "../engine/tally/tally.js";
import type { PackedMatchup } from "../scenario/packed-matchup.js";
import { grouped, messageOf } from "../text/wording.js";
import { type Block, type BlockResult, JOBS_OF_THREAD, type JobResult, type Workers } from "./job.js";
import { RunError } from "./run-error.js";

/** Fights to play of one matchup. */
export interface Batch {
  readonly packed: PackedMatchup;
  /** The number of the first fight; 1 by default. */
  readonly first?: number;
  readonly fights: number;
  readonly brief?: Brief;
  /**
   * Asked when all fights so far are in: how many more to play, or 0 to stop. It sees whole stages in order, so the
   * answer cannot depend on which worker finished first.
   */
  more?(tally: Tally): number;
}

export interface SimulateOptions {
  /** About how many fights there will be in all. It sets the size of the jobs, which changes no result. */
  readonly expectedFights: number;
  readonly signal?: AbortSignal;
  /** Told of each batch of fights that comes in. */
  onFights?(count: number): void;
  onWarning?(message: string): void;
}

const MOST_DOUBTS_TOLD = 10;
/** For each job that can be under way at once. Fewer would leave workers idle at the end, and each has a cost of its own. */
const JOBS_WANTED = 16;
const LEAST_JOB = 2_000;
const FIGHTS_PER_HERO = 250;
const MOST_JOB = 500_000;
/** A job's tallies all live until it ends, and the garbage collector copies those that live long. */
const MOST_BLOCKS_IN_JOB = 8;
/** Each such job carries the whole roster. */
const MOST_BLOCKS_OF_ROSTER = 48;
/** Finished batches wait for those before them; this bounds the memory that they hold. */
const OPEN_BATCHES_PER_JOB = 64;

class Progress<R extends Batch> {
  tally: Tally | undefined;
  readonly doubts = new Set<string>();
  next: number;
  /** Fights asked for and not yet handed out. */
  waiting: number;
  /** Fights asked for and not yet tallied. */
  missing: number;

  constructor(readonly batch: R) {
    this.next = batch.first ?? 1;
    this.waiting = this.missing = batch.fights;
  }

  take(most: number, threads: number): Block {
    const { packed, brief } = this.batch;
    const count = Math.min(most, this.waiting);
    const block = { packed, first: this.next, count, later: Math.floor((this.waiting - count) / threads), brief };
    this.next += block.count;
    this.waiting -= block.count;
    return block;
  }

  add({ tally, doubts = [] }: BlockResult): void {
    for (const doubt of doubts) this.doubts.add(doubt);
    try {
      this.tally = this.tally ? mergeTallies(this.tally, tally) : tally;
    } catch (error) {
      throw new RunError(`${titleOf(this.batch.packed)}: ${messageOf(error)}`);
    }
    this.missing -= tally.fights;
    if (this.missing === 0) this.waiting = this.missing = this.batch.more?.(this.tally) ?? 0;
  }
}

/** Plays each batch, and yields its tally in the order asked. `batches` is read only as fast as it is played. */
export async function* simulate<R extends Batch>(
  workers: Workers,
  batches: Iterable<R>,
  { expectedFights, signal, onFights, onWarning }: SimulateOptions,
): AsyncGenerator<{ batch: R; tally: Tally }> {
  const jobSize = Math.min(MOST_JOB, Math.max(LEAST_JOB, Math.ceil(expectedFights / (JOBS_WANTED * workers.capacity))));
  const source = batches[Symbol.iterator]();
  const open: Progress<R>[] = [];
  const arrivals: (() => void)[] = [];
  const doubted = new Set<string>();
  let unassigned = expectedFights;
  let underWay = 0;
  let hasWarned = false;
  let wake = (): void => {};
  const onAbort = (): void => wake();

  function nextWithWork(): Progress<R> | undefined {
    const found = open.find((progress) => progress.waiting > 0);
    if (found || open.length >= OPEN_BATCHES_PER_JOB * workers.capacity) return found;
    const { done, value } = source.next();
    return done ? undefined : open[open.push(new Progress(value)) - 1];
  }

  function startJob(): boolean {
    const owners: Progress<R>[] = [];
    const blocks: Block[] = [];
    // A nearly full job takes no sliver of the next matchup, since every block has a cost of its own.
    for (
      let room = jobSize;
      room > jobSize / 4 && blocks.length < (blocks[0]?.packed.roster ? MOST_BLOCKS_OF_ROSTER : MOST_BLOCKS_IN_JOB);
      room -= blocks[blocks.length - 1].count
    ) {
      const progress = nextWithWork();
      if (progress === undefined) break;
      owners.push(progress);
      const least = Math.min(leastBlockOf(progress.batch.packed), Math.ceil(progress.batch.fights / workers.capacity));
      // A matchup stays whole while there is plenty more to share out, since each thread that plays it compiles it.
      const whole = Math.max(jobSize, Math.min(MOST_JOB, unassigned / workers.capacity));
      blocks.push(
        progress.take(Math.max(least, progress.waiting <= whole ? whole : room), workers.capacity / JOBS_OF_THREAD),
      );
      unassigned -= blocks[blocks.length - 1].count;
    }
    if (blocks.length === 0) return false;
    const arrive = (handle: () => void): void => {
      arrivals.push(handle);
      wake();
    };
    workers.play({ blocks }).then(
      (result) => arrive(() => receive(result, blocks, owners)),
      (error) => arrive(() => fail(error)),
    );
    return true;
  }

  function receive(result: JobResult, blocks: readonly Block[], owners: readonly Progress<R>[]): void {
    if ("failure" in result) {
      const { block, fight, message } = result.failure;
      const { packed } = blocks[block];
      const failed = fight > 0 ? { a: packed.a.name, b: packed.b.name, number: fight, seed: packed.seed } : undefined;
      throw new RunError(`${titleOf(packed)}${failed ? `, fight ${grouped(fight)}` : ""}: ${message}`, failed);
    }
    result.blocks.forEach((block, i) => {
      owners[i].add(block);
      onFights?.(block.tally.fights);
      if (block.unrepeatable && !hasWarned) {
        hasWarned = true;
        onWarning?.(unrepeatable(blocks[i].packed));
      }
    });
  }

  /** By batch and in sorted order, so that the warnings do not depend on which worker finished first. */
  function warnOfDoubts({ batch, doubts }: Progress<R>): void {
    for (const doubt of [...doubts].sort()) {
      if (doubted.has(doubt) || doubted.size === MOST_DOUBTS_TOLD) continue;
      doubted.add(doubt);
      onWarning?.(`the ruleset ${batch.packed.ruleset.name} ${doubt}`);
    }
  }

  signal?.addEventListener("abort", onAbort);
  try {
    for (;;) {
      signal?.throwIfAborted();
      for (const handle of arrivals.splice(0)) {
        underWay--;
        handle();
      }
      while (underWay < workers.capacity && startJob()) underWay++;
      if (open.length === 0) return;
      if (open[0].missing === 0) {
        warnOfDoubts(open[0]);
        const { batch, tally } = open.shift() as Progress<R>;
        yield { batch, tally: tally as Tally };
      } else {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}

function fail(error: unknown): never {
  throw error;
}

/** A draft's tally grows with its heroes, so its blocks do too, or sending it would cost more than the fights. */
function leastBlockOf({ a, b }: PackedMatchup): number {
  const heroes = [...(a.slots ?? []), ...(b.slots ?? [])].reduce((count, { from }) => count + from.length, 0);
  return heroes * FIGHTS_PER_HERO;
}

function titleOf({ a, b }: PackedMatchup): string {
  return `${a.name} vs ${b.name}`;
}

function unrepeatable(packed: PackedMatchup): string {
  return (
    `the fights of ${packed.ruleset.name} do not repeat (seen in ${titleOf(packed)}), so replays will not match and ` +
    "results will vary; roll only fight.dice, never Math.random, and keep what changes in fighter.state"
  );
}
