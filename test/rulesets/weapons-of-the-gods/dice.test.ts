import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { countOf, load, tallyOf, totalOf } from "../../support/fights.js";
import { folderWith, ROOT } from "../../support/files.js";
import { ANN_FIRST, MISS, play, scenarioOf } from "./script.js";

const RULES = readFileSync(join(ROOT, "rules/weapons-of-the-gods.rules.yaml"), "utf8");
const WORTHS = Array.from({ length: 80 }, (_, worth) => worth);

/** The chance of each worth, as a copy of the rules averages it once ann has banked so many dice of a face. */
async function oddsOf(pool, count = 0, face = 0) {
  const chanceOf = (worth) => `{round(10^9 * average(worthOfSet(bestSet(${pool}d10, banked)) == ${worth}))}`;
  const rules = RULES.replace(/^turn:\n/m, (key) => `${key}  - say: "odds ${WORTHS.map(chanceOf).join(" ")}"\n`);
  const ruleset = join(folderWith({ "odds.rules.yaml": rules }), "odds.rules.yaml");
  const ann = { weapon: "sword", river: count, skills: { initiative: 4 } };
  const fight = await play({ ruleset, ann, rules: { distance: 9 } }, [String(face).repeat(4), "0"]);
  return fight
    .said("odds")[0]
    .split(" ")
    .slice(1)
    .map((parts) => Number(parts.replaceAll(",", "")) / 1e9);
}

describe("sets", () => {
  test.each([
    ["3", 13],
    ["0", 10],
    ["999", 39],
    ["90807", 20],
    ["2727", 27],
    ["99111", 31],
    ["444444444444", 124],
  ])("the dice %s are worth %i", async (faces, worth) => {
    const fight = await play(
      {
        ann: { skills: { initiative: faces.length } },
        bob: { weapon: "slow" },
        weapons: { slow: { kind: "artful", speed: -1 } },
      },
      [faces, "0", MISS, MISS],
    );
    expect(fight.totals("ann: initiative")).toEqual([worth]);
  });

  // Solved exactly with icepool.
  const KNOWN = { mean: 27.68827, 7: { beats: 0.469563, ties: 0.060873 }, 6: { beats: 0.569504, ties: 0.059233 } };

  const ROLLS = 1_000_000;
  const firstRounds = async (setup) => tallyOf(await load({ ...scenarioOf(setup), maxRounds: 1 }), "A", "B", ROLLS);

  test("seven dice are worth what the exact answer says, on average", async () => {
    const { a, b } = await firstRounds({
      ann: { life: 100 },
      bob: { life: 100 },
      rules: { hazard: { dice: 7 }, damageStep: 1, distance: 9 },
    });
    const { counts } = [...a.damage, ...b.damage].find(({ move }) => move === "hazard");
    const mean = totalOf(counts) / countOf(counts);
    const variance = totalOf(counts.map(([worth, count]) => [(worth - mean) ** 2, count])) / ROLLS;
    expect(countOf(counts)).toBe(ROLLS);
    expect(Math.abs(mean - KNOWN.mean)).toBeLessThan(4.5 * Math.sqrt(variance / ROLLS));
  });

  test.each([7, 6])("an attack's seven dice fare against %i as the exact answer says", async (pool) => {
    // A strike of 1 turns the ties into hits.
    const hitsWith = async (strike) => {
      const ann = { life: 1000, weapon: "keen", skills: { melee: 7 }, defense: ["dodge"] };
      const { a } = await firstRounds({
        ann,
        bob: { skills: { melee: pool } },
        weapons: { keen: { kind: "artful", strike } },
      });
      return a.events.find(({ event, move }) => event === "hits" && move === "move").count / ROLLS;
    };
    const { beats, ties } = KNOWN[pool];
    const [strictly, orTies] = [await hitsWith(0), await hitsWith(1)];
    for (const [seen, chance] of [
      [strictly, beats],
      [orTies, beats + ties],
    ])
      expect(Math.abs(seen - chance)).toBeLessThan(4.5 * Math.sqrt((chance * (1 - chance)) / ROLLS));
  });

  test.each([7, 6])("the default tactics' odds of seven dice against %i are the exact answer", async (pool) => {
    const [ours, theirs] = [await oddsOf(7), await oddsOf(pool)];
    const expected = (value) => ours.reduce((sum, chance, worth) => sum + chance * value(worth), 0);
    const under = (worth) => theirs.slice(0, worth).reduce((sum, chance) => sum + chance, 0);
    expect(expected((worth) => worth)).toBeCloseTo(KNOWN.mean, 5);
    expect(expected(under)).toBeCloseTo(KNOWN[pool].beats, 6);
    expect(expected((worth) => theirs[worth])).toBeCloseTo(KNOWN[pool].ties, 6);
  });

  test.each([
    [0, 0],
    [1, 9],
    [2, 4],
    [3, 0],
  ])("the odds of four dice with %i River dice showing %i are those of all 10,000 rolls", async (count, face) => {
    const ways = WORTHS.map(() => 0);
    for (let roll = 0; roll < 10_000; roll++) {
      const faces = [...String(roll).padStart(4, "0"), ...String(face).repeat(count)];
      ways[Math.max(...faces.map((one) => 10 * faces.filter((other) => other === one).length + Number(one)))]++;
    }
    expect((await oddsOf(4, count, face)).map((chance) => Math.round(chance * 10_000))).toEqual(ways);
  });
});

