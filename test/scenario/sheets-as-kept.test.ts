import { describe, expect, test } from "vitest";
import { withoutPlace } from "../../src/text/mistake.js";
import { load, mistakesIn } from "../support/fights.js";
import { DATE, openDocument, shownAs, workbook } from "./workbook.js";

const HEAD = "ruleset: posture\nmoves: {sword: {damage: 2d6}, cut: {damage: 1d6}}\n";
const HEADER = ["Name", "Life", "Attack", "Armor Class", "Moves"];
const BODY = [
  ["guard", 40, 5, 14, "sword"],
  ["duelist", 35, 6, 12, "sword, cut"],
  ["ogre", 90, -1, 10, "sword"],
];
const PLAIN = [HEADER, ...BODY];
const SPLIT = BODY.map((row) => [...row.slice(0, 4), "sword", row[4].includes("cut") ? "cut" : null]);
const { archetypes: EXPECTED } = (
  await load(`${HEAD}archetypes:
  guard: {life: 40, attack: 5, armorClass: 14, moves: [sword]}
  duelist: {life: 35, attack: 6, armorClass: 12, moves: [sword, cut]}
  ogre: {life: 90, attack: -1, armorClass: 10, moves: [sword]}`)
).resolved;
const ERROR = { attributes: 't="e"', xml: "<f>1/0</f><v>#DIV/0!</v>" };

const csv = (rows) => rows.map((row) => row.map((cell) => (/,/.test(cell) ? `"${cell}"` : cell)).join()).join("\n");
const turned = (rows) => rows[0].map((_, i) => rows.map((row) => row[i]));
const FORMS = {
  csv: (sheet) => csv(sheet.rows ?? sheet),
  xlsx: (sheet) => workbook({ A: sheet }),
  ods: (sheet) => openDocument({ A: sheet }),
};
const files = (form, content, head = HEAD) => [`${head}archetypes: r.${form}`, {}, { [`r.${form}`]: content }];
const read = async (form, content, head) => {
  const { resolved, warnings } = await load(...files(form, content, head));
  return { archetypes: resolved.archetypes, warnings: warnings.map(withoutPlace) };
};
const refused = (form, content, head) => mistakesIn(...files(form, content, head));

describe.each(Object.keys(FORMS))("in .%s", (form) => {
  test.each([
    ["a plain table", PLAIN],
    ["fighters in columns", turned(PLAIN)],
    ["fighters in columns under a title", [["Roster"], [], ...turned(PLAIN)]],
    ["fighters in columns, with a word in the corner", turned([HEADER.with(0, "Stat"), ...BODY])],
    ["an empty corner", [HEADER.with(0, null), ...BODY]],
    ["fighters in columns with an empty corner", turned([HEADER.with(0, null), ...BODY])],
    [
      "a header of two rows",
      {
        rows: [["Name", "Stats", null, null, "Moves"], [null, "Life", "Attack", "Armor Class", null], ...BODY],
        merges: ["A1:A2", "B1:D1", "E1:E2"],
      },
    ],
    ["headings over a whole header", [[null, "Stats", null, null, "Kit"], ...PLAIN]],
    [
      "a heading over numbered columns",
      [[null, null, null, null, "Moves", null], [...HEADER.slice(0, 4), 1, 2], ...SPLIT],
    ],
    ["Move 1 and Move 2", [[...HEADER.slice(0, 4), "Move 1", "Move #2"], ...SPLIT]],
    ["a row of units", [HEADER, [null, "(points)", "bonus", null, null], ...BODY]],
    ["Moves twice", [[...HEADER, "Moves"], ...SPLIT]],
    ["colons and stars after headers", [HEADER.with(1, "Life*").with(2, "Attack:"), ...BODY]],
  ])("%s gives the roster, and no warning", async (_how, sheet) => {
    expect(await read(form, FORMS[form](sheet))).toEqual({ archetypes: EXPECTED, warnings: [] });
  });

  test("extra columns are ignored with one warning, which lists the fields left at their defaults", async () => {
    const rows = [
      ["ID", ...HEADER, "DPS", "Faction", "Life (old)"],
      ...BODY.map((row, i) => [i, ...row, "#REF!", "x", 1]),
    ];
    const { archetypes, warnings } = await read(form, FORMS[form](rows));
    expect(archetypes).toEqual(EXPECTED);
    expect(warnings).toEqual([
      'archetypes: ignored the columns "ID", "DPS", "Faction" and "Life (old)"; left at their defaults: posture, size, parry, dodge, initiative, armor, actions, reactions, target, tactics and defense',
    ]);
  });
});

