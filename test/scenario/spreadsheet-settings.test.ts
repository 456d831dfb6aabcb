import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { PatchedCopy } from "../../src/commands/tune/patched-copy.js";
import { subjectsOf } from "../../src/results/probes.js";
import { editorSchema } from "../../src/scenario/editor-schema.js";
import { loadRoster, loadScenario } from "../../src/scenario/load.js";
import { withoutPlace } from "../../src/text/mistake.js";
import { openSpace } from "../../src/variants/space.js";
import { load, mistakesIn } from "../support/fights.js";
import { scenarioFile } from "../support/files.js";
import { pairsOf } from "./support.js";

const HEAD = "ruleset: posture\nmoves: {claw: {damage: 1d6}, bite: {damage: 2d6}}\n";
const BESTIARY = `#,Monster,Size,Kind,AC,Hit Points,CR,Attack,Boss
1,Mire Rat,Small,beast,11,7 (2d6),1/8,2,False
2,Bog Hound,Medium,beast,13 (natural armor),11 (2d8 + 2),1/4,4,False
3,Reed Witch,Medium,fey,15,82 (11d8+33),3,6,
4,Fen Tyrant,Huge,dragon,19 (natural armor),"1,035 (90d12+450)",21,14,True
`;
const MAPPING =
  'columns: {Monster: name, AC: armorClass, Hit Points: life}, skipColumns: [Size, "*"], defaults: {moves: claw}';
const scenario = (settings, more = "") =>
  `${HEAD}archetypes: r.csv\nspreadsheets: {archetypes: {${settings}}}\n${more}`;
const given = (settings, set = [], sheet = BESTIARY) => [scenario(settings), { set }, { "r.csv": sheet }];
const namesOf = async (...args) => [...(await load(...given(...args))).archetypes.keys()];

test("a table loads as it was found, as the scenario that YAML would give", async () => {
  const found = await load(...given(MAPPING));
  const typed = await load(`${HEAD}archetypes:
  Mire Rat: {life: 7, armorClass: 11, attack: 2, moves: claw}
  Bog Hound: {life: 11, armorClass: 13, attack: 4, moves: claw}
  Reed Witch: {life: 82, armorClass: 15, attack: 6, moves: claw}
  Fen Tyrant: {life: 1035, armorClass: 19, attack: 14, moves: claw}`);
  expect(JSON.stringify(found.resolved)).toBe(JSON.stringify(typed.resolved));
  expect(found.warnings.map(withoutPlace)).toEqual([
    'archetypes: read "7 (2d6)" as 7 and "13 (natural armor)" as 13, and others like it in the same way',
  ]);
});

test("in a formula's column, an average gives way to its dice", async () => {
  const others = { "m.csv": "Name,Damage\nclaw,7 (2d4 + 2)" };
  const { resolved } = await load(
    "ruleset: posture\nmoves: m.csv\narchetypes: {a: {life: 1, moves: claw}}",
    {},
    others,
  );
  expect(resolved.moves.claw.damage).toBe("2d4 + 2");
});

test("each step towards that mapping is one message, which names the cause", async () => {
  const mistakes = (settings) => mistakesIn(...given(settings));
  expect(await mistakes("")).toEqual([expect.stringContaining('columns: {"Monster": name}')]);
  expect(await mistakes("columns: {Monster: name}, defaults: {moves: claw}")).toEqual([
    expect.stringMatching(/row 1, column B: .*life: is missing, since no column gives it; if one of .*"Hit Points"/),
    expect.stringMatching(/row 1, column C: .*none of its cells is one of humanoid, monster.*skipColumns: \["Size"\]/),
  ]);
});

test.each([
  ["columns: {life: HP}", 'there is no field "HP"; write the header first, as in HP: life'],
  ["columns: {AC: armourClass}", 'there is no field "armourClass"; did you mean "armorClass"?'],
  [MAPPING.replace("Hit Points", "Hit Pints"), 'the sheet has no such header; did you mean "Hit Points"?'],
  [`${MAPPING}, rows: [Mire Bat]`, 'no row has "Mire Bat"; did you mean "Mire Rat"?'],
  [`${MAPPING}, rows: {Knid: fey}`, 'the sheet has no such header; did you mean "Kind"?'],
  [`${MAPPING}, rows: {Kind: fey, CR: 21}`, "no row has all of these values"],
  [MAPPING.replace("claw", "clw"), "scenario.yaml:4"],
  ["colums: {}", 'spreadsheets.archetypes.colums: unknown field; did you mean "columns"?'],
  ["sheet: Heroes", "as in archetypes: game.xlsx#Heroes"],
])("the settings %s are refused once", async (settings, words) => {
  expect(await mistakesIn(...given(settings))).toEqual([expect.stringContaining(words)]);
});

