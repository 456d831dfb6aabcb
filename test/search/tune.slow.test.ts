import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../src/commands/run/run.js";
import { sweep } from "../../src/commands/sweep/sweep.js";
import { tuneHeadline } from "../../src/commands/tune/files.js";
import { footprintsOf } from "../../src/commands/tune/footprint.js";
import { tune } from "../../src/commands/tune/tune.js";
import { tuneText } from "../../src/commands/tune/view.js";
import { findingChanges } from "../../src/findings/changes.js";
import { loadScenario } from "../../src/scenario/load.js";
import { matchupPacker } from "../../src/scenario/packed-matchup.js";
import { fairfight } from "../support/cli.js";
import { ROOT, readCsv, readJson } from "../support/files.js";
import { errorOf, ROSTER, toy, watched } from "./toy.js";

const FIGHTS = 16_000;
const NOW = { "archetypes.ant.life": 8, "archetypes.ant.aim": 10, "archetypes.cat.life": 14 };

test("it finds the patch that brute force finds, with a fifth of its fights at most", async () => {
  const ranges = [
    [8, 18, 2],
    [10, 16, 2],
    [8, 14, 1],
  ];
  const vary = Object.keys(NOW).map((path, i) => `${path}=${ranges[i][0]}..${ranges[i][1]}:${ranges[i][2]}`);
  const setup = { ...toy(), fights: FIGHTS, vary };
  const { results, fights } = await watched(tune, setup);
  const brute = await watched(sweep, { ...setup, seed: 2, workers: 2 });

  const costOf = (values) =>
    Object.values(NOW).reduce((cost, now, i) => {
      const size = Math.abs(values[i] - now) / (ranges[i][1] - ranges[i][0]);
      return cost + (size > 0 ? 10 + size : 0);
    }, 0);
  const cheapestWithin = (reach) =>
    Math.min(...brute.results.cells.filter(({ imbalance }) => imbalance <= reach).map(({ values }) => costOf(values)));
  const found = costOf(
    Object.entries(NOW).map(([path, now]) => results.changes.find((each) => each.path === path)?.to ?? now),
  );
  // A confirmation needs 3.6 standard errors to spare; three more each way allow for the luck of the two searches.
  const error = errorOf(2 * FIGHTS);
  expect(results).toMatchObject({ met: true, search: { exhaustive: true, fights } });
  expect(found).toBeGreaterThanOrEqual(cheapestWithin(0.05 - 0.6 * error));
  expect(found).toBeLessThanOrEqual(cheapestWithin(0.05 - 6.6 * error));
  expect(cheapestWithin(0.05 - 6.6 * error)).toBeLessThan(30);
  expect(fights).toBeLessThanOrEqual(brute.fights / 5);

  const other = await run(results.patched, { ...setup, seed: 3 });
  for (const { side, estimate } of results.after) {
    const { score } = other.standings.find(({ name }) => name === side);
    expect(Math.abs(score.value - estimate.value)).toBeLessThan(4 * Math.SQRT2 * error);
  }
  expect(readFileSync(setup.file, "utf8")).toBe(ROSTER);
  expect(
    readCsv(setup.out, "tune.csv")
      .map(({ status }) => status)
      .slice(-3),
  ).toEqual(["met", "met", "met"]);
});

test("in a space too large to try whole it needs no more changes than there must be, and skips a useless knob", async () => {
  const vary = ["ant", "bee", "cat"].flatMap((name) =>
    ["life=4..24", "aim=6..16", "lore=0..9"].map((range) => `archetypes.${name}.${range}`),
  );
  const { results } = await watched(tune, { ...toy(), fights: FIGHTS, vary });
  expect(results).toMatchObject({ met: true, search: { exhaustive: false } });
  // Three fighters of three different strengths cannot be evened by changing one.
  expect(results.changes).toHaveLength(2);
  expect(results.set.join()).not.toContain("lore");
});

test("it meets the scenario's own goals", async () => {
  const goals = "goals: [{ matchup: [cat, bee], winRate: [85%, 100%] }, { matchup: [ant, bee], meanRounds: [1, 9] }]";
  const { results } = await watched(tune, { ...toy(ROSTER + goals), fights: 399, vary: ["moves.hook.bonus=-3..20"] });
  expect(results).toMatchObject({ met: true, changes: [{ path: "moves.hook.bonus", from: "1" }] });
});

test("under a built-in ruleset, a change to a move leaves alone the matchups where nobody has it", async () => {
  const footprints = async (...set) => {
    const scenario = await loadScenario(`${ROOT}scenarios/unbalanced.yaml`, { set });
    const matchups = [
      { a: "boxer", b: "mystic" },
      { a: "wrestler", b: "mystic" },
    ];
    return matchups.map(matchupPacker(scenario)).map(footprintsOf(scenario));
  };
  const [before, after] = [await footprints(), await footprints("moves.liver-shot.damage=9d6")];
  expect(after[0]).not.toEqual(before[0]);
  expect(after[1]).toEqual(before[1]);
});

