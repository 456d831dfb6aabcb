import { cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createJiti } from "jiti";
import { describe, expect, test } from "vitest";
import { check } from "../../src/commands/check/check.js";
import { merge } from "../../src/commands/merge/merge.js";
import * as library from "../../src/index.js";
import { loadScenario } from "../../src/scenario/load.js";
import { typeErrorsIn } from "../plugins/support.js";
import { folderWith, ROOT, readCsv, readJson } from "../support/files.js";

const RELEASE = join(ROOT, "test/released/0.1.0");
const WRITTEN = join(RELEASE, "written");

/** The same rows, and the same columns in the same order; more columns may follow. */
function expectTable(file, released, corrected = () => false) {
  const [now, before] = [readCsv(file), readCsv(released)];
  const columns = Object.keys(before[0]);
  expect(Object.keys(now[0]).slice(0, columns.length), file).toEqual(columns);
  const kept = before.map((row) => Object.fromEntries(Object.entries(row).filter(([column]) => !corrected(column))));
  expect(now, file).toMatchObject(kept);
}

test.each(readdirSync(join(WRITTEN, "win-rates")))("a released scenario plays the same fights: %s", async (table) => {
  const [released, out, warnings] = [join(WRITTEN, "win-rates", table), folderWith(), []];
  const options = { fights: readCsv(released)[0].fights, workers: 1, out, onWarning: (text) => warnings.push(text) };
  await library.run(join(RELEASE, table.replace("csv", "yaml")), options);
  expectTable(join(out, "win-rates.csv"), released);
  expect(warnings).toEqual([]);
});

describe.each(["roster", "own-words"])("what the release wrote for %s", (name) => {
  const scenario = join(RELEASE, `${name}.yaml`);
  const written = (...path) => join(WRITTEN, name, ...path);
  const baseline = written("baseline.json");

  test("its shards merge, whole", async () => {
    const out = folderWith();
    await merge([written("shard-2.json"), written("shard-1.json")], { out });
    for (const table of readdirSync(written("merged")).filter((file) => file.endsWith(".csv"))) {
      // The release's intervals of standings were too narrow at few fights.
      const corrected = (column) => table === "standings.csv" && /ci_/.test(column);
      expectTable(join(out, table), written("merged", table), corrected);
    }
    const [now, before] = [readJson(out, "results.json"), readJson(written("merged", "results.json"))];
    expect(Object.keys(now)).toEqual(expect.arrayContaining(Object.keys(before)));
    expect(now).toMatchObject({ formatVersion: 1, scenario: before.scenario, matchups: before.matchups });
  });

  test("its baseline passes on other dice, with no input changed", async () => {
    const verdict = await check(scenario, { baseline, fights: 40_000, seed: 3, workers: 1 });
    expect(verdict.status).toBe("passed");
    expect(verdict.changes.filter(({ kind }) => kind !== "version")).toEqual([]);
  });

  test("its results.json is judged", async () => {
    expect((await check(scenario, { baseline, results: written("results.json") })).status).toBe("passed");
  });
});

test("a released plug-in's files keep their hashes, but for one that only a comment names", async () => {
  const { "lib/old-mend.ts": _, ...hashes } = readJson(WRITTEN, "own-words/baseline.json").rulesetFiles;
  expect((await loadScenario(join(RELEASE, "own-words.yaml"))).loaded.source.plugin.files).toEqual(hashes);
});

test("a program written against the library gets the same answers", async () => {
  const jiti = createJiti(import.meta.url, { virtualModules: { fairfight: library } });
  const { program } = await jiti.import(join(RELEASE, "program.ts"));
  expect(await program(RELEASE, folderWith())).toMatchObject(readJson(WRITTEN, "program.json"));
});

test("that program and the plug-ins still type-check", async () => {
  const folder = folderWith({ "package.json": { type: "module" } });
  cpSync(RELEASE, folder, { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/fairfight"), "junction");
  expect(await typeErrorsIn(folder, ["program.ts", "tabled.ts", "own-words.ts"])).toBe("");
});
