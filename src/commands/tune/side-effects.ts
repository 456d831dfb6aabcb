import { type FindingChange, findingChanges } from "../../findings/changes.js";
import { Evidence } from "../../findings/evidence.js";
import { findingsOf } from "../../findings/findings.js";
import { withEstimate } from "../../results/figures/figure.js";
import { figureKeeper } from "../../results/figures/figures.js";
import type { Finding } from "../../results/finding.js";
import { judgeGoals } from "../../results/goals.js";
import { type MatchupResult, matchupResult } from "../../results/matchup-result.js";
import { RESULTS_FORMAT, setupOf } from "../../results/results.js";
import { standingsOf } from "../../results/standings.js";
import { TeamGatherer } from "../../results/team-results.js";
import { matchupPacker } from "../../scenario/packed-matchup.js";
import type { Scenario } from "../../scenario/resolve.js";
import type { Space } from "../../variants/space.js";
import type { Variants } from "../../variants/variants.js";
import { batchesOf } from "../run/run.js";

/** How the findings of a run with the patch differ from those of one without. The goals are told apart. */
export async function sideEffectsOf(
  space: Space,
  set: readonly string[],
  variants: Variants,
): Promise<FindingChange[]> {
  if (set.length === 0) return [];
  const before = await findingsOfRun(space.base, [], variants);
  const after = await findingsOfRun(space.variant(set) as Scenario, set, variants);
  return findingChanges(before, after).filter(({ kind }) => kind !== "goal-missed");
}

async function findingsOfRun(scenario: Scenario, set: readonly string[], variants: Variants): Promise<Finding[]> {
  const setup = setupOf(scenario);
  const pack = matchupPacker(scenario);
  const batches = batchesOf(scenario).map((batch) => ({ ...batch, packed: pack(batch.matchup) }));
  const evidence = new Evidence(scenario.resolved.maxRounds);
  const matchups: MatchupResult[] = [];
  const [teams, kept] = [new TeamGatherer(setup), figureKeeper(setup.goals, setup.matchups.length)];
  for await (const { batch, tally } of variants.playInFull(set, batches)) {
    const readings = batch.probe ? [] : kept(batch.matchup, teams.addMatchup(batch.matchup, tally));
    const result = { ...matchupResult(batch.matchup, tally), figures: readings.map(withEstimate) };
    evidence.add(result, tally, batch.probe ?? false);
    if (!batch.probe) matchups.push(result);
  }
  const standings = standingsOf(matchups, setup.subjects);
  const goals = judgeGoals(setup.goals, matchups);
  const results = {
    formatVersion: RESULTS_FORMAT,
    ...setup.provenance,
    matchups,
    standings,
    ...teams.results(),
    goals,
    warnings: [],
  } as const;
  return findingsOf(setup, results, evidence);
}
