import { describe, expect, test } from "vitest";
import { duel, refusal, resolved, STYLES, utf16 } from "./support.js";
import { DATE, workbook } from "./workbook.js";

const HEAD = "ruleset: posture\nmoves: {jab: {damage: 1d6}, hook: {damage: 2d6}}\n";
const CSV = `name,extends,abstract,life,armorClass,attack,size,moves,notes
base,,true,1200,12,-1,humanoid,"jab, hook",x
Zoë,base,false,,,,monster,,
`;
const EXPECTED = (
  await resolved(
    `${HEAD}archetypes: {Zoë: {life: 1200, armorClass: 12, attack: -1, size: monster, moves: [jab, hook]}}`,
  )
).archetypes;

const withSheet = (content, link) => [`${HEAD}archetypes: ${link}`, {}, { [link.split("#")[0]]: content }];
const roster = async (content, link = "r.csv") => (await resolved(...withSheet(content, link))).archetypes;
const refused = (content, link = "r.csv") => refusal(...withSheet(content, link));
const delimited = (mark) => CSV.replace(/,(?! )/g, mark).replaceAll('"', "");

describe("a CSV file gives what YAML would", () => {
  test.each([
    ["when clean", CSV],
    ["with a byte order mark and CRLF", `\ufeff${CSV.replaceAll("\n", "\r\n")}`],
    ["in Windows-1252", Buffer.from(CSV.replace("-1", "\x961"), "latin1")],
    ["as tabs in UTF-16", utf16(`\ufeff${delimited("\t")}`)],
    ["with semicolons and decimal commas", delimited(";").replace("1200", "1.200").replace("12;", "12,0;")],
    ["with a sep= line", `sep=;\n${delimited(";")}`],
    ["under title rows", `Roster; draft 3\nName,Ann\n\n${CSV}`],
    ["with empty rows and columns", CSV.replace(/^(?=.)/gm, ",").replaceAll("\n", ",,\n,,,\n\n")],
    ["with a comma after each row but the header", CSV.replace(/(?<!notes)\n/g, ",\n")],
    ["with short rows", CSV.replace("monster,,", "monster")],
    ["with stray spaces", CSV.replaceAll(",", " ,\u00a0")],
    [
      "with headers in any case",
      CSV.replace("name", "NAME").replace("armorClass", "Armor Class").replace("notes", "Notes"),
    ],
    ["with keywords in any case", CSV.replace("true", "TRUE").replace("false", "No").replace("monster", "MONSTER")],
    ["with flags in German", CSV.replace("true", "WAHR").replace("false", "FALSCH")],
    ["with numbers as they are shown", CSV.replace("1200", '"1,200"').replace("12,", "12.000,").replace("-1", "'-1.0")],
    ["with a list on several lines", CSV.replace("jab, hook", "jab\nhook")],
    ["with a list in brackets", CSV.replace("jab, hook", "[jab, hook]")],
    ["with a loose quote", CSV.replace(",x", `,6'2" tall`)],
    ["with its header repeated, and a row of notes", `${CSV}${CSV.split("\n")[0]}\n,,,,,,,,#REF!`],
    ["with decomposed accents", CSV.normalize("NFD")],
  ])("%s", async (_how, content) => {
    expect(await roster(content)).toEqual(EXPECTED);
  });
});

