import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { verdictJunit } from "../../src/commands/check/report/junit.js";
import { appendToStepSummary, verdictMarkdown } from "../../src/commands/check/report/markdown.js";
import { verdictText } from "../../src/commands/check/view.js";
import { load } from "../support/fights.js";
import { folderWith } from "../support/files.js";
import { elementsOf, judge, roster, sample } from "./support.js";

const duel = await load(roster(["a", "b"]));

/** A failed verdict that has each name in every one of its sections. */
function verdictNaming(names) {
  const matchups = names.map((a) => ({ a, b: "plain" }));
  const added = names.map((a) => ({ a, b: "added" }));
  const withParams = (value) => ({
    ...duel.resolved,
    params: Object.fromEntries(names.map((name) => [name, value(name)])),
  });
  const goals = names.map((side) => ({ side, measure: "score", low: 0, high: 0.1 }));
  const scenario = {
    ...duel,
    file: names[0],
    matchups: [...matchups, ...added],
    goals,
    resolved: withParams((name) => name),
  };
  return judge(
    scenario,
    [...matchups, ...names.map((a) => ({ a, b: "gone" }))].map((each) => sample(each)),
    scenario.matchups.map((each) => sample(each, { winRate: 0.6 })),
    { earlier: { ...duel, resolved: withParams(() => 1) } },
  );
}

const AS_TYPED = ["a|b", "<img src=x>", "R&D &amp; &#65;", "`tick", "a``b`", "**bold**", "@team #1 :smile:", "true"];
const LINKS = [
  "[x](https://example.com)",
  "www.example.com",
  "a@example.com",
  "]]> \"q\" 'q'",
  " spaced ",
  "__proto__",
];
const ESCAPED = [
  ["two\n# lines", "two\\n# lines"],
  ["\0\u001b[2J\r", "\\u0000\\u001b[2J\\u000d"],
  ["\ud800\uffff\u202e😀", "\\ud800\\uffff\\u202e😀"],
];
const NAMES = [...[...AS_TYPED, ...LINKS].map((name) => [name, name]), ...ESCAPED];

function tokensOf(markdown) {
  const tokens = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    tokens.push(token);
  });
  return tokens;
}

describe("Markdown", () => {
  it.each([...NAMES, ["a\\|b\\", "a\\u005c|b\\"]])("keeps %j as text", (name, shown) => {
    const tokens = tokensOf(verdictMarkdown(verdictNaming([name])));
    const plain = tokensOf(verdictMarkdown(verdictNaming(["x"])));
    const outsideCode = (all) => all.map(({ type, text }) => (type === "text" && !text.includes("`") ? text : type));
    expect(outsideCode(tokens)).toEqual(outsideCode(plain));
    const [shifts, goals] = tokens.filter(({ type }) => type === "table");
    expect(shifts.rows[0][0].tokens[0]).toMatchObject({ type: "codespan", text: shown });
    expect(shifts.rows[0].slice(2).map(({ text }) => text)).toEqual([
      "50.0%",
      "60.0%",
      "+10.0 points",
      "+9.6 to +10.4",
    ]);
    expect(goals.rows[0][1].tokens[0]).toMatchObject({ type: "codespan", text: shown });
  });

  it.each(["`", "\\|", "😀"])("stays within a comment's limit with 200 long names made of %s", (piece) => {
    const verdict = verdictNaming(Array.from({ length: 200 }, (_, i) => piece.repeat(300) + i));
    const markdown = verdictMarkdown(verdict);
    expect(markdown.length).toBeLessThan(65_536);
    expect(markdown.match(/^and 180 more$/gm)).toHaveLength(5);
    expect(verdictText(verdict).split("\n").length).toBeLessThan(6 * 25);
  });

  it("is added to a step's summary, and cut to its headline where GitHub's limit is near", () => {
    const verdict = verdictNaming(["x"]);
    const limit = 1024 * 1024;
    const folder = folderWith({ short: "earlier", long: "x".repeat(limit - 200), full: "x".repeat(limit) });
    for (const name of ["short", "long"]) appendToStepSummary(join(folder, name), verdict);
    expect(readFileSync(join(folder, "short"), "utf8")).toBe(`earlier\n\n${verdictMarkdown(verdict)}`);
    expect(readFileSync(join(folder, "long"), "utf8").slice(limit - 200)).toMatch(
      /^\n\n## Failed: .{1,150}\n\n`x` against/,
    );
    expect(() => appendToStepSummary(join(folder, "full"), verdict)).toThrow("1 MiB");
  });
});

describe("JUnit XML", () => {
  it.each(NAMES)("keeps %j as text", (name, shown) => {
    const elements = elementsOf(verdictJunit(verdictNaming([name])));
    expect(elements.filter(({ tag }) => tag === "testcase").map((test) => test.name)).toEqual([
      `${shown} vs plain`,
      `${shown} vs added`,
      `${shown} vs gone`,
      `${shown}: score 0% to 10%`,
    ]);
    const failures = elements.filter(({ tag }) => tag === "failure");
    expect(failures.map(({ type }) => type)).toEqual(["moved", "vanished", "missed"]);
    for (const text of [failures[0].message, failures[0].text])
      expect(text).toContain(`win rate of ${shown}: 50.0% -> 60.0%`);
    expect(elements[0]).toMatchObject({ tag: "testsuites", tests: "4", failures: "3" });
  });

  it("holds a failure exactly when the check does not pass", async () => {
    const [ab, ac, bc] = ["ab", "ac", "bc"].map(([a, b]) => sample({ a, b }));
    const thin = sample(ab, { fights: 100 });
    const trio = await load(roster(["a", "b", "c"]));
    const verdicts = [
      judge(trio, [ab], [ab, ac, bc]),
      judge(duel, [sample(ab, { winRate: 0.9 }), ac], [ab], { isUpdate: true }),
      judge(duel, [ab], [thin]),
      judge(duel, undefined, [thin], { isUpdate: true }),
      judge(trio, [ab], [ac, bc], { only: ["c"] }),
    ];
    const outcomes = verdicts.map((verdict) => `${verdict.status} ${elementsOf(verdictJunit(verdict))[0].failures}`);
    expect(outcomes).toEqual(["passed 0", "passed 0", "inconclusive 1", "inconclusive 1", "inconclusive 2"]);
  });
});
