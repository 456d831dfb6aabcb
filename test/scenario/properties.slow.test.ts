import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFormula } from "../../src/engine/expression/parse-formula.js";
import { parseOverride } from "../../src/scenario/compose/overrides.js";
import { loadScenario } from "../../src/scenario/load.js";
import { readSource } from "../../src/scenario/read/source.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { InputError } from "../../src/text/mistake.js";
import { formatPath } from "../../src/text/path.js";
import { ParseError } from "../../src/text/wording.js";
import { holds, plugin } from "../engine/support.js";
import { folderWith, scenarioFile } from "../support/files.js";
import { duel } from "./support.js";
import { workbook } from "./workbook.js";

const runs = (numRuns) => ({ seed: 7, numRuns });
const anyText = fc.string({ unit: "binary", maxLength: 4 });
const soup = (words, maxLength = 8) =>
  fc
    .array(fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...words) }, { weight: 1, arbitrary: anyText }), {
      maxLength,
    })
    .map((parts) => parts.join(""));

/** Checks that every input gives a value or the kind of error, and that the inputs led to both. */
async function valueOrError(inputs, read, kind, count) {
  const seen = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
      seen.add("value");
    } catch (error) {
      if (!(error instanceof kind)) throw error;
      for (const { source, message } of error.mistakes ?? []) expect(source && message).toBeTruthy();
      seen.add("error");
    }
  });
  await fc.assert(property, runs(count));
  expect(seen.size).toBe(2);
}

test("any text is a formula that prints back to itself, or an error", async () => {
  const read = (text) => {
    const formula = parseFormula(text, ["body"]);
    // One that is more than a sum has no mean until its names are bound.
    expect(Number.isFinite((formula.rest ? formula.bind({ body: 1 }) : formula).mean)).toBe(true);
    expect(parseFormula(String(formula), ["body"])).toEqual(formula);
  };
  await valueOrError(
    soup(["2", "0", "999999", "d6", "D", "+", "-", "−", " ", "*", "body", ".0", ","]),
    read,
    ParseError,
    3000,
  );
});

test("a formula's mean is the sum of its terms' means", () => {
  const term = fc.record({
    sign: fc.constantFrom(1, -1),
    count: fc.nat(9),
    sides: fc.option(fc.integer({ min: 1, max: 100 })),
  });
  const property = fc.property(fc.array(term, { minLength: 1 }), fc.constantFrom("", " "), (terms, gap) => {
    const text = terms.map(
      ({ sign, count, sides }) => `${sign < 0 ? "-" : "+"}${gap}${count}${sides ? `d${sides}` : ""}`,
    );
    const mean = terms.reduce((sum, { sign, count, sides }) => sum + (sign * count * ((sides ?? 1) + 1)) / 2, 0);
    expect(parseFormula(text.join(gap)).mean).toBe(mean);
  });
  fc.assert(property, runs(500));
});

test("any text is a condition or an error", async () => {
  const words = ["life", "target.life", " and ", " or ", "not ", "(", ")", "<", ">=", "=", "!", "3", "-", ".", " "];
  const ruleset = plugin();
  await valueOrError(soup(words), (text) => holds(text, ruleset), ParseError, 3000);
});

test("not binds tighter than and, which binds tighter than or", () => {
  const ruleset = plugin();
  const flag = fc.record({ value: fc.boolean(), isNegated: fc.boolean() });
  const property = fc.property(
    fc.array(fc.array(flag, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 }),
    (groups) => {
      const text = groups.map((flags) =>
        flags.map(({ value, isNegated }) => `${isNegated ? "not " : ""}${value}`).join(" and "),
      );
      const expected = groups.some((flags) => flags.every(({ value, isNegated }) => value !== isNegated));
      expect(holds(text.join(" or "), ruleset)).toBe(expected);
    },
  );
  fc.assert(property, runs(500));
});

test("a path that a message prints is one that --set reads", () => {
  const name = fc.string({ unit: fc.constantFrom(..."ab. []\"'=\\é李\n"), minLength: 1 });
  const property = fc.property(name, fc.array(fc.oneof(name, fc.nat(99))), (first, rest) => {
    expect(parseOverride(`${formatPath([first, ...rest])}=1`).path).toEqual([first, ...rest]);
  });
  fc.assert(property, runs(1000));
});

