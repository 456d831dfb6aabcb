import { join } from "node:path";
import { expect, test } from "vitest";
import { playScripted } from "../../src/index.js";
import { loadScenario } from "../../src/scenario/load.js";
import { load, tallyOf } from "../support/fights.js";
import { ROOT } from "../support/files.js";

const ruleset = join(ROOT, "scenarios/custom/risk.ts");
const SIDES = ["one", "three", "five", "ten"];
/** Osborne, "Markov Chains for the RISK Board Game Revisited" (2003), table 3. A row for each attacker. */
const ATTACKER_WINS = [
  [0.417, 0.027, 0.002, 0.0],
  [0.916, 0.47, 0.206, 0.021],
  [0.99, 0.769, 0.506, 0.118],
  [1.0, 0.981, 0.916, 0.568],
];
const ROUNDING = 0.0005;

test("the example's 16 battles come out as in Osborne's table", async () => {
  const scenario = await loadScenario(join(ROOT, "scenarios/custom/risk.yaml"));
  const fights = 200_000;
  expect(scenario.matchups).toHaveLength(16);
  for (const { a, b } of scenario.matchups) {
    const known = ATTACKER_WINS[SIDES.indexOf(a)][SIDES.indexOf(b)];
    const tally = tallyOf(scenario, a, b, fights);
    const error = Math.sqrt((known * (1 - known)) / fights);
    expect(Math.abs(tally.a.wins / fights - known), `${a} vs ${b}`).toBeLessThan(4.5 * error + ROUNDING);
    expect(tally.draws).toBe(0);
  }
});

test("side A is special, so default matchups are played both ways round", async () => {
  const { matchups } = await load({ ruleset, archetypes: { few: { armies: 2 }, many: { armies: 9 } } });
  expect(matchups).toEqual([
    { a: "few", b: "many" },
    { a: "many", b: "few" },
  ]);
});

test.each([
  ["the attacker rolls at most three dice and the defender two", 9, 9, [6, 6, 6], [1, 1], 9, 7],
  ["dice are sorted, and paired from the top", 3, 2, [2, 6, 4], [3, 5], 3, 0],
  ["the attacker's lowest die is not paired", 3, 2, [1, 5, 5], [4, 4], 3, 0],
  ["ties go to the defender", 3, 3, [6, 4, 4], [4, 6], 1, 3],
  ["each pair costs its own loser an army", 3, 3, [6, 2, 1], [5, 3], 2, 2],
  ["two attackers roll two dice", 2, 5, [3, 4], [3, 2], 2, 3],
  ["a lone attacker rolls one die, against the better of two", 1, 5, [4], [1, 5], 0, 5],
  ["a lone defender rolls one die, against the best of three", 5, 1, [1, 1, 4], [3], 5, 0],
  ["a lone defender costs the attacker one army at most", 5, 1, [1, 1, 1], [6], 4, 1],
])("%s", async (_rule, attackers, defenders, attack, defense, attackersLeft, defendersLeft) => {
  const scenario = { ruleset, archetypes: { red: { armies: attackers }, blue: { armies: defenders } } };
  const { a, b } = await playScripted({ scenario, a: "red", b: "blue", dice: [attack, defense], rounds: 1 });
  expect([a.life, b.life]).toEqual([[attackersLeft], [defendersLeft]]);
});

test("the battle goes on, with fewer dice as armies fall, until one side has none", async () => {
  const scenario = { ruleset, archetypes: { red: { armies: 3 }, blue: { armies: 2 } } };
  const dice = [
    [6, 1, 1, 5, 5],
    [2, 2, 2],
    [3, 3],
  ];
  expect(await playScripted({ scenario, a: "red", b: "blue", dice })).toMatchObject({
    winner: "b",
    rounds: 3,
    a: { damage: { dice: [0, 0, 1] } },
    b: { damage: { dice: [1, 1, 1] } },
  });
});
