import { describe, expect, test } from "vitest";
import { SeededDice } from "../../../src/engine/dice/dice.js";
import { pageKey } from "../../../src/engine/dice/generator.js";
import { ScriptedDice } from "../../../src/engine/dice/scripted-dice.js";
import { oddsOf } from "../../../src/rulesets/weapons-of-the-gods/odds.js";
import { rollPool, worthWith } from "../../../src/rulesets/weapons-of-the-gods/sets.js";
import { ANN_FIRST, MISS, play } from "./script.js";

function worthOf(faces) {
  return rollPool(new ScriptedDice([...faces].map((face) => Number(face) + 1)), faces.length);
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
  ])("the dice %s are worth %i", (faces, worth) => expect(worthOf(faces)).toBe(worth));

  // Solved exactly with icepool.
  const KNOWN = { mean: 27.68827, 7: { beats: 0.469563, ties: 0.060873 }, 6: { beats: 0.569504, ties: 0.059233 } };

  test.each([7, 6])("the resolver's seven dice fare against %i as the exact answer says", (pool) => {
    const rolls = 1_000_000;
    const dice = new SeededDice();
    dice.seed(pageKey(1, "a", "b", 0), pool);
    const seen = { beats: 0, ties: 0, sum: 0, squares: 0 };
    for (let i = 0; i < rolls; i++) {
      const [ours, theirs] = [rollPool(dice, 7), rollPool(dice, pool)];
      seen.beats += Number(ours > theirs);
      seen.ties += Number(ours === theirs);
      seen.sum += ours;
      seen.squares += ours ** 2;
    }
    const mean = seen.sum / rolls;
    expect(Math.abs(mean - KNOWN.mean)).toBeLessThan(4.5 * Math.sqrt((seen.squares / rolls - mean ** 2) / rolls));
    for (const [outcome, chance] of Object.entries(KNOWN[pool])) {
      expect(Math.abs(seen[outcome] / rolls - chance)).toBeLessThan(4.5 * Math.sqrt((chance * (1 - chance)) / rolls));
    }
  });

  test.each([7, 6])("the default tactics' odds of seven dice against %i are the exact answer", (pool) => {
    const expected = (value) => oddsOf(7).reduce((sum, chance, worth) => sum + chance * value(worth), 0);
    const under = (worth) => oddsOf(pool).reduce((sum, chance, theirs) => sum + (theirs < worth ? chance : 0), 0);
    expect(expected((worth) => worth)).toBeCloseTo(KNOWN.mean, 5);
    expect(expected(under)).toBeCloseTo(KNOWN[pool].beats, 6);
    expect(expected((worth) => oddsOf(pool)[worth] ?? 0)).toBeCloseTo(KNOWN[pool].ties, 6);
  });

  test.each([
    [0, 0],
    [1, 9],
    [2, 4],
    [3, 0],
  ])("the odds of four dice with %i River dice showing %i are those of all 10,000 rolls", (count, face) => {
    const odds = oddsOf(4, count, face);
    const ways = new Array(odds.length).fill(0);
    for (let roll = 0; roll < 10_000; roll++) {
      worthOf(String(roll).padStart(4, "0"));
      ways[worthWith(count, face)]++;
    }
    expect([...odds].map((chance) => Math.round(chance * 10_000))).toEqual(ways);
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
    expect(fight.ann.riverDice).toBe(0);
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
    expect(fight.ann).toMatchObject({ riverDice: 1, riverFace: 3 });
  });
});

test("a skill's pool is the number of dice rolled", async () => {
  const fight = await play({ ann: { skills: { melee: 3 } } }, [ANN_FIRST, "012 9", "0 455"]);
  expect([fight.totals("attack:")[0], fight.totals("ann blocks")[0]]).toEqual([12, 25]);
});
