import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { init } from "../../src/commands/init/init.js";
import { BUILT_IN } from "../../src/rulesets/index.js";
import { CLI, fairfight, start } from "../support/cli.js";
import { load } from "../support/fights.js";
import { folderWith, readJson } from "../support/files.js";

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
