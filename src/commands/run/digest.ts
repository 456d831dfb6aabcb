import { Evidence } from "../../findings/evidence.js";
import { findingsOf } from "../../findings/findings.js";
import { type Reading, withEstimate } from "../../results/figures/figure.js";
import { figureKeeper } from "../../results/figures/figures.js";
import { judgeGoals } from "../../results/goals.js";
import { stillLearningWarnings } from "../../results/learning.js";
import { type MatchupResult, matchupResult } from "../../results/matchup-result.js";
import { cappedWarnings } from "../../results/precision.js";
import { RESULTS_FORMAT, type Results, type Setup } from "../../results/results.js";
import { standingsOf } from "../../results/standings.js";
import { TeamGatherer } from "../../results/team-results.js";
import type { PlayedBatch } from "./publish.js";

/** Turns a run's tallies into its results, all but the metagame. It keeps only their main figures, and writes nothing. */
export class Digest {
  private readonly matchups: MatchupResult[] = [];
  private readonly warnings: Set<string>;
  private readonly evidence: Evidence;
  private readonly teams: TeamGatherer;
  private readonly kept: ReturnType<typeof figureKeeper>;

  constructor(private readonly setup: Setup) {
    this.warnings = new Set(setup.warnings);
    this.evidence = new Evidence(setup.provenance.scenario.maxRounds);
    this.teams = new TeamGatherer(setup);
    this.kept = figureKeeper(setup.goals, setup.matchups.length);
  }

  /** Gives the matchup's result with all of its named figures; or nothing, for one of a draft's strongest teams. */
  add({
    matchup,
    tally,
    probe,
    team,
    warnings = [],
  }: PlayedBatch): { result: MatchupResult; readings: Reading[] } | undefined {
    for (const warning of warnings) this.warnings.add(warning);
    if (team) return void this.teams.addTeam(matchup, team, tally);
    const readings = probe ? [] : this.teams.addMatchup(matchup, tally);
    const figures = this.kept(matchup, readings).map(withEstimate);
    const result = Object.assign(matchupResult(matchup, tally), figures.length > 0 && { figures });
    this.evidence.add(result, tally, probe ?? false);
    if (!probe) this.matchups.push(result);
    return { result, readings };
  }

  results(onWarning?: (message: string) => void): Results {
    const { setup, matchups } = this;
    const doubts = [
      ...cappedWarnings(matchups, setup.provenance.scenario.precision),
      ...stillLearningWarnings(matchups),
    ];
    for (const warning of doubts) onWarning?.(warning);
    const figures = {
      formatVersion: RESULTS_FORMAT,
      ...setup.provenance,
      matchups,
      standings: standingsOf(matchups, setup.subjects),
      ...this.teams.results(),
      goals: judgeGoals(setup.goals, matchups),
      warnings: [...new Set([...this.warnings, ...doubts])],
    } as const;
    return { ...figures, findings: findingsOf(setup, figures, this.evidence) };
  }
}
