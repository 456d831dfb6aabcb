import { basename } from "node:path";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { mergeTallies } from "../../src/engine/tally/tally.js";
import { BUILT_IN } from "../../src/rulesets/index.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { countOf, tallyOf, totalOf } from "../support/fights.js";
import { RULESETS, randomScenarios } from "./random-scenario.js";

/** Raise it for a longer hunt. */
const SCENARIOS = Number(process.env.RANDOM_SCENARIOS ?? 20);
const STANDARD_ERRORS = 4.5;

test("every built-in ruleset has random scenarios", () => {
  expect(RULESETS).toEqual(expect.arrayContaining([...BUILT_IN.keys()]));
});

function meanAndVariance(counts) {
  const mean = totalOf(counts) / countOf(counts);
  return [mean, totalOf(counts.map(([value, count]) => [(value - mean) ** 2, count])) / countOf(counts)];
}

/** Each list of counts is a sample of the same size, and both must be of one distribution. */
function expectSameMean(left, right, what) {
  const [[leftMean, leftVariance], [rightMean, rightVariance]] = [left, right].map(meanAndVariance);
  const error = Math.sqrt((leftVariance + rightVariance) / countOf(left));
  expect(Math.abs(leftMean - rightMean), what).toBeLessThanOrEqual(STANDARD_ERRORS * error);
}

function byDefault(matchup) {
  const untaught = (team) => ({
    ...team,
    members: team.members.map((member) => ({ ...member, tactics: [], defense: [] })),
  });
  return { ...matchup, a: untaught(matchup.a), b: untaught(matchup.b) };
}

describe.each(RULESETS.map((name) => [basename(name), name]))("in random legal scenarios of %s", async (_, name) => {
  const { scenarios, load } = await randomScenarios(name);
  /** The timeout turns a fight that never ends into a failure that shows its scenario. */
  const always = (seed, holds) =>
    fc.assert(
      fc.property(scenarios, (data) => {
        runInNewContext("check()", { check: () => holds(load(data)) }, { timeout: 60_000 });
      }),
      { seed, numRuns: SCENARIOS, endOnFailure: true },
    );

  test("fights end, and counts add up", () => {
    const fights = 200;
    let contested = 0;
    always(1, (scenario) => {
      const tally = tallyOf(scenario, "left", "right", fights);
      const { a, b, draws, rounds } = tally;
      const lifeOf = (team) =>
        scenario.sides.get(team).reduce((sum, name) => sum + scenario.archetypes.get(name).life, 0);
      expect([tally.fights, a.wins + b.wins + draws, countOf(rounds)]).toEqual([fights, fights, fights]);
      expect(rounds[0][0]).toBeGreaterThanOrEqual(1);
      expect(rounds.at(-1)[0]).toBeLessThanOrEqual(scenario.resolved.maxRounds);
      expect(tally.firstActorWins).toBeLessThanOrEqual(a.wins + b.wins);
      for (const [side, own, theirs] of [
        [a, lifeOf("left"), lifeOf("right")],
        [b, lifeOf("right"), lifeOf("left")],
      ]) {
        expect([countOf(side.fightDamage), countOf(side.lifeLeft)]).toEqual([fights, side.wins]);
        expect(totalOf(side.damage.flatMap(({ counts }) => counts))).toBe(totalOf(side.fightDamage));
        expect(side.lifeLeft.filter(([life]) => life < 1 || life > own)).toEqual([]);
        expect(countOf(side.fightDamage.filter(([damage]) => damage >= theirs))).toBeGreaterThanOrEqual(side.wins);
      }
      if (a.wins > 0 && b.wins > 0) contested++;
    });
    // Walkovers would hold every property here with little of the rules played.
    expect(contested).toBeGreaterThanOrEqual(SCENARIOS / 5);
  });

  test("nothing carries from one fight into the next: a batch is the sum of its fights, each replayed alone", () => {
    const fights = 12;
    always(2, (scenario) => {
      const alone = Array.from({ length: fights }, (_, i) => {
        const arena = openArena(prepareMatchup(scenario, { a: "left", b: "right" }), { narrate() {} });
        return arena.play(i + 1, 1).tally();
      });
      expect(tallyOf(scenario, "left", "right", fights)).toEqual(alone.reduce(mergeTallies));
    });
  });

  test("a default chooses the same whatever was weighed in earlier fights", () => {
    const fights = 100;
    always(4, (scenario) => {
      const matchup = byDefault(prepareMatchup(scenario, { a: "left", b: "right" }));
      const backward = openArena(matchup);
      for (let fight = fights; fight > 0; fight--) backward.play(fight, 1);
      expect(backward.tally()).toEqual(openArena(matchup).play(1, fights).tally());
    });
  });

  test("swapping the sides swaps the result, within error", () => {
    const fights = 1500;
    const winsOf = ({ wins }) => [
      [0, fights - wins],
      [1, wins],
    ];
    always(3, (scenario) => {
      const [there, back] = [tallyOf(scenario, "left", "right", fights), tallyOf(scenario, "right", "left", fights)];
      expectSameMean(there.rounds, back.rounds, "rounds");
      for (const [team, before, after] of [
        ["left", there.a, back.b],
        ["right", there.b, back.a],
      ]) {
        expectSameMean(winsOf(before), winsOf(after), `${team}'s wins`);
        expectSameMean(before.fightDamage, after.fightDamage, `${team}'s damage`);
      }
    });
  });
});

test.each([...BUILT_IN.keys()])(
  "in random legal duels of %s, knowing the matchup's numbers changes no fight",
  async (name) => {
    const { scenarios, load } = await randomScenarios(name);
    fc.assert(
      fc.property(scenarios, (data) => {
        const scenario = load(data);
        const [a, b] = ["left", "right"].map((team) => scenario.sides.get(team)[0]);
        const written = prepareMatchup(scenario, { a, b });
        for (const matchup of [written, byDefault(written)]) {
          const told = openArena(matchup, { narrate() {} })
            .play(1, 300)
            .tally();
          // Some of its numbers are read off a fight that it has played.
          expect(openArena(matchup).play(1, 1).know("fights").play(2, 299).tally()).toEqual(told);
        }
      }),
      { seed: 5, numRuns: SCENARIOS },
    );
  },
);
