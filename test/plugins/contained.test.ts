import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasChanged, ownPlugins } from "../../src/runner/queue/own-plugins.js";
import { folderWith } from "../support/files.js";
import { game, inFolder } from "./support.js";

test("a plug-in's log goes to standard error, and standard output stays JSON", async () => {
  const parts = { top: 'console.log("loading"); process.stdout.write("raw\\n");', turn: 'console.log("turn");' };
  const args = ["run", "duel.yaml", "--json", "--fights", "5", "--workers", "1", "--quiet"];
  const { status, stdout, stderr } = await inFolder({ "game.ts": game(parts) }, args);
  expect([status, JSON.parse(stdout).matchups[0].fights]).toEqual([0, 5]);
  expect(new Set(stderr.trim().split("\n"))).toEqual(new Set(["loading", "raw", "turn"]));
});

describe("the hashes of a plug-in are of the files that are loaded", () => {
  const helpers = { "h.ts": "export const h = 1;", "h.js": "exports.h = 2;", "h.json": { h: 3 } };
  const manifest = { imports: { "#h": { require: "./h.js", default: "./h.ts" } } };

  test.each([
    ['import { h } from "#h";', "h.ts"],
    ['const { h } = require("#h");', "h.js"],
    ['import { h } from "./h";', "h.js"],
    ['import { h } from /* ours */ "./h.ts"; // import "./h.js";', "h.ts"],
    ["const { h } = await import(`./h.ts`);", "h.ts"],
    ['const end = "ts"; const { h } = await import("./h." + end);', "h.ts"],
    ['const { h } = require(["./h", "json"].join("."));', "h.json"],
    ['const { h } = await import(new URL("h.ts", import.meta.url).href);', "h.ts"],
  ])("%s", async (line, loaded) => {
    const top = `${line}\nif (h !== ${Object.keys(helpers).indexOf(loaded) + 1}) throw new Error("another file ran");`;
    const folder = folderWith({ ...helpers, "package.json": manifest, "game.ts": game({ top }) });
    const [plugin] = await ownPlugins([join(folder, "game.ts")]);
    expect(Object.keys(plugin.files)).toEqual(["game.ts", loaded]);
    expect(hasChanged(plugin)).toBe(false);
    appendFileSync(join(folder, loaded), " ");
    expect(hasChanged(plugin)).toBe(true);
  });
});
