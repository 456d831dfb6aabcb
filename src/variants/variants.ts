import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { Tally } from "../engine/tally/tally.js";
import { replayCommand } from "../output/printed-commands.js";
import type { Observer, TaskOptions } from "../output/task.js";
import { ChooserLog, type Choosers } from "../results/choosers.js";
import { heldName, readingNamed } from "../results/figures/figure.js";
import { makeupOfPacked, readingsOf } from "../results/figures/figures.js";
import { learningOf, stillLearningWarnings } from "../results/learning.js";
import { lengthsOf } from "../results/lengths.js";
import type { Played } from "../results/standings.js";
import type { Job, JobResult, Workers } from "../runner/job.js";
import { RunError } from "../runner/run-error.js";
import { type Batch, simulate } from "../runner/simulate.js";
import type { FigureIn } from "../scenario/figure-goals.js";
import { setOf } from "../scenario/load.js";
import { isEffect } from "../scenario/measures.js";
import type { PackedMatchup } from "../scenario/packed-matchup.js";
import { summarize } from "../statistics/summary.js";

/** Fights of one matchup of a variant. Trials with the same `key` have the same outcome, and only the first is played. */
export interface KeyedBatch extends Batch {
  readonly key?: string;
  /** The named figures to keep besides its outcomes. Batches with the same `key` must want the same. */
  readonly wanted?: readonly FigureIn[];
}

export interface Variant {
  /** The `--set` values that make it, beyond the user's own. */
  readonly set: readonly string[];
  readonly batches: readonly KeyedBatch[];
}

interface Outcome {
  played?: Played;
}

const MOST_REMEMBERED = 50_000;
/** So many variants that need no fights are read in a row, before the event loop gets a turn to hear Ctrl-C. */
const MOST_IDLE = 100;

/** A short key for plain data. */
export function keyOf(...parts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64");
}

/** Plays variants of one scenario on one pool, keeping of each tally only its outcomes and the length of its fights. */
export class Variants {
  /** Played so far. */
  fights = 0;
  /** Given while playing. */
  readonly warnings: string[] = [];
  private readonly log = new ChooserLog();
  private fraction = 0;
  private hasWarned = false;
  private hasToldOfLearning = false;
  private failed: PackedMatchup | undefined;
  private readonly remembered = new Map<string, Outcome>();
  private readonly settings = new WeakMap<PackedMatchup, readonly string[]>();
  private readonly workers: Workers;

  constructor(
    private readonly file: string,
    workers: Workers,
    private readonly options: Observer & Pick<TaskOptions, "set" | "ai">,
  ) {
    const watched = async (job: Job): Promise<JobResult> => {
      const result = await workers.play(job);
      if ("failure" in result) this.failed ??= job.blocks[result.failure.block].packed;
      return result;
    };
    this.workers = {
      get capacity() {
        return workers.capacity;
      },
      play: watched,
      close: () => workers.close(),
    };
    this.advance(0);
  }

  /** Of all that was played so far. */
  get choosers(): Choosers {
    return this.log.choosers();
  }

  warn(message: string): void {
    this.warnings.push(message);
    this.options.onWarning?.(message);
  }

  /** Says how far the whole task has got, from 0 to 1. It never goes back. */
  advance(fraction: number): void {
    this.fraction = Math.max(this.fraction, Math.min(1, fraction));
    this.options.onProgress?.({ fights: this.fights, fraction: this.fraction });
  }

  /**
   * Yields each variant in order, with the outcome of each of its batches. `variants` is read only as fast as it is
   * played. Progress reaches `until` when `expectedFights` are in. Jobs have the size that suits `sizedFor` fights.
   */
  async *play<V extends Variant>(
    variants: Iterable<V>,
    expectedFights: number,
    until = this.fraction,
    sizedFor = expectedFights,
  ): AsyncGenerator<{ variant: V; played: Played[] }> {
    const source = variants[Symbol.iterator]();
    const waiting: { variant: V; outcomes: Outcome[] }[] = [];
    const [fightsBefore, from] = [this.fights, this.fraction];
    const recall = (key: string | undefined): [Outcome, boolean] => this.recall(key);
    const { settings } = this;
    let isDone = false;

    function* batches(): Generator<KeyedBatch & { outcome: Outcome }> {
      for (let idle = 0; idle < MOST_IDLE; ) {
        const { done, value: variant } = source.next();
        isDone = done === true;
        if (done) return;
        const recalled = variant.batches.map(({ key }) => recall(key));
        waiting.push({ variant, outcomes: recalled.map(([outcome]) => outcome) });
        idle++;
        for (const [i, batch] of variant.batches.entries()) {
          const [outcome, isKnown] = recalled[i];
          if (isKnown) continue;
          idle = 0;
          settings.set(batch.packed, variant.set);
          yield { brief: batch.wanted ? "figures" : "outcomes", ...batch, outcome };
        }
      }
    }
    function* finished(): Generator<{ variant: V; played: Played[] }> {
      while (waiting.length > 0 && !waiting[0].outcomes.findLast(({ played }) => !played)) {
        const [{ variant, outcomes }] = waiting.splice(0, 1);
        yield { variant, played: outcomes.map(({ played }) => played as Played) };
      }
    }

    try {
      while (!isDone) {
        const tallies = simulate(this.workers, batches(), {
          expectedFights: sizedFor,
          signal: this.options.signal,
          onFights: (count) => {
            this.fights += count;
            this.advance(from + (until - from) * Math.min(1, (this.fights - fightsBefore) / expectedFights));
          },
          onWarning: (message) => this.warnOnce(message),
        });
        for await (const { batch, tally } of tallies) {
          batch.outcome.played = playedOf(batch, tally);
          this.log.add(batch.outcome.played);
          for (const warning of this.hasToldOfLearning ? [] : stillLearningWarnings([batch.outcome.played])) {
            this.hasToldOfLearning = true;
            this.warn(warning);
          }
          yield* finished();
        }
        yield* finished();
        await setImmediate();
      }
    } catch (error) {
      throw this.explained(error);
    }
  }

