import { headToHeadsOf } from "../../results/head-to-head.js";
import { sideDetail } from "../../results/matchup-result.js";
import { metagameOf } from "../../results/metagame.js";
import type { Results, Setup } from "../../results/results.js";
import { isRanked } from "../../scenario/matchups.js";
import { Digest } from "./digest.js";
import { MatchupData } from "./page/matchup-data.js";
import { runPage } from "./page/run-page.js";
import type { PlayedBatch } from "./publish.js";

/** A run's results, with the metagame, and its page. */
export class RunReport {
  readonly digest: Digest;

  constructor(
    private readonly setup: Setup,
    readonly shown = new MatchupData(setup.matchups.length, setup.subjects.length, !isRanked(setup.matchups)),
  ) {
    this.digest = new Digest(setup);
  }

  /** Gives what the digest does, with each side's figures by move. */
  add(batch: PlayedBatch) {
    const { tally, probe = false } = batch;
    const digested = this.digest.add(batch);
    if (digested === undefined) return undefined;
    const detail = { a: sideDetail(tally.a), b: sideDetail(tally.b) };
    this.shown.add(digested.result, detail, tally, probe);
    return { result: digested.result, readings: digested.readings, detail };
  }

  async finish(onWarning?: (message: string) => void): Promise<{ results: Results; page: string }> {
    const { setup } = this;
    const { findings, ...figures } = this.digest.results(onWarning);
    const metagame = await metagameOf(headToHeadsOf(figures.matchups), setup.asymmetric, figures.seed);
    const results = { ...figures, ...(metagame && { metagame }), findings };
    return { results, page: runPage(setup, results, this.shown) };
  }
}