test("a header merged over two columns gives a list, in a workbook and as it is saved to CSV", async () => {
  const rows = [[...HEADER, null], ...SPLIT];
  const merged = '<table:table-cell table:number-columns-spanned="2"><text:p>Moves</text:p></table:table-cell>';
  for (const [form, content] of [
    ["xlsx", workbook({ A: { rows, merges: ["E1:F1"] } })],
    ["ods", openDocument({ A: [HEADER.with(4, { xml: `${merged}<table:covered-table-cell/>` }), ...SPLIT] })],
    ["csv", csv(rows)],
  ]) {
    expect(await read(form, content)).toEqual({ archetypes: EXPECTED, warnings: [] });
  }
});

test("a heading names the map that the columns under it fill, before a field of their own name", async () => {
  const head = "ruleset: weapons-of-the-gods\nmoves: {cut: {}}\n";
  const { archetypes } = await read("csv", "Name,Life,Skills,,Moves\n,,Tactics,Melee,\na,16,2,6,cut", head);
  expect(archetypes.a.skills).toMatchObject({ melee: 6, tactics: 2 });
});

test.each([
  ["Lief", 1, "life"],
  ["Life (max)", 1, "life"],
  ["Atack", 2, "attack"],
  ["Armour Class", 3, "armorClass"],
  ["Move", 4, "moves"],
])("the near miss %s is one mistake", async (header, column, field) => {
  expect(await refused("csv", csv([HEADER.with(column, header), ...BODY]))).toEqual([
    expect.stringContaining(`unknown column "${header}"; did you mean "${field}"?`),
  ]);
});

test.each([
  ["Actions", "Bite. Melee attack", "a whole number"],
  ["Defense", 49, "a list of choices"],
])("another game's %s is one mistake, and not one in each row", async (header, cell, expected) => {
  expect(await refused("csv", csv([[...HEADER, header], ...BODY.map((row) => [...row, cell])]))).toEqual([
    expect.stringContaining(`none of its cells is ${expected}; if it means something else`),
  ]);
});

test("a row with only a name may be a heading, which is said whether it is refused or read", async () => {
  const sheet = csv([HEADER, ["Heroes"], ...BODY]);
  const advice = expect.stringContaining('is a heading, write spreadsheets: {archetypes: {skipRows: ["Heroes"]}}');
  expect(await refused("csv", sheet)).toEqual([advice, advice]);
  const filled = `${HEAD}spreadsheets: {archetypes: {defaults: {life: 1, moves: cut}}}\n`;
  expect((await read("csv", sheet, filled)).warnings).toEqual([advice]);
});

test("a field under two headings is told apart by them", async () => {
  const sheet = "Name,Novice,Master,Moves\n,Life,Life,\na,10,90,cut";
  expect(await refused("csv", sheet)).toEqual([expect.stringContaining('duplicate column "Master.Life"')]);
  const mapped = `${HEAD}spreadsheets: {archetypes: {columns: {Master.Life: life}}}\n`;
  expect((await read("csv", sheet, mapped)).archetypes.a.life).toBe(90);
});

test("a slip inside a field is a mistake, and no extra column", async () => {
  expect(await refused("csv", "name,life,moves,tactics.1.use,tactics.1.wen\na,5,cut,cut,life > 1")).toEqual([
    'r.csv, row 1, column E: unknown column "tactics.1.wen"; did you mean "when"?',
  ]);
});

test("a last row of totals that add up is passed over, and the warning says so", async () => {
  expect(await read("csv", csv([...PLAIN, ["Total", 165, 10, null, null]]))).toEqual({
    archetypes: EXPECTED,
    warnings: ["archetypes: passed over the totals in row 5"],
  });
});

test("2,500 typed as text in a workbook's column of whole numbers is one", async () => {
  expect((await read("xlsx", workbook({ A: [HEADER, BODY[0].with(1, "2,500")] }))).archetypes.guard.life).toBe(2500);
});

test("a column with no header is named in the warning", async () => {
  const { warnings } = await read("csv", csv(PLAIN.map((row, i) => [i > 0 ? i : null, ...row])));
  expect(warnings).toEqual([expect.stringContaining("ignored the column A (no header)")]);
});