describe("initiative", () => {
  test("adds the weapon's speed, and is rolled again every round", async () => {
    const fight = await play({ ann: { weapon: "sword" } }, ["4 5", MISS, MISS], ["4 7", MISS, MISS]);
    expect(fight.totals("initiative")).toEqual([16, 15, 16, 17]);
    expect(fight.said(" uses ").map((line) => line.slice(0, 3))).toEqual(["ann", "bob", "bob", "ann"]);
  });

  test("bare hands have speed 15", async () => {
    const fight = await play({ ann: { weapon: null } }, ["0 9", MISS, MISS]);
    expect(fight.totals("initiative")).toEqual([25, 19]);
  });

  test.each([
    ["#1", "ann"],
    ["#2", "bob"],
  ])("a tie is drawn at random: on %s, %s is first", async (die, first) => {
    const fight = await play({}, ["5 5", die, MISS, MISS]);
    expect(fight.said(" uses ")[0]).toMatch(new RegExp(`^${first}`));
  });
});

describe("the River", () => {
  const banker = (river, initiative = 4) => ({ ann: { river, skills: { initiative } }, bob: { skills: { melee: 4 } } });
  const BOB_BLOCKS_AND_MISSES = ["9999", "0123 9"];

  test.each([
    ["banks the best set, and the rest is read", 3, "7752", 2, 15],
    ["banks no more than its size", 2, "7775", 2, 17],
    ["leaves one die of the pool", 4, "7777", 3, 17],
  ])("%s", async (_, river, roll, banked, total) => {
    const fight = await play(banker(river), [roll, "0", "3", ...BOB_BLOCKS_AND_MISSES]);
    expect(fight.totals("ann: initiative")).toEqual([total]);
    expect(fight.totals("attack:")[0]).toBe(10 * banked + 7);
    expect(fight.ann.banked).toEqual([]);
  });

  test("banks nothing without a set of two, or without a River", async () => {
    const loose = await play(banker(2), ["9752 0", "3", ...BOB_BLOCKS_AND_MISSES]);
    const none = await play(banker(0), ["7752 0", "3", ...BOB_BLOCKS_AND_MISSES]);
    expect([loose.totals("ann: initiative"), none.totals("ann: initiative")]).toEqual([[19], [27]]);
    expect([loose.totals("attack:")[0], none.totals("attack:")[0]]).toEqual([13, 13]);
  });

  test("joins the dice of the same face", async () => {
    const fight = await play(banker(2), ["7752 0", "7", ...BOB_BLOCKS_AND_MISSES]);
    expect(fight.totals("attack:")[0]).toBe(37);
  });

  test("is kept when it would not raise the attack, adds nothing to a block, and takes no more while full", async () => {
    const setup = { ann: { river: 1, skills: { initiative: 2 } } };
    const fight = await play(setup, ["33 0", "5 9", "0 3"], ["88 0", "5 9", "0 3"]);
    expect(fight.totals("ann: initiative")).toEqual([13, 28]);
    expect(fight.totals("ann blocks")).toEqual([13, 13]);
    // The state holds a die as its face, from 1.
    expect(fight.ann.banked).toEqual([3 + 1]);
  });
});

test("a skill's pool is the number of dice rolled", async () => {
  const fight = await play({ ann: { skills: { melee: 3 } } }, [ANN_FIRST, "012 9", "0 455"]);
  expect([fight.totals("attack:")[0], fight.totals("ann blocks")[0]]).toEqual([12, 25]);
});
