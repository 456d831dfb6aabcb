import { join } from "node:path";
import { expect, test } from "vitest";
import { encounterResults } from "../../src/results/figures/encounters.js";
import { loadScenario } from "../../src/scenario/load.js";
import { loadGame } from "../rules-file/support.js";
import { ROOT } from "../support/files.js";
import { coachHere, learnedTally } from "../support/lessons.js";
import { scoreOf } from "./support.js";

const FIGHTS = 4000;
const LUCK = 4 * Math.sqrt(0.25 / FIGHTS);

const played = async (rules, scenario, coach = undefined) =>
  learnedTally(await loadGame(rules, `effort: 0.2\nmatchups: [[a, b]]\n${scenario}`), FIGHTS, coach);
const BLOWS = "moves: { power: 0d6 }\naction: [damage: move.power]";

test("it sees where the fighters stand", async () => {
  const rules = `moves: { power: 0, blast: false }
resources: { x: 0 }
triggers: { fightStart: [set: { x: "if(side == a, 1, 10)" }] }
action:
  - if: move.blast
    then: [{ damage: move.power, to: everyone, where: "abs(it.x - target.x) <= 1" }]
    else: [damage: move.power]`;
  const scenario = `moves: { spark: { power: 2 }, fireball: { power: 20, blast: true }, club: { power: 5 } }
archetypes: { a: { life: 30, moves: [spark, fireball] }, b: { life: 60, moves: [club] } }`;
  expect(scoreOf(await played(rules, scenario))).toBe(1);
});

test("it does not burn its friends for a point of damage", async () => {
  const scenario = await loadScenario(join(ROOT, "test/rules-file/games/friendly-fire.yaml"));
  const tally = await learnedTally(scenario, 200);
  expect([scoreOf(tally), tally.a.fates.map(({ friendlyFire }) => friendlyFire.total)]).toEqual([1, [0, 0]]);
});

test("a useless ward costs nothing, and a plain player plays it", async () => {
  const rules = `moves: { power: 0d6, status: status }
statuses: { ward: { absorbs: 3 } }
action: [{ if: move.status, give: move.status, else: [damage: move.power] }]`;
  const scenario = (moves) => `moves: { sword: { power: 2d6 }, ward: { aim: self, status: ward } }
archetypes: { a: { life: 40, moves: ${moves} }, b: { life: 40, moves: [sword] } }`;
  const [warded, bare] = [await played(rules, scenario("[ward, sword]")), await played(rules, scenario("[sword]"))];
  expect([scoreOf(warded), warded.players, warded.learning]).toEqual([
    scoreOf(bare),
    { a: "greedy", b: "script" },
    undefined,
  ]);
});

test("it tells large numbers apart", async () => {
  const scenario = `moves: { jab: { power: 4000000 }, nuke: { power: 20000000 } }
archetypes: { a: { life: 100000000, moves: [jab, nuke] }, b: { life: 100000000, moves: [nuke, jab] } }`;
  expect((await played(BLOWS.replace("0d6", "0"), scenario)).rounds).toEqual([[5, FIGHTS]]);
});

test("where there is no choice, nothing is learned", async () => {
  const jobs = [];
  const scenario =
    "moves: { jab: { power: d6 } }\narchetypes: { a: { life: 9, moves: [jab] }, b: { life: 9, moves: [jab] } }";
  const { players } = await played(
    BLOWS,
    scenario,
    coachHere((job) => jobs.push(job)),
  );
  expect([jobs.length, players]).toEqual([1, undefined]);
});

test("it keeps up a status that pays, and heals before it falls", async () => {
  const rules = `moves: { power: 0, heal: 0, uses: 99, status: status }
statuses: { mighty: { turns: 6 } }
action:
  - { if: move.power, damage: "move.power * if(mighty, 3, 1)" }
  - { if: move.heal, heal: move.heal }
  - give: move.status`;
  const scenario = `moves: { hit: { power: 4 }, mend: { aim: self, heal: 20, uses: 1 }, rage: { aim: self, status: mighty } }
archetypes: { a: { life: 22, moves: [hit, mend, rage] }, b: { life: 70, moves: [hit] } }`;
  const tally = await played(rules, scenario);
  expect([scoreOf(tally), tally.players.a]).toEqual([1, "learned"]);
});

test.each([
  ["", "cannon"],
  [", target: weakest", "decoy"],
])("with no tactics%s, the %s falls first", async (target, first) => {
  const scenario = `moves: { jab: { power: d6 + 2 }, tap: { power: 1 }, boom: { power: 2d6 } }
archetypes: { a: { life: 36, moves: [jab]${target} }, decoy: { life: 12, moves: [tap] }, cannon: { life: 14, moves: [boom] } }
teams: { b: [decoy, cannon] }`;
  const { fates } = (await played(BLOWS, scenario)).b;
  expect(fates.find(({ archetype }) => archetype === first).firstFalls.total / FIGHTS).toBeGreaterThan(0.9);
});

test("it does not see what an enemy keeps from tactics", async () => {
  const rules = `resources: { hand: 0 }
variables: { fighter: {} }
triggers: { fightStart: [set: { hand: d2 }] }
turn: [{ if: side == a, then: act }]
basicMoves:
  left: { do: [{ if: target.hand == 1, damage: 1, else: [{ harm: 1, to: self }] }] }
  right: { do: [{ if: target.hand == 2, damage: 1, else: [{ harm: 1, to: self }] }] }`;
  const scenario = "maxRounds: 1\narchetypes: { a: { life: 1 }, b: { life: 1 } }";
  expect(Math.abs(scoreOf(await played(rules, scenario)) - 0.5)).toBeLessThan(LUCK);
  expect(scoreOf(await played(rules.replace("fighter: {}", "fighter: { held: hand }"), scenario))).toBe(1);
});

test.each([
  [
    "a scenario's formula reads",
    "{}",
    "left: { power: 2 - target.hand }, right: { power: target.hand - 1 }",
    "move.power",
  ],
  [
    "a variable only tests",
    "{ holds: hand > 0 }",
    "left: { power: 1 }, right: { power: 2 }",
    "if(move.power == target.hand, 1, 0)",
  ],
])("nor what %s", async (_, variables, moves, damage) => {
  const rules = `moves: { power: 0d6 }
resources: { hand: 0 }
variables: { fighter: ${variables} }
triggers: { fightStart: [set: { hand: d2 }] }
turn: [{ if: side == a, then: act, else: win }]
action: [damage: "${damage}"]`;
  const scenario = `moves: { ${moves} }\narchetypes: { a: { life: 1, moves: [left, right] }, b: { life: 1, moves: [left] } }`;
  expect(Math.abs(scoreOf(await played(rules, scenario)) - 0.5)).toBeLessThan(LUCK);
});

test("the luck of learning is in the intervals of a gauntlet's encounters", () => {
  const learners = [100, 400, 600, 900].map((aWins) => ({
    fights: 1000,
    aWins,
    draws: 0,
    rounds: 1000,
    aDamage: 0,
    bDamage: 0,
  }));
  const side = { fightDamage: [] };
  const encounters = [{ name: "boss", reached: 4000, passed: 2000, left: [] }];
  const tally = { fights: 4000, rounds: [], a: side, b: side, encounters, learning: { learners, lateGain: 0 } };
  expect(encounterResults({ a: "a", b: "b" }, tally, "a")[0].passRate.low).toBeLessThan(0.3);
});