  /** Plays the batches of one variant, and yields all that each counted. */
  async *playInFull<B extends Batch>(
    set: readonly string[],
    batches: readonly B[],
  ): AsyncGenerator<{ batch: B; tally: Tally }> {
    for (const { packed } of batches) this.settings.set(packed, set);
    try {
      yield* simulate(this.workers, batches, {
        expectedFights: batches.reduce((sum, { fights }) => sum + fights, 0),
        signal: this.options.signal,
        onFights: (count) => {
          this.fights += count;
          this.advance(0);
        },
        onWarning: (message) => this.warnOnce(message),
      });
    } catch (error) {
      throw this.explained(error);
    }
  }

  private warnOnce(message: string): void {
    if (!this.hasWarned) this.warn(message);
    this.hasWarned = true;
  }

  /** The outcomes of each variant, all at once. */
  async playAll(variants: readonly Variant[], until?: number): Promise<Played[][]> {
    const batches = variants.flatMap((variant) => variant.batches);
    const expected = batches.reduce((sum, { key = "", fights }) => sum + (this.remembered.has(key) ? 0 : fights), 0);
    const all: Played[][] = [];
    for await (const { played } of this.play(variants, expected, until)) all.push(played);
    return all;
  }

  /** The outcome for `key`, and whether it was asked for before. The least recently asked is forgotten first. */
  private recall(key: string | undefined): [Outcome, boolean] {
    if (key === undefined) return [{}, false];
    const { remembered } = this;
    const outcome = remembered.get(key) ?? {};
    const isKnown = remembered.delete(key);
    remembered.set(key, outcome);
    if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value as string);
    return [outcome, isKnown];
  }

  /** The fight is left off the new error, since a replay with only the user's own `--set` would show another. */
  private explained(error: unknown): unknown {
    const packed = this.failed;
    if (!(error instanceof RunError) || !packed) return error;
    const { message, fight } = error;
    const set = this.settings.get(packed) ?? [];
    const banned = [...packed.a.members, ...packed.b.members].find(({ without }) => without !== undefined);
    if (banned) return new RunError(`${message}\nIt happened when ${banned.name} could not use ${banned.without}.`);
    if (!fight) return new RunError(set.length > 0 ? `with ${set.join(", ")}: ${message}` : message);
    const command = replayCommand(this.file, fight, fight.number, fight.seed, [...setOf(this.options), ...set]);
    return new RunError(`${message}\nSee it with: ${command}`);
  }
}

function playedOf({ packed, wanted }: KeyedBatch, tally: Tally): Played {
  const { fights, draws, a, b, rounds } = tally;
  const readings =
    wanted &&
    readingsOf(
      tally,
      makeupOfPacked(packed),
      wanted.some(({ measure }) => isEffect(measure)),
    );
  const [{ count, mean, sd }, { seconds }] = [summarize(rounds), lengthsOf(tally)];
  return {
    a: packed.a.name,
    b: packed.b.name,
    fights,
    aWins: a.wins,
    bWins: b.wins,
    draws,
    rounds: { count, mean, sd },
    ...(seconds && { seconds: { mean: seconds.mean } }),
    ...(tally.dummy && { dummy: tally.dummy }),
    ...learningOf(tally),
    ...(tally.learning && { dealt: tally.learning }),
    ...(readings && {
      figures: [...new Set(wanted.flatMap((figure) => readingNamed(readings, heldName(figure)) ?? []))],
    }),
  };
}
