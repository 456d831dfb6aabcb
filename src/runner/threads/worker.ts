import { isDeepStrictEqual } from "node:util";
import { takeDoubts } from "../../engine/api/doubts.js";
import { type AnyArena, fightOf, openArena, PULSE } from "../../engine/arena.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import { ExpertArena } from "../../engine/learning/expert-arena.js";
import { takeNotes } from "../../engine/learning/notes.js";
import { train } from "../../engine/learning/training.js";
import { MatchupPreparer } from "../../scenario/packed-matchup.js";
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
let latest: { matchup: Pick<Block, "packed" | "trainings">; player: Player } | undefined;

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
      if (block.course || block.notesOn) {
        blocks.push(studiedUnderGuard(block, loaded, pulse));
        continue;
      }
      const matchup = { packed, trainings: block.trainings };
      if (latest === undefined || !isDeepStrictEqual(latest.matchup, matchup))
        latest = { matchup, player: playerOf(block, loaded) };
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

function arenaOf({ trainings }: Block, matchup: PreparedMatchup): AnyArena {
  return trainings ? new ExpertArena(matchup, trainings) : openArena(matchup);
}

function playerOf(block: Block, loaded: LoadedRuleset): Player {
  const { packed } = block;
  const open = (matchup: PreparedMatchup): AnyArena => arenaOf(block, matchup);
  if (packed.ruleset.plugin) return new GuardedMatchup((onRead) => reader.read(packed, loaded, onRead), open);
  const arena = open(reader.read(packed, loaded));
  return {
    play({ first, count, brief }, pulse) {
      arena.reuse(pulse).play(first, count);
      pulse.fill(0, 0, PULSE.length);
      return { tally: arena.tally(brief) };
    },
  };
}

/** It has a reader of its own, since the other tells the guard of the latest player what is read. */
function studiedUnderGuard(block: Block, loaded: LoadedRuleset, pulse: Int32Array): BlockResult {
  const prepare: Prepare = (onRead) => new MatchupPreparer().read(block.packed, loaded, onRead);
  if (!block.packed.ruleset.plugin) return studied(block, prepare(), pulse);
  const guard = new Guard(prepare);
  return guard.watch(() => studied(block, guard.matchup, pulse));
}

function studied({ course, trainings = [], notesOn }: Block, matchup: PreparedMatchup, pulse: Int32Array): BlockResult {
  return {
    tally: openArena({ ...matchup, watcher: undefined }).tally("outcomes"),
    training: course && train(matchup, course, pulse),
    notes: notesOn && takeNotes(matchup, trainings, notesOn, pulse),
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
        if (block.course || block.notesOn) studied(block, matchup, pulse);
        else arenaOf(block, matchup).reuse(pulse).play(first, count);
      },
    );
    return failure;
  } catch (clearer) {
    return { fight: fightOf(pulse), message: explainFailure(source, clearer) };
  }
}
