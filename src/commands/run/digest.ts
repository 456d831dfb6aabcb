import { Evidence } from "../../findings/evidence.js";
import { findingsOf } from "../../findings/findings.js";
import { type Reading, withEstimate } from "../../results/figures/figure.js";
import { figureKeeper } from "../../results/figures/figures.js";
import { judgeGoals } from "../../results/goals.js";
import { stillLearningWarnings } from "../../results/learning.js";
import { type MatchupResult, matchupResult } from "../../results/matchup-result.js";
import { cappedWarnings } from "../../results/precision.js";
import { priceResults } from "../../results/prices.js";
import { RESULTS_FORMAT, type Results, type Setup } from "../../results/results.js";
import { standingsOf } from "../../results/standings.js";
import { statWorthsOf } from "../../results/stat-worths.js";
import { TeamGatherer } from "../../results/team-results.js";
import { isRanked } from "../../scenario/matchups.js";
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
    this.kept = figureKeeper(setup.goals, setup.matchups.length, !isRanked(setup.matchups));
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
    const [standings, teams, { scenario }] = [
      standingsOf(matchups, setup.subjects),
      this.teams.results(),
      setup.provenance,
    ];
    const alone = standings.filter(({ name, partial }) => !partial && Object.hasOwn(scenario.archetypes, name));
    // Under a budget, a pick's score is what it gives beyond its price.
    const isFree = (side: string): boolean =>
      !setup.drafts?.some(({ name, slots }) => name === side && slots[0]?.budget);
    const picks =
      teams.picks?.filter(({ a, b, kind }) => a === b && a === teams.picks?.[0].a && kind === "hero" && isFree(a)) ??
      [];
    const rated = picks.length > alone.length ? picks : alone;
    const prices = setup.prices && priceResults(setup.prices, scenario, rated);
    if (setup.prices && !prices && !setup.drafts?.some(({ slots }) => slots[0]?.budget))
      doubts.push(
        `price: no archetype that was ranked has a plain number for ${setup.prices.field}, so there are no fair prices`,
      );
    for (const warning of doubts) onWarning?.(warning);
    const statWorths = statWorthsOf(scenario, rated, prices);
    const figures = {
      formatVersion: RESULTS_FORMAT,
      ...setup.provenance,
      matchups,
      standings,
      ...teams,
      ...(prices && { prices }),
      ...(statWorths.length > 0 && { statWorths }),
      ...(setup.bookkeeping && { bookkeeping: setup.bookkeeping }),
      goals: judgeGoals(setup.goals, matchups),
      warnings: [...new Set([...this.warnings, ...doubts])],
    } as const;
    return { ...figures, findings: findingsOf(setup, figures, this.evidence) };
  }
}
