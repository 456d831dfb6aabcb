import { Evidence } from "../analysis/evidence.js";
import type { MatchupResult, SideDetail } from "../analysis/matchup-result.js";
import { metagameOf } from "../analysis/metagame.js";
import { pairingsOf } from "../analysis/pairings.js";
import type { Results, Setup } from "../analysis/results.js";
import type { Side } from "../engine/game.js";
import type { Tally } from "../engine/tally.js";
import { findingsOf } from "./findings/findings.js";
import { MatchupData } from "./run-page/matchup-data.js";
import { runPage } from "./run-page/run-page.js";

/** What a run makes of its figures: the metagame, the findings and the page. */
export class Interpretation {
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
    const metagame = await metagameOf(pairingsOf(figures.matchups), setup.asymmetric, figures.seed);
    const results = { ...figures, ...(metagame && { metagame }), findings: findingsOf(setup, figures, this.evidence) };
    return { results, page: runPage(setup, results, this.shown) };
  }
}
