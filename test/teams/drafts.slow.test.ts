import { expect, test } from "vitest";
import { Plan } from "../../src/commands/check/judge/plan.js";
import { sampleOf } from "../../src/commands/check/judge/sample.js";
import { verdictOn } from "../../src/commands/check/judge/verdict.js";
import { estimateAt } from "../../src/results/figures/figure.js";
import { makeupOf, readingsOf } from "../../src/results/figures/figures.js";
import { provenanceOf } from "../../src/results/results.js";
import { parseTolerances } from "../../src/results/tolerance.js";
import { load, tallyOf } from "../support/fights.js";
import { GAMES, resultsOf, tug } from "./support.js";

const withSeed = (scenario, seed) => ({ ...scenario, resolved: { ...scenario.resolved, seed } });
const ofDrafts = ({ findings }) => findings.filter(({ kind }) => /pick|synergy/.test(kind));

test("an even roster yields no finding and no false alarm in 100 seeds", async () => {
  const scenario = await load(
    tug(Array(8).fill(0), 3, { goals: [{ archetype: "heroes", score: [0.45, 0.55] }] }),
    {},
    GAMES,
  );
  const runs = [];
  for (let seed = 0; seed <= 100; seed++) runs.push(await resultsOf(withSeed(scenario, seed), 10_000));
  // With no tolerance at all, only the tests of significance stand between luck and an alarm.
  const tolerances = parseTolerances(["winRate=0", "meanDamage=0"]);
  const verdicts = runs.slice(1).map((run, i) => {
    const baseline = { ...provenanceOf(scenario), matchups: runs[i].matchups.map(sampleOf) };
    return verdictOn(
      new Plan(scenario, { tolerances, baseline, baselinePath: "b.json" }),
      run.matchups.map(sampleOf),
      1,
    );
  });
  expect(runs.flatMap(ofDrafts)).toEqual([]);
  expect(runs.flatMap(({ goals }) => goals.filter(({ status }) => status === "missed"))).toEqual([]);
  expect(verdicts.flatMap(({ shifts }) => shifts.filter(({ of }) => of !== undefined))).toEqual([]);
});

test.each([
  ["straight", [0.1, 0.07, 0.05, 0.02, 0, 0, -0.02, -0.05, -0.07, -0.1]],
  ["odds", [0.9, 0.5, 0.2, 0.1, 0, 0, -0.1, -0.2, -0.4, -0.6]],
  ["bell", [0.6, 0.4, 0.2, 0.1, 0, 0, -0.1, -0.2, -0.3, -0.4]],
  ["odds", Array.from({ length: 50 }, (_, i) => (i - 25) / 70)],
])("where strengths only add up (%s), a million fights show no pair", async (curve, pulls) => {
  const results = await resultsOf(await load(tug(pulls, 3, { rules: { curve } }), {}, GAMES), 1_000_000);
  const { pairs } = results;
  expect(ofDrafts(results).map(({ kind }) => kind)).toEqual(["strong-pick", "weak-pick"]);
  expect(pairs.filter(({ effect }) => effect.low > 0 || effect.high < 0).length).toBeLessThan(0.1 * pairs.length);
});

test("the intervals of fates and counts hold the truth 95 times in 100", async () => {
  const text = `ruleset: ./coins.mjs
archetypes: {ann: {life: 4, blow: 3}, bob: {life: 2, aim: 5}, imp: {life: 4, aim: 2, target: random}}
teams: {party: [ann, bob], band: {imp: 3}}`;
  const scenario = await load(text, {}, GAMES);
  const readings = (seed, fights) =>
    readingsOf(tallyOf(withSeed(scenario, seed), "party", "band", fights), makeupOf({}, {}));
  const truth = readings(0, 1_000_000);
  const held = truth.map(() => 0);
  for (let seed = 1; seed <= 200; seed++) {
    for (const [i, reading] of readings(seed, 3000).entries()) {
      const { low, high } = estimateAt(reading);
      if (truth[i].value >= low && truth[i].value <= high) held[i]++;
    }
  }
  // 190 are expected, with a standard error of 3.
  expect(Math.min(...held)).toBeGreaterThanOrEqual(179);
  expect(held.filter((count) => count < 200).length).toBeGreaterThan(held.length / 2);
});
