import { isDeepStrictEqual } from "node:util";
import { Arena, fightOf, PULSE } from "../engine/arena.js";
import type { Fight } from "../engine/game.js";
import type { Lineup } from "../engine/lineup.js";
import { type Contest, LineupReader } from "../scenario/contest.js";
import { explainFailure } from "../scenario/load-ruleset.js";
import type { BlockResult, Job, JobResult } from "./job.js";
import { BLOCK_UNDER_WAY, LOADING } from "./pulse.js";

const FIGHTS_PLAYED_TWICE = 32;

const reader = new LineupReader();
/** The next block is often of the same matchup, and gains from all that its arena has remembered. */
let latest: { contest: Contest; arena: Arena } | undefined;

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
  for (const [index, { contest, first, count, brief }] of job.blocks.entries()) {
    try {
      pulse.fill(0);
      pulse[BLOCK_UNDER_WAY] = LOADING;
      const loaded = await reader.load(contest.ruleset);
      pulse[BLOCK_UNDER_WAY] = index + 1;
      usedMathRandom = false;
      const lineup = reader.read(contest, loaded);
      const isDoubted =
        contest.ruleset.plugin && first === 1 && !repeats(lineup, Math.min(count, FIGHTS_PLAYED_TWICE), pulse);
      const arena = isDeepStrictEqual(latest?.contest, contest) ? latest?.arena.reuse(pulse) : undefined;
      latest = { contest, arena: arena ?? new Arena(lineup, { pulse }) };
      const { frame } = latest.arena.play(first, count);
      pulse[PULSE.page] = pulse[PULSE.place] = 0;
      const tally = frame.tally(brief);
      blocks.push(isDoubted || usedMathRandom ? { tally, unrepeatable: true } : { tally });
    } catch (error) {
      latest = undefined;
      return { failure: { block: index, fight: fightOf(pulse), message: explainFailure(contest.ruleset, error) } };
    }
  }
  pulse.fill(0);
  return { blocks };
}

/** Plays the first fights in a row, and then backwards, which shows both kept state and other dice. */
function repeats(lineup: Lineup, count: number, pulse: Int32Array): boolean {
  const forwards = new Arena(lineup, { pulse }).play(1, count);
  const backwards = new Arena(lineup, { pulse });
  for (let fight = count; fight >= 1; fight--) checkLife(backwards.play(fight, 1).frame);
  return isDeepStrictEqual(forwards.frame.tally(), backwards.frame.tally());
}

/** JavaScript lets a plug-in assign to `life`. Nobody would go out, and every fight would be reported as a draw. */
function checkLife({ fighters }: Fight): void {
  const fighter = fighters.find(({ life, isOut }) => (isOut ? life !== 0 : !(life > 0)));
  if (fighter === undefined) return;
  throw new Error(`${fighter.name}'s life was set to ${fighter.life}; change it only with fight.deal, harm and heal`);
}