test("it sees a change to a table that a plug-in reads only in a fight", async () => {
  const plugin = `import { defineRuleset, life, nameIn, whole, z } from "fairfight/ruleset";
export default defineRuleset({
  apiVersion: 1,
  tables: { spells: z.object({ power: whole() }) },
  archetype: z.object({ life: life(), spell: nameIn("spells") }),
  sheet: (archetype, { tables }) => ({ ...archetype, spells: tables.spells }),
  turn(fighter, fight) {
    const { spells, spell } = fighter.sheet;
    fight.deal(fighter.moves[0], fight.target(fighter), fight.dice.die(8) + spells.get(spell).power);
  },
});`;
  const text = `ruleset: ./late.js
spells: { fire: { power: 4 }, ice: { power: 1 } }
archetypes: { a: { life: 30, spell: fire }, b: { life: 30, spell: ice } }`;
  const { results } = await watched(tune, {
    ...toy(text, { "late.js": plugin }),
    fights: 5_000,
    vary: ["spells.fire.power=0..4"],
  });
  expect(results).toMatchObject({ met: true, set: ["spells.fire.power=1"] });
});

test("it tells the findings that its patch raises, worsens and clears, as two runs would find them", async () => {
  const text = `${ROSTER}goals: [{ matchup: [cat, bee], winRate: [90%, 100%] }]`;
  const setup = {
    ...toy(text),
    fights: 2_000,
    vary: ["moves.hook.bonus=1,20"],
    set: ["archetypes.cat.aim=16", "archetypes.bee.life=16"],
  };
  const { results } = await watched(tune, setup);
  const [before, after] = [await run(setup.file, setup), await run(results.patched, setup)];
  expect(results.met).toBe(true);
  expect(results.findings).toEqual(
    findingChanges(before.findings, after.findings).filter(({ kind }) => kind !== "goal-missed"),
  );
  expect(results.findings).toContainEqual(expect.objectContaining({ change: "gained", kind: "first-round" }));
  expect(results.findings).toContainEqual(expect.objectContaining({ change: "worsened", kind: "dominant" }));
  expect(tuneText(results, "")).toMatch(/The patch raises \d+ findings and worsens.*new +[\d.]+% .* end in round 1/s);
  expect(readFileSync(join(setup.out, "tune.html"), "utf8")).toContain("end in round 1");
});

test("a candidate that adds a warning is passed over, unless warnings are allowed", async () => {
  const text = `${ROSTER}matchups: [[ant, bee]]`;
  const setup = { ...toy(text), fights: FIGHTS, vary: ["archetypes.ant.aim=14..20"] };
  const args = ["tune", setup.file, "--vary", setup.vary[0], "--fights", "16k", "--out", setup.out];
  const { status, stdout } = await fairfight([...args, "--set", "archetypes.bee.life=13"]);
  expect(status).toBe(1);
  expect(stdout).toContain("The goals cannot be met in these ranges. The nearest is this");
  expect(stdout).toContain("passed over 4 that would add a warning");
  expect(stdout).toContain("--set archetypes.ant.aim=16");

  const { results, warnings } = await watched(tune, { ...setup, set: ["archetypes.bee.life=13"], allowWarnings: true });
  expect(results.met).toBe(true);
  expect(warnings).toEqual(["with the patch, archetypes.ant.aim: is over 16"]);
  await run(results.patched, setup);
  expect(readJson(setup.out, "results.json").standings.map(({ score }) => score.value)).toContain(
    results.after[0].estimate.value,
  );
});

test("a scenario that meets its goals needs no change, and one with too few fights says so", async () => {
  const setup = { ...toy(`${ROSTER}matchups: [[ant, bee]]`), vary: ["archetypes.ant.lore=1..5"] };
  const set = ["archetypes.ant={ life: 12, aim: 12 }"];
  const { results, fights } = await watched(tune, { ...setup, set, fights: FIGHTS });
  expect(results).toMatchObject({ met: true, changes: [], search: { tried: 0 } });
  expect(fights).toBe(FIGHTS);
  const args = ["tune", setup.file, "--vary", setup.vary[0], "--set", set[0], "--fights", "800", "--out", setup.out];
  expect(await fairfight(args)).toMatchObject({ status: 1, stdout: expect.stringContaining("raise --fights") });
});

test("it does not call the goals impossible on fights too few to miss them", async () => {
  const { results } = await watched(tune, { ...toy(), fights: 3, vary: ["archetypes.ant.life=8..14"] });
  expect(results.after.some(({ estimate: { value } }) => Math.abs(value - 0.5) > 0.05)).toBe(true);
  expect(tuneHeadline(results)).toMatch(/^The goals were not shown to be met.*raise --fights/s);
});

test("a knob that does nothing does not use up the confirmations", async () => {
  // With this seed the scenario as it is meets the goal on the search's dice, and just fails to on its own.
  const text = `${ROSTER}matchups: [[ant, bee]]\ngoals: [{ archetype: ant, score: [47.4%, 100%] }]`;
  const vary = ["archetypes.ant.lore=0..9", "archetypes.ant.aim=12,15"];
  const set = ["archetypes.ant={ life: 12, aim: 12 }"];
  const { results } = await watched(tune, { ...toy(text), seed: 3, fights: 4_000, set, vary });
  expect(results).toMatchObject({ met: true, set: ["archetypes.ant.aim=15"], search: { confirmations: 2 } });
});

test("it may not move the goals or pick a lucky seed", async () => {
  const { file, ...options } = toy();
  await expect(tune(file, { ...options, vary: ["seed=1..9"] })).rejects.toThrow(
    "--vary seed=1..9: tune changes the game",
  );
});
