import { isDeepStrictEqual } from "node:util";
import type { Fight } from "../../engine/api/game.js";
import { Arena, fightOf, PULSE } from "../../engine/arena.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import { MatchupPreparer, type PackedMatchup } from "../../scenario/packed-matchup.js";
import { explainFailure } from "../../scenario/plugin/load-ruleset.js";
import type { BlockResult, Job, JobResult } from "../job.js";
import { BLOCK_UNDER_WAY, LOADING } from "./pulse.js";

const FIGHTS_PLAYED_TWICE = 32;

const reader = new MatchupPreparer();
/** The next block is often of the same matchup, and gains from all that its arena has remembered. */
let latest: { packed: PackedMatchup; arena: Arena } | undefined;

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
  for (const [index, { packed, first, count, brief }] of job.blocks.entries()) {
    try {
      pulse.fill(0);
      pulse[BLOCK_UNDER_WAY] = LOADING;
      const loaded = await reader.load(packed.ruleset);
      pulse[BLOCK_UNDER_WAY] = index + 1;
      usedMathRandom = false;
      const matchup = reader.read(packed, loaded);
      const isDoubted =
        packed.ruleset.plugin && first === 1 && !repeats(matchup, Math.min(count, FIGHTS_PLAYED_TWICE), pulse);
      const arena = isDeepStrictEqual(latest?.packed, packed) ? latest?.arena.reuse(pulse) : undefined;
      latest = { packed, arena: arena ?? new Arena(matchup, { pulse }) };
      latest.arena.play(first, count);
      pulse[PULSE.page] = pulse[PULSE.place] = 0;
      const tally = latest.arena.tally(brief);
      blocks.push(isDoubted || usedMathRandom ? { tally, unrepeatable: true } : { tally });
    } catch (error) {
      latest = undefined;
      return { failure: { block: index, fight: fightOf(pulse), message: explainFailure(packed.ruleset, error) } };
    }
  }
  pulse.fill(0);
  return { blocks };
}

/** Plays the first fights in a row, and then backwards, which shows both kept state and other dice. */
function repeats(matchup: PreparedMatchup, count: number, pulse: Int32Array): boolean {
  const forwards = new Arena(matchup, { pulse }).play(1, count);
  const backwards = new Arena(matchup, { pulse });
  for (let fight = count; fight >= 1; fight--) checkLife(backwards.play(fight, 1).fight);
  return isDeepStrictEqual(forwards.tally(), backwards.tally());
}

/** JavaScript lets a plug-in assign to `life`. Nobody would go out, and every fight would be reported as a draw. */
function checkLife({ fighters }: Fight): void {
  const fighter = fighters.find(({ life, isOut }) => (isOut ? life !== 0 : !(life > 0)));
  if (fighter === undefined) return;
  throw new Error(`${fighter.name}'s life was set to ${fighter.life}; change it only with fight.deal, harm and heal`);
}
