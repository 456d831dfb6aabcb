import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { init } from "../../src/commands/init/init.js";
import { BUILT_IN, rulesFileOf } from "../../src/rulesets/index.js";
import { loadScenario } from "../../src/scenario/load.js";
import { countsIn, countsOf, eventually, follow, ranWith, served } from "../live/support.js";
import { CLI, fairfight, start } from "../support/cli.js";
import { load, tallyOf } from "../support/fights.js";
import { folderWith, ROOT, readJson } from "../support/files.js";

describe.concurrent("a starter runs with no warning, and meets its goals", () => {
  test.each([...BUILT_IN.keys(), "custom"])("%s", async (ruleset) => {
    const folder = folderWith();
    const { scenario } = await init(folder, ruleset);
    const run = await fairfight(["run", "scenario.yaml", "--fights", "10k", "--workers", "1", "--quiet"], {
      cwd: folder,
    });
    expect(run).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("Goals: 3 met") });

    const text = readFileSync(scenario, "utf8");
    const [, schema] = /^# yaml-language-server: \$schema=(.*)\n/.exec(text);
    expect(readJson(folder, schema).properties.archetypes).toBeDefined();

    const uncommented = text.replace(/^# (teams:|matchups:| {2})/gm, "$1");
    const { matchups } = await load(uncommented.replace("./my-game.ts", join(folder, "my-game.ts")));
    expect(matchups).toContainEqual({ a: "brute", b: "pair" });
  });
});

test("the commands that init prints work when pasted, whatever the folder is called", async () => {
  const cwd = folderWith();
  const { status, stdout } = await fairfight(["init", "Ann's game/v2", "--ruleset", "custom"], { cwd });
  const schema = readJson(cwd, "Ann's game/v2/scenario.schema.json");
  const commands = [...stdout.matchAll(/^ {2}npx fairfight (.*)$/gm)].map(([, words]) => `"$NODE" "$CLI" ${words}`);
  expect([status, commands.length]).toEqual([0, 4]);
  const { done } = start("sh", ["-ec", commands.join("\n")], { cwd, env: { NODE: process.execPath, CLI } });
  expect(await done).toMatchObject({ status: 0, stdout: expect.stringContaining("brute vs duelist, fight 1") });
  expect(readJson(cwd, "Ann's game/v2/scenario.schema.json")).toEqual(schema);
});

test("by default init writes Critical Beatdown into the working folder", async () => {
  const cwd = folderWith();
  expect((await fairfight(["init"], { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, "scenario.yaml"), "utf8")).toContain("\nruleset: critical-beatdown\n");
});

test("init writes nothing if even its last file is there already", async () => {
  const cwd = folderWith({ "my-game.ts": "mine" });
  expect(await fairfight(["init", "--ruleset", "custom"], { cwd })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^error: my-game.ts: is there already, so nothing was written;.*\n$/),
  });
  expect([readdirSync(cwd), readFileSync(join(cwd, "my-game.ts"), "utf8")]).toEqual([["my-game.ts"], "mine"]);
});

test("init does not write through a link that leads nowhere yet", async () => {
  const folder = folderWith();
  symlinkSync(join(folder, "elsewhere"), join(folder, "scenario.schema.json"));
  await expect(init(folder, "posture")).rejects.toThrow("scenario.schema.json: is there already");
  expect(readdirSync(folder)).toEqual(["scenario.schema.json"]);
});

test("init refuses an unknown ruleset, and a file in place of the folder", async () => {
  const folder = folderWith({ notes: "" });
  await expect(init(join(folder, "new"), "postur")).rejects.toThrow(
    'unknown ruleset "postur"; did you mean "posture"?',
  );
  await expect(init(join(folder, "notes"), "posture")).rejects.toThrow("a file of that name is in the way");
  expect(readdirSync(folder)).toEqual(["notes"]);
});

