import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readCell } from "../../src/scenario/spreadsheet/cells.js";
import { plainTable } from "../../src/scenario/spreadsheet/read-table.js";
import { conform } from "../../src/scenario/validate/conform.js";
import { load, tallyOf } from "../support/fights.js";
import { ROOT } from "../support/files.js";
import { refusal, resolved, utf16 } from "./support.js";

const fixture = (name) => readFileSync(join(ROOT, "test/fixtures/tables", name), "utf8");
const rules = (stats, more = "action: [damage: d6]") => `apiVersion: 1\nstats: {${stats}}\n${more}\n`;
const scenario = (link, settings = "") =>
  `ruleset: ./g.rules.yaml\narchetypes: ${link}\nspreadsheets: {archetypes: {${settings}}}\n`;
const given = (link, content, settings = "", stats = "life: whole") => [
  scenario(link, settings),
  {},
  { "g.rules.yaml": rules(stats), [link.split("#")[0]]: content },
];
const roster = async (...args) => (await resolved(...given(...args))).archetypes;
const refused = (...args) => refusal(...given(...args));
const PAIR = '[{"name": "imp", "life": 5}, {"name": "elf", "life": 6}]';

test.each([
  ["a list", "r.json", PAIR],
  ["a map", "r.json", '{"imp": {"life": 5}, "elf": {"life": 6}}'],
  ["a map by id", "r.json", '{"7": {"name": "imp", "life": 5}, "3": {"name": "elf", "life": "6"}}'],
  ["a named key", "r.json#data.units", `{"data": {"units": ${PAIR}, "items": [{"name": "axe"}]}}`],
  ["the only key with records", "r.json", `{"count": 2, "results": ${PAIR}}`],
  ["a map under a key", "r.yml", "units:\n  imp: {life: 5}\n  elf: {life: 6}\n"],
  ["the table's own key", "r.yaml", `items: [{name: axe}]\narchetypes: ${PAIR}`],
  ["empty slots", "r.json", `[null, {"name": "", "life": 0}, ${PAIR.slice(1)}`],
  ["comments, tabs and CRLF", "r.json", `\ufeff[ // ours\r\n\t${PAIR.slice(1)}\r\n`],
  ["UTF-16", "r.json", utf16(`\ufeff${PAIR}`)],
])("records load from %s", async (_what, link, content) => {
  const found = await roster(link, content);
  expect(Object.entries(found).map(([name, { life }]) => [name, life])).toEqual([
    ["imp", 5],
    ["elf", 6],
  ]);
});

test.each([
  ["r.json#unit", `{"units": ${PAIR}}`, "", 'has nothing under "unit"; did you mean "units"?'],
  ["r.json", `{"heroes": ${PAIR}, "foes": ${PAIR}}`, "", "as in r.json#heroes; choose from heroes, foes"],
  ["r.json", "[]", "", "r.json: is empty"],
  ["r.json", "```json\n[]\n```", "", "starts with a Markdown fence"],
  ["r.json", "[1]", "", "r.json:1:2: expected a record with fields"],
  ["r.json", '[{"name": "imp"', "", "not valid YAML or JSON"],
  ["r.json", '[{"title": "imp", "life": 5}]', "", 'columns: {"title": name}'],
  ["r.json", PAIR.replace("6", '"x"'), "", "r.json:1:46 (record 2, life): archetypes.elf.life: expected a whole"],
  ["r.json", PAIR.replace("elf", "imp"), "", 'duplicate name "imp" (first in record 1)'],
  ["r.json", PAIR.replace('"name": "elf", ', ""), "", "(record 2, name): archetypes: the record has no name"],
  ["r.json", '[{"name": "imp", "life": {"max": 5}}]', "", 'columns: {"life.max": life}'],
  ["r.json", '[{"name": "imp", "hp": {"max": 5}}]', "columns: {hp.most: life}", "the sheet has no such header"],
  ["r.json", PAIR, "computed: {life: lief * 2}", 'computed.life: the sheet has no header "lief"; did you mean'],
  ["r.json", PAIR, "computed: {life: d6}", "cannot roll dice"],
  ["r.json", PAIR, "computed: {life: name + 1}", 'needs a plain number for name, not "imp"'],
  ["r.json", PAIR, "computed: {life: 6 / (life - 5)}", "(record 1, life): archetypes.imp.life"],
  ["r.json", PAIR, "id: index", "archetypes.id: the sheet has no such header"],
  [
    "r.csv",
    "name,hp\nimp,1/2/3",
    "split: {hp: life/most}",
    'row 2, column B: archetypes.imp.life: "1/2/3" has 3 parts',
  ],
  ["r.csv", "name,hp\nimp,1/2", "split: {hp: life}", "as in armor/shield"],
])("%s that holds %s is refused, with the settings {%s}", async (link, content, settings, words) => {
  expect(await refused(link, content, settings)).toContain(words);
});

