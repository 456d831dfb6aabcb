import { gammaln } from "simple-statistics";
import { describe, expect, it } from "vitest";
import { Power } from "../../src/commands/check/judge/power.js";
import { sampleOf } from "../../src/commands/check/judge/sample.js";
import { shiftsOf, strictestZ } from "../../src/commands/check/judge/shifts.js";
import { matchupResult } from "../../src/results/matchup-result.js";
import { DEFAULT_TOLERANCES, parseTolerances } from "../../src/results/tolerance.js";
import { loadScenario } from "../../src/scenario/load.js";
import { holm, meanError, pValueOf, rateDistance } from "../../src/statistics/significance.js";
import { tallyOf } from "../support/fights.js";
import { ROOT } from "../support/files.js";
import { judge, sample } from "./support.js";

/** Each count that is at all likely, with its chance. */
function binomial(fights, rate) {
  if (rate === 0 || rate === 1) return [[rate * fights, 1]];
  const reach = 5.5 * Math.sqrt(fights * rate * (1 - rate)) + 6;
  const chances = [];
  for (let k = Math.max(0, Math.floor(fights * rate - reach)); k <= Math.min(fights, fights * rate + reach); k++) {
    const ways = gammaln(fights + 1) - gammaln(k + 1) - gammaln(fights - k + 1);
    chances.push([k, Math.exp(ways + k * Math.log(rate) + (fights - k) * Math.log(1 - rate))]);
  }
  return chances;
}

/** The exact chance that two samples' rates are `z` apart and differ by more than `tolerance`. */
function chanceOfAlarm([m, p], [n, q], z, tolerance) {
  const runs = binomial(n, q);
  let chance = 0;
  for (const [x, ofX] of binomial(m, p)) {
    for (const [y, ofY] of runs) {
      const isBeyond = Math.abs(x / m - y / n) > tolerance + 1e-12;
      if (isBeyond && rateDistance({ rate: x / m, fights: m }, { rate: y / n, fights: n }) >= z) chance += ofX * ofY;
    }
  }
  return chance;
}

const PAIR = { a: "a", b: "b" };

describe("the tests", () => {
  it("agree with the textbook z test on large samples, up to 10^12 fights", () => {
    for (const fights of [1e6, 1e12]) {
      const gap = 3 * Math.sqrt(0.5 / fights);
      expect(rateDistance({ rate: 0.5, fights }, { rate: 0.5 + gap, fights })).toBeCloseTo(3, 2);
    }
    expect(pValueOf(2.5758)).toBeCloseTo(0.01, 5);
  });

  it.each([
    [2_000, 2_000, 0.5],
    [2_000, 2_000, 0.002],
    [1_000_000, 10_000, 0.000002],
    [1_000_000, 10_000, 0.00002],
    [1_000_000, 1_000, 0.012],
    [1_000, 100_000, 0.999],
  ])("keep about their level with %d and %d fights at a rate of %d", (m, n, rate) => {
    const z = strictestZ(28);
    expect(chanceOfAlarm([m, rate], [n, rate], z, 0)).toBeLessThan(1.05 * pValueOf(z));
  });

  it("take no alarm when a small sample misses a rare heavy blow", () => {
    const error = meanError({ count: 1e7, mean: 0.1, sd: 10 }, { count: 1e4, mean: 0, sd: 0 }, 4);
    expect(0.1 / error).toBeCloseTo(1, 1);
  });

  it("step down as Holm does, and stop at the first miss", () => {
    const standing = (...values) => holm(values.map((pValue) => ({ pValue }))).map(({ pValue }) => pValue);
    expect(standing(0.009, 0.003, 0.0049)).toEqual([0.003, 0.0049, 0.009]);
    expect(standing(0.003, 0.006, 0.007)).toEqual([0.003]);
    expect(standing(0.004, 0.004, 0.004)).toEqual([]);
  });
});

