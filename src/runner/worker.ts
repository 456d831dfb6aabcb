import { isDeepStrictEqual } from "node:util";
import { Arena, fightOf, PULSE } from "../engine/arena.js";
import type { Lineup } from "../engine/lineup.js";
import { LineupReader } from "../scenario/contest.js";
import { explainFailure } from "../scenario/load-ruleset.js";
import type { BlockResult, Job, JobResult } from "./job.js";
import { BLOCK_UNDER_WAY } from "./pulse.js";

const FIGHTS_PLAYED_TWICE = 32;

const reader = new LineupReader();

/** The task of a worker thread. `pulse` is memory that the pool watches. */
export default async function playJob({ job, pulse }: { job: Job; pulse: Int32Array }): Promise<JobResult> {
  const blocks: BlockResult[] = [];
  for (const [index, { contest, first, count }] of job.blocks.entries()) {
    try {
      pulse.fill(0);
      const loaded = await reader.load(contest.ruleset);
      pulse[BLOCK_UNDER_WAY] = index + 1;
      const lineup = reader.read(contest, loaded);
      const isDoubted =
        contest.ruleset.plugin && first === 1 && !repeats(lineup, Math.min(count, FIGHTS_PLAYED_TWICE), pulse);
      const { frame } = new Arena(lineup, { pulse }).play(first, count);
      pulse[PULSE.page] = pulse[PULSE.place] = 0;
      blocks.push(isDoubted ? { tally: frame.tally(), unrepeatable: true } : { tally: frame.tally() });
    } catch (error) {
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
  for (let fight = count; fight >= 1; fight--) backwards.play(fight, 1);
  return isDeepStrictEqual(forwards.frame.tally(), backwards.frame.tally());
}
