import { describe, expect, test } from "vitest";
import { load } from "../support/fights.js";
import { duel, refusal, resolved, STYLES, utf16 } from "./support.js";

const CLEAN = duel("  Zoë’s – café:\n    extends: a\n    attack: -1\n    description: Wait\n");
const JSON_TEXT = JSON.stringify(await resolved(CLEAN), null, "\t");
const WINDOWS = (text) => Buffer.from(text.replaceAll("’", "\x92").replaceAll("–", "\x96"), "latin1");

describe.each([
  ["YAML", CLEAN],
  ["JSON", JSON_TEXT],
])("%s gives the same scenario", (_format, text) => {
  test.each([
    ["with a byte order mark", `\ufeff${text}`],
    ["with CRLF", text.replaceAll("\n", "\r\n")],
    ["with CR", text.replaceAll("\n", "\r")],
    ["with Ctrl-Z at its end", `${text}\n\x1a`],
    ["in UTF-16", utf16(`\ufeff${text}`)],
    ["in big-endian UTF-16", utf16(`\ufeff${text}`).swap16()],
    ["in UTF-16 with no mark", utf16(text)],
    ["in Windows-1252", WINDOWS(text)],
    ["with its accents decomposed", text.normalize("NFD")],
    ["with non-breaking spaces", text.replaceAll(" ", "\u00a0")],
    ["with zero-width spaces", text.replaceAll("life", "life\u200b")],
    ["with curly quotes", text.replace(/"([^"]*)"/g, "“$1”").replace(": Wait", ": “Wait”")],
    ["with a typographic minus", text.replace("-1", "−1")],
    ["between document marks", `---\n${text}\n---\n`],
  ])("%s", async (_how, variant) => {
    expect(await resolved(variant)).toEqual(JSON.parse(JSON_TEXT));
  });
});

test("JSON may have comments, trailing commas and escaped accents", async () => {
  const text = JSON_TEXT.replace('"b":', '// it\'s "b"\n/* and\nmore */ "b":')
    .replace(/\n}$/, ",\n}")
    .replace("ë", "e\\u0308");
  expect(await resolved(text.replace("Wait", "http://x /*"))).toEqual(
    JSON.parse(JSON_TEXT.replace("Wait", "http://x /*")),
  );
});

test("anchors and merge keys work, and a field beside a merge key wins", async () => {
  const { archetypes } = await resolved(
    duel("  c: &c {life: 5, armor: 2, moves: &m [jab]}\n  d: {life: 6, <<: *c}\n  e: {<<: [{life: 7}, *c], moves: *m}"),
  );
  expect([archetypes.d, archetypes.e]).toEqual([6, 7].map((life) => ({ ...archetypes.c, life })));
});

const withLife = (typed) => duel(`  c:\n    extends: a\n    life: ${typed}`);
const withDamage = (typed) => duel().replace("jab: {damage: 1d6}", `jab:\n    damage: ${typed}`);
const withWhen = (typed) => duel(`  c:\n    extends: a\n    tactics:\n      - use: jab\n        when: ${typed}`);

test.each([
  ['"12"', 12],
  ["+12", 12],
  ["12.0", 12],
  ["12,0", 12],
  ["１２", 12],
  ["010", 10],
  ["0x10", 16],
  ["1e3", 1000],
  ["1,000", 1000],
  ["1 000", 1000],
  ["1_000", 1000],
  ["1.000.000", 1_000_000],
  ["1,000.00", 1000],
])("a life of %s is %d, in YAML 1.1 too", async (typed, life) => {
  expect((await resolved(`%YAML 1.1\n---\n${withLife(typed)}`)).archetypes.c.life).toBe(life);
});

test.each([
  ["0.45", 0.45],
  ["45%", 0.45],
  ["45 %", 0.45],
  ["0,45", 0.45],
  ["12,5%", 0.125],
])("a rate of %s is %d", async (typed, rate) => {
  expect((await resolved(duel(`precision: ${typed}`))).precision).toBe(rate);
});

test.each([
  ["2D6+3", "2d6 + 3"],
  ["d20 − 1", "1d20 - 1"],
  ["２Ｄ６＋３", "2d6 + 3"],
  ["5.0", "5"],
  ["2×3 + 1d4", "1d4 + 6"],
])("the formula %s is %s", async (typed, formula) => {
  expect((await resolved(withDamage(typed))).moves.jab.damage).toBe(formula);
});

test("names that look like numbers, flags or dates stay as typed and in their order", async () => {
  const names = ["007", "2", "1.50", "true", "no", "2024-03-01"];
  const scenario = await load(
    duel(`${names.map((name) => `  ${name}: {extends: a}\n`).join("")}teams: {t: [${names}]}`),
  );
  expect([[...scenario.archetypes.keys()], scenario.sides.get("t")]).toEqual([["a", "b", ...names], names]);
});

