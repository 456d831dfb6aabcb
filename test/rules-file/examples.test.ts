import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { init } from "../../src/commands/init/init.js";
import { rulesSchema } from "../../src/rules-file/rules-schema.js";
import { withPlugin } from "../../src/runner/queue/protocol.js";
import { loadScenario } from "../../src/scenario/load.js";
import { MatchupPreparer, matchupPacker } from "../../src/scenario/packed-matchup.js";
import { filesOf } from "../../src/scenario/plugin/load-ruleset.js";
import { tallyOf } from "../support/fights.js";
import { folderWith, ROOT } from "../support/files.js";
import { loadGame } from "./support.js";

const example = (name) => join(ROOT, "scenarios/custom", name);

/** `known` is rounded to within `rounding`. */
function expectRate(scenario, a, b, fights, known, rounding) {
  const rate = tallyOf(scenario, a, b, fights).a.wins / fights;
  const error = Math.sqrt(Math.max(known * (1 - known), rounding) / fights);
  expect(Math.abs(rate - known), `${a} against ${b}: ${rate}`).toBeLessThan(4.5 * error + rounding);
}

test("RISK gives the table in Osborne's Markov Chains for the RISK Board Game Revisited (2003)", async () => {
  const scenario = await loadScenario(example("risk-battles.yaml"));
  const sides = ["one", "three", "five", "ten"];
  const table = [
    [0.417, 0.027, 0.002, 0],
    [0.916, 0.47, 0.206, 0.021],
    [0.99, 0.769, 0.506, 0.118],
    [1, 0.981, 0.916, 0.568],
  ];
  for (const [i, a] of sides.entries())
    for (const [j, b] of sides.entries()) expectRate(scenario, a, b, 20_000, table[i][j], 0.0005);
});

test("in Pig, hold at 20 wins 0.5347 against itself when it goes first (Neller and Presser, 2004)", async () => {
  expectRate(await loadScenario(example("pig.yaml")), "hold-at-20", "hold-at-20", 60_000, 0.5347, 0.00005);
});

test("in a plain d20 duel the first to act wins 0.537775, as solved exactly with icepool", async () => {
  const rules = `action:
  - let: { natural: d20 }
  - if: natural + 5 >= 15
    damage: (1 + (natural == 20))d8 + 3
    else: miss`;
  expectRate(
    await loadGame(rules, "archetypes: { a: { life: 60 }, b: { life: 60 } }"),
    "a",
    "b",
    100_000,
    0.537775,
    1e-6,
  );
});

test("a job holds the rules' text and no path, and a worker compiles it once", async () => {
  const scenario = await loadScenario(example("pig.yaml"));
  const job = withPlugin(
    { blocks: scenario.matchups.map((each) => ({ packed: matchupPacker(scenario)(each) })) },
    undefined,
  );
  expect(JSON.stringify(job)).not.toContain(ROOT);
  const { blocks } = JSON.parse(JSON.stringify(job));
  const [first, second] = await Promise.all([0, 1].map((i) => new MatchupPreparer().load(blocks[i].packed.ruleset)));
  expect(first.ruleset).toBe(second.ruleset);
  expect(Object.keys(first.ruleset.variables)).toEqual(["score", "total", "maxLife"]);

  const { source } = scenario.loaded;
  expect(filesOf(source)).toEqual({ "pig.rules.yaml": expect.stringMatching(/^\w{16}$/) });
  expect(filesOf({ ...source, rules: `${source.rules} ` })).not.toEqual(filesOf(source));
  expect([...scenario.inputs]).toContainEqual(expect.stringContaining("pig.rules.yaml"));
});

test("the editor's schema accepts each shipped rules file, and no misspelled step", () => {
  const validate = new Ajv({ strictTypes: false }).compile(rulesSchema());
  const files = readdirSync(example("")).filter((file) => file.endsWith(".rules.yaml"));
  expect(files.length).toBeGreaterThan(3);
  for (const file of files)
    expect(validate(parse(readFileSync(example(file), "utf8"))) || validate.errors, file).toBe(true);
  expect(validate({ apiVersion: 1, action: [{ if: "x", else: [{ damge: 1 }] }] })).toBe(false);
});

test.each(["heroes", "d20"])("init writes %s with all that it needs", async (name) => {
  const { scenario, rules, matchup } = await init(folderWith(), name);
  const loaded = await loadScenario(scenario);
  expect([loaded.warnings, loaded.loaded.path]).toEqual([[], rules]);
  expect(readFileSync(rules, "utf8")).toMatch(/^# yaml-language-server: \$schema=\.\/rules\.schema\.json\napiVersion/);
  expect(tallyOf(loaded, matchup.a, matchup.b, 20).fights).toBe(20);
});
