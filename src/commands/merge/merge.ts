import { win32 } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { mergeTallies } from "../../engine/tally/tally.js";
import { type Observer, type OutputOptions, outputPath } from "../../output/task.js";
import { versus } from "../../results/phrases.js";
import type { Results } from "../../results/results.js";
import { RunError } from "../../runner/run-error.js";
import { inputError } from "../../text/mistake.js";
import { messageOf } from "../../text/wording.js";
import { type PlayedBatch, publish, reportFolder } from "../run/publish.js";
import type { Slice } from "../run/shard.js";
import { readShardBatches } from "../run/shard-file.js";
import { gatherShards, type Shard } from "./gather-shards.js";

/** Joins the shards of a run, and writes the reports that the run would have written whole. */
export async function merge(
  files: readonly string[],
  options: OutputOptions & Observer = {},
): Promise<{ results: Results; folder: string }> {
  const shards = await gatherShards(files);
  const { setup } = shards[0];
  for (const warning of setup.warnings) options.onWarning?.(warning);
  options.onProgress?.({ fights: 0, fraction: 0 });
  // Only the scenario's name is taken from a shard, and none of its path, whichever system wrote it.
  const folder = reportFolder(outputPath(win32.basename(setup.file), options), setup, files);
  const results = await folder.fill(options.signal, () => publish(setup, joined(shards, options), folder, options));
  return { results, folder: folder.path };
}

/** Reads the shards in step, so that only one batch is held at a time. */
async function* joined(shards: readonly Shard[], { signal, onWarning }: Observer): AsyncGenerator<PlayedBatch> {
  const readers = shards.map(({ file }) => readShardBatches<Slice>(file));
  const warned = new Set<string>();
  try {
    for (;;) {
      signal?.throwIfAborted();
      let { value: whole } = await readers[0].next();
      if (!whole) return;
      for (let i = 1; i < shards.length; i++) {
        const { value: slice } = await readers[i].next();
        if (slice === null) continue;
        if (slice === undefined || !isDeepStrictEqual([slice.matchup, slice.team], [whole.matchup, whole.team]))
          throw inputError(shards[i].file, `is from another run than ${shards[0].file}: it has other matchups`);
        whole = withSlice(whole, slice);
      }
      for (const warning of whole.warnings ?? []) {
        if (!warned.has(warning)) onWarning?.(warning);
        warned.add(warning);
      }
      yield whole;
    }
  } finally {
    await Promise.all(readers.map((reader) => reader.return(undefined)));
  }
}

function withSlice(whole: PlayedBatch, slice: PlayedBatch): PlayedBatch {
  try {
    const warnings = [...(whole.warnings ?? []), ...(slice.warnings ?? [])];
    return { ...whole, tally: mergeTallies(whole.tally, slice.tally), warnings };
  } catch (error) {
    throw new RunError(`${versus(whole.matchup)}: ${messageOf(error)}`);
  }
}