describe("house rules", () => {
  const edit = (file, from, to) => {
    const text = readFileSync(file, "utf8");
    expect(text).toMatch(from);
    writeFileSync(file, text.replace(from, to));
  };
  /** Every attack costs its target 3 more life. */
  const addHouseRule = (rules) => edit(rules, /^action:\n/m, "action:\n  - harm: 3\n");
  const started = async () => {
    const cwd = folderWith();
    const command = (line) => fairfight([...line.split(" "), "--workers", "1", "--quiet"], { cwd });
    return { cwd, command, ...(await init(cwd, "critical-beatdown", true)) };
  };

  test.each([...BUILT_IN.keys()])("--house-rules writes a copy of %s, which the starter plays on", async (game) => {
    const cwd = folderWith();
    const copy = `${game}.rules.yaml`;
    const { status, stdout } = await fairfight(["init", "--ruleset", game, "--house-rules"], { cwd });
    expect([status, stdout]).toEqual([0, expect.stringMatching(`${copy} +your game's rules`)]);
    expect(readdirSync(cwd).sort()).toEqual(
      [copy, "rules.schema.json", "scenario.schema.json", "scenario.yaml"].sort(),
    );
    expect(readFileSync(join(cwd, copy), "utf8")).toBe(
      `# yaml-language-server: $schema=./rules.schema.json\n${readFileSync(rulesFileOf(game), "utf8")}`,
    );
    const validate = new Ajv({ strictTypes: false }).compile(readJson(cwd, "rules.schema.json"));
    expect(validate(parse(readFileSync(join(cwd, copy), "utf8"))) || validate.errors).toBe(true);
    const scenario = join(cwd, "scenario.yaml");
    const before = await ranWith(scenario, { fights: 200 });
    expect([before.scenario.ruleset, before.warnings]).toEqual([`./${copy}`, []]);
    addHouseRule(join(cwd, copy));
    expect((await ranWith(scenario, { fights: 200 })).matchups).not.toEqual(before.matchups);
  });

  test.each([
    ...[...BUILT_IN.keys()].map((game) => [game, game]),
    ["spreadsheet", "critical-beatdown"],
    ["posture-hopeless-parrier", "posture"],
  ])("scenarios/%s.yaml plays the very same fights on a copy", async (name, game) => {
    const folder = folderWith();
    cpSync(join(ROOT, "scenarios"), folder, { recursive: true });
    await init(folder, game, true);
    const file = join(folder, `${name}.yaml`);
    const played = async () => {
      const scenario = await loadScenario(file);
      return [scenario.warnings, scenario.matchups.slice(0, 5).map(({ a, b }) => tallyOf(scenario, a, b, 20))];
    };
    const before = await played();
    edit(file, `\nruleset: ${game}`, `\nruleset: ./${game}.rules.yaml`);
    expect(await played()).toEqual(before);
  });

  test("a copy that is there already is kept, and nothing is written", async () => {
    const folder = folderWith({ "posture.rules.yaml": "mine" });
    await expect(init(folder, "posture", true)).rejects.toThrow("posture.rules.yaml: is there already");
    expect(readdirSync(folder)).toEqual(["posture.rules.yaml"]);
    expect(readFileSync(join(folder, "posture.rules.yaml"), "utf8")).toBe("mine");
  });

  test("a starter that has rules of its own is the same with the flag", async () => {
    const [plain, flagged] = [folderWith(), folderWith()];
    await Promise.all([init(plain, "d20"), init(flagged, "d20", true)]);
    const contents = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
    expect(contents(flagged)).toEqual(contents(plain));
  });

  test("check holds a copy to its own baseline or to its game's, and to no other game's", async () => {
    const { command, rules } = await started();
    const check = (rest) => command(`check scenario.yaml --fights 5k --tolerance winRate=5% ${rest}`);
    await check("--update --baseline own.json");
    await check("--update --baseline game.json --set ruleset=critical-beatdown");
    expect((await check("--baseline game.json")).stdout).toContain("no shift in 1 matchup");
    addHouseRule(rules);
    for (const [baseline, what] of Object.entries({ own: "changed", game: "was added" }))
      expect(await check(`--baseline ${baseline}.json`)).toMatchObject({
        status: 1,
        stdout: expect.stringMatching(`balance moved[^]*the rules file critical-beatdown.rules.yaml ${what}`),
      });

    const other = await init(folderWith(), "posture");
    await command(`check ${other.scenario} --fights 5k --tolerance winRate=5% --update --baseline other.json`);
    expect((await check("--baseline other.json")).stderr).toContain('is of the ruleset "posture"');
  });

  test("compare shows an edit of the copy, and merge refuses shards from either side of it", async () => {
    const { cwd, command, rules } = await started();
    await command("run scenario.yaml --fights 2k --out before");
    await command("run scenario.yaml --fights 2k --shard 1/2 --out one");
    addHouseRule(rules);
    await command("run scenario.yaml --fights 2k --shard 2/2 --out two");
    expect((await command("compare before scenario.yaml --fights 2k")).stdout).toMatch(
      /1 of 1 matchup moved.*the rules file critical-beatdown.rules.yaml changed/s,
    );
    expect(await fairfight(["merge", "one/shard.json", "two/shard.json"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("its rules file critical-beatdown.rules.yaml differs"),
    });
  });

  test("the live page follows an edit of the copy", async () => {
    const { scenario, rules } = await started();
    const page = follow(await served(scenario));
    const before = countsIn(await page.settled());
    addHouseRule(rules);
    const after = countsOf(await ranWith(scenario));
    expect(after).not.toEqual(before);
    await eventually(() => expect(countsIn(page.parts.report)).toEqual(after));
  });

  test("schema has the fields that a copy adds, beside the game's own", async () => {
    const { cwd, rules } = await started();
    const schema = async () => (await fairfight(["schema", "scenario.yaml"], { cwd })).stdout;
    expect(JSON.parse(await schema())).toEqual(readJson(cwd, "scenario.schema.json"));
    edit(rules, /^state:/m, "stats: { spikes: 0 }\nmoves: { recoil: 0 }\nrules: { gravity: 1 }\nstate:");
    const edited = await schema();
    for (const field of ["spikes", "recoil", "gravity", "reflex", "stunCheck", "freeAttacks"])
      expect(edited).toContain(`"${field}"`);
  });
});