test.each([
  [
    "a wrong value",
    CSV.replace("12,", "x,"),
    'r.csv, row 2, column E: archetypes.base.armorClass: expected a whole number, not "x"',
  ],
  ["a missing value", CSV.replace("1200", ""), "r.csv, row 3, column A: archetypes.Zoë.life: is missing"],
  [
    "an unknown column",
    CSV.replace("attack", "atack"),
    'r.csv, row 1, column F: unknown column "atack"; did you mean "attack"?',
  ],
  [
    "a repeated column",
    CSV.replace("attack", "Armor class"),
    'column F: duplicate column "Armor class" (first in column E)',
  ],
  ["a repeated name", `${CSV}Zoë,base`, 'row 4, column A: archetypes: duplicate name "Zoë" (first in row 3)'],
  ["a name in another case", CSV.replace("Zoë,base", "Zoë,Base"), 'did you mean "base"?'],
  [
    "a row of totals",
    `${CSV}Total,,,1200,12,-1,,jab`,
    'row 4, column A: archetypes: "Total" looks like a row of totals',
  ],
  ["a second table under the first", `name,life\na,1\n\n${CSV}`, '"abstract" is in a column with no header'],
  ["a row with no name", `${CSV},base`, "row 4, column A: archetypes: the row has no name"],
  ["a value with no header", CSV.replace(",x", ",x,y"), 'row 2, column J: "y" is in a column with no header'],
  [
    "a comma that shifts a row",
    "name,moves,life,armor,notes\na,jab,1,200,,\nb,jab,5,,",
    "row 2, column F: the row is longer than the header",
  ],
  ["1.200 with nothing to show its meaning", delimited(";").replace("1200", "1.200"), '"1.200" could be 1.2 or 1200'],
  ["1,200 with nothing to show its meaning", delimited("\t").replace("1200", "1,200"), '"1,200" could be 1.2 or 1200'],
  ["an error value", CSV.replace("Zoë", "#REF!"), "the cell shows the error #REF!"],
  [
    "an open quote",
    'name,life,moves,notes\na,1,jab,"x\nb,1,jab,"y, z"\n',
    "r.csv:2: a quote in this row is not closed",
  ],
  [
    "no name column",
    CSV.replace("name", "fighter"),
    'has no header row with a name column; row 1 starts with "fighter"',
  ],
  ["an empty file", "", "r.csv: is empty"],
])("%s is refused, and its place is named", async (_what, content, words) => {
  expect(await refused(content)).toContain(words);
});

test.each([
  ["archetypes: r.xls", "save it as one of those"],
  ["archetypes: r.yaml", "cannot read r.yaml: no such file"],
  ["archetypes: r.csv", "scenario.yaml:3:1: cannot read r.csv: no such file"],
  ["include: there.csv", "a spreadsheet is not a scenario"],
])("%s is refused", async (line, words) => {
  expect(await refusal(HEAD + line, {}, { "there.csv": CSV })).toContain(words);
});

describe("tactics", () => {
  const LIST = [{ use: "hook", when: "life > 5 and not burning" }, { use: { jab: 3, hook: 1 } }, "jab"];
  test.each([
    ["in one cell", "tactics", "hook when life > 5 and not burning; jab: 3, hook: 1; jab"],
    ["on the lines of a cell", "Tactics", '"hook WHEN life > 5 and not burning\njab: 3, hook: 1\njab"'],
    ["as YAML in a cell", "tactics", "[{use: hook, when: life > 5 and not burning}, {use: {jab: 3, hook: 1}}, jab]"],
    [
      "a column each",
      "Tactics 9|Tactics 1|Tactics 2|Tactics 3",
      "jab|hook when life > 5 and not burning||jab: 3, hook: 1",
    ],
    [
      "a column for each part",
      "tactics.1.use|tactics.1.when|tactics[2].use.jab|tactics[2].use.HOOK|tactics.3",
      "hook|life > 5 and not burning|3|1|jab",
    ],
  ])("may be %s", async (_how, header, cells) => {
    expect((await roster(`name|life|moves|${header}\na|9|jab, hook|${cells}`)).a.tactics).toEqual(LIST);
  });

  test("may be plain choices with commas, in a defense list too", async () => {
    const { a } = await roster("name;life;moves;tactics;defense\na;9;jab, hook;hook, jab;Parry when posture > 3");
    expect([a.tactics, a.defense]).toEqual([["hook", "jab"], [{ use: "Parry", when: "posture > 3" }]]);
  });

  test("may not be given twice", async () => {
    expect(await refused("name,life,moves,tactics,tactics.1\na,9,jab,jab,jab")).toContain(
      "another column of the row gives this too",
    );
  });
});

