import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../src/commands/run/run.js";
import { loadScenario } from "../../src/scenario/load.js";
import { filesOfRun } from "../distributed/support.js";
import { scoreOf } from "../learning/support.js";
import { mistakesIn, tallyOf } from "../support/fights.js";
import { folderWith, ROOT, readCsv, scenarioFile } from "../support/files.js";
import { learnedTally } from "../support/lessons.js";

const CASES = join(ROOT, "test/cases/cards.json");
const RULES = readFileSync(join(ROOT, "scenarios/custom/cards.rules.yaml"), "utf8");
const FIGHTS = 40_000;

/** Six cards that are alike, and any more. */
function scenarioWith(cards, life, more = {}) {
  const alike = Object.fromEntries(["a", "b", "c", "d", "e", "f"].map((name) => [name, { damage: 6 }]));
  const moves = { ...cards, ...alike };
  const deck = { ...Object.fromEntries(Object.keys(moves).map((name) => [name, 1])), dud: 6 };
  return {
    ruleset: "./game.rules.yaml",
    moves: { ...moves, dud: { cost: 9 }, claw: { damage: 6 }, miss: {} },
    archetypes: {
      hero: { life: 30, deck, tactics: Object.keys(moves), cardWorth: true },
      foe: { life, pattern: { claw: 2, miss: 1 } },
    },
    matchups: [["hero", "foe"]],
    fights: FIGHTS,
    ...more,
  };
}
const fileOf = (scenario) => scenarioFile(scenario, { "game.rules.yaml": RULES });
async function findingsOf(scenario) {
  const { findings } = await run(fileOf(scenario), { workers: 1, out: folderWith() });
  return findings.filter(({ kind }) => kind.includes("card"));
}

test("a card's worth is the difference between two plain runs", async () => {
  const out = folderWith();
  const set = ["archetypes.novice.cardWorth=true", "matchups=[[novice, zealot]]"];
  await run(CASES, { set, fights: FIGHTS, workers: 1, out });
  const scoreWith = async (...edit) =>
    scoreOf(tallyOf(await loadScenario(CASES, { set: edit, seed: 9 }), "novice", "zealot", FIGHTS));
  const [rows, whole] = [readCsv(out, "cards.csv"), await scoreWith()];
  for (const [card, copies] of Object.entries({ strike: 4, guard: 3 })) {
    const { worth, worth_ci_high: high } = rows.find((row) => row.card === card);
    const error = Math.hypot((high - worth) / 1.96, Math.sqrt(0.5 / FIGHTS));
    expect(Math.abs(whole - (await scoreWith(`archetypes.novice.deck.${card}=${copies}`)) - worth)).toBeLessThan(
      4 * error,
    );
  }
});

test("an even set of cards yields no finding", async () => {
  expect(await findingsOf(scenarioWith({}, 105))).toEqual([]);
});

test("a planted card is named, and no pair for its sake", async () => {
  const found = await findingsOf(scenarioWith({ nuke: { damage: 20 } }, 150));
  expect(found.map(({ kind, count, summary }) => [kind, count, summary.split(" ")[0]])).toEqual([
    ["strong-card", 1, "nuke"],
  ]);
});

test("a planted pair is named", async () => {
  const cards = { ritual: { aim: "self", strength: 2, exhaust: true }, storm: { damage: 1, hits: 8 } };
  const pair = (await findingsOf(scenarioWith(cards, 175))).find(({ kind }) => kind === "card-pair");
  expect(pair.summary).toMatch(/^In hero's deck, ritual \+ storm are strong together/);
});

test("goals judge the figures of cards, which are the same on any number of workers", async () => {
  const goals = [
    { archetype: "hero", card: "dud", played: [0, 0.01], worth: ["-100%", "0%"] },
    { card: "b + a", together: ["-20%", "20%"] },
  ];
  const file = fileOf(scenarioWith({}, 105, { goals, fights: 9001 }));
  const files = await filesOfRun(file);
  expect(JSON.parse(files["results.json"]).goals.map(({ what, status }) => [what, status])).toEqual([
    ["dud", "met"],
    ["dud", "met"],
    ["a + b", "met"],
  ]);
  expect(await filesOfRun(file, { workers: 2 })).toEqual(files);
});

test.each([
  [{ card: "dudd", played: [0, 1] }, true, /did you mean "dud"/],
  [{ card: "dud", worth: ["0%", "1%"] }, false, /give hero cardWorth: true/],
  [{ card: "dud", score: ["0%", "1%"] }, true, /a card has only drawn/],
])("the goal %j is refused", async (goal, cardWorth, message) => {
  const scenario = scenarioWith({}, 105, { goals: [goal] });
  scenario.archetypes.hero.cardWorth = cardWorth;
  expect(await mistakesIn(scenario, {}, { "game.rules.yaml": RULES })).toEqual([expect.stringMatching(message)]);
});

test("with no tactics, the novice beats a zealot of 190 life three times in four", async () => {
  const set = ["archetypes.novice.tactics=[]", "archetypes.zealot.life=190", "matchups=[[novice, zealot]]"];
  expect(scoreOf(await learnedTally(await loadScenario(CASES, { set }), 10_000))).toBeGreaterThan(0.75);
});
