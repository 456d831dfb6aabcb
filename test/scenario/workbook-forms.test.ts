import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { load, mistakesIn } from "../support/fights.js";
import { openDocument, shownAs, workbook } from "./workbook.js";

const RULES = `apiVersion: 1
stats: { life: whole, might: 0, brave: false, crit: 0%, tags: { type: [fire, rock], list: true } }
action: [damage: d6 + might]`;
const HEADER = ["name", "life", "might", "brave", "crit", "tags"];
const ROW = ["big ogre", 20, 34, true, "25%", "fire, rock"];
const IMP = ["imp", 5, 1, false, "5%", "fire"];
const EXPECTED = { "big ogre": { life: 20, might: 34, brave: true, crit: 0.25, tags: ["fire", "rock"] } };
const [NAME, , MIGHT, BRAVE, CRIT, TAGS] = HEADER.keys();

const files = (file, bytes) => [
  `ruleset: ./game.rules.yaml\narchetypes: ${file}`,
  {},
  { "game.rules.yaml": RULES, [file.split("#")[0]]: bytes },
];

async function expectRoster(file, bytes) {
  const { resolved, warnings } = await load(...files(file, bytes));
  expect(Object.keys(resolved.archetypes)).toEqual(["big ogre", "imp"]);
  expect(resolved.archetypes).toMatchObject({ ...EXPECTED, imp: { life: 5, might: 1, brave: false, crit: 0.05 } });
  expect(warnings).toEqual([]);
}

/** The archive with each of its parts passed through `change`, which gives the path and the content, and `more`. */
function repacked(bytes, change, more = {}) {
  const parts = Object.entries(unzipSync(bytes)).map(([path, content]) => change(strFromU8(content), path));
  const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
  return zipSync(Object.fromEntries([...parts, ...Object.entries(more)].map(([path, xml]) => [path, bytesOf(xml)])));
}

