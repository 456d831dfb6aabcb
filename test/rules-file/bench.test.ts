import { describe, expect, test } from "vitest";
import { tallyOf } from "../support/fights.js";
import { loadGame, mistakesOf, ONLY_A, play, said } from "./support.js";

const BENCH = `bench: { fighting: 1 }
turns: { initiative: side == a, tieBreak: maxLife }
defaultMove: first
basicMoves: { hit: { do: [damage: 5] }, swap: { aim: bench, do: [switch] } }
triggers: { onEntering: [say: "= {self} with {life}"] }`;
const teams = (lead) =>
  `archetypes: { lead: { life: 7${lead} }, spare: { life: 9 }, b: { life: 100 } }\nteams: { a: [lead, spare] }`;

describe("a bench", () => {
  test("one who waits is not hit, and takes the place of one who falls", async () => {
    const result = await play(BENCH, teams(""), [], 9);
    expect([said(result), result.a.damage.hit.length, result.b.damage.hit.length]).toEqual([["spare with 9"], 4, 4]);
  });

  test("one who is switched out keeps its life, and comes back", async () => {
    const result = await play(BENCH, teams(", tactics: [{ use: swap, when: life < 5 }, hit]"), [], 9);
    expect(said(result)).toEqual(["spare with 9", "lead with 2"]);
  });

  test("those on it survive the fight, and have not fallen", async () => {
    const { a } = tallyOf(await loadGame(BENCH, teams("").replace("100", "5")), "a", "b", 1);
    expect([a.wins, a.lifeLeft, a.fates.map(({ survivals }) => survivals.total)]).toEqual([1, [[16, 1]], [1, 1]]);
  });

  test("they begin the fight as the others do", async () => {
    const rules = `${BENCH.replace('{life}"] }', '{mana}"], fightStart: [set: { mana: 3 }] }')}\nresources: { mana: 0 }`;
    expect(said(await play(rules, teams(""), [], 9))).toEqual(["spare with 3"]);
  });

  test("win puts them out too", async () => {
    const rules = BENCH.replace("[damage: 5]", "[{ if: side == b, then: win }]");
    expect(tallyOf(await loadGame(rules, teams("")), "a", "b", 1).rounds).toEqual([[1, 1]]);
  });

  test("a game without one cannot switch", async () => {
    expect(await mistakesOf("action: [switch]")).toEqual([expect.stringContaining("this game has no bench")]);
  });
});

test.each([
  ["refresh", "3 2 1"],
  ["replace", "3 1 1"],
  ["extend", "5 2 1"],
  ["stronger", "2 1 4"],
])("giving a status again with ifHeld: %s leaves turns, stacks and amount of %s", async (ifHeld, left) => {
  const rules = `${ONLY_A}
statuses: { burn: { stacks: 5, amount: 0 } }
action:
  - { give: burn, turns: 2, amount: 4 }
  - { give: burn, turns: 3, amount: 1, ifHeld: ${ifHeld} }
  - say: "= {target.burn.turns} {target.burn} {target.burn.amount}"`;
  expect(said(await play(rules))).toEqual([left]);
  expect(
    said(await play(rules.replace(`, ifHeld: ${ifHeld}`, "").replace("stacks: 5", `stacks: 5, ifHeld: ${ifHeld}`))),
  ).toEqual([left]);
});

test("a hit's triggers know the life that was really lost, and a fall whose doing it was", async () => {
  const triggers = 'triggers: { onHit: [say: "= {damage} {lifeLost}"], onGoingOut: [say: "= {killer}"] }';
  expect(said(await play(`${ONLY_A}\n${triggers}\naction: [damage: 50]`))).toEqual(["a", "50 20"]);
  const poison = "statuses: { poison: { turnStart: [harm: 50] } }\naction: [damage: 0, give: poison]";
  expect(said(await play(`${ONLY_A}\n${triggers}\n${poison}`))).toEqual(["0 0", "a"]);
  expect(said(await play(`${ONLY_A}\n${triggers}\naction: [damage: 0, { harm: 50, by: none }]`))).toEqual([
    "0 0",
    "none",
  ]);
});
