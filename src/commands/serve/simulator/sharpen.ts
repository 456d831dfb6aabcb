import type { Workers } from "../../../runner/job.js";
import { simulate } from "../../../runner/simulate.js";
import type { LedgerBatch } from "./ledger.js";

/** Of the first pass, over all its batches. */
const FIRST_FIGHTS = 4_000;
const LEAST_EACH = 20;
const MOST_EACH = 1_000;
const GROWTH = 4;
/** A pass must be long for a worker to gain from what it has compiled for a matchup, and short for the figures to move. */
const PASS_MILLISECONDS = 3_000;
/** Jobs are sized as for a run of this length, so that a new edit hardly waits for those that are under way. */
const SIZED_FOR_MILLISECONDS = 500;

/** Plays the batches side by side, in passes that grow, and yields as fights come in. The first gives rough figures at once. */
export async function* sharpen(
  batches: readonly LedgerBatch[],
  workers: Workers,
  signal: AbortSignal,
): AsyncGenerator<void> {
  const distinct = [...new Map(batches.map((batch) => [batch.account, batch])).values()];
  const unplayed = distinct.filter(({ account }) => account.fights === 0).length;
  let upTo = Math.ceil(Math.min(MOST_EACH, Math.max(LEAST_EACH, FIRST_FIGHTS / unplayed)));
  let fightsAMillisecond = 0;
  while (distinct.some(({ account }) => account.fights < account.wanted)) {
    const pass = distinct.flatMap((booked) => {
      const { packed, brief, account } = booked;
      const fights = Math.min(upTo, account.wanted) - account.fights;
      return fights > 0 ? { booked, packed, brief, first: account.fights + 1, fights } : [];
    });
    const started = performance.now();
    const total = pass.reduce((sum, { fights }) => sum + fights, 0);
    const expectedFights = Math.min(total, fightsAMillisecond * SIZED_FOR_MILLISECONDS);
    const warnings: string[] = [];
    for await (const { batch, tally } of simulate(workers, pass, {
      expectedFights,
      signal,
      onWarning: (text) => warnings.push(text),
    })) {
      signal.throwIfAborted();
      const { account } = batch.booked;
      account.add(tally, batch.booked);
      for (const warning of warnings.splice(0)) account.warnings.add(warning);
      yield;
    }
    if (total > 0) fightsAMillisecond = total / (performance.now() - started);
    const affordable = total > 0 ? (fightsAMillisecond * PASS_MILLISECONDS) / pass.length : Infinity;
    upTo += Math.ceil(Math.min((GROWTH - 1) * upTo, Math.max(LEAST_EACH, affordable)));
  }
}
