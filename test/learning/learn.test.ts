import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { learn } from "../../src/commands/learn/learn.js";
import { learnText } from "../../src/commands/learn/view.js";
import { compilePreference } from "../../src/engine/expression/compile-condition.js";
import { takeNotes } from "../../src/engine/learning/notes.js";
import { sharedPulse } from "../../src/runner/threads/pulse.js";
import { loadScenario } from "../../src/scenario/load.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { tallyOf } from "../support/fights.js";
import { folderWith, ROOT, readCsv } from "../support/files.js";
import { blankSeats } from "../support/lessons.js";
import { gameFile, scoreOf } from "./support.js";

const NAME = "<b>swinger";
const FIGHTS = 3000;
const archetypes = {
  [NAME]: { life: 14, tactics: ["swing"] },
  monster: { life: 14, ai: "scripted", tactics: ["strike"] },
};
const SCENARIO = { archetypes, matchups: [[NAME, "monster"]], effort: 0.04, fights: FIGHTS };
const out = folderWith();
let learning: ReturnType<typeof learn> | undefined;
const learned = () => (learning ??= learn(gameFile("duel", SCENARIO), { out, workers: 1 }));

test("learn.csv has each side's score at every level, and an archetype that is pinned to its script gains nothing", async () => {
  await learned();
  const [swinger, monster] = readCsv(out, "learn.csv");
  expect(Object.keys(swinger).slice(0, 5)).toEqual(["name", "random", "scripted", "expert", "learns_alone"]);
  expect(swinger.random).toBeLessThan(swinger.scripted);
  expect(swinger.learns_alone_ci_low).toBeGreaterThan(swinger.scripted + 0.15);
  expect(monster.learns_alone).toBe(monster.scripted);
});

test("a list scores what learn says and keeps most of the gain", async () => {
  const [advice] = (await learned()).advice;
  const pasted = { ...archetypes, [NAME]: { ...archetypes[NAME], ...advice.lists } };
  const scenario = await loadScenario(gameFile("duel", { ...SCENARIO, archetypes: pasted }));
  const { scripted, learnsAlone, score } = advice;
  expect(scoreOf(tallyOf(scenario, NAME, "monster", FIGHTS))).toBeCloseTo(score.value, 9);
  expect((score.value - scripted.value) / (learnsAlone.value - scripted.value)).toBeGreaterThan(2 / 3);
});

test("the findings say whom it is not balanced for, and which script is weak", async () => {
  const results = await learned();
  expect(results.findings[0].text).toMatch(/^It is not balanced for experts: <b>swinger \(\d+\.\d%, over 60%\)/);
  expect(learnText(results, out)).toMatch(/<b>swinger gains \d+\.\d points by learning alone/);
  const page = readFileSync(join(out, "learn.html"), "utf8");
  expect(page).toContain("lower bound on the best play");
  expect(page).not.toContain(NAME);
});

test("a fight that the goals want uneven is not called unbalanced for that", async () => {
  const goals = [{ matchup: [NAME, "monster"], winRate: ["55%", "100%"] }];
  const results = await learn(gameFile("duel", { ...SCENARIO, goals }), { out: folderWith(), workers: 1 });
  expect(results.standings[0].expert.low).toBeGreaterThan(0.6);
  expect(results.findings.map(({ kind }) => kind)).not.toContain("unbalanced");
  expect(learnText(results, out)).not.toContain("meets only itself");
});

test("every aim that an expert's notes suggest can be written in tactics", async () => {
  const scenario = await loadScenario(join(ROOT, "bench/heroes.yaml"), { ai: "expert", set: ["maxRounds=2"] });
  const matchup = prepareMatchup(scenario, scenario.matchups[0]);
  const { aims } = takeNotes(matchup, blankSeats(), "a", sharedPulse());
  expect(aims.map(({ variable }) => variable)).toContain("armor");
  for (const { variable, end } of aims) compilePreference(`it.${variable}`, matchup.ruleset, "tactics", end);
});

test("in a team fight, the advice says whom to aim at", async () => {
  const file = gameFile("party", {
    archetypes: {
      hero: { life: 26 },
      brute: { life: 20, ai: "scripted" },
      healer: { life: 24, heals: 9, ai: "scripted" },
    },
    teams: { heroes: ["hero", "hero"], foes: ["healer", "brute"] },
    matchups: [["heroes", "foes"]],
    effort: 0.02,
    fights: 1000,
  });
  const { advice } = await learn(file, { out: folderWith(), workers: 1 });
  expect(advice).toMatchObject([{ archetype: "hero", sides: ["heroes"], lists: { target: "first" } }]);
});

test("in a draft, each hero is judged at every level", async () => {
  const scripted = (life) => ({ life, ai: "scripted" });
  const file = gameFile("party", {
    archetypes: { giant: scripted(30), knight: scripted(10), squire: scripted(8) },
    drafts: { arena: { from: ["giant", "knight", "squire"], size: 2 } },
    matchups: [["arena", "arena"]],
    fights: 500,
  });
  const { picks, findings } = await learn(file, { out: folderWith(), workers: 1 });
  expect(picks.map(({ name }) => name)).toEqual(["giant", "knight", "squire"]);
  expect(findings[0].text).toMatch(/^It is not balanced for experts: giant \(/);
});
