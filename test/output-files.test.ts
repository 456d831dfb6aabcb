import fs, { linkSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { check } from "../src/commands/check/check.js";
import { explore } from "../src/commands/explore/explore.js";
import { merge } from "../src/commands/merge/merge.js";
import { runShard } from "../src/commands/run/shard.js";
import { sweep } from "../src/commands/sweep/sweep.js";
import { tune } from "../src/commands/tune/tune.js";
import { weights } from "../src/commands/weights/weights.js";
import { InputError, RunError, run } from "../src/index.js";
import { BASELINE, JUNIT } from "../src/output/file-kinds.js";
import { OutputFile, writeEach } from "../src/output/output-file.js";
import { OutputFolder } from "../src/output/output-folder.js";
import { loadScenario } from "../src/scenario/load.js";
import { filesIn } from "./distributed/support.js";
import { duel, game } from "./plugins/support.js";
import { folderWith, ROOT } from "./support/files.js";

const ROSTER = "name,life,attack,moves\nhero,40,5,blade\nboss,40,5,blade\n";
const scenarioWith = (roster) => `ruleset: posture\nmoves: {blade: {damage: 2d6, weight: 3}}\narchetypes: ${roster}\n`;
const RELEASED = join(ROOT, "test/released/0.1.0/written/roster");
const vary = ["archetypes.hero.life=40,41"];

/** Runs a command that must be refused before any fight, and leave the folder as it was. Gives the message. */
async function refusalIn(folder, command) {
  const before = filesIn(folder);
  const onProgress = ({ fights }) => expect(fights).toBe(0);
  const error = await command({ out: folder, workers: 1, onProgress }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(filesIn(folder)).toEqual(before);
  return error.message;
}

describe("no command writes over one of its own inputs", () => {
  test.each([
    ["damage.csv", run],
    ["sweep.csv", (file, options) => sweep(file, { ...options, vary })],
    ["weights.csv", (file, options) => weights(file, "hero", options)],
    ["tune.csv", (file, options) => tune(file, { ...options, vary })],
    ["rounds.csv", (file, options) => check(file, { ...options, update: true, baseline: join(folderWith(), "b") })],
  ])("a roster named %s", async (name, command) => {
    const folder = folderWith({ "s.yaml": scenarioWith(name), [name]: ROSTER });
    expect(await refusalIn(folder, (options) => command(join(folder, "s.yaml"), options))).toBe(
      `${join(folder, name)}: a report would replace this file, but this command reads it; move it, or give --out another folder`,
    );
  });

  test("a scenario named explore.yaml or shard.json", async () => {
    const folder = folderWith({
      "explore.yaml": scenarioWith("r.csv"),
      "shard.json": { include: ["explore.yaml"] },
      "r.csv": ROSTER,
    });
    for (const command of [
      (options) => explore(join(folder, "explore.yaml"), { ...options, vary }),
      (options) => runShard(join(folder, "shard.json"), "1/2", options),
    ])
      expect(await refusalIn(folder, command)).toContain("this command reads it");
  });

  test("a shard named results.json", async () => {
    const folder = folderWith({ "results.json": readFileSync(join(RELEASED, "shard-1.json")) });
    const shards = [join(folder, "results.json"), join(RELEASED, "shard-2.json")];
    expect(await refusalIn(folder, (options) => merge(shards, options))).toContain("this command reads it");
  });

  test.each(["markdown", "junit", "baseline"])("a roster given to --%s, under any of its names", async (option) => {
    const folder = folderWith({ "s.yaml": scenarioWith("r.csv"), "r.csv": ROSTER });
    symlinkSync("r.csv", join(folder, "soft"));
    linkSync(join(folder, "r.csv"), join(folder, "hard"));
    for (const name of ["r.csv", "soft", "hard"]) {
      const options = { update: true, baseline: join(folder, "b.json"), [option]: join(folder, name) };
      expect(await refusalIn(folder, () => check(join(folder, "s.yaml"), options))).toContain("this command reads it");
    }
  });

  test("a scenario's inputs are its includes, its plug-in and all that the plug-in imports, and no other's", async () => {
    const files = {
      "s.yaml": "include: [duel.yaml]",
      "duel.yaml": duel(),
      "game.ts": game({ top: 'import "./x.json";' }),
      "x.json": {},
    };
    const folders = [folderWith(files), folderWith(files)];
    const scenarios = await Promise.all(folders.map((folder) => loadScenario(join(folder, "s.yaml"))));
    for (const [i, { inputs }] of scenarios.entries())
      expect(new Set(inputs)).toEqual(new Set(Object.keys(files).map((name) => join(folders[i], name))));
  });
});

describe("no command writes over a file of another kind", () => {
  test.each([
    ["standings.csv", "name,wins\nhero,3\n"],
    ["damage.csv", "a,b\n1,2\n"],
    ["results.json", '{"formatVersion": 1, "ruleset": "posture"}'],
    ["report.html", "<!doctype html><title>My game</title>"],
    ["explore.yaml", scenarioWith("r.csv")],
  ])("%s", (name, text) => {
    expect(() => new OutputFolder(folderWith({ [name]: text }), [name], [])).toThrow(/but it is not a /);
  });

  test.each([
    ["baseline", readFileSync(join(ROOT, "package.json"))],
    ["baseline", readFileSync(join(RELEASED, "results.json"))],
    ["baseline", "Notes for Monday"],
    ["markdown", "## My game\n"],
    ["junit", "<project/>"],
  ])("check --update --%s", async (option, text) => {
    const folder = folderWith({ "s.yaml": scenarioWith("r.csv"), "r.csv": ROSTER, mine: text });
    const options = { update: true, baseline: join(folder, "b.json"), [option]: join(folder, "mine") };
    expect(await refusalIn(folder, () => check(join(folder, "s.yaml"), options))).toMatch(/since it is not a /);
  });

  test("but the release's files are replaced, and so are those that were saved again since", () => {
    const table = readFileSync(join(RELEASED, "merged/rounds.csv"), "utf8");
    const baseline = readFileSync(join(RELEASED, "baseline.json"), "utf8");
    const files = filesIn(RELEASED, "merged");
    expect(() => new OutputFolder(folderWith(files), Object.keys(files), [])).not.toThrow();
    for (const text of [
      "",
      `\ufeff${table.replace(/\w+/g, '"$&"').replaceAll(",", ";")}`,
      Buffer.from(`\ufeff${table}`, "utf16le"),
    ])
      expect(() => new OutputFolder(folderWith({ "rounds.csv": text }), ["rounds.csv"], [])).not.toThrow();
    for (const text of [
      baseline,
      baseline.slice(0, 99),
      `<<<<<<< HEAD\n${baseline}`,
      Buffer.from(`\ufeff${baseline}`, "utf16le"),
    ])
      expect(() => new OutputFile(join(folderWith({ b: text }), "b"), BASELINE, [])).not.toThrow();
  });
});

describe("a report is replaced whole or not at all", () => {
  const table = (age) => `name,ci_low,ci_high\n${age},0,1\n`;
  const tables = (age, ...names) => Object.fromEntries(names.map((name) => [name, table(age)]));

  function write(path, names, sometimes = [], meanwhile = () => {}) {
    const folder = new OutputFolder(path, names, [], sometimes);
    return folder.fill(undefined, () => {
      meanwhile();
      for (const name of names) folder.append(name, table("new"));
    });
  }

  test("a long file is written whole and in order, in any script", async () => {
    const path = folderWith({});
    const rows = [10, 40_000, 40_000, 3, 200_000, 1].map((length, i) => `${i},${"剣é".repeat(length)}\n`);
    const folder = new OutputFolder(path, ["standings.csv"], []);
    await folder.fill(undefined, () => {
      for (const text of [table("new"), ...rows]) folder.append("standings.csv", text);
    });
    expect(readFileSync(join(path, "standings.csv"), "utf8")).toBe(table("new") + rows.join(""));
  });

  /** As Windows treats a file that is open in Excel. */
  function lock(path) {
    const spies = ["renameSync", "rmSync"].map((name) => {
      const real = fs[name];
      return vi.spyOn(fs, name).mockImplementation((...args) => {
        if (args.includes(path)) throw Object.assign(new Error("not permitted"), { code: "EPERM" });
        return real(...args);
      });
    });
    syncBuiltinESMExports();
    onTestFinished(() => {
      for (const spy of spies) spy.mockRestore();
      syncBuiltinESMExports();
    });
  }

  /** The files that the error says were kept, which are then cleared away. */
  function takeKept(error) {
    expect(error).toBeInstanceOf(RunError);
    const kept = /The new one is in (.*)/.exec(error.message)[1];
    const files = filesIn(kept);
    rmSync(kept, { recursive: true });
    return files;
  }

  test.each(["a.csv", "c.csv", "stale.csv"])(
    "with %s locked, the old one is whole and the new one kept",
    async (name) => {
      const earlier = tables("old", "a.csv", "c.csv", "stale.csv");
      const path = folderWith(earlier);
      lock(join(path, name));
      const error = await write(path, ["a.csv", "b.csv", "c.csv"], ["stale.csv"]).catch((thrown) => thrown);
      expect(error.message).toContain(`cannot replace ${join(path, name)}: permission denied (is it open in another`);
      expect(takeKept(error)).toEqual(tables("new", "a.csv", "b.csv", "c.csv"));
      expect(filesIn(path)).toEqual(earlier);
    },
  );

  test("a file that was put there during the run stays, and the new report is kept", async () => {
    const path = folderWith();
    const meanwhile = () => writeFileSync(join(path, "b.csv"), ROSTER);
    const error = await write(path, ["a.csv", "b.csv"], [], meanwhile).catch((thrown) => thrown);
    expect(takeKept(error)).toEqual(tables("new", "a.csv", "b.csv"));
    expect(filesIn(path)).toEqual({ "b.csv": ROSTER });
  });

  test("a folder that was deleted during the run is made again", async () => {
    const path = folderWith();
    await write(path, ["a.csv"], [], () => rmSync(path, { recursive: true }));
    expect(filesIn(path)).toEqual(tables("new", "a.csv"));
  });

  test("a file that only an earlier run wrote goes, but not someone else's of that name", async () => {
    const path = folderWith({ ...tables("old", "a.csv", "picks.csv", "sweep.csv"), "pairs.csv": ROSTER });
    await write(path, ["a.csv"], ["picks.csv", "pairs.csv"]);
    expect(filesIn(path)).toEqual({ "a.csv": table("new"), "sweep.csv": table("old"), "pairs.csv": ROSTER });
  });

  test("a single file that is locked is kept beside it, and the others are written", () => {
    const path = folderWith({ "a.xml": "<testsuites/>" });
    const files = ["a.xml", "b.xml"].map((name) => [new OutputFile(join(path, name), JUNIT, []), () => "new"]);
    lock(join(path, "a.xml"));
    expect(() => writeEach(files)).toThrow(/cannot replace .*a\.xml.*\n.*The new one is .*new-report-\w+.a\.xml$/);
    const kept = join(
      path,
      readdirSync(path).find((name) => name.startsWith("new-report-")),
      "a.xml",
    );
    expect(readFileSync(kept, "utf8")).toBe("new");
    rmSync(dirname(kept), { recursive: true });
    expect(filesIn(path)).toEqual({ "a.xml": "<testsuites/>", "b.xml": "new" });
  });
});
