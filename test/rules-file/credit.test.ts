import { expect, test } from "vitest";
import { run } from "../../src/commands/run/run.js";
import { tallyOf } from "../support/fights.js";
import { folderWith } from "../support/files.js";
import { gameFile, IN_ORDER, loadGame, ONLY_A, play, TEAMS } from "./support.js";

const PAIR = (first, second, rounds) =>
  `maxRounds: ${rounds}\narchetypes: { p: { life: 50, dose: ${first} }, q: { life: 50, dose: ${second} }, post: { life: 100 } }\n${TEAMS("p, q", "post")}`;

/** One figure of each archetype on a side, in one fight. */
async function figures(rules, scenario, figure, side = "a") {
  const tally = tallyOf(await loadGame(`stats: { dose: 0 }\n${IN_ORDER}\n${ONLY_A}\n${rules}`, scenario), "a", "b", 1);
  return tally[side].fates.map((fate) => fate[figure].total);
}

const DOSING = "action: [{ if: round == 1, give: s, stacks: dose }]";

test.each([
  ["an amount too small to share", "{ stacks: 9, turnStart: [harm: 1] }", [3, 1], [6, 2]],
  ["stacks over the most", "{ stacks: 4, turnStart: [harm: stacks] }", [3, 3], [8, 24]],
  [
    "stacks that are taken off",
    "{ stacks: 9, turnStart: [harm: stacks, { remove: s, stacks: 1 }] }",
    [2, 2],
    [2 + 1, 2 + 2 + 2 + 1],
  ],
  ["its source as the one to credit", "{ stacks: 9, turnStart: [{ harm: stacks, by: source }] }", [3, 1], [24, 8]],
  ["a burst at the end", "{ stacks: 9, turns: 1, onEnd: [harm: 5 * stacks] }", [3, 1], [15, 5]],
])("a status's damage is shared by its givers: %s", async (_what, status, doses, dealt) => {
  expect(await figures(`statuses: { s: ${status} }\n${DOSING}`, PAIR(...doses, 8), "damageDealt")).toEqual(dealt);
});

test("so are its overkill and its healing", async () => {
  const burst = `statuses: { s: { stacks: 9, turnStart: [harm: 50 * stacks] } }\n${DOSING}`;
  expect(await figures(burst, PAIR(3, 1, 1), "lifeTaken")).toEqual([75, 25]);
  const mend = `statuses: { s: { stacks: 9, roundStart: [harm: 20, heal: stacks] } }\naction: [{ if: round == 1, give: s, stacks: dose, to: team, where: it.place == 1 }]`;
  expect(await figures(mend, PAIR(3, 1, 2), "healing")).toEqual([3, 1]);
});

test("what a status gives is its giver's doing too", async () => {
  const rules = `statuses: { s: { turns: 1, onEnd: [give: burn] }, burn: { turnStart: [harm: 4] } }\n${DOSING}`;
  expect(await figures(rules, PAIR(1, 0, 2), "damageDealt")).toEqual([4, 0]);
});

test.each([
  [
    "a stacking one",
    "s: { stacks: 9, turnStart: [{ give: t, stacks: stacks }] }, t: { stacks: 99, turnEnd: [harm: stacks] }",
    [3, 1],
  ],
  ["one that does not stack", "s: { stacks: 9, turnStart: [give: t] }, t: { turnEnd: [harm: 8] }", [6, 2]],
  ["itself", "s: { stacks: 9, turnStart: [{ give: s, stacks: stacks }], turnEnd: [harm: stacks] }", [6, 2]],
])("a shared status that gives %s passes its shares on", async (_what, statuses, dealt) => {
  expect(await figures(`statuses: { ${statuses} }\n${DOSING}`, PAIR(3, 1, 1), "damageDealt")).toEqual(dealt);
});

test("recoil is friendly fire, and no part of what the enemy deals", async () => {
  const rules = "action: [damage: 1, { harm: dose, to: self }]";
  expect(await figures(rules, PAIR(3, 0, 2), "friendlyFire")).toEqual([6, 0]);
  expect((await play("action: [{ harm: 3, to: self }]")).b.damage).toEqual({});
});

test("life that is given to an enemy is not the giver's healing", async () => {
  const rules = "action: [damage: 9, heal: dose]";
  expect(await figures(rules, PAIR(3, 0, 1), "healing")).toEqual([0, 0]);
  expect(await figures(rules, PAIR(3, 0, 1), "healing", "b")).toEqual([3]);
});

test("a revival as the round begins is the reviver's", async () => {
  const rules =
    "triggers: { roundStart: [{ revive: 7, to: fallen }] }\naction: [{ if: round == 1, harm: dose, to: self }]";
  expect(await figures(rules, PAIR(50, 0, 2), "healing")).toEqual([0, 7]);
});

test("a status with the name of a move is reported apart from it", async () => {
  const rules = `statuses: { attack: { turnStart: [harm: 1] } }\n${ONLY_A}\naction: [damage: 5, give: attack]`;
  expect((await play(rules)).a.damage).toEqual({ attack: [5], "attack (status)": [1] });
});

test("a finding says when a side harms itself, and a goal can bound that", async () => {
  const scenario =
    "archetypes: { a: { life: 20, recoil: 3 }, b: { life: 20 } }\ngoals: [{ archetype: a, friendlyFire: [0, 1] }]";
  const file = gameFile("stats: { recoil: 0 }\naction: [damage: 1, { harm: recoil, to: self }]", scenario);
  const { findings, goals } = await run(file, { fights: 1_000, workers: 1, out: folderWith() });
  expect(JSON.stringify(findings)).toMatch(/a does 7\d% of the damage that it takes to itself/);
  expect(goals[0]).toMatchObject({ measure: "friendlyFire", status: "missed" });
});