test("paths pick what is nested in a bestiary, for columns and for rows", async () => {
  const settings = `rows: {"armor_class[0].value": 12..}, skipRows: {challenge_rating: 0},
    computed: {life: "hit_points + armor_class[0].value"},
    columns: {"armor_class[0].value": armor, speed.walk: speed, "actions.damage.damage_dice[0]": blow,
      "actions[name=bite].attack_bonus": bite, damage_immunities: immune}`;
  const stats = "life: whole, armor: 0, speed: 0, blow: dice, bite: 0, immune: {type: [cold, poison], list: true}";
  const found = await roster("m.json#results", fixture("monsters.json"), settings, stats);
  expect(Object.keys(found)).toEqual(["Bog Hound", "Reed Witch"]);
  const witch = { life: 97, armor: 15, speed: 30, blow: "2d8 + 4", bite: 5, immune: ["poison", "cold"] };
  expect(found["Reed Witch"]).toMatchObject(witch);
});

test("records in the scenario's own form mean what they would there", async () => {
  const head = "ruleset: posture\nmoves: {jab: {damage: 1d6}, hook: {damage: 2d6}}\narchetypes: ";
  const table = "{a: {life: 9, moves: [jab, hook], tactics: [{use: hook, when: life > 5}, jab]}, b: {extends: a}}";
  expect(await resolved(`${head}r.yaml`, {}, { "r.yaml": table })).toEqual(await resolved(head + table));
});

test("a list of ids names entries of a table, by the column that the scenario gives", async () => {
  const game = rules(
    "life: whole, gear: {type: items, list: true}",
    "tables: {items: {edge: 0}}\naction: [damage: d6]",
  );
  const text = "ruleset: ./g.rules.yaml\nitems: i.csv\narchetypes: r.json\nspreadsheets: {items: {id: Code}}";
  const roster = [
    { name: "imp", life: 5, gear: ["x2", "Axe"] },
    { name: "elf", life: 6, gear: ["x1"] },
  ];
  const files = { "g.rules.yaml": game, "i.csv": "Code,name,edge\nx1,Axe,1\nx2,Bow,2", "r.json": roster };
  const { imp, elf } = (await resolved(text, {}, files)).archetypes;
  expect([imp.gear, elf.gear]).toEqual([["Bow", "Axe"], ["Axe"]]);
});

test("a deck may be a list of records", async () => {
  const game = readFileSync(join(ROOT, "scenarios/custom/cards.rules.yaml"), "utf8");
  const deck = [{ card: "jab", copies: 3 }];
  const text = (given) =>
    `ruleset: ./g.rules.yaml\nmoves: {jab: {}}\narchetypes: {a: {life: 5, deck: ${given}}, b: {life: 5}}`;
  const files = { "g.rules.yaml": game, "d.json": deck };
  expect(await resolved(text("d.json"), {}, files)).toEqual(await resolved(text("{jab: 3}"), {}, files));
});

test("repeated names are numbered, past those that are taken", async () => {
  const found = await roster("r.csv", "name,life\nimp,1\nimp,2\nimp 2,3", "numberRepeats: true");
  expect(found).toMatchObject({ imp: { life: 1 }, "imp 3": { life: 2 }, "imp 2": { life: 3 } });
});

