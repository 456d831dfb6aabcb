import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../src/commands/run/run.js";
import { weights } from "../../src/commands/weights/weights.js";
import { courseReadings } from "../../src/results/figures/course.js";
import { estimateAt } from "../../src/results/figures/figure.js";
import { filesOfRun } from "../distributed/support.js";
import { scoreOf } from "../learning/support.js";
import { load, tallyOf } from "../support/fights.js";
import { folderWith, ROOT, readCsv, scenarioFile } from "../support/files.js";
import { learnedTally } from "../support/lessons.js";
import { gameFile, loadGame } from "./support.js";

const CLASH = join(ROOT, "scenarios/custom/clash.yaml");

/** The share of so many small runs whose interval holds each answer. */
function coverage(scenario, answers) {
  const RUNS = 1500;
  const runs = Array.from({ length: RUNS }, (_, i) => tallyOf(scenario, "a", "b", 200, 1 + 200 * i));
  return answers.map(([side, measure, answer]) => {
    const estimates = runs.map((tally) =>
      estimateAt(courseReadings(tally, side).find((each) => each.measure === measure)),
    );
    return estimates.filter(({ low, high }) => low <= answer && answer <= high).length / RUNS;
  });
}

// The kill comes on the fourth hit, and so after 8 swings on average, the first at 1s. Each hit but the last is followed by half a second of daze.
test("on a clock, the intervals of uptime and of damage a second cover 93% or more", async () => {
  const rules = `turns: { clock: { first: "if(side == a, 1s, 999s)", recovery: 1s } }
statuses: { daze: { lasts: 0.5s } }
action: [{ if: chance(50%), then: [damage: 10, give: daze] }]`;
  const scenario = await loadGame(rules, "archetypes: { a: { life: 40 }, b: { life: 40 } }");
  const answers = [
    ["a", "damagePerSecond", 40 / 8],
    ["b", "uptime", 1.5 / 8],
    ["a", "timeToKill", 8],
  ];
  for (const share of coverage(scenario, answers)) expect(share).toBeGreaterThanOrEqual(0.93);
});

// Side B has 7 turns on average before the fourth hit, and loses one to each of the three hits before it.
test("in rounds, so do those of uptime, lost turns and resources", async () => {
  const rules = `statuses: { daze: { turns: 1, losesTurn: true } }
resources: { rage: { most: 2, start: 0 } }
action: [{ if: side == a and chance(50%), then: [damage: 10, give: daze], else: [gain: { rage: 0 }] }, { gain: { rage: 1 }, to: self }]`;
  const scenario = await loadGame(rules, "archetypes: { a: { life: 40 }, b: { life: 40 } }");
  const answers = [
    ["b", "uptime", 3 / 7],
    ["b", "cannotAct", 3 / 7],
    ["a", "wasted", 6],
  ];
  for (const share of coverage(scenario, answers)) expect(share).toBeGreaterThanOrEqual(0.93);
});

test("the default player saves a stun for an enemy's long cast", async () => {
  const rules = `apiVersion: 1
turns: { clock: { first: d500 * 1ms, cast: move.cast, recovery: 1s } }
moves: { damage: 0d6, cast: 0s, cooldown: 0s, stuns: false }
statuses: { stun: { lasts: 0.5s, losesTurn: true } }
action: [damage: move.damage, { if: move.stuns, give: stun }]`;
  const scenario = (tactics) => ({
    ruleset: "./game.rules.yaml",
    moves: {
      bash: { damage: "1d6 + 8", stuns: true, cooldown: "20s" },
      hit: { damage: "1d6 + 6" },
      claw: { damage: "1d6" },
      doom: { damage: "60", cast: "3s", cooldown: "20s" },
    },
    archetypes: {
      hero: { life: 70, moves: ["bash", "hit"], tactics },
      boss: { life: 130, moves: ["claw", "doom"], tactics: [{ use: "doom", when: "time > 4s" }, "claw"] },
    },
    matchups: [["hero", "boss"]],
  });
  const scored = async (tactics) =>
    scoreOf(await learnedTally(await load(scenario(tactics), {}, { "game.rules.yaml": rules })));
  expect(await scored(["bash", "hit"])).toBeLessThan(0.05);
  expect(await scored([{ use: "bash", when: "target.casting" }, "hit"])).toBeGreaterThan(0.95);
  expect(await scored(undefined)).toBeGreaterThan(0.95);
});

