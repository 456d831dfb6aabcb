import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { edgesOf } from "../../src/commands/explore/choices.js";
import { explore } from "../../src/commands/explore/explore.js";
import { run } from "../../src/commands/run/run.js";
import { sweep } from "../../src/commands/sweep/sweep.js";
import { SeededDice } from "../../src/engine/dice/dice.js";
import { folderWith, ROOT, readCsv, readJson, scenarioFile } from "../support/files.js";
import { errorOf, ROSTER, toy, watched } from "./toy.js";

const FIGHTS = 6_000;

test("it finds the builds that brute force finds, with a fifth of its fights at most", async () => {
  const vary = ["archetypes.ant.life=4..13", "archetypes.ant.aim=9..16", "archetypes.ant.damage=1d6,1d4 + 1"];
  const setup = { ...toy(), fights: FIGHTS, vary };
  const { results, fights } = await watched(explore, setup);
  const brute = await watched(sweep, { ...setup, seed: 2, workers: 2, only: ["ant"] });
  const cells = readJson(setup.out, "sweep.json")
    .cells.map(({ values, standings }) => ({ values, score: standings.find(({ name }) => name === "ant").score.value }))
    .sort((x, y) => y.score - x.score);

  const reach = 4 * Math.SQRT2 * errorOf(2 * FIGHTS);
  expect(results.strongest).toHaveLength(3);
  results.strongest.forEach(({ choices, score }, rank) => {
    const cell = cells.find(({ values }) => values.join() === Object.values(choices).join());
    expect(cells[rank].score - cell.score).toBeLessThan(reach);
    expect(Math.abs(score.value - cell.score)).toBeLessThan(reach);
  });
  expect(fights).toBeLessThanOrEqual(brute.fights / 5);

  const rows = readCsv(setup.out, "explore.csv");
  expect(rows).toHaveLength(160);
  expect(new Set(rows.map((row) => row.fights)).size).toBe(1);
  expect(results.choices[0]).toMatchObject({ field: "life", value: "12 to 13", builds: 32 });
  const [best] = results.strongest;
  const { standings } = await run(setup.file, { ...setup, set: best.set });
  expect(standings.find(({ name }) => name === "ant").score).toEqual(best.score);
});

test("rolled builds paste into the scenario, load with no warning, and score there as reported", async () => {
  const file = join(ROOT, "scenarios/unbalanced.yaml");
  const options = { out: folderWith(), fights: 300, builds: 40, top: 1, workers: 1 };
  const results = await explore(file, options);
  const pasted = readFileSync(file, "utf8")
    .replace("archetypes:\n", readFileSync(join(options.out, "explore.yaml"), "utf8"))
    .replace("library/", join(ROOT, "scenarios/library/"));
  const [{ name, score }] = results.strongest;
  const played = await watched(run, { ...options, file: scenarioFile(pasted), only: [name] });
  const again = played.results.standings.find((standing) => standing.name === name).score;
  expect(played.warnings).toEqual([]);
  expect(again.value).toBeCloseTo(score.value, 12);
  expect(results.search).toMatchObject({ builds: 40, illegal: 0, warned: 0 });
  expect(await explore(file, { ...options, workers: 2 })).toEqual(results);
});

test("a large space is sampled without repeats, past illegal and doubtful builds", async () => {
  const vary = ["archetypes.ant.aim=15..22", "archetypes.ant.life=1..50"];
  const setup = { ...toy(), fights: 100, builds: 60, vary, only: ["cat"] };
  const { results } = await watched(explore, setup);
  const builds = readCsv(setup.out, "explore.csv").map(({ choices }) => choices);
  expect(new Set(builds).size).toBe(60);
  expect(new Set(builds.map((choices) => JSON.parse(choices).aim))).toEqual(new Set(["15", "16"]));
  expect(Math.min(results.search.illegal, results.search.warned)).toBeGreaterThan(0);
  expect(results.opponents).toEqual(["cat"]);
});

test("a choice that does not matter has an edge whose interval covers 0 about 95% of the time", () => {
  const dice = new SeededDice();
  const trials = 1000;
  const covered = Array.from({ length: trials }, () => {
    const builds = Array.from({ length: 40 }, (_, i) => ({
      choices: { tags: i < 12 ? ["x"] : [] },
      score: dice.die(100) / 100,
    }));
    const [{ edge }] = edgesOf(builds);
    return edge.low <= 0 && edge.high >= 0;
  }).filter(Boolean).length;
  expect(Math.abs(covered / trials - 0.95)).toBeLessThan(4 * Math.sqrt((0.95 * 0.05) / trials));
});

test.each([
  [{}, "cannot roll builds; give the choices, as in --vary archetypes.ant."],
  [{ vary: ["archetypes.ant.aim=1,2", "archetypes.bee.aim=1,2"] }, "the fields of one archetype"],
  [{ vary: ["params.edge=1,2"] }, "the fields of one archetype"],
  [{ vary: ["archetypes.ant.aim=17,18"] }, "no build to race: archetypes.ant.aim: is over 16"],
  [{ builds: "many" }, "--builds many: expected a whole number from 1 to 100,000"],
])("%j is refused", async (options, message) => {
  await expect(watched(explore, { ...toy(ROSTER), ...options })).rejects.toThrow(message);
});

test("it explores a fighter of a scenario that also has a gauntlet and a draft", async () => {
  const file = scenarioFile({
    include: [join(ROOT, "scenarios/custom/cards.yaml")],
    drafts: { vermin: { from: ["rat", "warden"], size: 1 } },
    matchups: [["veteran", "warden"]],
    fights: 400,
  });
  const { strongest } = await explore(file, { vary: ["archetypes.veteran.life=30,90"], out: folderWith(), workers: 1 });
  expect(strongest.map(({ choices }) => Object.values(choices).join())).toEqual(["90", "30"]);
});
