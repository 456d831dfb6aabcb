import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { initFromTable } from "../../src/commands/init/from-table/init-from-table.js";
import { loadScenario } from "../../src/scenario/load.js";
import { fairfight } from "../support/cli.js";
import { tallyOf } from "../support/fights.js";
import { folderWith, ROOT } from "../support/files.js";
import { workbook } from "./workbook.js";

const fixture = (name) => join(ROOT, "test/fixtures/tables", name);
const written = (name, content) => join(folderWith({ [name]: content }), name);

async function started(from) {
  const { scenario, rules, guesses } = await initFromTable(folderWith(), from);
  const loaded = await loadScenario(scenario);
  const { stats } = parse(readFileSync(rules, "utf8"));
  return { loaded, stats, guesses: guesses.join(" "), roster: loaded.resolved.archetypes };
}

test("datasheets give a game that runs at once, and the guesses are told", async () => {
  const cwd = folderWith({ "d.csv": readFileSync(fixture("datasheets.csv")) });
  expect((await fairfight(["init", "game", "--from", "d.csv"], { cwd })).stdout).toContain('Life is "W".');
  const run = await fairfight(["run", "game/scenario.yaml", "--workers", "1", "--fights", "50"], { cwd });
  expect(run.stdout).toMatch(/1 +Siege Ogre/);
  expect(run.stderr).not.toContain("warning");
  expect(run.status).toBe(0);
});

test("a bestiary gives stats for what is nested", async () => {
  const { loaded, stats, roster } = await started(fixture("monsters.json"));
  expect(stats).toMatchObject({ size: ["Small", "Medium"], challengeRating: "number", damageDice: "0d6" });
  expect(roster["Reed Witch"]).toMatchObject({ life: 82, armorClass: 15, attackBonus: 6, damageDice: "2d8 + 4" });
  expect(tallyOf(loaded, "Reed Witch", "Mire Rat", 20).a.wins).toBe(20);
});

test("RPG Maker's enemies come with their skills", async () => {
  const { loaded, roster, guesses } = await started(fixture("Enemies.json"));
  expect(roster["Ember Imp"]).toMatchObject({ life: 250, mat: 35, moves: ["Attack", "Cinder"] });
  expect(loaded.resolved.moves.Attack.formula).toBe("4*atk - 2*target.def");
  expect(guesses).toContain('The formulas of "Toll" need the engine');
});

test("an untidy sheet loads, with a type for each column", async () => {
  const sheet = `Bestiary
#,Creature,Health,Sp. Atk,Crit %,Boss,Side,"a: b #c",Cost,Kinds,Lore,Lore
1,Imp,10,4,5,yes,red,1.5,3,"fire, air",Small.,x
2,Imp,12,varies,25,no,,2,4,['air'],,
3,No: 'one',9,6,0,no,blue,2,-,,,
4,Shade,0,7,0,no,red,2,4,,,
5,Ox,30,8,0,no,red,2,4,,,
6,,30,8,0,no,7,2,4,,,`;
  const { loaded, stats, roster } = await started(written("it's #1.csv", sheet));
  expect(stats).toEqual({
    life: "whole",
    spAtk: 0,
    crit: "percent",
    boss: "flag",
    sideStat: ["none", "red", "blue"],
    aBC: "number",
    cost: 0,
    kinds: { type: ["fire", "air"], list: true },
  });
  expect(Object.keys(roster)).toEqual(["Imp", "Imp 2", "No: 'one'", "Ox"]);
  expect(roster["Imp 2"]).toMatchObject({ life: 12, spAtk: 0, crit: 0.25, sideStat: "none", kinds: ["air"] });
  expect(loaded.warnings).toEqual([]);
});

test.each([
  ["side.csv", "Stat;Imp;Elf\nHP;5;6\nAttack;1,5;2\n"],
  ["map.yaml", "units:\n  Imp: {health: 4.5, attack: 1.5}\n  Elf: {health: 6, attack: 2}\n"],
  [
    "book.xlsx",
    workbook({
      Foes: {
        rows: [
          ["Who", "Wounds", "Attack"],
          ["Imp", 5, 1.5],
          ["Elf", 6, 2],
        ],
      },
    }),
  ],
])("%s gives its two fighters", async (name, content) => {
  const { roster } = await started(written(name, content));
  expect(roster).toMatchObject({ Imp: { life: 5, attack: 1.5 }, Elf: { life: 6, attack: 2 } });
});

test("with no column of life, everyone has the same, and that is said", async () => {
  const { roster, guesses } = await started(written("r.csv", "name,wit\nimp,1\nelf,2"));
  expect(roster.imp.life).toBe(20);
  expect(guesses).toContain("No column looks like life");
});

test.each([
  ["r.csv", "hp,wit\n1,2\n3,4", "has no column of names"],
  ["r.csv", "name,hp\nimp,2", "needs at least two rows"],
  ["r.csv", "", "expected a row of headers"],
  ["r.pdf", "x", "expected a .csv"],
  ["r.csv", "name,hp\nimp,2\nelf,1,200", "so nothing was written"],
])("%s that holds %j is refused, and nothing is left", async (name, content, words) => {
  const folder = folderWith();
  await expect(initFromTable(folder, written(name, content))).rejects.toThrow(words);
  expect(readdirSync(folder)).toEqual([]);
});

test("a file that is there already is kept", async () => {
  const folder = folderWith({ "game.rules.yaml": "mine" });
  await expect(initFromTable(folder, fixture("datasheets.csv"))).rejects.toThrow("is there already");
  expect(readFileSync(join(folder, "game.rules.yaml"), "utf8")).toBe("mine");
  expect(existsSync(join(folder, "scenario.yaml"))).toBe(false);
});