const edited = (bytes, edit) => repacked(bytes, (xml, path) => [path, edit(xml)]);
const UTF16 = [
  ["UTF-16", (xml) => Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${xml}`, "utf16le")],
  ["big-endian UTF-16", (xml) => Buffer.from(`\ufeff${xml}`, "utf16le").swap16()],
  ["UTF-8 with a byte order mark", (xml) => `\ufeff<?xml version="1.0"?>\r\n${xml}`],
];

describe("an .xlsx file", () => {
  const PLAIN = workbook({ A: [HEADER, ROW, IMP] });
  const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const MC = 'xmlns:m="http://schemas.openxmlformats.org/markup-compatibility/2006"';
  const either = (choice, fallback) =>
    `<m:AlternateContent ${MC}><m:Choice Requires="x">${choice}</m:Choice><m:Fallback>${fallback}</m:Fallback></m:AlternateContent>`;
  const withCell = (column, type, xml) =>
    workbook({ A: [HEADER, ROW.with(column, { attributes: type && `t="${type}"`, xml }), IMP] });

  describe.each([
    ["an inline string", (xml) => withCell(NAME, "inlineStr", `<is>${xml}</is>`)],
    ["a shared string", (xml) => edited(PLAIN, (part) => part.replace("<t>big ogre</t>", xml))],
  ])("gives %s", (_kind, book) => {
    test.each([
      ["as CDATA", "<t><![CDATA[big ogre]]></t>"],
      ["partly as CDATA", "<t>b<![CDATA[ig o]]>gre</t>"],
      ["in runs", '<r><rPr><b/></rPr><t xml:space="preserve">big </t></r><r><t>ogre</t></r>'],
      ["in indented runs", "\n <t>big</t>\n <r>\n  <t> ogre</t>\n </r>\n"],
      ["with a guide to pronunciation", '<t>big ogre</t><rPh sb="0" eb="3"><t>oni</t></rPh><phoneticPr fontId="1"/>'],
      ["with character references", "<t>&#98;ig&#x20;ogre</t>"],
      ["with escapes", "<t>big_x0020__x006f_gre</t>"],
      ["split by a comment and an instruction", "<t>bi<!-- x -->g_x00<?p q?>20_ogre</t>"],
      ["with a run in two versions", `<r><t>big </t></r>${either("<r><t>OGRE</t></r>", "<r><t>ogre</t></r>")}`],
    ])("%s", (_how, xml) => expectRoster("r.xlsx", book(xml)));

    test.each([
      ["<t>R&amp;D &lt;1&gt;</t>", "R&D <1>"],
      ["<t><![CDATA[R&amp;D]]></t>", "R&amp;D"],
      ["<t>a_x005F_x0041_</t>", "a_x0041_"],
      ["<t>a_X0041_</t>", "a_X0041_"],
      ["<t>_xD83D__xDC79_</t>", "👹"],
    ])("of %s as %s", async (xml, name) => {
      expect((await load(...files("r.xlsx", book(xml)))).resolved.archetypes[name].might).toBe(34);
    });
  });

  test.each([
    ["a number as CDATA", MIGHT, "n", "<v><![CDATA[34]]></v>"],
    ["a number as inline CDATA", MIGHT, "inlineStr", "<is><t><![CDATA[34]]></t></is>"],
    ["a number split by a comment", MIGHT, "", "<v>3<!-- -->4</v>"],
    ["a number among white space, with an exponent", MIGHT, "", "\n <v>\n +3.4E1\n </v>\n"],
    ["a shared formula's result", MIGHT, "", '<f t="shared" si="0"/><v>34</v>'],
    ["an array formula's result", MIGHT, "", '<f t="array" ref="C2"><![CDATA[IF(1<2,34)]]></f><v>34</v>'],
    ["a number beside an extension", MIGHT, "", "<v>34</v><extLst><ext><v>9</v></ext></extLst>"],
    ["a number beside its text", MIGHT, "n", "<v>34</v><is><t>thirty-four</t></is>"],
    ["a formula's text", NAME, "str", '<f>"big "&amp;B9</f><v>big_x0020_ogre</v>'],
    ["a formula's inline text", NAME, "inlineStr", "<f>B9</f><is><t>big ogre</t></is>"],
    ["text with no formula", NAME, "str", "<v>big ogre</v>"],
    ["inline text beside a value", NAME, "inlineStr", "<v>0</v><is><t>big ogre</t></is>"],
    ["inline text in a value", NAME, "inlineStr", "<v>big ogre</v>"],
    ["inline text with no type", NAME, "", "<is><t>big ogre</t></is>"],
    ["a flag as a word", BRAVE, "b", "<v>true</v>"],
    ["a formula's flag", BRAVE, "b", "<f>1=1</f><v> 1 </v>"],
    ["a list in lines", TAGS, "inlineStr", "<is><t>fire_x000D_\nrock</t></is>"],
  ])("gives %s", (_how, column, type, xml) => expectRoster("r.xlsx", withCell(column, type, xml)));

  test.each([
    ["d", "<v>2024-01-06T00:00:00Z</v>", "holds a date"],
    ["e", "<v><![CDATA[#N/A]]></v>", "shows the error #N/A"],
    ["n", "<f>B9</f><v> </v>", "has no saved result"],
    ["n", "<v>INF</v>", '"INF"'],
  ])("refuses a cell of type %s that holds %s", async (type, xml, words) => {
    expect(await mistakesIn(...files("r.xlsx", withCell(MIGHT, type, xml)))).toEqual([
      expect.stringMatching(`^r.xlsx#A, row 2, column C: .*${words}`),
    ]);
  });

  test.each([
    ["no addresses on its cells", (xml) => xml.replace(/<c r="\w+"/g, "<c")],
    ["no numbers on its rows", (xml) => xml.replace(/<row r="\d+"/g, "<row")],
    ["neither", (xml) => xml.replace(/<(c|row) r="\w+"/g, "<$1")],
    ["addresses in lower case", (xml) => xml.replace(/<c r="\w+"/g, (start) => start.toLowerCase())],
    ["a prefix on every element", (xml) => xml.replace(/<(\/?)(?!\/|Rel)/g, "<$1x:").replace(/xmlns=/, "xmlns:x=")],
    ["another prefix for its links", (xml) => xml.replace("xmlns:r=", "xmlns:to=").replace("r:id", "to:id")],
    ["a namespace declared on each cell", (xml) => xml.replace(/<c r="\w+"/g, `<c xmlns:r="${LINKS}"`)],
    [
      "the strict namespaces",
      (xml) => xml.replace(/schemas\.openxmlformats\.org\/(\w+)\/2006/g, "purl.oclc.org/ooxml/$1"),
    ],
    ["white space round its values", (xml) => xml.replace(/<v>(\d+)/g, "<v>\n $1 ")],
    [
      "an empty shared string",
      (xml) => xml.replace("<si>", "<si/>$&").replace(/(?<=t="s"><v>)\d+/g, (i) => Number(i) + 1),
    ],
    ...UTF16,
  ])("is read with %s", (_how, edit) => expectRoster("r.xlsx", edited(PLAIN, edit)));

  test("counts on from the last row and cell that say where they are, empty ones included", async () => {
    const text = (word, more = "") => `<c t="inlineStr" ${more}><is><t>${word}</t></is></c>`;
    const xml = `<row r="3">${text("name", 'r="B3"')}<c/>${text("life")}${text("might", 'r="F3"')}</row><row/>
      <row><c/>${text("imp")}<c r="D5"><v>5</v></c><c/>${text("much")}</row>`;
    expect(await mistakesIn(...files("r.xlsx", workbook({ A: { rows: [], xml } })))).toEqual([
      expect.stringMatching(/^r.xlsx#A, row 5, column F: archetypes.imp.might: .*"much"/),
    ]);
  });

  test.each([
    ["a style in two versions", (xml) => xml.replace('<xf numFmtId="0"/>', (xf) => either(xf, xf))],
    [
      "a conditional format of the same number",
      (xml) => xml.replace("</cellXfs>", `$&<dxfs><dxf><numFmt numFmtId="164" formatCode="d/m"/></dxf></dxfs>`),
    ],
    ["named styles", (xml) => xml.replace("<cellXfs>", '<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>$&')],
    ["a code of its own for the number of a date format", (xml) => xml.replaceAll('"164"', '"50"')],
  ])("finds a percentage's format among %s", (_how, edit) =>
    expectRoster("r.xlsx", edited(workbook({ A: [HEADER, ROW.with(CRIT, shownAs("0.0%", 0.25)), IMP] }), edit)),
  );

  test.each([
    ["another name", "xl/workbook2.xml", "xl/workbook2.xml", "xl/worksheets/a.xml", "worksheets/a.xml"],
    ["absolute paths", "book/main.xml", "/book/main.xml", "data/a.xml", "/data/a.xml"],
    ["paths that go up", "a/b/main.xml", "./a/b/main.xml", "a/c/a.xml", "../c/./a.xml"],
    ["no folder", "main.xml", "main.xml", "a.xml", "a.xml"],
    ["percent-encoded links", "my book/é.xml", "my%20book/%C3%A9.xml", "my book/a b.xml", "a%20b.xml"],
    ["percent-encoded names", "my%20book/b.xml", "my%20book/b.xml", "my%20book/%C3%A9.xml", "é.xml"],
    ["other letter case", "XL/Workbook.XML", "xl/workbook.xml", "xl/Sheet.xml", "SHEET.xml"],
    ["backslashes", "xl/b.xml", "xl\\b.xml", "xl/s/a.xml", "s\\a.xml"],
  ])("finds parts with %s", (_how, book, toBook, sheet, toSheet) => {
    const paths = {
      "xl/workbook.xml": book,
      "xl/_rels/workbook.xml.rels": book.replace(/[^/]+$/, "_rels/$&.rels"),
      "xl/worksheets/sheet0.xml": sheet,
      "xl/sharedStrings.xml": book.replace(/[^/]+$/, "words.xml"),
    };
    const relinked = (xml) => xml.replace("worksheets/sheet0.xml", toSheet).replace("sharedStrings.xml", "words.xml");
    const root = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
      <Relationship Id="p" Type="${LINKS}/extended-properties" Target="docProps/app.xml"/>
      <Relationship Id="b" Type="${LINKS}/officeDocument" Target="${toBook}"/></Relationships>`;
    return expectRoster(
      "r.xlsx",
      repacked(PLAIN, (xml, path) => [paths[path] ?? path, relinked(xml)], { "_rels/.rels": root }),
    );
  });

  test("finds a sheet whose name has an escape", () =>
    expectRoster("r.xlsx#A B", workbook({ Other: [["x"]], A_x0020_B: [HEADER, ROW, IMP] })));

  test.each([
    ["its sheet", "sheet0", "xl/worksheets/sheet0.xml is missing"],
    ["its shared strings", "sharedStrings", "a cell's text is missing"],
  ])("is damaged without %s", async (_what, part, words) => {
    const bytes = repacked(PLAIN, (xml, path) => [path.replace(part, "lost"), xml]);
    expect(await mistakesIn(...files("r.xlsx", bytes))).toEqual([expect.stringMatching(`is damaged.*${words}`)]);
  });

  test("is refused if it is nested without end", async () => {
    const bytes = workbook({ A: { rows: [HEADER], xml: "<a>".repeat(100_000) } });
    expect(await mistakesIn(...files("r.xlsx", bytes))).toEqual([expect.stringContaining("nested over 200 deep")]);
  });
});

describe("an .ods file", () => {
  const cell = (attributes, inside = "") => ({ xml: `<table:table-cell ${attributes}>${inside}</table:table-cell>` });
  const book = (...rows) => openDocument({ A: [HEADER, ...rows, IMP] });
  const p = (inside) => `<text:p>${inside}</text:p>`;
  const STRING = 'office:value-type="string"';

  test.each([
    ["as CDATA", p("<![CDATA[big]]> ogre")],
    ["in spans and links", p("<text:span>b<text:span>ig</text:span></text:span> <text:a>ogre</text:a>")],
    ["with a space as an element", p('big<text:s text:c="1"/>ogre')],
    ["indented", `\n ${p("\n  <text:span>big </text:span>\n\t<text:span> ogre</text:span>\n ")}\n`],
    ["split by a comment and an instruction", p("b<!-- x -->ig <?p q?> &#111;gre")],
    ["as a heading", "<text:h><text:number>1.</text:number>big ogre</text:h>"],
    ["in a list", `<text:list><text:list-item>${p("big ogre")}</text:list-item></text:list>`],
    ["with a comment inside", p(`big <office:annotation>${p("why?")}</office:annotation>ogre`)],
    ["with a note", p(`big ogre<text:note><text:note-citation>1</text:note-citation>${p("x")}</text:note>`)],
    [
      "with a guide to pronunciation",
      p("big <text:ruby><text:ruby-base>ogre</text:ruby-base><text:ruby-text>oni</text:ruby-text></text:ruby>"),
    ],
    [
      "beside drawings",
      `<draw:rect>${p("box")}</draw:rect><draw:g><draw:line>${p("x")}</draw:line></draw:g>${p("big ogre")}`,
    ],
    [
      "beside a table of its own",
      `${p("big ogre")}<table:table><table:table-row>${cell("", p("x")).xml}</table:table-row></table:table>`,
    ],
  ])("gives text %s", (_how, inside) => expectRoster("r.ods", book(ROW.with(NAME, cell(STRING, inside)))));

  test.each([
    ["text in an attribute alone", NAME, cell(`${STRING} office:string-value="big ogre"`)],
    ["text that is shown otherwise", NAME, cell(`${STRING} office:string-value="big ogre"`, p("Mr big ogre"))],
    ["a formula's text", NAME, cell(`table:formula="of:=A9" ${STRING} office:string-value="big ogre"`)],
    ["a number as text in an attribute", MIGHT, cell(`${STRING} office:string-value="34"`)],
    ["a number as CDATA", MIGHT, cell("", p("<![CDATA[34]]>"))],
    ["a number that is not shown", MIGHT, cell('office:value-type="float" office:value="3.4E1"')],
    ["a number that is only shown", MIGHT, cell('office:value-type="float" office:value=""', p("34"))],
    ["a sum of money", MIGHT, cell('office:value-type="currency" office:value="34"', p("$34.00"))],
    ["a flag", BRAVE, cell('office:value-type="boolean" office:boolean-value="true"', p("WAHR"))],
    ["a percentage", CRIT, cell('office:value-type="percentage" office:value="0.25"')],
    [
      "a fraction that is shown as a percentage",
      CRIT,
      cell('office:value-type="float" office:value="0.25"', p("25,0 %")),
    ],
    ["a number that is shown with a percent sign", CRIT, cell('office:value-type="float" office:value="25"', p("25%"))],
    ["a list in paragraphs", TAGS, cell(STRING, p("fire") + p("rock"))],
    ["a list in lines", TAGS, cell(STRING, p("fire<text:line-break/><text:tab/>rock"))],
  ])("gives %s", (_how, column, held) => expectRoster("r.ods", book(ROW.with(column, held))));

  test("keeps the spaces and tabs that are written as elements", async () => {
    const name = cell(STRING, p('a <text:s text:c="2"/>b<text:tab/>c'));
    expect((await load(...files("r.ods", book(ROW.with(NAME, name))))).resolved.archetypes).toHaveProperty([
      "a   b\tc",
    ]);
  });

  test.each([
    [cell('office:value-type="error" office:string-value="#N/A"'), "shows the error #N/A"],
    [cell(`table:formula="of:=1/0" ${STRING} office:string-value=""`, p("#DIV/0!")), "shows the error #DIV/0!"],
    [cell('office:value-type="time" office:time-value="PT1H"'), "holds a date"],
    [cell('table:formula="of:=2*3" office:value-type="float"'), "has no saved result"],
  ])("refuses a cell with no value to use (%#)", async (faulty, words) => {
    expect(await mistakesIn(...files("r.ods", book(ROW.with(MIGHT, faulty))))).toEqual([
      expect.stringMatching(`^r.ods#A, row 2, column C: .*${words}`),
    ]);
  });

  test("counts covered cells, and passes over what they hide", async () => {
    const merged = cell('table:number-columns-spanned="3" office:value-type="float" office:value="1"');
    const covered = `<table:covered-table-cell table:number-columns-repeated="2">${p("9")}</table:covered-table-cell>`;
    const { resolved } = await load(...files("r.ods", book(["a", merged, { xml: covered }, "25%"])));
    expect(resolved.archetypes.a).toMatchObject({ life: 1, might: 1, brave: true, crit: 0.25 });
  });

  const renamed = (xml) => {
    const declared = ["office", "table", "text", "style"].map(
      (name) => `xmlns:${name}2="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
    );
    return xml.replace(/\b(office|table|text|style):/g, "$12:").replace(">", ` ${declared.join(" ")}>`);
  };
  const grouped = (xml) =>
    xml.replace(
      /<table:table-row>.*?<\/table:table-row>/g,
      "<table:table-row-group><table:table-header-rows>$&</table:table-header-rows></table:table-row-group><text:soft-page-break/>",
    );
  const linked = `<table:dde-links><table:dde-link><table:table/></table:dde-link></table:dde-links>`;

  test.each([
    ["other prefixes", renamed],
    ["its rows in groups", grouped],
    ["the copy of a linked table", (xml) => xml.replace("</office:spreadsheet>", `${linked}$&`)],
    ...UTF16,
  ])("is read with %s", (_how, edit) => expectRoster("r.ods", edited(book(ROW), edit)));
});