test.each([
  ["rows: [Bog Hound, reed witch]", ["Bog Hound", "Reed Witch"]],
  ["rows: {Kind: beast}", ["Mire Rat", "Bog Hound"]],
  ["rows: {Kind: [beast, fey], CR: 1/4..5}", ["Bog Hound", "Reed Witch"]],
  ["rows: {CR: 0.25}", ["Bog Hound"]],
  ["rows: {life: 80..}", ["Reed Witch"]],
  ['rows: {"#": ..2}, skipRows: [Mire Rat]', ["Bog Hound"]],
  ["skipRows: {Boss: true}", ["Mire Rat", "Bog Hound", "Reed Witch"]],
  ['rows: {Boss: ""}', ["Reed Witch"]],
])("%s picks its rows", async (pick, names) => {
  expect(await namesOf(`${MAPPING}, ${pick}`)).toEqual(names);
});

test("a row that is not picked may hold anything, but an error in the cell that picks is refused", async () => {
  const sheet = `${BESTIARY}5,Mire Rat,,swarm,?,#REF!,#REF!,,\n`;
  expect(await namesOf(`${MAPPING}, rows: {Kind: fey}`, [], sheet)).toEqual(["Reed Witch"]);
  expect(await mistakesIn(...given(`${MAPPING}, rows: {CR: 3}`, [], sheet))).toEqual([
    expect.stringMatching(/row 6, column G: .*#REF!/),
  ]);
});

test("mapped headers make up a name or a list, and take a field from the column of its name", async () => {
  const sheet = "Name,Form,HP,Attack,Sp. Atk,First,Second\nNewt,,9,1,2,claw,\nNewt,Giant,30,3,4,claw,bite";
  const columns = "Name: name, Form: name, HP: life, Sp. Atk: attack, First: moves, Second: moves";
  const { resolved, warnings } = await load(...given(`columns: {${columns}}`, [], sheet));
  expect(resolved.archetypes).toMatchObject({
    Newt: { attack: 2, moves: ["claw"] },
    "Newt Giant": { attack: 4, moves: ["claw", "bite"] },
  });
  expect(warnings[0].message).toContain('ignored the column "Attack"');
});

test("a default fills empty cells too, and may be a param", async () => {
  const text = scenario("defaults: {life: $hp, moves: [bite]}", "params: {hp: 5}");
  const { resolved } = await load(text, { set: ["params.hp=6"] }, { "r.csv": "Name,Life\na,\nb,8" });
  expect(resolved.archetypes).toMatchObject({ a: { life: 6, moves: ["bite"] }, b: { life: 8 } });
});

test("each of two spreadsheets has the settings of the file that names it", async () => {
  const text = `include: monsters.yaml\narchetypes: heroes.csv\nspreadsheets: {archetypes: {columns: {HP: life}}}`;
  const others = {
    "monsters.yaml": scenario(`${MAPPING}, rows: {Kind: fey}`),
    "r.csv": BESTIARY,
    "heroes.csv": "Name,HP,Moves\nknight,50,bite",
  };
  expect([...(await load(text, {}, others)).archetypes.keys()]).toEqual(["Reed Witch", "knight"]);
});

describe("--set", () => {
  test("changes a setting", async () => {
    expect(await namesOf(MAPPING, ["spreadsheets.archetypes.rows.Kind=dragon"])).toEqual(["Fen Tyrant"]);
  });

  test("names another spreadsheet, which gets the settings, and the one that it replaces is not read", async () => {
    const { archetypes } = await load(scenario(MAPPING), { set: ["archetypes=new.csv"] }, { "new.csv": BESTIARY });
    expect(archetypes.size).toBe(4);
  });

  test("that leaves the settings no spreadsheet is warned of", async () => {
    const { warnings } = await load(...given(MAPPING, ["archetypes={a: {life: 1, moves: claw}}"]));
    expect(warnings.map(withoutPlace)).toEqual([
      "spreadsheets.archetypes: has no effect, since archetypes names no spreadsheet",
    ]);
  });
});

test("a setting cannot be varied, since the variants would all be the same", async () => {
  const file = scenarioFile(scenario(MAPPING), { "r.csv": BESTIARY });
  await expect(openSpace(file, { vary: ["spreadsheets.archetypes.defaults.armor=1..3"] })).rejects.toThrow("$param");
});

test("a ruleset's own table called spreadsheets keeps its meaning, and the settings go under options", async () => {
  const game = `import { defineRuleset, life, z } from "fairfight/ruleset";
export default defineRuleset({ apiVersion: 1, turn() {}, archetype: z.object({ life: life() }),
  tables: { spreadsheets: z.object({ rows: z.number() }) } });`;
  const text = `ruleset: ./game.js\narchetypes: r.csv\nspreadsheets: {archetypes: {rows: 3}}
options: {spreadsheets: {archetypes: {columns: {HP: life}}}}`;
  const { resolved } = await load(text, {}, { "game.js": game, "r.csv": "Name,HP\na,5" });
  expect(resolved).toMatchObject({ spreadsheets: { archetypes: { rows: 3 } }, archetypes: { a: { life: 5 } } });
});

test("the editor's schema knows the settings", async () => {
  const settings = `${MAPPING}, rows: {CR: 1..5, Kind: [fey]}, skipRows: [Mire Rat]`;
  const accepts = new Ajv({ strict: false }).compile(editorSchema((await load(...given(settings))).loaded.ruleset));
  expect(accepts(parse(scenario(settings).replace("r.csv", "r.ods#A")))).toBe(true);
  expect(accepts(parse(scenario("colums: {}")))).toBe(false);
});

test.each(["archetypes.Bog Hound.life=12", "moves.claw.damage=1d8"])(
  "the copy that tune patches with %s keeps its comments, and loads the same",
  async (set) => {
    const file = scenarioFile(scenario(MAPPING, "# kept\n"), { "r.csv": BESTIARY });
    const [folder, beasts] = [join(dirname(file), "out"), "spreadsheets.archetypes.rows.Kind=beast"];
    mkdirSync(folder);
    const text = await new PatchedCopy(file, [beasts]).text([set], folder);
    writeFileSync(join(folder, "copy.yaml"), text);
    const copy = await loadScenario(join(folder, "copy.yaml"));
    expect(text).toContain("# kept");
    expect(copy.resolved).toEqual((await loadScenario(file, { set: [beasts, set] })).resolved);
    expect(copy.warnings.map(withoutPlace).join()).not.toContain("no effect");
  },
);

describe("a roster of 800", () => {
  const sheet = `Name,Life\n${Array.from({ length: 800 }, (_, i) => `m${i},9\n`).join("")}`;
  const fileWith = (more) => scenarioFile(scenario("defaults: {moves: claw}", more), { "r.csv": sheet });
  const file = fileWith("goals: [{matchup: [m1, m2], score: [0, 1]}, {archetype: m5, score: [0, 1]}]");

  test("meets drawn opponents, unless it asks for every pair, which is a warning where none is played", async () => {
    expect((await loadScenario(fileWith(""))).matchups).toHaveLength(800);
    await expect(loadScenario(fileWith("opponents: all"))).rejects.toThrow(
      "319,600 matchups is over the limit of 100,000",
    );
    const { archetypes, warnings } = await loadRoster(fileWith("opponents: all"));
    expect([archetypes.size, warnings.length]).toEqual([800, 1]);
  });

  test("plays with --only, each pair the way round that a round robin has it", async () => {
    const only = await loadScenario(file, { only: ["m5"] });
    expect([only.matchups.length, only.goals.length]).toEqual([799, 1]);
    expect(subjectsOf(only)).toEqual(["m5"]);
    expect(pairsOf(only)).toEqual(expect.arrayContaining(["m4-m5", "m5-m6"]));
    expect((await loadRoster(file, {}, ["m5"])).matchups).toEqual(only.matchups);
  });

  test("that lacks two columns has two mistakes", async () => {
    expect(await mistakesIn(...given("skipColumns: Life", [], sheet))).toEqual([
      expect.stringContaining("life: is missing, since no column gives it"),
      expect.stringContaining("moves: is missing, since no column gives it"),
    ]);
  });

  test('plays one against "*"', async () => {
    const { matchups } = await loadScenario(fileWith('matchups: [[m5, "*"]]'));
    expect([matchups.length, new Set(matchups.map(({ a }) => a))]).toEqual([799, new Set(["m5"])]);
  });
});
