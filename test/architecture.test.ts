import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { BUILT_IN } from "../src/rulesets/index.js";
import { ROOT } from "./support/files.js";

/** Each may import only from itself and those before it. */
const LAYERS = [
  ...["version", "limits", "text", "engine", "ruleset", "rulesets", "scenario", "runner", "statistics"],
  ...["results", "findings", "output", "variants", "commands", "index", "cli"],
];
const SPECIFIER = /(?:^(?:import|export)\s[^;"]*?\bfrom |^import |\bimport\()"([^"]+)"/gm;

const sources = readdirSync(join(ROOT, "src"), { recursive: true })
  .filter((path) => /\.c?ts$/.test(path))
  .map((path) => ({ file: path.replaceAll("\\", "/"), text: readFileSync(join(ROOT, "src", path), "utf8") }));

const imports = sources.flatMap(({ file, text }) =>
  [...text.matchAll(SPECIFIER)].map(([, specifier]) => {
    const isOurs = specifier.startsWith(".");
    return { file, isOurs, target: isOurs ? posix.join(posix.dirname(file), specifier) : specifier };
  }),
);

function layerOf(file) {
  return file.split(/[/.]/)[0];
}

test("static, type-only and lazy imports are all seen", () => {
  expect(imports).toEqual(
    expect.arrayContaining([
      { file: "engine/arena.ts", isOurs: true, target: "engine/fight/fight.js" },
      { file: "engine/arena.ts", isOurs: true, target: "engine/fight/prepared-matchup.js" },
      { file: "rulesets/index.ts", isOurs: true, target: "rulesets/posture/index.js" },
      { file: "ruleset.ts", isOurs: false, target: "zod" },
    ]),
  );
});

test("every file is in a known layer, and imports only from its own and those before it", () => {
  const rank = (file) => LAYERS.indexOf(layerOf(file));
  expect(sources.map(({ file }) => file).filter((file) => rank(file) < 0)).toEqual([]);
  expect(imports.filter(({ file, isOurs, target }) => isOurs && rank(target) > rank(file))).toEqual([]);
});

test("nothing in the engine names a game", () => {
  const games = [...BUILT_IN.keys(), "beatdown", "wotg", "majjyck", "risk", "armor-class"];
  const named = new RegExp(games.map((game) => game.replaceAll("-", "[ _-]?")).join("|"), "i");
  const engine = sources.filter(({ file }) => layerOf(file) === "engine");
  expect(engine.length).toBeGreaterThan(0);
  expect(engine.filter(({ file, text }) => named.test(file + text)).map(({ file }) => file)).toEqual([]);
});

test.each([...BUILT_IN.keys()])("%s imports only fairfight/ruleset and its own folder", (name) => {
  const folder = `rulesets/${name}/`;
  const targets = imports.filter(({ file }) => file.startsWith(folder)).map(({ target }) => target);
  expect([...new Set(targets.filter((target) => !target.startsWith(folder)))]).toEqual(["fairfight/ruleset"]);
});

test("only the list of built-in rulesets reaches into their folders", () => {
  const reaching = imports.filter(({ file, target }) => layerOf(file) !== "rulesets" && /^rulesets\/.+\//.test(target));
  expect(reaching).toEqual([]);
});

test("fairfight/ruleset loads the engine and its two packages, and does no I/O", () => {
  const loaded = new Set([
    "ruleset.ts",
    ...sources.map(({ file }) => file).filter((file) => layerOf(file) === "engine"),
  ]);
  for (const each of loaded) {
    for (const { file, isOurs, target } of imports)
      if (file === each && isOurs) loaded.add(target.replace(/js$/, "ts"));
  }
  const outside = imports.filter(({ file, isOurs }) => !isOurs && loaded.has(file));
  const packages = new Set(outside.map(({ target }) => target));
  packages.delete("node:crypto");
  expect([...packages].sort()).toEqual(["fastest-levenshtein", "zod"]);
});