const RICH = duel(`  c: &c {extends: a, armor: $x, tactics: [{use: {jab: 1, hook: 2}, when: life > 3}, jab]}
  d: {<<: *c, defense: [dodge]}
params: {x: 1}
teams: {t: [a, b]}
groups: {g: [a, t]}
matchups: [[g, c], [g]]
goals: [{archetype: "*", score: [40%, 60%]}, {matchup: [a, c], meanRounds: [1, 9]}]
`);
const VALUES = [
  "null",
  "[]",
  "{}",
  "1",
  "-1",
  "a",
  "jab",
  "g",
  "[a]",
  "[[]]",
  "[null]",
  "{a: null}",
  "{use: }",
  '""',
  "$x",
  "true",
  "__proto__",
  "1e999",
];

test("any --set gives a scenario or a located error", async () => {
  const source = await readSource(scenarioFile(RICH));
  const starts =
    "archetypes archetypes.c archetypes.d.tactics archetypes.c.tactics[0] moves moves.jab params teams groups matchups goals goals[1] rules seed".split(
      " ",
    );
  const steps = [
    ".a",
    ".t",
    ".g",
    "[0]",
    "[1]",
    ".use",
    ".when",
    ".extends",
    ".abstract",
    ".life",
    ".matchup",
    ".score",
    ".__proto__",
    "[",
  ];
  const set = fc.tuple(
    fc.constantFrom(...starts),
    soup(steps, 2),
    fc.constantFrom("="),
    fc.oneof(fc.constantFrom(...VALUES), soup(VALUES, 2)),
  );
  const read = (sets) =>
    resolveScenario(
      source,
      sets.map((parts) => parseOverride(parts.join(""))),
    );
  await valueOrError(fc.array(set, { minLength: 1, maxLength: 2 }), read, InputError, 2000);
});

function loading(file, others = {}) {
  const folder = folderWith(others);
  return (content) => {
    writeFileSync(join(folder, file), content);
    return loadScenario(join(folder, "scenario.yaml"));
  };
}

test("any mangled scenario loads, or gives a located error", async () => {
  const words = RICH.split(/([\s,[\]{}]+)/);
  const edit = fc.tuple(fc.nat(words.length - 1), soup([...VALUES, ...":-?&*!|>#'\"\n\t ,[]{}", "<<: ", "---\n"], 2));
  const mangled = fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((all, [i, word]) => all.with(i, word), words).join(""));
  await valueOrError(
    fc.oneof({ weight: 9, arbitrary: mangled }, { weight: 1, arbitrary: fc.uint8Array() }),
    loading("scenario.yaml"),
    InputError,
    800,
  );
});

test("any sheet loads, or gives a located error", async () => {
  const headers =
    "life moves moves.1 moves.x tactics tactics.1 tactics.1.use tactics.1.use.jab tactics.1.when extends notes name options".split(
      " ",
    );
  const cell = soup([...VALUES, ...',;:"\n', " when ", "1.000"], 2);
  const table = fc
    .array(fc.constantFrom(...headers), { maxLength: 3 })
    .chain((columns) =>
      fc
        .array(fc.tuple(...columns.map(() => cell)), { maxLength: 3 })
        .map((rows) => stringify([["name", ...columns], ...rows.map((row, i) => [`r${i}`, ...row])])),
    );
  const others = { "scenario.yaml": duel("include: x.yaml"), "x.yaml": "archetypes: r.csv" };
  await valueOrError(
    fc.oneof(table, soup(["name", "life", "a", ...',;"\n\t'], 12)),
    loading("r.csv", others),
    InputError,
    600,
  );
});

test("a workbook with any byte changed loads, or gives a located error", async () => {
  const bytes = workbook({
    A: [
      ["name", "armor"],
      ["a", 1],
    ],
  });
  const damaged = fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)).map(([at, byte]) => bytes.with(at, byte));
  await valueOrError(
    damaged,
    loading("r.xlsx", { "scenario.yaml": duel("include: x.yaml"), "x.yaml": "archetypes: r.xlsx" }),
    InputError,
    200,
  );
});
