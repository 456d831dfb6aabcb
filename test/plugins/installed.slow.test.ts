import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { CLI, start } from "../support/cli.js";
import { load, tallyOf } from "../support/fights.js";
import { folderWith, ROOT, readCsv, readJson } from "../support/files.js";
import { duel, game, typeErrorsIn } from "./support.js";

let modules = "";

/** Unpacks the package as npm packs it, beside links to its dependencies and to nothing else. */
beforeAll(() => {
  // Without its scripts, since `prepare` would rebuild dist/ under the other tests.
  const { scripts: _, ...manifest } = readJson(ROOT, "package.json");
  const copy = folderWith({ "package.json": manifest });
  for (const folder of manifest.files) cpSync(join(ROOT, folder), join(copy, folder), { recursive: true });
  const tarball = execFileSync("npm", ["pack", "--silent"], { cwd: copy, encoding: "utf8" }).trim();
  modules = join(folderWith(), "node_modules");
  mkdirSync(modules);
  execFileSync("tar", ["-xzf", join(copy, tarball), "-C", modules]);
  renameSync(join(modules, "package"), join(modules, "fairfight"));
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), join(modules, name), "junction");
  }
});

function project(files, isInstalled = true) {
  const folder = folderWith(files);
  if (isInstalled) symlinkSync(modules, join(folder, "node_modules"), "junction");
  return folder;
}

function installedCli() {
  return join(modules, "fairfight/dist/cli/main.js");
}

/** The same game, split over two files that both import fairfight/ruleset. */
function splitGame(ending, type) {
  const top = `import { roll } from "./lib/roll.${ending === "ts" ? "js" : ending}";`;
  return {
    "package.json": { type },
    "duel.yaml": duel(`./game.${ending}`),
    [`game.${ending}`]: game({ top, damage: "roll(fighter, fight)" }),
    [`lib/roll.${ending}`]: `import path from "node:path";
      import { whole } from "fairfight/ruleset";
      const none${ending === "ts" ? ": number" : ""} = await Promise.resolve(whole().parse(path.basename("").length));
      export const roll = (fighter, fight) => fight.dice.die(fighter.sheet.die) + none;`,
  };
}

async function expectedTally() {
  return tallyOf(await load(duel(), {}, { "game.ts": game() }), "ann", "bob", 3000);
}

async function winsIn(folder, cli) {
  const args = [cli, "run", "duel.yaml", "--workers", "1", "--quiet"];
  expect(await start(process.execPath, args, { cwd: folder }).done).toMatchObject({ status: 0, stderr: "" });
  return readCsv(folder, "reports/duel/win-rates.csv")[0].a_wins;
}

describe.concurrent("a plug-in with a local import plays the same fights in a worker", () => {
  const cases = ["ts", "js", "mjs"].flatMap((ending) =>
    ["module", "commonjs"].flatMap((type) => ["installed", "absent"].map((where) => [ending, type, where])),
  );

  test.each(cases)("as .%s in a %s package, with fairfight %s", async (ending, type, where) => {
    const isInstalled = where === "installed";
    const wins = await winsIn(project(splitGame(ending, type), isInstalled), isInstalled ? installedCli() : CLI);
    expect(wins).toBe((await expectedTally()).a.wins);
  });

  test("when the fairfight that runs it is not the one installed beside it", async () => {
    expect(await winsIn(project(splitGame("mjs", "module")), CLI)).toBe((await expectedTally()).a.wins);
  });
});

test("a plug-in may be written with require and module.exports", async () => {
  const text = game()
    .replace(/import (\{.*\}) from (".*");/, "const $1 = require($2);")
    .replace("export default", "module.exports =");
  const scenario = await load(duel("./game.js"), {}, { "game.js": text });
  expect(tallyOf(scenario, "ann", "bob", 3000)).toEqual(await expectedTally());
});

test("a plug-in may import an installed package, and be saved with a byte order mark and CRLF", async () => {
  const top = 'import { parse } from "yaml"; const none = parse("0");';
  const text = game({ top, damage: "fight.dice.die(fighter.sheet.die) + none" });
  const folder = project({ "game.ts": `\ufeff${text.replaceAll("\n", "\r\n")}` });
  expect(tallyOf(await load(duel(join(folder, "game.ts"))), "ann", "bob", 3000)).toEqual(await expectedTally());
});

test("a plug-in is read afresh once it has been edited", async () => {
  const first = await load(duel("./game.mjs"), {}, { "game.mjs": game() });
  const { path } = first.loaded.source.plugin;
  writeFileSync(path, game({ damage: "99" }));
  expect(tallyOf(await load(duel(path)), "ann", "bob", 10).rounds).toEqual([[1, 10]]);
});

test("the installed command writes a starter", async () => {
  const folder = project({});
  const { done } = start(process.execPath, [installedCli(), "init", "--ruleset", "custom"], { cwd: folder });
  expect(await done).toMatchObject({ status: 0, stderr: "" });
  expect(readFileSync(join(folder, "my-game.ts"))).toEqual(readFileSync(join(ROOT, "starters/my-game.ts")));
});

test("the examples type-check against the packed types, which catch misspellings and hold no any", async () => {
  const sources = [
    "scenarios/custom/d20.ts",
    "scenarios/custom/risk.ts",
    "starters/my-game.ts",
    "test/plugins/inference.ts",
  ];
  const folder = project({
    "package.json": { type: "module" },
    ...Object.fromEntries(sources.map((file) => [file, readFileSync(join(ROOT, file))])),
  });
  expect(await typeErrorsIn(folder, sources)).toBe("");
});
