import { OutputFolder } from "../output/output-folder.js";
import { outputPath, type TaskOptions } from "../output/task.js";
import { withWorkers } from "../runner/open-workers.js";
import { requireMatchups } from "../scenario/load.js";
import type { PackedMatchup } from "../scenario/packed-matchup.js";
import { formatMistake } from "../text/mistake.js";
import { openSpace, type Space, type SpaceOptions } from "./space.js";
import { type KeyedBatch, Variants } from "./variants.js";

/** What `sweep`, `tune` and `explore` take. */
export type VaryOptions = TaskOptions & SpaceOptions;

/** Of the searches, which pass over a candidate that adds a sheet warning unless told otherwise. */
export interface SearchOptions extends VaryOptions {
  readonly allowWarnings?: boolean;
}

/** Opens a scenario that is to be played in variants, and passes on its warnings. */
export async function spaceToPlay(file: string, options: VaryOptions, needsMatchups = true): Promise<Space> {
  const space = await openSpace(file, options);
  if (needsMatchups) requireMatchups(space.base);
  for (const warning of space.base.warnings) options.onWarning?.(formatMistake(warning));
  return space;
}

/** Lends `work` the workers and the folder. The files `names` are moved into place only if it ends well. */
export function withVariants<Result>(
  { base }: Space,
  options: TaskOptions,
  names: readonly string[],
  work: (variants: Variants, folder: OutputFolder) => Promise<Result>,
): Promise<Result> {
  return withWorkers(options, (workers) => {
    const folder = new OutputFolder(outputPath(base.file, options), names, base.inputs);
    workers.prefer(base);
    return folder.fill(options.signal, () => work(new Variants(base.file, workers, options), folder));
  });
}

/** The matchup on dice that a search may use up. The scenario's own are kept fresh, to measure what it selects. */
export function onSearchDice(packed: PackedMatchup, fights: number, skipped = 0): KeyedBatch {
  const seed = packed.seed < 2 ** 32 ? packed.seed + 2 ** 32 : packed.seed - 2 ** 32;
  // From fight 2, since a block that starts at fight 1 makes a plug-in play twice, to check that it repeats.
  return { packed: { ...packed, seed, holdsLesson: true }, first: 2 + skipped, fights };
}
