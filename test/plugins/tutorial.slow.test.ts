import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, start } from "../support/cli.js";
import { folderWith, ROOT } from "../support/files.js";
import { typeErrorsIn } from "./support.js";

const BLOCK = /^```(\w+)(?: title="(.+)")?\n([\s\S]*?)^```$/gm;

/** Blank lines, and the widths of columns, are not the tutorial's subject. */
function linesOf(text) {
  return text
    .split("\n")
    .map((line) => line.trim().replace(/ +/g, " "))
    .filter((line) => line !== "" && line !== "...");
}

test.each([
  ["rules-tutorial.md", ["yaml", "console"]],
  ["plugin-tutorial.md", ["ts", "yaml", "js", "console"]],
])("the files of %s are sound, and its commands print what it shows", async (page, languages) => {
  const cwd = folderWith({ "package.json": { type: "module" } });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/fairfight"), "junction");

  const steps = [];
  for (const [, language, file, text] of readFileSync(join(ROOT, "docs/guides", page), "utf8").matchAll(BLOCK)) {
    steps.push(language);
    if (language !== "console") {
      writeFileSync(join(cwd, file), text);
      if (language === "ts") expect(await typeErrorsIn(cwd, [file])).toBe("");
      continue;
    }
    const [command, ...shown] = linesOf(text);
    const args = command.replace(/^\$ (npx|node) /, "").split(" ");
    const { done } = start(process.execPath, args[0] === "fairfight" ? args.with(0, CLI) : args, { cwd });
    const { status, stdout, stderr } = await done;
    expect(status, command + stdout + stderr).toBe(shown[0]?.startsWith("error:") ? 2 : 0);
    expect(linesOf(stdout + stderr)).toEqual(expect.arrayContaining(shown));
    expect(stderr).not.toContain("warning");
  }
  expect(steps).toEqual(expect.arrayContaining(languages));
});
