import { join } from "node:path";
import { OutputFolder } from "../../output/output-folder.js";
import { outputPath } from "../../output/task.js";
import { setupOf } from "../../results/results.js";
import { withWorkers } from "../../runner/open-workers.js";
import { setOf } from "../../scenario/load.js";
import { inputError } from "../../text/mistake.js";
import { grouped, quoted } from "../../text/wording.js";
import type { PlayedBatch } from "./publish.js";
import { batchesOf, play, type RunBatch, type RunOptions, scenarioToPlay } from "./run.js";
import { type Part, SHARD_FILE, SHARD_FORMAT, writeShard } from "./shard-file.js";
import { teamBatchesOf } from "./team-batches.js";

/** `merge` has every shard open at once. */
const MOST_SHARDS = 1_000;

/** A shard's fights of one batch; null where there are more shards than fights, and it got none. */
export type Slice = PlayedBatch | null;

/** What was played, and the file that holds it. */
export interface ShardResult extends Part {
  readonly formatVersion: typeof SHARD_FORMAT;
  readonly fights: number;
  readonly file: string;
}

/** Plays part `I/N` of every batch of a run, and writes the tallies for `merge`. */
export async function runShard(file: string, written: string, options: RunOptions = {}): Promise<ShardResult> {
  const part = partOf(written);
  return withWorkers(options, async (workers) => {
    const scenario = await scenarioToPlay(file, options);
    if (scenario.resolved.precision !== undefined) {
      const remedy = options.precision === undefined ? "add --set precision=null" : "leave out --precision";
      throw inputError(
        `--shard ${written}`,
        `cannot stop at a precision, since a shard does not see the others' fights; ${remedy}, and give --fights`,
      );
    }
    const teams = await teamBatchesOf(scenario, workers, options);
    const batches = [...batchesOf(scenario), ...teams].map((batch) => sliceOf(batch, part));
    const head = { ...part, setup: setupOf(scenario, setOf(options)) };
    const folder = new OutputFolder(outputPath(file, options), [SHARD_FILE], scenario.inputs);
    async function* slices(): AsyncGenerator<Slice> {
      let next = 0;
      const played = batches.filter(({ fights }) => fights > 0);
      for await (const finished of play(scenario, played, workers, options)) {
        while (batches[next++].fights === 0) yield null;
        yield finished;
      }
      while (next++ < batches.length) yield null;
    }
    await folder.fill(options.signal, () => writeShard(folder, head, slices()));
    const fights = batches.reduce((sum, batch) => sum + batch.fights, 0);
    return { formatVersion: SHARD_FORMAT, ...part, fights, file: join(folder.path, SHARD_FILE) };
  });
}

function partOf(written: string): Part {
  const [shard, shards] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(written) ?? []).slice(1).map(Number);
  if (shard >= 1 && shard <= shards && shards <= MOST_SHARDS) return { shard, shards };
  throw inputError(
    `--shard ${written}`,
    `expected I/N, such as 2/4, with I from 1 to N and N at most ${grouped(MOST_SHARDS)}, not ${quoted(written)}`,
  );
}

/** The first shards take the odd fights, so that shard 1 has some of every batch. */
function sliceOf(batch: RunBatch, { shard, shards }: Part): RunBatch {
  const [each, odd] = [Math.floor(batch.fights / shards), batch.fights % shards];
  const before = (shard - 1) * each + Math.min(shard - 1, odd);
  return { ...batch, first: (batch.first ?? 1) + before, fights: each + (shard <= odd ? 1 : 0) };
}
