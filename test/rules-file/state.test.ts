import { describe, expect, test } from "vitest";
import { tallyOf } from "../support/fights.js";
import { IN_ORDER, loadGame, ONLY_A, play, said, TEAMS } from "./support.js";

describe("what a fighter keeps", () => {
  test("a number may go below 0 and start from a stat, and restore puts all kinds back", async () => {
    const rules = `${ONLY_A}
stats: { nerve: 2 }
state: { nerve: nerve, ready: true, rival: fighter, hand: list }
action:
  - lose: { nerve: 5 }
  - set: { ready: false, rival: target, hand: 4 }
  - say: "= {nerve} {ready} {rival} {hand}"
  - restore: [nerve, ready, rival, hand]
  - say: "= {nerve} {ready} {rival} {count(hand)}"`;
    expect(said(await play(rules))).toEqual(["-3 no b 4", "2 yes none 0"]);
  });

  test("a number may reach the limit either way", async () => {
    const rules = `${ONLY_A}\nstate: { up: 1, down: -1 }\naction: [gain: { up: 999999999 }, lose: { down: 999999999 }]`;
    expect((await play(rules)).a.state[0]).toMatchObject({ up: 1e9, down: -1e9 });
  });

  test("a move that greedy only weighs does not stop the run by going over the limit", async () => {
    const rules = `${ONLY_A}
state: { n: 1000000000 }
basicMoves: { hoard: { do: [gain: { n: 1 }, damage: 1] }, strike: { do: [damage: 2] } }
defaultMove: greedy`;
    expect((await play(rules)).a.damage).toEqual({ strike: [2] });
  });

  test("a kept fighter outlasts the turn, and a step to none is left out", async () => {
    const rules = `${IN_ORDER}
state: { grudge: fighter }
aims: { enemy: { among: enemies, lowest: it.place } }
triggers:
  onBeingHit: [set: { grudge: target }]
  turnEnd: [{ harm: 3, to: grudge }]
action: [{ if: side == a, damage: 1 }]`;
    const scenario = `archetypes: { x: { life: 20 } }\n${TEAMS("x, x", "x, x")}`;
    // Both of side A hit the first of side B, who pays back the one who hit it last.
    const { a, b } = await play(rules, scenario);
    expect([a.life, b.life]).toEqual([
      [20, 17],
      [18, 20],
    ]);
  });

  test("a kept fighter is tested, compared, read and changed", async () => {
    const rules = `${ONLY_A}
state: { mark: fighter, fear: 0 }
action:
  - say: "= {if mark: some|nobody} {mark == none} {if(mark, mark.life, -1)}"
  - set: { mark: "if(life > 5, target, none)" }
  - gain: { mark.fear: 2 }
  - say: "= {if mark: some|nobody} {mark == target} {mark.life} {target.fear}"`;
    expect(said(await play(rules))).toEqual(["nobody yes -1", "some yes 20 2"]);
  });

  test("tactics read a fighter as a flag, and a list as its length", async () => {
    const rules = `${ONLY_A}
state: { mark: fighter, hand: list }
basicMoves: { aim: { do: [set: { mark: target }, gain: { hand: 6 }] }, fire: { do: [damage: hand] } }
defaultMove: first`;
    const scenario =
      "archetypes: { a: { life: 20, tactics: [{ use: fire, when: mark and hand == 2 }] }, b: { life: 20 } }";
    expect((await play(rules, scenario, [], 3)).a.damage).toEqual({ fire: [12] });
  });
});