test("with fighters in columns, a mistake is placed and worded as the sheet shows it", async () => {
  expect(await refused("csv", csv(turned([...PLAIN.with(2, BODY[1].with(2, "x")), BODY[0]])))).toEqual([
    expect.stringContaining('row 1, column E: archetypes: duplicate name "guard" (first in column B)'),
    'r.csv, row 3, column C: archetypes.duelist.attack: expected a whole number, not "x"',
  ]);
});

test.each([
  ["xlsx", workbook({ A: PLAIN.with(2, BODY[1].with(1, ERROR)) }), "r.xlsx#A"],
  ["csv", csv(PLAIN.with(2, BODY[1].with(1, "#DIV/0!"))), "r.csv"],
])("a formula's error in .%s is the one mistake, at its cell, and --set mends it", async (form, content, source) => {
  expect(await refused(form, content)).toEqual([
    `${source}, row 3, column B: archetypes.duelist.life: the cell shows the error #DIV/0!`,
  ]);
  const mended = await load(...files(form, content).with(1, { set: ["archetypes.duelist.life=35"] }));
  expect(mended.resolved.archetypes).toEqual(EXPECTED);
});

describe("choosing a sheet", () => {
  const OLD = [HEADER, BODY[0].with(1, 20)];
  const HELPED = PLAIN.map((row, i) => [
    ...row,
    ...["DPS", "EHP", "Cost", "Tier", "Role"].map((name) => (i ? 1 : name)),
  ]);

  test.each([
    ["xlsx", workbook],
    ["ods", openDocument],
  ])("in .%s, an old roster does not win over one with extra columns", async (form, write) => {
    expect(await refused(form, write({ Roster: HELPED, "Roster (old)": OLD }))).toEqual([
      `r.${form}: name the sheet that holds the archetypes, as in r.${form}#Roster; choose from Roster, Roster (old)`,
    ]);
  });

  test.each([
    ["xlsx", workbook({ Old: { rows: OLD, state: "hidden" }, Roster: PLAIN })],
    ["ods", openDocument({ Old: { rows: OLD, isHidden: true }, Roster: PLAIN })],
    [
      "xlsx",
      workbook({
        Credits: [
          ["Name", "Description"],
          ["Ann", "art"],
        ],
        Roster: PLAIN,
      }),
    ],
    ["xlsx", workbook({ Log: { rows: [["x"]], xml: " ".repeat(10_000_001) }, Roster: PLAIN })],
    ["xlsx", workbook({ Log: { rows: [["x"]], xml: '<row><c r="A30000"><v>1</v></c></row>' }, Roster: PLAIN })],
  ])("a sheet that was picked is named, however large the other is (%#)", async (form, content) => {
    expect(await read(form, content)).toEqual({
      archetypes: EXPECTED,
      warnings: [`archetypes: read the sheet "Roster" of 2 (write r.${form}#Roster to settle it)`],
    });
  });
});

describe("an .ods file", () => {
  const cell = (attributes, inside) => ({ xml: `<table:table-cell ${attributes}>${inside}</table:table-cell>` });

  test("has its repeats spelled out, and its comments and groups of rows passed over", async () => {
    const comment = "<office:annotation><text:p>too low?</text:p></office:annotation>";
    const rows = [
      {
        xml: '<table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row><table:table-header-rows>',
      },
      HEADER,
      { xml: "</table:table-header-rows><table:table-row-group>" },
      [
        cell("", `${comment}<text:p>big<text:s/><text:span>ogre</text:span></text:p>`),
        cell('table:number-columns-repeated="3" office:value-type="float" office:value="12"', "<text:p>12,0</text:p>"),
        cell("", "<text:p>sword</text:p><text:p>cut</text:p>"),
      ],
      { xml: "</table:table-row-group>" },
    ];
    expect((await read("ods", openDocument({ A: rows }))).archetypes).toMatchObject({
      "big ogre": { life: 12, attack: 12, armorClass: 12, moves: ["sword", "cut"] },
    });
  });

  test.each([
    [cell('table:formula="of:=1/0" office:value-type="float" office:value="0"', "<text:p>#DIV/0!</text:p>"), "#DIV/0!"],
    [cell('office:value-type="date" office:date-value="2024-01-06"', "<text:p>1-6</text:p>"), "holds a date"],
    [cell('table:formula="of:=2*3"', ""), "has no saved result"],
  ])("is refused for a cell with no value to use (%#)", async (faulty, words) => {
    const mistakes = await refused("ods", openDocument({ A: [HEADER, BODY[0].with(2, faulty)] }));
    expect(mistakes).toEqual([expect.stringMatching(`^r.ods#A, row 2, column C: archetypes.guard.attack: .*${words}`)]);
  });

  test("that is something else is refused", async () => {
    expect(await refused("ods", workbook({ A: PLAIN }))).toEqual([expect.stringContaining("is not an .ods workbook")]);
  });
});

