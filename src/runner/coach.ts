import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { LEARNERS, type Training } from "../engine/learning/training.js";
import { expertsOf, type PackedMatchup } from "../scenario/packed-matchup.js";
import type { Block, BlockResult, Job, JobResult, Workers } from "./job.js";
import { RunError } from "./run-error.js";

const MOST_BYTES_KEPT = 128 * 2 ** 20;

/** The ruleset has failed while experts were learning. */
class PracticeFailure extends RunError {}

/**
 * Workers that see to it that experts have learned before they play. Each learner learns a matchup once, in a job of its
 * own, and what it learned goes along with the matchup's blocks.
 */
export class Coach implements Workers {
  private readonly trainings = new LRUCache<string, Training, () => Promise<Training>>({
    maxSize: MOST_BYTES_KEPT,
    sizeCalculation: ({ a, b }) => 1000 + (a?.lesson?.tiles.length ?? 0) + (b?.lesson?.tiles.length ?? 0),
    fetchMethod: (_key, _stale, { context }) => context(),
    ignoreFetchAbort: true,
  });

  constructor(private readonly workers: Workers) {}

  get capacity(): number {
    return this.workers.capacity;
  }

  async play(job: Job): Promise<JobResult> {
    if (job.blocks.every(({ packed }) => expertsOf(packed).length === 0)) return this.workers.play(job);
    const blocks: BlockResult[] = [];
    // One at a time, since what was learned of a matchup can run to megabytes.
    for (const [index, block] of job.blocks.entries()) {
      const result = await this.playBlock(block);
      if ("failure" in result) return { failure: { ...result.failure, block: index } };
      blocks.push(...result.blocks);
    }
    return { blocks };
  }

  private async playBlock(block: Block): Promise<JobResult> {
    const { packed } = block;
    if (expertsOf(packed).length === 0) return this.workers.play({ blocks: [block] });
    try {
      const trainings = await Promise.all(
        Array.from({ length: LEARNERS }, (_, i) => this.training(packed.learnsAs ?? packed, i)),
      );
      return await this.workers.play({
        blocks: [{ ...block, packed: { ...packed, startFrom: undefined, learnsAs: undefined }, trainings }],
      });
    } catch (error) {
      if (error instanceof PracticeFailure) return { failure: { block: 0, fight: 0, message: error.message } };
      throw error;
    }
  }

  /** What one learner learns of a matchup. Rejects with a `RunError` if the ruleset fails. */
  training(packed: PackedMatchup, learner: number): Promise<Training> {
    const key = createHash("sha256")
      .update(JSON.stringify([packed, learner]))
      .digest("base64");
    return this.trainings.forceFetch(key, { context: () => this.train(packed, learner) });
  }

  private async train({ startFrom, ...packed }: PackedMatchup, learner: number): Promise<Training> {
    const effort = Math.max(...expertsOf(packed).map((expert) => expert.skill?.effort ?? 1));
    const start = startFrom && expertsOf(startFrom).length > 0 ? await this.training(startFrom, learner) : undefined;
    const course = { learner, effort, start };
    const result = await this.workers.play({ blocks: [{ packed, first: 0, count: 0, course }] });
    if ("failure" in result) throw new PracticeFailure(`${result.failure.message} (while its experts were learning)`);
    return result.blocks[0].training as Training;
  }

  close(): Promise<void> {
    return this.workers.close();
  }
}