describe("the count of fights that is asked for", () => {
  const power = new Power(DEFAULT_TOLERANCES, 28);

  it.each([
    [0.49, 0.51],
    [0.1, 0.12],
    [0, 0.02],
    [0.02, 0],
    [1, 0.98],
    [0.995, 0.975],
  ])("catches a shift from %d to %d at least 99 times in 100", (before, after) => {
    const fights = power.grownFights(sample(PAIR, { fights: 1e9, winRate: before }));
    expect(chanceOfAlarm([fights, before], [fights, after], strictestZ(28), 0.01)).toBeGreaterThanOrEqual(0.99);
  });

  it("is the textbook figure at even odds", () => {
    // 2 * 0.25 * ((4.015 + 2.326) / 0.02)^2 is 50,260.
    expect(power.freshFights(sample(PAIR))).toBe(51_000);
  });

  it("counts the baseline's noise too", () => {
    const [thin, thick] = [35_000, 1e8].map((fights) => power.runFights(sample(PAIR, { fights })));
    expect(chanceOfAlarm([35_000, 0.5], [thin, 0.48], strictestZ(28), 0.01)).toBeGreaterThanOrEqual(0.99);
    // By the textbook, the reciprocals of the two counts add up to 1 / 25,130.
    expect(thin * (1 / 25_130 - 1 / 35_000)).toBeCloseTo(1, 1);
    expect(thick).toBe(26_000);
    expect(power.runFights(sample(PAIR, { fights: 25_000 }))).toBe(Number.POSITIVE_INFINITY);
  });

  it("allows for the tolerance, where that is harder to pass than significance", () => {
    const fights = new Power(DEFAULT_TOLERANCES, 1).freshFights(sample(PAIR));
    expect(chanceOfAlarm([fights, 0.5], [fights, 0.52], strictestZ(1), 0.01)).toBeGreaterThanOrEqual(0.99);
    const fromZero = power.runFights(sample(PAIR, { fights: 1e8, winRate: 0 }));
    expect(chanceOfAlarm([1e8, 0], [fromZero, 0.02], strictestZ(28), 0.01)).toBeGreaterThanOrEqual(0.99);
  });

  it("still does when a fresh baseline finds another rate than the thin one did", () => {
    for (const winRate of [0, 0.02, 0.3]) {
      const fights = power.freshFights(sample(PAIR, { fights: 500, winRate }));
      const unlucky = winRate + 4 * Math.sqrt((winRate + 0.005) / 500);
      expect(power.suffices(sample(PAIR, { fights, winRate: unlucky }))).toBe(true);
    }
  });
});

describe("on real fights", () => {
  const ROSTER = `${ROOT}/bench/check-roster.yaml`;
  const play = async (options) => {
    const scenario = await loadScenario(ROSTER, options);
    const samples = scenario.matchups.map(({ a, b }) =>
      sampleOf(matchupResult({ a, b }, tallyOf(scenario, a, b, scenario.fights))),
    );
    return { scenario, samples };
  };

  it("28 unchanged matchups seldom fail even with no tolerance, and often would without the correction", async () => {
    const tolerance = ["winRate=0,drawRate=0,meanRounds=0,meanDamage=0"];
    const pairs = 40;
    let [corrected, uncorrected] = [0, 0];
    for (let seed = 1; seed <= pairs; seed++) {
      const [before, after] = [await play({ seed, fights: 300 }), await play({ seed: 100 + seed, fights: 300 })];
      if (judge(after.scenario, before.samples, after.samples, { tolerance }).status === "failed") corrected++;
      const both = after.samples.map((each, i) => ({ before: before.samples[i], after: each }));
      if (shiftsOf(both, parseTolerances(tolerance)).some(({ pValue }) => pValue <= 0.01)) uncorrected++;
    }
    const most = pairs * 0.01 + 4 * Math.sqrt(pairs * 0.01 * 0.99);
    expect(corrected).toBeLessThan(most);
    expect(uncorrected).toBeGreaterThan(most);
  });

  it("a shift of 2 points fails, and another seed alone passes", async () => {
    const set = ["matchups=[[boxer, giant]]"];
    const edited = [...set, "params.feints=0.068", "params.punches=0.932"];
    const { scenario, samples } = await play({ seed: 1, set });
    for (const seed of [2, 3, 4]) {
      expect(judge(scenario, samples, (await play({ seed, set })).samples).status).toBe("passed");
      expect(judge(scenario, samples, (await play({ seed, set: edited })).samples).status).toBe("failed");
    }
  });
});
