import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { merge } from "../../src/commands/merge/merge.js";
import { runShard } from "../../src/commands/run/shard.js";
import { InputError } from "../../src/text/mistake.js";
import { fairfight } from "../support/cli.js";
import { folderWith, readJson, scenarioFile } from "../support/files.js";
import { BRAWLERS, brawl, DUEL, filesIn, filesOfRun, ROSTER } from "./support.js";

async function shard(file, part, options = {}) {
  return (await runShard(file, part, { out: folderWith(), workers: 1, ...options })).file;
}

async function merged(files, options = {}) {
  return filesIn((await merge(files, { out: folderWith(), ...options })).folder);
}

/** Why `merge` refuses the files. It must have written nothing. */
async function refusal(files) {
  const out = join(folderWith(), "out");
  const error = await merge(files, { out }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(existsSync(out)).toBe(false);
  return error.message;
}

function edited(file, edit) {
  return join(folderWith({ "shard.json": edit(readFileSync(file, "utf8")) }), "shard.json");
}

/** The shard as it would be had it been written with that change. */
function rewritten(file, edit) {
  return edited(file, (text) => {
    const lines = edit(text).split("\n").slice(0, -2);
    return `${lines.join("\n")}\n],"checksum":"${createHash("sha256").update(lines.join("")).digest("hex")}"}\n`;
  });
}

describe("merged shards", () => {
  test("give the bytes of one run in every file, in any order", async () => {
    const options = { fights: 1001, seed: 7, set: ["archetypes.boxer.mental=3"], only: ["boxer"] };
    const [one, two, three] = await Promise.all(["1/3", "2/3", "3/3"].map((part) => shard(ROSTER, part, options)));
    const expected = await filesOfRun(ROSTER, options);
    expect(Object.keys(expected)).toContain("results.json");
    expect(await merged([one, two, three])).toEqual(expected);
    expect(await merged([three, one, two])).toEqual(expected);
  });

  test("give those bytes with more shards than fights, and in the CSV dialect that merge is given", async () => {
    const files = await Promise.all(["1/3", "2/3", "3/3"].map((part) => shard(DUEL, part, { fights: 2 })));
    const dialect = { decimalComma: true, bom: true };
    expect(readJson(files[2]).bouts[0]).toBeNull();
    expect(await merged(files, dialect)).toEqual(await filesOfRun(DUEL, { fights: 2, ...dialect }));
  });

  test("need no scenario or plug-in, and may come from other checkouts with other line endings", async () => {
    const content = BRAWLERS.replace("middling", "__proto__").replace("large", '"läng\\u00e9 🥊"');
    const windows = (text) => text.replaceAll("\n", "\r\n");
    const here = scenarioFile(content, { "brawl.mjs": brawl() });
    const there = scenarioFile(windows(content), { "brawl.mjs": windows(brawl()) });
    const [one, two, expected] = await Promise.all([shard(here, "1/2"), shard(there, "2/2"), filesOfRun(here)]);
    for (const file of [here, there]) rmSync(dirname(file), { recursive: true });
    expect(await merged([edited(two, (text) => `\ufeff${windows(text)}\r\n`), one])).toEqual(expected);
  });

  test("tell once of a plug-in's slip that each of them met", async () => {
    const file = scenarioFile(BRAWLERS, { "brawl.mjs": brawl("fight.dice.sum(-1, 6);") });
    const warnings = [];
    await merge([await shard(file, "1/2"), await shard(file, "2/2")], {
      out: folderWith(),
      onWarning: (warning) => warnings.push(warning),
    });
    expect(warnings).toEqual([expect.stringContaining("a negative count")]);
  });

  test("keep the warning that a plug-in does not repeat", async () => {
    const chancy = brawl("if (Math.random() < 0.5) return;");
    const file = await shard(scenarioFile(BRAWLERS, { "brawl.mjs": chancy }), "1/1");
    const { results } = await merge([file], { out: folderWith() });
    expect(results.warnings.join()).toContain("do not repeat");
  });
});

describe("merge refuses, by name,", () => {
  const options = { fights: 30, only: ["boxer"] };
  let [one, two, three] = ["", "", ""];
  beforeAll(async () => {
    [one, two, three] = await Promise.all(["1/3", "2/3", "3/3"].map((part) => shard(ROSTER, part, options)));
  });

  test("missing shards", async () => {
    expect(await refusal([three, one])).toBe("shard 2/3 is missing");
    expect(await refusal([two])).toBe("shards 1/3, 3/3 are missing");
  });

  test("a repeated shard", async () => {
    const copy = edited(two, (text) => text);
    expect(await refusal([one, two, three, copy])).toBe(`${copy}: repeats shard 2/3, which is also in ${two}`);
    expect(await refusal([one, one, three])).toMatch(/repeats shard 1\/3.*\nshard 2\/3 is missing/);
  });

  test.each([
    ["seed", "1/3", { seed: 2 }, "its seed is 2, not 1"],
    ["number of fights", "1/3", { fights: 31 }, "its fights is 31, not 30"],
    ["scenario", "1/3", { set: ["archetypes.boxer.body=4"] }, "its archetypes.boxer.body is 4, not 5"],
    ["--only", "1/3", { only: ["wrestler"] }, "it has other matchups; give each the same --only"],
    ["N", "1/4", {}, "it is one of 4 shards, not of 3"],
  ])("a shard of another %s, even if it comes first", async (_, part, change, why) => {
    const odd = await shard(ROSTER, part, { ...options, ...change });
    expect(await refusal([odd, two, three])).toBe(`${odd}: is from another run than ${two}: ${why}`);
  });

  test("a shard of another plug-in", async () => {
    const [usual, odd] = await Promise.all([
      shard(scenarioFile(BRAWLERS, { "brawl.mjs": brawl() }), "1/2"),
      shard(scenarioFile(BRAWLERS, { "brawl.mjs": brawl("fight.dice.die(2);") }), "2/2"),
    ]);
    expect(await refusal([odd, usual])).toBe(
      `${odd}: is from another run than ${usual}: its plug-in file brawl.mjs differs`,
    );
  });

  test("a shard of another version", async () => {
    const odd = rewritten(two, (text) => text.replace(/"version":"[^"]*"/, '"version":"0.0.1"'));
    expect(await refusal([one, odd, three])).toContain(
      `${odd}: is from another run than ${one}: it was written by fairfight 0.0.1, not`,
    );
  });

  test.each([
    ["cut short", (text) => text.slice(0, text.length / 2), "is damaged"],
    ["without one bout", (text) => text.replace(/\n,.*/, ""), "is damaged"],
    ["with one count changed", (text) => text.replace('"draws":0', '"draws":1'), "is damaged"],
    ["that is empty", () => "", "is empty"],
    ["of a newer format", (text) => text.replace(":1,", ":2,"), "format 2 is newer than this fairfight reads"],
    ["that is other JSON", () => '{\n  "formatVersion": 1,\n  "matchups": []\n}', "is not a shard.json"],
    ["that is not text", () => Uint8Array.of(0x50, 0x4b, 3, 4, 0xff, 0), "is not a shard.json"],
  ])("a file %s", async (_, edit, why) => {
    const odd = edited(two, edit);
    expect(await refusal([one, odd, three])).toContain(`${odd}: ${why}`);
  });

  test("files that cannot be read, all at once", async () => {
    expect((await refusal([`${one}x`, dirname(two)])).split("\n")).toEqual([
      `${one}x: cannot read it: no such file or folder`,
      `${dirname(two)}: cannot read it: it is a folder`,
    ]);
  });
});

describe("--shard", () => {
  test.each(["0/2", "3/2", "1", "a/b", "1.5/2", "-1/2", "1/1001", ""])("refuses %j", async (part) => {
    await expect(shard(DUEL, part)).rejects.toThrow(/^--shard .*: expected I\/N/);
  });

  test("refuses a precision, from the option or the scenario, and says how to do without", async () => {
    const file = scenarioFile(`include: [${JSON.stringify(DUEL)}]\nprecision: 1%\nfights: 10`);
    await expect(shard(DUEL, "1/2", { precision: "1%" })).rejects.toThrow("leave out --precision");
    await expect(shard(file, "1/2")).rejects.toThrow("add --set precision=null");
    expect(readJson(await shard(file, "1/2", { set: ["precision=null"] })).bouts[0].tally.fights).toBe(5);
  });
});

describe("on the command line", () => {
  test("merge prints what run prints, and exits with 2 on a refusal", async () => {
    const cwd = folderWith();
    const duel = (...args) => fairfight(["run", DUEL, "--fights", "500", "--workers", "1", ...args], { cwd });
    const [first, second, single] = await Promise.all([
      duel("--shard", "1/2", "--out", "a"),
      duel("--shard", "2/2", "--out", "b", "--json"),
      duel(),
    ]);
    expect(first.stdout).toBe(`Shard 1/2 is in ${join("a", "shard.json")}\n`);
    expect(JSON.parse(second.stdout)).toMatchObject({ formatVersion: 1, shard: 2, shards: 2 });
    expect(readdirSync(join(cwd, "a"))).toEqual(["shard.json"]);
    const both = await fairfight(["merge", "b/shard.json", "a/shard.json"], { cwd });
    expect(both).toMatchObject({ status: 0, stdout: single.stdout });
    const short = await fairfight(["merge", "b/shard.json"], { cwd });
    expect(short).toEqual({ status: 2, stdout: "", stderr: "error: shard 1/2 is missing\n" });
  });

  test("the path that a shard holds does not lead merge out of reports/", async () => {
    const file = await shard(DUEL, "1/1", { fights: 5 });
    for (const [path, name] of [
      ["../../up.yaml", "up"],
      ["C:\\game\\duel.yaml", "duel"],
      ["../..", "scenario"],
    ]) {
      const cwd = folderWith();
      const odd = rewritten(file, (text) => text.replace(JSON.stringify(DUEL), JSON.stringify(path)));
      expect((await fairfight(["merge", odd], { cwd })).stdout).toContain(`Reports are in ${join("reports", name)}`);
      expect(readdirSync(join(cwd, "reports"))).toEqual([name]);
    }
  });
});