describe("an RPG Maker project", () => {
  const stats = "life: whole, atk: 0, def: 0, mat: 0, mdf: 0";
  const project = (skills, content = fixture("Skills.json")) => [
    `ruleset: ./g.rules.yaml
moves: Skills.json
archetypes: Enemies.json
spreadsheets:
  moves: {columns: {damage.formula: formula}, ${skills}}
  archetypes:
    skipRows: [Toll Ghost]
    columns: {"params[0]": life, "params[2]": atk, "params[3]": def, "params[4]": mat, actions.skillId: moves}`,
    {},
    {
      "g.rules.yaml": rules(stats, "moves: {formula: dice}\ndefaultMove: greedy\naction: [damage: move.formula]"),
      "Enemies.json": fixture("Enemies.json"),
      "Skills.json": content,
    },
  ];

  test("has its skills by id, and their formulas", async () => {
    const { archetypes, moves } = await resolved(...project("rows: {id: 1..5}"));
    expect(archetypes["Ember Imp"].moves).toEqual(["Attack", "Cinder"]);
    expect(Object.keys(archetypes)).toEqual(["Cave Bat", "Ember Imp"]);
    expect(moves.Attack.formula).toBe("4*atk - 2*target.def");
    expect(moves.Cinder.formula).toBe("round(50 + mat * 1.5 - target.mdf / 4)");
    expect(moves.Wither.formula).toBe("round(max(1, (target.maxLife - target.life) / 10))");
  });

  test("is played by them", async () => {
    // Cinder takes 103 of the bat's 200 life, and the bat takes 70 of 250.
    const tally = tallyOf(await load(...project("rows: {id: 1..5}")), "Ember Imp", "Cave Bat", 20);
    expect(tally.a.wins).toBe(20);
  });

  test("is refused where a formula needs the engine, or an id names no one skill", async () => {
    expect(await refusal(...project(""))).toContain("(record 7, damage.formula): moves.Toll.formula");
    expect(await refusal(...project("rows: {id: 1}"))).toContain('there is no "4" in moves');
    const twice = fixture("Skills.json").replace('"id":2', '"id":1');
    expect(await refusal(...project("rows: {id: 1..5}", twice))).toContain('both "Attack" and "Guard"');
  });
});

test("a wargame's datasheets load as they are printed", async () => {
  const settings = `columns: {Unit: name, M: pace, Sv: save}, empty: ["-"], split: {Armor: melee/ranged},
    computed: {life: "'W' * 10", guard: melee + ranged, ward: 7 - Inv}`;
  const stats = "life: whole, pace: 0, save: 0, ward: 0, melee: 9, ranged: 9, guard: 0, damage: dice";
  expect(await roster("d.csv", fixture("datasheets.csv"), settings, stats)).toMatchObject({
    "Pike Levy": { life: 20, pace: 6, save: 5, ward: 0, melee: 0, ranged: 3, guard: 3, damage: "1" },
    "Iron Rider": { pace: 12, ward: 2, damage: "1d3" },
    "Siege Ogre": { save: 4, damage: "1d6 + 1" },
  });
});

test("3+ stays text where a field takes text as well as numbers", () => {
  const shape = { anyOf: [{ type: "integer" }, { type: "string" }] };
  const context = { place: { source: "" }, table: plainTable("archetypes"), misfits: [], params: new Map() };
  expect(conform(readCell({ text: "3+" }, { path: ["save"], shape }, context), shape, [], context)).toBe("3+");
});

test("3+ is 3 in a scenario, and as a chart's key", async () => {
  const game = rules("life: whole, save: 0", "charts: {harm: {2+: 0, 3+: 9}}\naction: [{damage: 'harm[save]'}]");
  const duel = "ruleset: ./g.rules.yaml\narchetypes: {a: {life: 9, save: 3+}, b: {life: 9, save: 2+}}";
  expect(tallyOf(await load(duel, {}, { "g.rules.yaml": game }), "a", "b", 10).a.wins).toBe(10);
});
