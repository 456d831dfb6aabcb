import { isDeepStrictEqual } from "node:util";
import type { Compiled } from "../../engine/api/definition.js";
import { takeDoubts } from "../../engine/api/doubts.js";
import { type AnyArena, fightOf, openArena, PULSE } from "../../engine/arena.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import { takeNotes } from "../../engine/learning/notes.js";
import { matchupIn } from "../../scenario/course.js";
import { MatchupPreparer, type PackedMatchup } from "../../scenario/packed-matchup.js";
import { explainFailure, type LoadedRuleset, loadRuleset } from "../../scenario/plugin/load-ruleset.js";
import { ForbiddenChange } from "../guards/forbidden-change.js";
import { Guard, guardedClosely, type Prepare } from "../guards/guard.js";
import { GuardedMatchup } from "../guards/guarded-matchup.js";
import type { Block, BlockResult, Job, JobResult } from "../job.js";
import { BLOCK_UNDER_WAY, LOADING } from "./pulse.js";

/** Plays the blocks of one matchup. */
interface Player {
  play(block: Block, pulse: Int32Array): BlockResult;
}

let reader = new MatchupPreparer();
/** The next block is often of the same matchup, and gains from all that its arena has compiled. */
let latest: { matchup: object; player: Player; arena: AnyArena } | undefined;

// A rule that seldom calls Math.random would pass the repeat check, so this thread notes every call.
let usedMathRandom = false;
const mathRandom = Math.random;
Math.random = (): number => {
  usedMathRandom = true;
  return mathRandom();
};

/** The task of a worker thread. `pulse` is memory that the pool watches. */
export default async function playJob({ job, pulse }: { job: Job; pulse: Int32Array }): Promise<JobResult> {
  const blocks: BlockResult[] = [];
  for (const [index, block] of job.blocks.entries()) {
    const { packed } = block;
    try {
      pulse.fill(0);
      pulse[BLOCK_UNDER_WAY] = LOADING;
      const loaded = await reader.load(packed.ruleset);
      pulse[BLOCK_UNDER_WAY] = index + 1;
      usedMathRandom = false;
      takeDoubts();
      if (block.drill || block.notesOn) {
        blocks.push(studiedUnderGuard(block, loaded, pulse));
        continue;
      }
      const matchup = { packed: sharedPartOf(packed), seats: block.seats };
      if (latest === undefined || !isDeepStrictEqual(latest.matchup, matchup))
        latest = { matchup, ...playerOf(block, loaded) };
      if (packed.roster) latest.arena.turnTo(packed.roster.place);
      const result = latest.player.play(block, pulse);
      const doubts = takeDoubts();
      blocks.push({
        ...result,
        ...(usedMathRandom ? { unrepeatable: true } : {}),
        ...(doubts.length > 0 && { doubts }),
      });
    } catch (error) {
      latest = undefined;
      return { failure: { block: index, ...(await failureOf(block, error, pulse)) } };
    }
  }
  pulse.fill(0);
  return { blocks };
}

/** All who meet the same whole roster are played in one arena. */
function sharedPartOf(packed: PackedMatchup): object {
  const { roster } = packed;
  return roster?.isAsListed ? { ...packed, [roster.side]: undefined, roster: roster.all } : packed;
}

function playerOf(block: Block, loaded: LoadedRuleset): { player: Player; arena: AnyArena } {
  const { packed } = block;
  const open = (matchup: PreparedMatchup): AnyArena => openArena(matchup, { seats: block.seats });
  if (packed.ruleset.plugin) {
    const player = new GuardedMatchup((onRead) => reader.read(packed, loaded, onRead), open);
    return { player, arena: player.arena };
  }
  const arena = open(reader.read(packed, loaded));
  const play: Player["play"] = ({ first, count, later, brief }, pulse) => {
    const tally = arena.reuse(pulse).play(first, count, later).tally(brief);
    pulse.fill(0, 0, PULSE.length);
    return { tally };
  };
  return { player: { play }, arena };
}

/** It has a reader of its own, since the other tells the guard of the latest player what is read. */
function studiedUnderGuard(block: Block, loaded: LoadedRuleset, pulse: Int32Array): BlockResult {
  const prepare: Prepare = (onRead) => new MatchupPreparer().read(block.packed, loaded, onRead);
  if (!block.packed.ruleset.plugin) return studied(block, loaded, prepare(), pulse);
  const guard = new Guard(prepare);
  return guard.watch(() => studied(block, loaded, guard.matchup, pulse));
}

/** `matchup` is that of the block, and the first of a drill. */
function studied(
  { packed, drill, seats, notesOn }: Block,
  loaded: LoadedRuleset,
  matchup: PreparedMatchup,
  pulse: Int32Array,
): BlockResult {
  const tally = openArena({ ...matchup, watcher: undefined }).tally("outcomes");
  if (drill === undefined) return { tally, notes: notesOn && takeNotes(matchup, seats, notesOn, pulse) };
  const [course, others] = [{ ...drill, setting: packed, isShared: true }, new MatchupPreparer()];
  const matchupAt = (place: number): PreparedMatchup =>
    place === 0 ? matchup : others.read(matchupIn(course, place), loaded);
  const { learning } = loaded.ruleset.compiled as Compiled;
  return {
    tally,
    practiced: learning.practice({ ...drill, seed: packed.seed, matchups: drill.pairs.length, matchupAt }, pulse),
  };
}

/**
 * Fast fights show a forbidden change some time after it is made. To name the fight and the line, the block is played
 * again under a close guard, by a fresh copy of the plug-in.
 */
async function failureOf(block: Block, error: unknown, pulse: Int32Array): Promise<{ fight: number; message: string }> {
  const { packed, first, count } = block;
  const source = packed.ruleset;
  const failure = { fight: fightOf(pulse), message: explainFailure(source, error) };
  if (!source.plugin) return failure;
  // It may have changed a sheet that the reader keeps, or one of its own constants.
  reader = new MatchupPreparer();
  if (!(error instanceof ForbiddenChange)) return failure;
  const underWay = pulse[BLOCK_UNDER_WAY];
  pulse.fill(0);
  pulse[BLOCK_UNDER_WAY] = LOADING;
  const loaded = await loadRuleset(source).catch(() => undefined);
  if (loaded === undefined) return failure;
  pulse[BLOCK_UNDER_WAY] = underWay;
  try {
    guardedClosely(
      source,
      (onRead) => new MatchupPreparer().read(packed, loaded, onRead),
      (matchup) => {
        if (block.drill || block.notesOn) studied(block, loaded, matchup, pulse);
        else openArena(matchup, { seats: block.seats }).reuse(pulse).play(first, count);
      },
    );
    return failure;
  } catch (clearer) {
    return { fight: fightOf(pulse), message: explainFailure(source, clearer) };
  }
}
