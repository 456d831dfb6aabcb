import { isDeepStrictEqual } from "node:util";
import { takeDoubts } from "../../engine/api/doubts.js";
import { Arena, fightOf, PULSE } from "../../engine/arena.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import { ExpertArena } from "../../engine/learning/expert-arena.js";
import { takeNotes } from "../../engine/learning/notes.js";
import { train } from "../../engine/learning/training.js";
import { MatchupPreparer } from "../../scenario/packed-matchup.js";
import { explainFailure, type LoadedRuleset } from "../../scenario/plugin/load-ruleset.js";
import { GuardedMatchup } from "../guards/guarded-matchup.js";
import type { Block, BlockResult, Job, JobResult } from "../job.js";
import { BLOCK_UNDER_WAY, LOADING } from "./pulse.js";

/** Plays the blocks of one matchup. */
interface Player {
  play(block: Block, pulse: Int32Array): BlockResult;
}

const reader = new MatchupPreparer();
/** The next block is often of the same matchup, and gains from all that its arena has remembered. */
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
        blocks.push(studied(block, loaded, pulse));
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
      return { failure: { block: index, fight: fightOf(pulse), message: explainFailure(packed.ruleset, error) } };
    }
  }
  pulse.fill(0);
  return { blocks };
}

function playerOf({ packed, trainings }: Block, loaded: LoadedRuleset): Player {
  const open = (matchup: PreparedMatchup): Arena =>
    trainings ? new ExpertArena(matchup, trainings) : new Arena(matchup);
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

/** The matchup is read afresh, so that nothing which a plug-in leaves behind here reaches the counted fights. */
function studied(
  { packed, course, trainings = [], notesOn }: Block,
  loaded: LoadedRuleset,
  pulse: Int32Array,
): BlockResult {
  const matchup = new MatchupPreparer().read(packed, loaded);
  return {
    tally: new Arena(matchup).tally("outcomes"),
    training: course && train(matchup, course, pulse),
    notes: notesOn && takeNotes(matchup, trainings, notesOn, pulse),
  };
}