test("a number is a date by its format's letters, but not by those in quotes", async () => {
  const withLife = (life) => workbook({ A: PLAIN.with(1, BODY[0].with(1, life)) });
  expect((await read("xlsx", withLife(shownAs('[Red]0 "days"', 40)))).archetypes).toEqual(EXPECTED);
  for (const date of [DATE, shownAs("d/m/yyyy;@", 40)]) {
    expect(await refused("xlsx", withLife(date))).toEqual([expect.stringContaining("the cell holds a date")]);
  }
});

test.each([
  ["=2/3 and =1/3", [2 / 3, 1 / 3], [2, 1]],
  ["2/3 and 1/3 as text", ["2/3", "1/3"], [2, 1]],
  ["decimals, on the die that they always had", [0.75, 0.25], [75, 25]],
  ["percentages", [shownAs("0.0%", 0.125), "87.5%"], [125, 875]],
  ["any other numbers, to a millionth", [Math.SQRT1_2, 1 - Math.SQRT1_2], [707_107, 292_893]],
  ["a tiny one, which is not lost", [1, 1e-9], [1_000_000, 1]],
])("weights may be %s", async (_how, weights, expected) => {
  const rows = [
    [...HEADER, "tactics.1.use.sword", "tactics.1.use.cut"],
    [...BODY[1], ...weights],
  ];
  const { archetypes } = await load(...files("xlsx", workbook({ A: rows })));
  expect(archetypes.get("duelist").tactics[0].choices.map(({ weight }) => weight)).toEqual(expected);
});

describe("a ruleset's rates", () => {
  const GAME = `import { defineRuleset, life, z } from "fairfight/ruleset";
export default defineRuleset({ apiVersion: 1, turn() {},
  archetype: z.object({ life: life().default(9), crit: z.number().meta({ "x-kind": "rate" }).default(0), power: z.number().default(1) }) });`;
  const rates = (form, header, cells) => [
    `ruleset: ./game.js\narchetypes: r.${form}`,
    {},
    { "game.js": GAME, [`r.${form}`]: FORMS[form]([["Name", header], ...cells.map((cell, i) => [`f${i}`, cell])]) },
  ];
  const percentage = (value) => ({ xml: `<table:table-cell office:value-type="percentage" office:value="${value}"/>` });

  test.each([
    ["typed", "csv", "Crit", ["1%", "12,5 %", "150%"]],
    ["formatted", "xlsx", "Crit", [0.01, 0.125, 1.5].map((rate) => shownAs("0.0%", rate))],
    ["formatted, under a sign", "xlsx", "Crit %", [0.01, 0.125, 1.5].map((rate) => shownAs("0.0%", rate))],
    ["shown with a sign in quotes", "xlsx", "Crit", [1, 12.5, 150].map((points) => shownAs('0"%"', points))],
    ["formatted in .ods", "ods", "Crit", [0.01, 0.125, 1.5].map(percentage)],
    ["plain, under a sign", "csv", "Crit (%)", [1, 12.5, 150]],
  ])("may be percentages %s", async (_how, form, header, cells) => {
    const { archetypes } = (await load(...rates(form, header, cells))).resolved;
    expect(Object.values(archetypes).map(({ crit }) => crit)).toEqual([0.01, 0.125, 1.5]);
  });

  test("may be a param over 100%", async () => {
    const [scenario, ...rest] = rates("csv", "Crit", ["$high"]);
    expect((await load(`${scenario}\nparams: {high: 150%}`, ...rest)).resolved.archetypes.f0.crit).toBe(1.5);
  });

  test("a plain number field takes percentages too, and a sign that multiplies nothing is warned of", async () => {
    expect((await load(...rates("csv", "Power %", [120]))).resolved.archetypes.f0.power).toBe(1.2);
    const { warnings } = await load(...rates("xlsx", "Power", [shownAs('0"%"', 120)]));
    expect(warnings[0].message).toContain('read "120%" as 120');
  });

  test.each([
    ["Crit %", 0.25, "0.25 could be 0.25% or 25%"],
    ["Crit", 25, "did you mean 25%?"],
  ])("are refused under %s as %d, which has two meanings", async (header, cell, words) => {
    expect(await mistakesIn(...rates("xlsx", header, [cell]))).toEqual([expect.stringContaining(words)]);
  });
});