describe("with the rest of a scenario", () => {
  test("rows merge with includes, extend templates, use params and take --set", async () => {
    const others = {
      "lib/a.yaml": "archetypes: r.csv\nparams: p.csv",
      "lib/r.csv": "name,extends,life,armor,moves\na,,5,3,\nc,a,$big,null,hook",
      "lib/p.csv": "name;value\nbig;99\nhalf;0,5",
    };
    const { archetypes, params } = await resolved(
      duel("include: lib/a.yaml"),
      { set: ["archetypes.c.moves[1]=jab"] },
      others,
    );
    expect(archetypes).toMatchObject({ a: { life: 20, armor: 3 }, c: { life: 99, armor: 0, moves: ["hook", "jab"] } });
    expect(params).toEqual({ big: 99, half: 0.5 });
  });

  test("--set may name another roster", async () => {
    expect((await resolved(duel(), { set: ["archetypes=r.csv"] }, { "r.csv": CSV })).archetypes).toEqual(EXPECTED);
  });

  test("styles may be columns in any case, or one cell, which sets their order", async () => {
    const csv =
      'name,body,reflex,mental,STYLES.BOXING,Styles,Bonus Strike Defense\na,5,5,5,4,,1\nb,5,5,5,,"judo: 4, boxing 2",';
    const { a, b } = (await resolved(`${STYLES}archetypes: r.csv`, {}, { "r.csv": csv })).archetypes;
    expect(JSON.stringify([a.styles, a.bonus, b.styles])).toBe(
      '[{"boxing":4},{"strikeDefense":1},{"judo":4,"boxing":2}]',
    );
  });

  test("Weapons of the Gods takes skills and weapons, and Xerakhan feats and effects", async () => {
    const wuxia = await resolved(
      "ruleset: weapons-of-the-gods\nweapons: w.csv\nmoves: m.csv\narchetypes: r.csv",
      {},
      {
        "w.csv": "Name,Kind,Two-Handed\nspear,Artful,yes",
        "m.csv": "Name\ncut",
        "r.csv": "Name,Life,Weapon,skills.melee,Skills.Tactics,Moves\na,16,spear,6,2,cut",
      },
    );
    expect(wuxia).toMatchObject({
      weapons: { spear: { twoHanded: true } },
      archetypes: { a: { skills: { melee: 6, tactics: 2 } } },
    });
    const forum = await resolved(
      "ruleset: xerakhan\nmoves: m.csv\narchetypes: r.csv",
      {},
      {
        "m.csv": "Name,Type,Tier,Aim,Effect.Kind,Effect.Amount,Effect.Turns\nember,Majjyck,Arcane,Inner Thigh,Burn,1,3",
        "r.csv": "Name,Life,Feats.Martial,Majjyck Focus,Moves\na,20,1,Head,ember",
      },
    );
    expect(forum).toMatchObject({
      moves: { ember: { aim: "inner-thigh", effect: { kind: "burn", turns: 3 } } },
      archetypes: { a: { feats: { martial: 1 }, majjyckFocus: ["head"] } },
    });
  });

  test("a formula that a spreadsheet took for a date is refused", async () => {
    const others = { "m.csv": "name,damage\njab,2-Mar\nhook,3/1/2024" };
    const message = await refusal("ruleset: posture\nmoves: m.csv\narchetypes: {a: {life: 1, moves: jab}}", {}, others);
    expect(message.match(/looks like a range or a date/g)).toHaveLength(2);
  });
});

