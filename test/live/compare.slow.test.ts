import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { beforeAll, describe, expect, test } from "vitest";
import { check } from "../../src/commands/check/check.js";
import { hasMoved, standingChanges } from "../../src/commands/check/judge/changes.js";
import { verdictMarkdown } from "../../src/commands/check/report/markdown.js";
import { compare } from "../../src/commands/compare/compare.js";
import { comparisonHeadline } from "../../src/commands/compare/outline.js";
import { run } from "../../src/commands/run/run.js";
import { percent } from "../../src/text/wording.js";
import { chance, numbered } from "../report/support.js";
import { ROSTER, toy } from "../search/toy.js";
import { browserTest, openPage } from "../support/browser.js";
import { folderWith, ROOT, readCsv, readJson } from "../support/files.js";

const NAME = "=</script><img src=x>|@bee";
const RELEASED = join(ROOT, "test/released/0.1.0/written/roster");
const compared = (before, after, options = {}) => compare(before, after, { out: folderWith(), workers: 1, ...options });

describe("a roster with one fighter changed", () => {
  const set = ["archetypes.ant.life=20"];
  const { file, out, workers } = toy(`${ROSTER.replace("bee:", `"${NAME}":`)}fights: 2000\n`);
  const [was, is] = [folderWith(), folderWith()];
  let [before, after, found] = [];
  beforeAll(async () => {
    before = await run(file, { out: was, workers });
    after = await run(file, { out: is, workers, set });
    found = await compare(file, file, { out, workers, set });
  });

  test("gives the edit, each run's own standings, the matchups that moved, and findings gained and lost", () => {
    expect(found.edits).toEqual([{ kind: "field", path: "archetypes.ant.life", before: 8, after: 20 }]);
    for (const { name, before: x, after: y, change } of found.standings) {
      expect([x, y]).toEqual(
        [before, after].map(({ standings }) => standings.find((each) => each.name === name).score),
      );
      expect(change.value).toBeCloseTo(y.value - x.value, 12);
    }
    expect(found.matchups.map(({ a, b, status }) => [[a, b].includes("ant"), status]).sort()).toEqual([
      [false, "same"],
      [true, "moved"],
      [true, "moved"],
    ]);
    expect(found.findings).toContainEqual(
      expect.objectContaining({
        change: "lost",
        kind: "dominated",
        before: expect.objectContaining({ sides: ["ant"] }),
      }),
    );
    expect(found.findings.some(({ change }) => change === "gained")).toBe(true);
  });

  test("is the same from stored results, or their folders, as from the scenarios", async () => {
    const { before: _, after: __, set: ___, ...wanted } = found;
    expect(await compared(was, join(is, "results.json"))).toMatchObject(wanted);
  });

  test("is in the CSV file and the Markdown, where a name stays text", () => {
    const rows = readCsv(out, "compare.csv");
    const { change } = found.standings.find(({ name }) => name === "ant");
    expect(rows.find(({ kind, name }) => kind === "standing" && name === "ant")).toMatchObject({
      status: "moved",
      ci_low: expect.closeTo(change.low, 7),
    });
    expect(rows.map(({ name }) => name)).toContain(`'${NAME}`);
    const page = marked.parse(readFileSync(join(out, "compare.md"), "utf8"));
    expect(page).toContain("<td><code>=&lt;/script&gt;&lt;img src=x&gt;|@bee</code></td>");
    expect(page).not.toContain("<img");
  });

  browserTest("has a page that fits a narrow screen, and keeps its place in the address", async () => {
    const { page, errors, requests } = await openPage(join(out, "compare.html"), {
      viewport: { width: 390, height: 500 },
    });
    expect(await page.locator("#standings tbody th, #standings tbody b").allTextContents()).toEqual(
      after.standings.flatMap(({ name, score }) => [name, percent(score.value)]),
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const top = async () => Math.round((await page.locator("#moved").boundingBox()).y);
    await page.click('nav a[href="#moved"]');
    await page.waitForURL(/#moved/);
    const link = page.url();
    for (const visit of [
      () => page.goto("about:blank").then(() => page.goBack()),
      () => page.reload(),
      () => page.goto("about:blank").then(() => page.goto(link)),
    ]) {
      await visit();
      await expect.poll(async () => Math.abs(await top())).toBeLessThan(2);
    }
    expect([
      ...errors,
      ...requests.filter((url) => url !== "about:blank"),
      ...(await page.locator("img").all()),
    ]).toEqual([]);
  });

  test("compares a run of --only over the matchups that it played", async () => {
    const part = folderWith();
    await run(file, { out: part, workers, only: ["ant"] });
    const { standings, findings, warnings } = await compared(was, part);
    expect([standings.filter(hasMoved), findings, warnings]).toEqual([
      [],
      undefined,
      [expect.stringContaining("--only")],
    ]);
  });

  test("is in the summary of check", async () => {
    const options = {
      baseline: join(folderWith(), "baseline.json"),
      workers,
      tolerance: ["winRate=10%", "drawRate=10%"],
    };
    await check(file, { ...options, update: true });
    const verdict = await check(file, { ...options, set, results: join(is, "results.json") });
    expect(verdict.standings).toEqual(found.standings);
    const { before: x, after: y } = found.standings.find(({ name }) => name === "ant");
    expect(verdictMarkdown(verdict)).toContain(`| \`ant\` | ${percent(x.value)} | ${percent(y.value)} | +`);
  });

  test("refuses what is neither a scenario nor whole results, and options that would do nothing", async () => {
    const text = readFileSync(join(was, "results.json"), "utf8");
    const folder = folderWith({
      "cut.json": text.slice(0, 2_000),
      "odd.json": { ...readJson(was, "results.json"), findings: [7] },
    });
    for (const [other, options, message] of [
      [join(folder, "cut.json"), {}, "cut.json: the results file is damaged (it is not JSON, or is cut short)"],
      [join(folder, "odd.json"), {}, "is damaged (in its findings)"],
      [join(folder, "none.json"), {}, "none.json: cannot read it: no such file"],
      [join(RELEASED, "shard-1.json"), {}, "is only a shard"],
      [is, { set }, "--set: changes AFTER"],
      [is, { fights: 5 }, "--fights: cannot go with two stored results"],
    ])
      await expect(compared(was, other, options)).rejects.toThrow(message);
  });
});

test("released results and baselines are compared", async () => {
  for (const other of ["merged/results.json", "baseline.json"]) {
    const found = await compared(join(RELEASED, other), RELEASED);
    expect(found.standings.map(({ name, after }) => [name, after.value])).toEqual(
      readJson(RELEASED, "results.json").standings.map(({ name, score }) => [name, score.value]),
    );
    expect(comparisonHeadline(found)).toMatch(/^Compared: no edits; (every fight went|nothing moved)/);
  }
});

test("a draft's picks and a gauntlet's encounters are compared, and a scenario may be JSON", async () => {
  const { file } = toy(`${ROSTER}fights: 2000
groups: { all: [ant, bee, cat] }
drafts: { arena: { from: all, size: 2 } }
gauntlets: { day: [ant, bee] }
matchups: [[arena, arena], [cat, day]]`);
  const edited = file.replace(".yaml", ".json");
  writeFileSync(edited, JSON.stringify({ include: ["scenario.yaml"], archetypes: { ant: { life: 30 } } }));
  const { picks, encounters } = await compared(file, edited);
  expect(picks[0].name).toBe("ant");
  expect(picks[0].change.low).toBeGreaterThan(0);
  expect(encounters.map(({ name, change }) => [name, change.high < 0])).toEqual([
    ["1. ant", true],
    ["2. bee", true],
  ]);
});

test("where nothing changed but the dice, some standing of twelve seems to move in 5% of comparisons", () => {
  const { wins } = chance(3);
  const names = numbered(12);
  const spread = { mean: 5, sd: 1 };
  const played = () =>
    names.flatMap((a, i) =>
      names.slice(i + 1).map((b, j) => {
        const aWins = wins(0.3 + 0.04 * j, 2_000);
        return {
          a,
          b,
          fights: 2_000,
          aWins,
          bWins: 2_000 - aWins,
          draws: 0,
          rounds: spread,
          aDamage: spread,
          bDamage: spread,
        };
      }),
    );
  const TRIALS = 600;
  const alarms = Array.from({ length: TRIALS }, () => standingChanges(played(), played(), false).some(hasMoved)).filter(
    Boolean,
  ).length;
  const error = Math.sqrt((0.05 * 0.95) / TRIALS);
  expect(Math.abs(alarms / TRIALS - 0.05)).toBeLessThan(3 * error);
});