const styled = (styles) => `${STYLES}archetypes: {a: {body: 5, reflex: 5, mental: 5, styles: {${styles}}}}`;

test.each([
  ["a repeated name", duel("  a: {life: 1}"), 'scenario.yaml:8:3: duplicate name "a" (first on line 6)'],
  ["a name repeated with other accents", duel('  é: {extends: a}\n  "e\\u0301": {extends: a}'), "duplicate name"],
  ["a tab", duel("\tc: {}"), "scenario.yaml:8:1: a tab in the indentation"],
  ["no space after a colon", duel("  c:\n    extends: a\n    life:9\n    armor: 1"), ":10:5: expected a name, a colon"],
  ["a line indented too far", duel("  c:\n    extends: a\n      life: 9"), ":9:14: the next line is indented too far"],
  ["a wide space", duel("  c:\n    extends: a\n\u3000\u3000seed: 3"), "space in the indentation"],
  ["an alias in its own anchor", duel("x: &x [*x]"), "which is a cycle"],
  ["two documents", duel("---\nseed: 2"), "more than one document"],
  ["a bare *", duel("goals:\n  - archetype: *"), 'write "*" in quotes'],
  ["a thousands separator in braces", duel("  c: {extends: a, life: 1,000}"), "a comma inside { } ends the value"],
  ["a decimal comma in braces", duel("params: {x: 1,5}"), "a comma inside { } ends the value"],
  ["decimal commas in brackets", duel("goals: [{archetype: a, score: [0,4, 0,6]}]"), "decimals take a point"],
  ["no space after a colon", duel("  c: {extends: a, life:5}"), '"life:5" needs a space after its colon'],
  ["a life of 1.000", withLife("1.000"), '"1.000" could be 1 or 1000'],
  ["a life of 1.500", withLife("1.500"), '"1.500" could be 1.5 or 1500'],
  ["a param of 1,500", duel("params:\n  x: 1,500"), '"1,500" could be 1.5 or 1500'],
  ["an infinite life", withLife(".inf"), "expected a whole number"],
  ["a blank life", withLife(""), "has no value"],
  ["a damage of 1.000", withDamage("1.000"), "a decimal or a thousands separator"],
  ["a range as a damage", withDamage("1-6"), "looks like a range or a date"],
  ["a date as a damage", withDamage("2024-03-01"), "looks like a range or a date"],
  ["two hyphens for a dash", withDamage("2d6 -- 1"), "two signs in a row"],
  ["a condition that starts with !", withWhen("! burning"), 'in a condition write "not"'],
  ["a condition with a tag's form", withWhen("!burning"), 'in a condition write "not"'],
  ["a percent sign in a condition", withWhen("life < 50%"), "write lifePercent < 50"],
  ["lifePercent as a fraction", withWhen("lifePercent < 0.5"), "runs from 0 to 100"],
  ["1.000 in a condition", withWhen("life < 1.000"), "could be 1 or 1000"],
  ["=> in a condition", withWhen("life => 5"), 'did you mean ">="?'],
  ["a null that removes no archetype", duel("  A: null"), 'is null, but there is none to remove; did you mean "a"?'],
  ["a null that removes no style", styled("boxing: 4, jduo: null"), 'did you mean "judo"?'],
  ["a blank over an inherited list", duel("  c:\n    extends: a\n    moves:"), "write [] for none"],
  ["a style that would jump to the front", styled("boxing: 4, 52: 2"), "cannot keep its place"],
  [
    "Windows-1251",
    Buffer.from("ruleset: posture\n\xc1\xee\xea\xf1: 1", "latin1"),
    "scenario.yaml:2: the text is not all in UTF-8",
  ],
  ["UTF-8 with a stray byte", Buffer.concat([Buffer.from("é: caf"), Buffer.from([0xe9])]), "save the file as UTF-8"],
  ["a binary file", Buffer.from("PK\x03\x04\0\0"), "is not a text file"],
])("%s is refused, and the cause is named", async (_what, scenario, words) => {
  expect(await refusal(scenario)).toContain(words);
});

test("null removes what an include or a merge key gave, and a blank that hides nothing is empty", async () => {
  const others = { "x.yaml": "archetypes: {c: {extends: a}}\ngoals:\nparams: {p: 1}" };
  const scenario = await resolved(
    duel("  c: null\ninclude: x.yaml\ngoals:\nparams: {<<: {q: 1, r: 2}, p: null, q: null}"),
    {},
    others,
  );
  expect([Object.keys(scenario.archetypes), scenario.goals, scenario.params]).toEqual([["a", "b"], [], { r: 2 }]);
});
