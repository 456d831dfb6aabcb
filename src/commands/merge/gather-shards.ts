import { InputError, type Mistake } from "../../text/mistake.js";
import { formatPath } from "../../text/path.js";
import { quoted } from "../../text/wording.js";
import { differences } from "../check/judge/differences.js";
import { isRulesFile } from "../check/judge/input-changes.js";
import { readShardHead, type ShardHead } from "../run/shard-file.js";

const MOST_NAMED = 20;

export interface Shard extends ShardHead {
  readonly file: string;
}

/** Reads the shards of one run, in order. Refuses, by name, each that is damaged, foreign, repeated or missing. */
export async function gatherShards(files: readonly string[]): Promise<Shard[]> {
  const mistakes: Mistake[] = [];
  const runs = new Map<string, Shard[]>();
  for (const file of files) {
    try {
      const head = await readShardHead(file);
      const key = runKey(head);
      const run = runs.get(key) ?? [];
      runs.set(key, run);
      run.push({ ...head, setup: run.length > 0 ? sharing(head, run[0]) : head.setup, file });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      mistakes.push(...error.mistakes);
    }
  }
  const isAllRead = mistakes.length === 0;
  for (const run of runs.values()) run.sort((x, y) => x.shard - y.shard);
  // The run meant is taken to be the one that most of the files are from.
  const [run = [], ...others] = [...runs.values()].sort((x, y) => y.length - x.length || x[0].shard - y[0].shard);

  for (const shard of [run, ...others].flat()) {
    const refuse = (message: string): number => mistakes.push({ source: shard.file, message });
    const twin = run.find((other) => other.shard === shard.shard);
    if (!run.includes(shard)) refuse(`is from another run than ${run[0].file}: ${difference(shard, run[0])}`);
    else if (twin !== shard) refuse(`repeats shard ${shard.shard}/${shard.shards}, which is also in ${twin?.file}`);
  }
  // A file that was refused may well be the shard that would be called missing.
  if (isAllRead && others.length === 0) mistakes.push(...missingFrom(run));
  if (mistakes.length > 0) throw new InputError(mistakes);
  return run;
}

/** The same for all shards of a run, wherever each was checked out and however its options were spelled. */
function runKey({ shards, setup }: ShardHead): string {
  return JSON.stringify([shards, { ...setup, file: undefined, set: undefined, settings: undefined }]);
}

/** One copy of a large scenario serves all the shards. */
function sharing({ setup: { file, set } }: ShardHead, other: ShardHead): ShardHead["setup"] {
  return { ...other.setup, file, set };
}

function missingFrom(run: readonly Shard[]): Mistake[] {
  const shards = run[0]?.shards ?? 0;
  const present = new Set(run.map(({ shard }) => shard));
  const missing = Array.from({ length: shards }, (_, i) => i + 1).filter((shard) => !present.has(shard));
  if (missing.length === 0) return [];
  const named = missing.slice(0, MOST_NAMED).map((shard) => `${shard}/${shards}`);
  const list = named.join(", ") + (missing.length > named.length ? ` and ${missing.length - named.length} more` : "");
  return [{ source: "", message: missing.length === 1 ? `shard ${list} is missing` : `shards ${list} are missing` }];
}

function difference(odd: Shard, usual: Shard): string {
  if (odd.shards !== usual.shards) return `it is one of ${odd.shards} shards, not of ${usual.shards}`;
  const [found, expected] = [odd.setup.provenance, usual.setup.provenance];
  if (found.version !== expected.version)
    return `it was written by fairfight ${found.version}, not ${expected.version}; use one version`;
  for (const { path, before, after } of differences(expected.scenario, found.scenario)) {
    const shown = (value: unknown): string =>
      Array.isArray(value) || value === undefined ? (JSON.stringify(value) ?? "absent") : quoted(value);
    return `its ${formatPath(path)} is ${shown(after)}, not ${shown(before)}`;
  }
  const [file] = differences(expected.rulesetFiles ?? {}, found.rulesetFiles ?? {});
  if (file) return `its ${isRulesFile(String(file.path[0])) ? "rules" : "plug-in"} file ${file.path[0]} differs`;
  const [played, wanted] = [odd, usual].map(({ setup }) => JSON.stringify([setup.matchups, setup.subjects]));
  if (played !== wanted) return "it has other matchups; give each the same --only";
  return "its scenario lists the same things in another order, or its ruleset gave other figures";
}
