import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { subset } from "semver";
import { describe, expect, test } from "vitest";
import { shellWord } from "../src/output/printed-commands.js";
import { ROOT, readJson } from "./support/files.js";

test("every version of Node that the package admits is admitted by all that it needs", () => {
  const ours = readJson(ROOT, "package.json").engines.node;
  const needed = Object.entries(readJson(ROOT, "package-lock.json").packages).filter(([, { dev }]) => !dev);
  expect(needed.filter(([, { engines }]) => !subset(ours, engines?.node ?? "*")).map(([name]) => name)).toEqual([]);
});

test("the documented workflows use no action that was made for Node 20", () => {
  const firstOnNode24 = { checkout: 5, "setup-node": 5, "upload-artifact": 6, "download-artifact": 7 };
  const pages = readdirSync(join(ROOT, "docs/guides")).map((page) =>
    readFileSync(join(ROOT, "docs/guides", page), "utf8"),
  );
  const used = [...pages.join().matchAll(/uses: actions\/(\S+)@v(\d+)/g)];
  expect(used.length).toBeGreaterThan(0);
  expect(used.filter(([, action, major]) => !(major >= firstOnNode24[action])).map(([line]) => line)).toEqual([]);
});

describe("a word of a printed command", () => {
  const WORDS = [
    ["archetypes.boxer.crit=5%", "archetypes.boxer.crit=5%"],
    ["Ann's game/s.yaml", '"Ann\'s game/s.yaml"'],
    ["perks=[strong,quick]", '"perks=[strong,quick]"'],
    ["life=1,2", '"life=1,2"'],
    ["@home", '"@home"'],
    ["when=life < 5 & (a|b)", '"when=life < 5 & (a|b)"'],
  ];

  test.each(WORDS)("%s is written alike for every shell", (word, written) => {
    expect([shellWord(word, false), shellWord(word, true)]).toEqual([written, written]);
  });

  test.each([
    ["My games\\s.yaml", '"My games\\s.yaml"'],
    ["life=$n", "'life=$n'"],
    ["Ann's `$n`", "'Ann''s `$n`'"],
  ])("%s is written for Windows", (word, written) => {
    expect(shellWord(word, true)).toBe(written);
  });

  test.skipIf(process.platform === "win32")("comes through a POSIX shell unchanged", () => {
    const words = [...WORDS.map(([word]) => word), "", "a\\b", "it's $HOME", 'x["Dr. No"]=1', "`id`!", "~", "*", "#1"];
    const printed = execFileSync("sh", [
      "-c",
      `printf '%s\\n' ${words.map((word) => shellWord(word, false)).join(" ")}`,
    ]);
    expect(String(printed).split("\n").slice(0, -1)).toEqual(words);
  });
});
