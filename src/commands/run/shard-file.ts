import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import type { OutputFolder } from "../../output/output-folder.js";
import type { Setup } from "../../results/results.js";
import { fileProblem, inputError } from "../../text/mistake.js";

export const SHARD_FILE = "shard.json";
export const SHARD_FORMAT = 1;

/** Which part of a run: number `shard`, from 1, of `shards`. */
export interface Part {
  readonly shard: number;
  readonly shards: number;
}

/** All that a shard holds but its batches. */
export interface ShardHead extends Part {
  readonly setup: Setup;
}

const BATCHES_OPEN = ',"bouts":[';
const FORMAT = /^\s*\{\s*"formatVersion"\s*:\s*(\d+)/;

function lastLine(checksum: string): string {
  return `],"checksum":"${checksum}"}`;
}

/**
 * Writes `shard.json`. It is JSON with the head on its first line, a batch on each of the next, and a checksum of those
 * lines on the last, so that it is written and read a batch at a time.
 */
export async function writeShard(
  folder: OutputFolder,
  head: ShardHead,
  batches: AsyncIterable<object | null>,
): Promise<void> {
  const hash = createHash("sha256");
  const write = (line: string): void => {
    hash.update(line);
    folder.append(SHARD_FILE, `${line}\n`);
  };
  write(JSON.stringify({ formatVersion: SHARD_FORMAT, ...head }).slice(0, -1) + BATCHES_OPEN);
  let separator = " ";
  for await (const batch of batches) {
    write(separator + JSON.stringify(batch));
    separator = ",";
  }
  folder.append(SHARD_FILE, `${lastLine(hash.digest("hex"))}\n`);
}

/** Checks the whole of a shard, and gives its head. */
export async function readShardHead(file: string): Promise<ShardHead> {
  const hash = createHash("sha256");
  let first: string | undefined;
  let last = "";
  for await (const line of linesOf(file)) {
    if (first === undefined) {
      first = line;
      refuseOtherFormats(file, line);
    }
    hash.update(last);
    last = line;
  }
  if (first === undefined) throw inputError(file, "is empty; run its shard again");
  if (last !== lastLine(hash.digest("hex")))
    throw inputError(file, "is damaged: it was cut short or changed after it was written; run its shard again");
  return JSON.parse(`${first.slice(0, -BATCHES_OPEN.length)}}`);
}

/** The batches of a shard that `readShardHead` has passed. */
export async function* readShardBatches<RunBatch>(file: string): AsyncGenerator<RunBatch, undefined> {
  for await (const line of linesOf(file)) if (line[0] === " " || line[0] === ",") yield JSON.parse(line.slice(1));
}

function refuseOtherFormats(file: string, firstLine: string): void {
  const format = Number(FORMAT.exec(firstLine)?.[1]);
  if (format > SHARD_FORMAT)
    throw inputError(file, `format ${format} is newer than this fairfight reads (${SHARD_FORMAT}); upgrade fairfight`);
  if (format !== SHARD_FORMAT || !firstLine.includes('"shards":'))
    throw inputError(file, `is not a ${SHARD_FILE} as run --shard writes it; if it was reformatted, use the original`);
}

/** The lines that are not blank. `readline` would read far ahead, and may break a line at a U+2028 in a name. */
async function* linesOf(file: string): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  const filled = (lines: string[]): string[] => lines.map((line) => line.trimEnd()).filter(Boolean);
  let rest = "";
  try {
    for await (const chunk of createReadStream(file)) {
      const lines = decoder.decode(chunk, { stream: true }).split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() as string;
      yield* filled(lines);
    }
  } catch (error) {
    throw inputError(file, `cannot read it: ${fileProblem(error)}`);
  }
  yield* filled([rest]);
}
