import { describe, expect, test } from "vitest";
import { tallyOf } from "../support/fights.js";
import { IN_ORDER, loadGame, movesIn, ONLY_A, play, said, TEAMS } from "./support.js";

describe("the average of a roll", () => {
  const millionthsOf = async (roll) => {
    const { a } = await play(`${ONLY_A}\naction: [count: { mean: "round(1000000 * average(${roll}))" }]`);
    return a.events.mean;
  };

  test.each([
    ["2d6", 7],
    ["max(0, d6 - 2)", 10 / 6],
    ["2d20kh1", 13.825],
    ["4d6kh3", 15_869 / 1_296],
    ["d20 + 4 >= 15", 1 / 2],
    ["if(chance(25%), d8, 1)", 4.5 / 4 + 3 / 4],
    ["successes(3d10 >= 8)", 0.9],
    ["(d2)d6", 5.25],
    // Of 216 throws, 6 are a triple, 90 have a pair and 120 have none.
    ["count(bestSet(3d6))", (6 * 3 + 90 * 2 + 120) / 216],
    // With a 6 in hand, one throw makes a triple, 15 make a pair and 20 make none.
    ["count(bestSet(2d6, 6))", (3 + 15 * 2 + 20) / 36],
    // Seven dice have no pair in 10! / 3! of their ten million throws.
    ["count(bestSet(7d10)) == 1", 0.06048],
    // A first roll under the mean of a second is rolled again.
    ["max(d6, average(d6))", (3 * 3.5 + 4 + 5 + 6) / 6],
  ])("%s is exact, and rolls no die", async (roll, mean) => {
    expect(await millionthsOf(roll)).toBe(Math.round(1e6 * mean));
  });

  test("one with too many ways to fall is near", async () => {
    // The standard deviation of one roll is 1.64, and at least 2,048 are taken.
    const exact = 20 - Array.from({ length: 19 }, (_, i) => ((i + 1) / 20) ** 10).reduce((x, y) => x + y);
    expect(Math.abs((await millionthsOf("10d20kh1")) / 1e6 - exact)).toBeLessThan((4 * 1.64) / Math.sqrt(2_048));
  });

  test("it follows the values that it reads, and takes a named roll as it fell", async () => {
    const rules = `${ONLY_A}
state: { hand: list }
action:
  - let: { rolled: d4 }
  - gain: { hand: rolled }
  - say: "= {average(d4 + rolled)} {average(d4 <= round)} {average(count(bestSet(1d4, hand)))}"`;
    expect(said(await play(rules, undefined, [1, 1, 3], 3))).toEqual([
      "3.5 0.25 1.25",
      "3.5 0.5 2.25",
      "5.5 0.75 2.25",
    ]);
  });

  test("taking one leaves the fight's own dice as they were", async () => {
    const [plain, averaging] = await Promise.all(
      ["", " + floor(average(2d6kh1 * life) / 1000)"].map((extra) => loadGame(`action: [damage: d6${extra}]`)),
    );
    expect(tallyOf(averaging, "a", "b", 50)).toEqual(tallyOf(plain, "a", "b", 50));
  });
});

describe("the greedy default", () => {
  const MOVES = "moves: { jab: { needs: 6, damage: 4 }, swing: { needs: 16, damage: 10 } }";
  const game = (defaultMove) => `${ONLY_A}
stats: { armor: 0 }
moves: { needs: 0, damage: dice }
statuses: { dazed: {} }
defaultMove: ${defaultMove}
action:
  - { if: target.dazed or d20 >= move.needs, then: [damage: move.damage - target.armor, give: dazed] }`;
  const against = (b) => `${MOVES}\narchetypes: { a: { life: 20, moves: [jab, swing] }, b: { moves: [jab], ${b} } }`;

  test.each([
    // The jab takes 15/20 of 4, which is 3, and the swing 5/20 of 10, which is 2.5.
    ["life: 50", "greedy", "jab"],
    // Armor leaves 15/20 of 2 against 5/20 of 8.
    ["life: 50, armor: 2", "greedy", "swing"],
    // A blow counts in full, however little life is left.
    ["life: 1, armor: 2", "greedy", "swing"],
    // Both take 2.25, so the first is played.
    ["life: 50, armor: 1", "greedy", "jab"],
    ["life: 50", "greedy + 0.51 * (move.needs == 16)", "swing"],
    ["life: 50", "greedy + 0.49 * (move.needs == 16)", "jab"],
  ])("against %s, %s plays the %s", async (b, defaultMove, move) => {
    expect(movesIn(await play(game(defaultMove), against(b), [1]))).toEqual([move]);
  });

  test("it sees the statuses in force, and its trials leave no trace", async () => {
    const fight = await play(game("greedy"), against("life: 50"), [1, 20], 3);
    expect([movesIn(fight), fight.b.life, fight.a.damage]).toEqual([
      ["jab", "jab", "swing"],
      [36],
      { jab: [4], swing: [10] },
    ]);
  });

  test("an area counts for all whom it reaches", async () => {
    const rules = `${ONLY_A}\n${IN_ORDER}\nmoves: { power: 0 }\ndefaultMove: greedy\naction: [damage: move.power]`;
    const scenario = `moves: { stab: { power: 5 }, sweep: { power: 2, aim: enemies } }
archetypes: { x: { life: 3, moves: [stab, sweep] }, y: { life: 20, moves: [stab] } }`;
    const moveAgainst = async (foes) => movesIn(await play(rules, `${scenario}\n${TEAMS("x", foes)}`));
    expect([await moveAgainst("y, y"), await moveAgainst("y, y, y")]).toEqual([["stab"], ["sweep"]]);
  });

  test("a formula can go through the fighter's moves", async () => {
    const rules = game("first").replace(
      "action:",
      'action:\n  - say: "= {count(moves)} {max(moves, average(it.damage))}"',
    );
    expect(said(await play(rules, against("life: 50"), [1]))).toEqual(["2 10"]);
  });
});