describe("lists", () => {
  const withHand = (steps) =>
    `${ONLY_A}\nstate: { hand: list }\naction: [gain: { hand: 2 }, gain: { hand: 5 }, gain: { hand: 2 }, gain: { hand: 9 }, ${steps}]`;

  test.each([
    ["gain: { hand: 3d6 }", [1, 6, 3], [2, 5, 2, 9, 6, 3, 1]],
    ["gain: { hand: hand }", [], [2, 5, 2, 9, 2, 5, 2, 9]],
    ["lose: { hand: 2 }", [], [5, 2, 9]],
    ['lose: { hand: "join(9, 7, 5)" }', [], [2, 2]],
    ["lose: { hand: hand }", [], []],
    ["damage: successes(hand > 2d6)", [3, 4], [2, 5, 2, 9]],
    ["let: { copy: hand }, damage: successes(copy > hand), set: { hand: copy }", [], [2, 5, 2, 9]],
    ['set: { hand: "first(hand, 3)" }', [], [2, 5, 2]],
    ['set: { "hand[count(hand)]": "hand[1] + 1" }', [], [2, 5, 2, 3]],
    ['set: { "hand[5]": 1, "hand[count(hand) - 4]": 1 }', [], [2, 5, 2, 9]],
    ["let: { before: hand }, restore: hand, gain: { hand: before }", [], [2, 5, 2, 9]],
    ["set: { target.hand: hand }, lose: { target.hand: 9 }, set: { hand: target.hand }", [], [2, 5, 2]],
  ])("%s", async (steps, dice, hand) => {
    expect((await play(withHand(steps), undefined, dice)).a.state[0].hand).toEqual(hand);
  });

  test.each([
    ["hand + 0", "18"],
    ["hand[2]", "5"],
    ["hand[5]", "0"],
    ["hand[count(hand) - 4]", "0"],
    ["count(hand, it > 2)", "2"],
    ["max(hand, it)", "9"],
    ["min(hand, it)", "2"],
    ["min(30, sum(enemies, it.life))", "20"],
    ["min(5, max(hand, it))", "5"],
    ["max(hand, min(3, it))", "3"],
    ["max(hand, count(enemies, it.life > 0))", "18"],
    ["sum(hand, it * it)", "114"],
    ["average(hand, it)", "4.5"],
    ["any(hand, it == 5)", "yes"],
    ["all(hand, it > 2)", "no"],
    ["successes(hand >= 5)", "2"],
    ["successes(hand > join(9, 5))", "0"],
    ["successes(hand > join(8, 4))", "2"],
    ["successes(join(8, 4) > hand)", "0"],
    ["successes(hand == join(hand, 0))", "4"],
    ["successes(first(hand, 2) == join(5, 2))", "2"],
    ["successes(without(hand, 5) == join(9, 2, 2))", "3"],
    ["successes(each(hand, 10 - it) == join(8, 8, 5, 1))", "4"],
    ["successes(inSets(hand) == hand)", "4"],
    ["successes(upTo(3) == join(3, 2, 1))", "3"],
    ["average(successes(hand > 1d10))", "0.8"],
    ["join(hand, 7, upTo(1))", "9 7 5 2 2 1"],
    ["without(hand, join(2, 9, 9))", "5 2"],
    ["first(hand, 2)", "2 5"],
    ["first(hand, 9)", "2 5 2 9"],
    ["count(first(hand, -1))", "0"],
    ["each(hand, 10 - it)", "8 5 8 1"],
    ["upTo(3)", "1 2 3"],
    ["count(upTo(-2))", "0"],
    ["bestSet(hand)", "2 2"],
    ["bestSet(hand, 9)", "9 9"],
    ["inSets(join(hand, 1, 1, 1))", "1 1 1 2 2 9 5"],
    ["if(join(-1, 1), 1, 0)", "1"],
    ["if(without(hand, hand), 1, 0)", "0"],
  ])("of the list 2 5 2 9, %s is %s", async (expression, value) => {
    expect(said(await play(withHand(`say: "= {${expression}}"`)))).toEqual([value]);
  });

  test("the copies that are sorted for pairing do not pile up", async () => {
    const pairing = "{ repeat: 10000, do: [gain: { n: successes(hand >= hand) }] }";
    const rules = `${ONLY_A}\nstate: { n: 0, hand: list }\naction: [set: { hand: upTo(100) }, ${pairing}]`;
    expect((await play(rules)).a.state[0].n).toBe(1_000_000);
  });

  test("a list holds 100 numbers", async () => {
    const rules = `${ONLY_A}\nstate: { hand: list }\naction: [set: { hand: upTo(100) }, damage: hand]`;
    expect((await play(rules)).a.damage).toEqual({ attack: [5_050] });
  });

  test.each([
    [[3, 6, 3, 1, 3, 6], "3 3 3"],
    [[2, 5, 2, 5, 6, 1], "5 5"],
    [[1, 2, 3, 4, 5, 6], "6"],
  ])("the best set of the dice %j is %s", async (dice, set) => {
    const rules = `${ONLY_A}\naction: [let: { best: bestSet(6d6) }, say: "= {best}"]`;
    expect(said(await play(rules, undefined, dice))).toEqual([set]);
  });

  test("each fight begins with nothing kept from the last", async () => {
    const rules = `${ONLY_A}
state: { hand: list, mark: fighter }
action: [damage: 1 + hand + 10 * (mark == target), gain: { hand: 3 }, set: { mark: target }]`;
    const scenario = await loadGame(rules, "maxRounds: 1\narchetypes: { a: { life: 20 }, b: { life: 20 } }");
    expect(tallyOf(scenario, "a", "b", 5).a.damage[0].counts).toEqual([[1, 5]]);
  });
});

test("a resource whose most is under its least stays at its least", async () => {
  const rules = `stats: { cap: 0 }\nresources: { mana: { least: 1, most: cap, eachTurn: 1 } }\n${ONLY_A}\naction: [say: "= {mana}"]`;
  expect(said(await play(rules))).toEqual(["1"]);
});
