import { describe, expect, test } from "vitest";
import { run } from "../src/commands/run/run.js";
import { stagesOf } from "../src/results/precision.js";
import { halfWidth, wilson } from "../src/statistics/intervals.js";
import { filesOfRun, ROSTER } from "./distributed/support.js";
import { folderWith, scenarioFile } from "./support/files.js";

/** Side A wins `odds` fights in 1,000 in the first round; side B wins the others in round `slowWin`. */
const LOTTERY = `import { defineRuleset, z } from "fairfight/ruleset";
export default defineRuleset({
  apiVersion: 1,
  asymmetric: true,
  archetype: z.object({ life: z.number().default(1), odds: z.number().default(0), slowWin: z.number().default(1) }),
  turn(fighter, fight) {
    const { odds, slowWin } = fighter.sheet;
    const wins = fighter.side === "a" ? fight.round === 1 && fight.dice.die(1000) <= odds : fight.round === slowWin;
    if (wins) fight.deal(fighter.moves[0], fight.target(fighter), 1);
  },
});
`;

/** A matchup for each of `odds`. Their names differ, and so do their dice. */
function lottery(odds, options, { slowWin = 1, ...settings } = {}) {
  const players = odds.map((chance, i) => [`player-${i}`, { odds: chance }]);
  const scenario = {
    ruleset: "./lottery.mjs",
    maxRounds: 200,
    archetypes: { house: { slowWin }, ...Object.fromEntries(players) },
    matchups: players.map(([name]) => [name, "house"]),
    ...settings,
  };
  return run(scenarioFile(scenario, { "lottery.mjs": LOTTERY }), { out: folderWith(), workers: 2, ...options });
}

/** The chance of each number of wins, leaving out those too small to matter. */
function binomial(fights, rate) {
  const chances = [];
  for (let wins = 0, log = fights * Math.log1p(-rate); wins <= fights; wins++) {
    if (log > -20) chances.push([wins, Math.exp(log)]);
    log += Math.log((fights - wins) / (wins + 1)) + Math.log(rate / (1 - rate));
  }
  return chances;
}

/** The chance that the interval at which a matchup stops holds its true rate, summed over every way that it can go. */
function exactCoverage(rate, precision) {
  const { fights: first, more } = stagesOf({ fights: Number.POSITIVE_INFINITY, resolved: { precision } });
  const stages = new Map();
  const reached = new Map([[first, new Map(binomial(first, rate))]]);
  let covered = 0;
  while (reached.size > 0) {
    const fights = Math.min(...reached.keys());
    for (const [wins, chance] of reached.get(fights)) {
      const extra = more({ fights, draws: 0, a: { wins } });
      const { low, high } = wilson(wins / fights, fights);
      if (extra === 0 && low <= rate && rate <= high) covered += chance;
      if (extra === 0 || chance < 1e-8) continue;
      if (!stages.has(extra)) stages.set(extra, binomial(extra, rate));
      const next = reached.get(fights + extra) ?? new Map();
      reached.set(fights + extra, next);
      for (const [won, share] of stages.get(extra)) next.set(wins + won, (next.get(wins + won) ?? 0) + chance * share);
    }
    reached.delete(fights);
  }
  return covered;
}

describe("intervals that stop at a precision", () => {
  test.each([0.01, 0.002])("of %f cover every rate about 95 times in 100, by exact calculation", (precision) => {
    const rates = Array.from({ length: 40 }, (_, i) => (precision === 0.01 ? 0.5 : 0.02) * 0.88 ** i);
    const coverages = rates.map((rate) => exactCoverage(rate, precision));
    expect(Math.min(...coverages)).toBeGreaterThan(0.92);
    // Where only a few wins are seen, Wilson's interval swings about 95% and mostly errs on the safe side.
    const mean = coverages.reduce((sum, each) => sum + each) / rates.length;
    expect(mean).toBeGreaterThan(0.945);
    expect(mean).toBeLessThan(0.965);
  });

  test("cover a known rate as often, without bias, where one side wins in 1 round and the other in 100", async () => {
    const [count, rate] = [400, 0.7];
    const play = (slowWin) => lottery(Array(count).fill(1000 * rate), { precision: "2%" }, { slowWin });
    const [{ matchups }, quick] = [await play(100), await play(1)];
    // The dice are the same, so the length of the fights may change nothing else.
    const outcomes = (results) => results.map(({ fights, aWins }) => [fights, aWins]);
    expect(outcomes(matchups)).toEqual(outcomes(quick.matchups));
    expect(matchups[0].rounds).toMatchObject({ min: 1, max: 100 });
    expect(new Set(matchups.map(({ fights }) => fights)).size).toBeGreaterThan(1);
    for (const { aWinRate } of matchups) expect(halfWidth(aWinRate)).toBeLessThanOrEqual(0.02);

    const covered = matchups.filter(({ aWinRate: { low, high } }) => low <= rate && rate <= high).length / count;
    expect(Math.abs(covered - 0.95)).toBeLessThan(3 * Math.sqrt((0.95 * 0.05) / count));
    const total = (key) => matchups.reduce((sum, matchup) => sum + matchup[key], 0);
    const error = Math.sqrt((rate * (1 - rate)) / total("fights"));
    expect(Math.abs(total("aWins") / total("fights") - rate)).toBeLessThan(3 * error);
  });
});

describe("a run with a precision", () => {
  test("stops lopsided matchups early, and has no cap if none is stated", async () => {
    const { matchups, warnings } = await lottery([1000, 950, 500], {}, { precision: "0.2%" });
    const [certain, lopsided, even] = matchups.map(({ fights }) => fights);
    const needed = (rate) => rate * (1 - rate) * (1.96 / 0.002) ** 2;
    expect(certain).toBe(1000);
    expect(lopsided / needed(0.95)).toBeCloseTo(1, 0);
    expect(even).toBe(Math.ceil(needed(0.5) / 1000) * 1000);
    expect(warnings).toEqual([]);
  });

  test.each([
    ["--fights", { fights: 2500 }, {}],
    ["the scenario", {}, { fights: 2500 }],
  ])("stops at a cap that %s states, and warns of the matchups that reach it", async (_, options, settings) => {
    const heard = [];
    const onWarning = (warning) => heard.push(warning);
    const { matchups, warnings } = await lottery([1000, 500], { precision: "1%", onWarning, ...options }, settings);
    expect(matchups.map(({ fights }) => fights)).toEqual([1000, 2500]);
    expect(heard).toEqual([
      expect.stringMatching(/^player-1 vs house reached the cap of 2,500 fights before .* of 1%/),
    ]);
    expect(warnings).toEqual(heard);
  });

  test("keeps to a cap of less than one stage", async () => {
    const { matchups } = await lottery([500], { precision: "1%", fights: 7 });
    expect(matchups[0].fights).toBe(7);
  });

  test("gives the same bytes for any number of workers", async () => {
    const options = { precision: "1%", only: ["boxer"] };
    expect(await filesOfRun(ROSTER, { ...options, workers: 3 })).toEqual(await filesOfRun(ROSTER, options));
  });
});
