import type { Notes } from "../../engine/learning/notes.js";
import type { Tally } from "../../engine/tally/tally.js";
import type { Observer } from "../../output/task.js";
import type { Workers } from "../../runner/job.js";
import { RunError } from "../../runner/run-error.js";
import { type Batch, simulate } from "../../runner/simulate.js";
import type { PackedMatchup } from "../../scenario/packed-matchup.js";
import type { Corner } from "./subjects.js";

/** Plays the many small runs of `learn` on one pool, as one task. */
export class Runs {
  readonly warnings = new Set<string>();
  private fights = 0;
  private fraction = 0;

  constructor(
    private readonly workers: Workers,
    private readonly observer: Observer,
  ) {
    this.advance(0);
  }

  advance(fraction: number): void {
    this.fraction = Math.max(this.fraction, fraction);
    this.observer.onProgress?.({ fights: this.fights, fraction: this.fraction });
  }

  warn(message: string): void {
    if (!this.warnings.has(message)) this.observer.onWarning?.(message);
    this.warnings.add(message);
  }

  /** Keeps of each batch only what `keep` makes of its tally. Progress reaches `until` when all are in. */
  async play<Own extends Batch, Kept>(
    batches: readonly Own[],
    keep: (tally: Tally, batch: Own) => Kept,
    until = this.fraction,
  ): Promise<Kept[]> {
    const expectedFights = batches.reduce((sum, { fights }) => sum + fights, 0);
    const [from, before] = [this.fraction, this.fights];
    const kept: Kept[] = [];
    const tallies = simulate(this.workers, batches, {
      expectedFights,
      signal: this.observer.signal,
      onFights: (count) => {
        this.fights += count;
        this.advance(from + ((until - from) * (this.fights - before)) / expectedFights);
      },
      onWarning: (message) => this.warn(message),
    });
    try {
      for await (const { batch, tally } of tallies) kept.push(keep(tally, batch));
    } catch (error) {
      // The fight is left off, since a replay of the scenario as written would show another.
      throw error instanceof RunError ? new RunError(error.message) : error;
    }
    return kept;
  }

  /** What the experts in a corner think of their choices. */
  async notes(packed: PackedMatchup, { letter, matchup }: Corner): Promise<Notes> {
    this.observer.signal?.throwIfAborted();
    const result = await this.workers.play({ blocks: [{ packed, first: 0, count: 0, notesOn: letter }] });
    if ("failure" in result) throw new RunError(`${matchup.a} vs ${matchup.b}: ${result.failure.message}`);
    return result.blocks[0].notes ?? { fights: 1, moments: [], aims: [] };
  }
}
