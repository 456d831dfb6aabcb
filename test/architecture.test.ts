import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { init, parse } from "es-module-lexer";
import { expect, test } from "vitest";
import { BUILT_IN } from "../src/rulesets/index.js";
import { ROOT } from "./support/files.js";

/** Each may import only from itself and those before it. */
const LAYERS = [
  ...["version", "limits", "once-each", "text", "compiler", "language", "engine", "ruleset", "rulesets", "fight"],
  ...["rules-file", "scenario", "runner", "statistics"],
  ...["results", "findings", "output", "variants", "commands", "index", "cli"],
];
await init;

const sources = readdirSync(join(ROOT, "src"), { recursive: true })
  .filter((path) => /\.c?tsx?$/.test(path))
  .map((path) => {
    const text = readFileSync(join(ROOT, "src", path), "utf8");
    // The lexer cannot read JSX, which comes after a file's imports.
    return { file: path.replaceAll("\\", "/"), text: path.endsWith("x") ? text.slice(0, text.indexOf("\n\n")) : text };
  });

const imports = sources.flatMap(({ file, text }) =>
  parse(text)[0].flatMap(({ n: specifier, ss: start }) => {
    if (specifier === undefined) return [];
    const isOurs = specifier.startsWith(".");
    const isType = ["import type ", "export type "].some((words) => text.startsWith(words, start));
    return { file, isOurs, isType, target: isOurs ? posix.join(posix.dirname(file), specifier) : specifier };
  }),
);

function layerOf(file) {
  return file.split(/[/.]/)[0];
}

test("static, type-only and lazy imports are all seen", () => {
  expect(imports).toEqual(
    expect.arrayContaining([
      { file: "engine/arena.ts", isOurs: true, isType: false, target: "engine/dice/generator.js" },
      { file: "engine/arena.ts", isOurs: true, isType: true, target: "engine/fight/prepared-matchup.js" },
      { file: "rulesets/index.ts", isOurs: true, isType: false, target: "rulesets/posture/index.js" },
      { file: "ruleset.ts", isOurs: false, isType: false, target: "zod" },
    ]),
  );
});

test("every file is in a known layer, and imports only from its own and those before it", () => {
  const rank = (file) => LAYERS.indexOf(layerOf(file));
  expect(sources.map(({ file }) => file).filter((file) => rank(file) < 0)).toEqual([]);
  expect(imports.filter(({ file, isOurs, target }) => isOurs && rank(target) > rank(file))).toEqual([]);
});

test("no files import each other in a circle, but for their types", () => {
  const circles = [];
  const done = new Set();
  const visit = (file, way) => {
    if (way.includes(file)) circles.push([...way.slice(way.indexOf(file)), file].join(" > "));
    if (done.has(file)) return;
    done.add(file);
    for (const each of imports)
      if (each.file === file && each.isOurs && !each.isType) visit(each.target.replace(/js$/, "ts"), [...way, file]);
  };
  for (const { file } of sources) visit(file, []);
  expect(circles).toEqual([]);
});

test("nothing in the engine names a game", () => {
  const games = [...BUILT_IN.keys(), "beatdown", "wotg", "majjyck", "risk", "armor-class"];
  const named = new RegExp(games.map((game) => game.replaceAll("-", "[ _-]?")).join("|"), "i");
  const engine = sources.filter(({ file }) => ["compiler", "engine", "fight"].includes(layerOf(file)));
  expect(engine.length).toBeGreaterThan(0);
  expect(engine.filter(({ file, text }) => named.test(file + text)).map(({ file }) => file)).toEqual([]);
});

test.each([...BUILT_IN.keys()])("%s imports only its own folder, zod, and what plug-ins are given too", (name) => {
  const folder = `rulesets/${name}/`;
  const targets = imports.filter(({ file }) => file.startsWith(folder)).map(({ target }) => target);
  const given = /^(?:zod$|engine\/(?:api\/|dice\/dice\.js|expression\/formula\.js))/;
  expect(targets).toContain("engine/api/creation.js");
  expect(targets.filter((target) => !target.startsWith(folder) && !given.test(target))).toEqual([]);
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