test("a dummy meets everyone, counts for no standing or finding, and is what weights go by", async () => {
  const rules = "turns: { clock: { recovery: 1s } }\nstats: { might: 10 }\naction: [damage: might]";
  const scenario = `maxRounds: 10s\nfights: 200\narchetypes: { a: { life: 25 }, b: { life: 25 }, post: { dummy: true, life: 1 } }
goals: [{ matchup: [a, post], damagePerSecond: [9, 11], meanSeconds: [9s, 11s] }]`;
  const file = gameFile(rules, scenario);
  const results = await run(file, { workers: 1, out: folderWith() });
  expect(results.matchups.filter(({ dummy }) => dummy).length).toBe(2);
  expect(results.standings.map(({ name }) => name).sort()).toEqual(["a", "b"]);
  expect(JSON.stringify(results.findings)).not.toContain("post");
  expect(results.goals.map(({ status }) => status)).toEqual(["met", "met"]);
  const weighed = await weights(file, "a", { workers: 1, out: folderWith() });
  expect(weighed.weights.find(({ name, kind }) => name === "might" && kind === "up").change.value).toBeCloseTo(1);
});

test("a scenario with nothing but a dummy to meet is run", async () => {
  const out = folderWith();
  const rules = "apiVersion: 1\nturns: { clock: { recovery: 1s } }\naction: [damage: 3]";
  const scenario = {
    ruleset: "./game.rules.yaml",
    fights: 10,
    archetypes: { a: { life: 1 }, post: { dummy: true, life: 1 } },
  };
  await run(scenarioFile(scenario, { "game.rules.yaml": rules }), { workers: 1, out });
  expect(readCsv(out, "per-second.csv")[0]).toMatchObject({ archetype: "a", per_second: 3 });
});

test("the files are the same on any number of workers", async () => {
  const [one, two] = await Promise.all([1, 2].map((workers) => filesOfRun(CLASH, { workers, fights: 9000 })));
  expect(two).toEqual(one);
  expect(Object.keys(one)).toEqual(
    expect.arrayContaining(["timeline.csv", "uptimes.csv", "per-second.csv", "seconds.csv"]),
  );
});

test("a summoner is weighed with its summons", async () => {
  const rules = `turns: { clock: { recovery: 1s } }\nstats: { might: 10 }\nmoves: { pet: archetype }
action: [summon: move.pet, damage: might]`;
  const scenario = `maxRounds: 10s\nfights: 200\nmoves: { call: { pet: imp }, nip: {} }\nmatchups: [[a, post]]
archetypes: { a: { life: 9, moves: [call] }, imp: { life: 1, might: 4, moves: [nip] }, post: { dummy: true, life: 1 } }`;
  const weighed = await weights(gameFile(rules, scenario), "a", { workers: 1, out: folderWith() });
  expect(weighed.score.value).toBeCloseTo(14);
});

test("a gauntlet's seconds run on through its encounters", async () => {
  const rules = "turns: { clock: { first: 100ms, recovery: 1s } }\nstats: { might: 0 }\naction: [damage: might]";
  const scenario = `fights: 10\narchetypes: { hero: { life: 9, might: 1 }, rat: { life: 2 } }
gauntlets: { day: [rat, rat, rat, rat] }\nmatchups: [[hero, day]]`;
  const out = folderWith();
  await run(gameFile(rules, scenario), { workers: 1, out });
  expect([...new Set(readCsv(out, "timeline.csv").map(({ passed }) => passed))]).toEqual([0, 1, 2, 3, 4]);
});
