import type { Side } from "../../engine/api/game.js";
import type { Tally } from "../../engine/tally/tally.js";
import { Evidence } from "../../findings/evidence.js";
import { findingsOf } from "../../findings/findings.js";
import { headToHeadsOf } from "../../results/head-to-head.js";
import type { MatchupResult, SideDetail } from "../../results/matchup-result.js";
import { metagameOf } from "../../results/metagame.js";
import type { Results, Setup } from "../../results/results.js";
import { MatchupData } from "./page/matchup-data.js";
import { runPage } from "./page/run-page.js";

/** What a run makes of its figures: the metagame, the findings and the page. */
export class RunReport {
  private readonly evidence: Evidence;
  private readonly shown: MatchupData;

  constructor(private readonly setup: Setup) {
    this.evidence = new Evidence(setup.provenance.scenario.maxRounds);
    this.shown = new MatchupData(setup.matchups.length, setup.subjects.length);
  }

  add(result: MatchupResult, detail: Record<Side, SideDetail>, tally: Tally, probe: boolean): void {
    this.evidence.add(result, tally, probe);
    this.shown.add(result, detail, tally, probe);
  }

  async finish(figures: Omit<Results, "metagame" | "findings">): Promise<{ results: Results; page: string }> {
    const { setup } = this;
    const metagame = await metagameOf(headToHeadsOf(figures.matchups), setup.asymmetric, figures.seed);
    const results = { ...figures, ...(metagame && { metagame }), findings: findingsOf(setup, figures, this.evidence) };
    return { results, page: runPage(setup, results, this.shown) };
  }
}
