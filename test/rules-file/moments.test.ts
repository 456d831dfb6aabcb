import { describe, expect, test } from "vitest";
import { loadGame, ONLY_A, play, said } from "./support.js";

describe("fightEnd", () => {
  const rules = `${ONLY_A}
triggers: { fightEnd: [say: "= {self} {won} {life}", { if: won, count: { spoils: life } }] }
action: [damage: 10, { harm: 2, to: self }]`;

  test("it runs for those who are in, and only a winner has won", async () => {
    const [won, drawn] = [await play(rules, undefined, [], 2), await play(rules, undefined, [], 1)];
    expect([said(won), won.a.events]).toEqual([["a yes 16"], { spoils: 16 }]);
    expect([said(drawn), drawn.a.events]).toEqual([["a no 18", "b no 10"], {}]);
  });

  test("in a gauntlet it runs after each encounter, before the rest", async () => {
    const scenario =
      "archetypes: { a: { life: 20 }, rat: { life: 5 } }\ngauntlets: { b: [rat, rat] }\nmatchups: [[a, b]]";
    expect(said(await play(`${rules}\nrest: [heal: 1]`, scenario))).toEqual(["a yes 18", "a yes 17"]);
  });

  test("a status has it too", async () => {
    const held = "statuses: { loot: { stacks: 9, fightEnd: [count: { gold: stacks }] } }";
    const { a } = await play(`${ONLY_A}\n${held}\naction: [{ give: loot, to: self }]`, undefined, [], 3);
    expect(a.events).toEqual({ gold: 3 });
  });
});

describe("wait", () => {
  const bidding = (trigger, pause) => `state: { bid: 0 }
triggers: { ${trigger}: [set: { bid: d6 }, ${pause} say: "= {bid} {max(enemies, it.bid)}"] }
action: [damage: 0]`;

  test.each(["fightStart", "roundStart"])("in %s, all get that far before any goes on", async (trigger) => {
    expect(said(await play(bidding(trigger, ""), undefined, [2, 5]))).toEqual(["2 0", "5 2"]);
    for (const wait of ["wait,", "{ wait: },"])
      expect(said(await play(bidding(trigger, wait), undefined, [2, 5]))).toEqual(["2 5", "5 2"]);
  });

  test("a status's steps run once, before the first wait, and stop skips only to the next", async () => {
    const rules = `statuses: { lit: { roundStart: [say: "= lit {self}"] } }
triggers: { fightStart: [give: lit], roundStart: [stop, say: "= never", wait, say: "= then {self}"] }
action: [damage: 0]`;
    expect(said(await play(rules))).toEqual(["lit a", "lit b", "then a", "then b"]);
  });
});

describe("the order of turns", () => {
  const rules = `rules: { reroll: false }
state: { edge: 0 }
turns:
  before: [let: { roll: d6 }, set: { edge: roll }, count: rolls]
  initiative: 0 - roll
  eachRound: rules.reroll
action: [say: "= {self} {edge}"]`;

  test("the steps before it name values for the initiative, which is rolled once", async () => {
    const fight = await play(rules, undefined, [5, 2], 2);
    expect([said(fight), fight.a.events]).toEqual([["b 2", "a 5", "b 2", "a 5"], { rolls: 1 }]);
  });

  test("a setting has it rolled each round", async () => {
    const scenario = "rules: { reroll: true }\narchetypes: { a: { life: 20 }, b: { life: 20 } }";
    expect(said(await play(rules, scenario, [5, 2, 1, 6], 2))).toEqual(["b 2", "a 5", "a 1", "b 6"]);
  });
});

describe("the reaction none", () => {
  const game = (reactions) => `${ONLY_A}\nreactions: { ${reactions} }\naction: [react, say: "= {reaction}"]`;

  test.each([
    ["parry: {}", "parry"],
    ["none: {}, parry: {}", "none"],
    ["parry: { worth: 2 }, none: { worth: life / 8 }", "none"],
    ["parry: { worth: 3 }, none: { worth: life / 8 }", "parry"],
    ["parry: { worth: -1 }", "none"],
    ["none: false, parry: { worth: -1 }", "parry"],
    ["none: false, parry: { when: life < 5 }", "none"],
  ])("of { %s }, the defender takes %s", async (reactions, taken) => {
    expect(said(await play(game(reactions)))).toEqual([taken]);
  });

  test("a game without it refuses it in a defense list", async () => {
    const scenario = "archetypes: { a: { life: 20 }, b: { life: 20, defense: [use: none] } }";
    await expect(loadGame(game("none: false, parry: {}"), scenario)).rejects.toThrow(/defense\[0\].*"none"/);
  });
});