describe("a workbook", () => {
  const HEADER = ["Name", "Life", "Armor Class", "Attack", "Size", "Moves", "Abstract"];
  const ROW = ["Zoë", 1200, 12, -1, "monster", "jab, hook", false];
  const withLife = (cell) => ({ A: [HEADER, ROW.with(1, cell)] });
  const OTHER = [HEADER, ROW.with(0, "other")];

  test.each([
    ["when clean", withLife(1200)],
    ["with a number as text", withLife(" 1200 ")],
    ["with a formula's result", withLife({ xml: "<f>1.1*x</f><v>1199.9999999999998</v>" })],
    ["under a merged title", { A: { rows: [["Roster"], [], HEADER, ["Heavy"], ROW], merges: ["A1:G1", "A4:G4"] } }],
    [
      "with an error in its notes",
      {
        A: [
          [...HEADER, "notes", "notes"],
          [...ROW, DATE, { attributes: 't="e"', xml: "<v>#N/A</v>" }],
        ],
      },
    ],
    [
      "beside a sheet of notes and a hidden one",
      { Notes: [["Read me"]], Old: { rows: OTHER, state: "hidden" }, A: [HEADER, ROW] },
    ],
    ["from the sheet named after the table", { Old: OTHER, Archetypes: [HEADER, ROW] }],
  ])("gives what YAML would %s", async (_how, sheets) => {
    expect(await roster(workbook(sheets), "r.xlsx")).toEqual(EXPECTED);
  });

  test("gives the sheet that is named, and asks for a name where two would do", async () => {
    const bytes = workbook({ Old: OTHER, "R&D 2": [HEADER, ROW] });
    expect(await roster(bytes, "r.xlsx#r&d 2")).toEqual(EXPECTED);
    expect(await refused(bytes, "r.xlsx#Olde")).toBe('r.xlsx: has no sheet "Olde"; did you mean "Old"?');
    expect(await refused(bytes, "r.xlsx")).toContain("as in r.xlsx#Old; choose from Old, R&D 2");
  });

  test("may hold every table", async () => {
    const bytes = workbook({
      Fighters: [
        ["name", "life", "moves"],
        [7, 9, "jab"],
      ],
      Attacks: [
        ["name", "damage"],
        ["jab", 3],
      ],
      Teams: [
        ["name", "members"],
        ["pair", "7, 7"],
      ],
      Params: [
        ["name", "value"],
        ["x", 1.125],
      ],
    });
    const links = ["archetypes", "moves", "teams", "params"].map((table) => `${table}: r.xlsx\n`).join("");
    expect(await resolved(`ruleset: posture\n${links}`, {}, { "r.xlsx": bytes })).toMatchObject({
      archetypes: { 7: { life: 9 } },
      moves: { jab: { damage: "3" } },
      teams: { pair: ["7", "7"] },
      params: { x: 1.125 },
    });
  });

  test("gives a merged cell to every row that it covers", async () => {
    const sheet = { rows: [HEADER, ROW, ROW.with(0, "b").with(2, null)], merges: ["C2:C3"] };
    expect((await roster(workbook({ A: sheet }), "r.xlsx")).b.armorClass).toBe(12);
  });

  test.each([
    ["a date", DATE, "the cell holds a date"],
    ["an error", { attributes: 't="e"', xml: "<f>1/0</f><v>#DIV/0!</v>" }, "the cell shows the error #DIV/0!"],
    ["a formula with no result", { xml: "<f>2*3</f>" }, "the cell's formula has no saved result"],
    ["a formula with an empty result", { xml: "<f>2*3</f><v/>" }, "the cell's formula has no saved result"],
    ["a formula with a script's 0", { xml: "<f>2*3</f><v>0</v>" }, "the cell's formula has no saved result"],
  ])("refuses %s", async (_what, cell, words) => {
    const bytes = workbook({ A: [HEADER, ROW.with(3, cell)] }, { settings: '<calcPr fullCalcOnLoad="1"/>' });
    expect(await refused(bytes, "r.xlsx")).toContain(`r.xlsx#A, row 2, column D: archetypes.Zoë.attack: ${words}`);
  });

  test.each([
    [CSV, "is damaged, or is not an .xlsx workbook"],
    [workbook(withLife(1)).slice(0, 500), "is damaged"],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), "has a password, or is in the old .xls format"],
  ])("that cannot be opened says why (%#)", async (bytes, words) => {
    expect(await refused(bytes, "r.xlsx")).toContain(words);
  });
});
