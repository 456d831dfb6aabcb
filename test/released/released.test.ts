import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createJiti } from "jiti";
import { describe, expect, test } from "vitest";
import { check } from "../../src/commands/check/check.js";
import { compare } from "../../src/commands/compare/compare.js";
import { merge } from "../../src/commands/merge/merge.js";
import * as library from "../../src/index.js";
import { loadScenario } from "../../src/scenario/load.js";
import { typeErrorsIn } from "../plugins/support.js";
import { folderWith, ROOT, readCsv, readJson } from "../support/files.js";

/** The same rows, and the same columns in the same order; more columns may follow. */
function expectTable(file, released, corrected = () => false) {
  const [now, before] = [readCsv(file), readCsv(released)];
  const columns = Object.keys(before[0]);
  expect(Object.keys(now[0]).slice(0, columns.length), file).toEqual(columns);
  const kept = before.map((row) => Object.fromEntries(Object.entries(row).filter(([column]) => !corrected(column))));
  expect(now, file).toMatchObject(kept);
}

/** The shards in `written` merge into what the release itself made of them. */
async function expectMerge(written, corrected = () => false) {
  const [out, merged] = [folderWith(), join(written, "merged")];
  await merge([join(written, "shard-2.json"), join(written, "shard-1.json")], { out });
  for (const table of readdirSync(merged).filter((file) => file.endsWith(".csv")))
    expectTable(join(out, table), join(merged, table), (column) => corrected(table, column));
  const [now, before] = [readJson(out, "results.json"), readJson(merged, "results.json")];
  expect(Object.keys(now)).toEqual(expect.arrayContaining(Object.keys(before)));
  expect(now).toMatchObject({ formatVersion: 1, scenario: before.scenario, matchups: before.matchups });
}

function typeErrorsOf(release, files) {
  const folder = folderWith({ "package.json": { type: "module" } });
  cpSync(release, folder, { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/fairfight"), "junction");
  return typeErrorsIn(folder, files);
}

/** Every figure of a stored matchup by name, each as a mean over so many fights. */
function meansOf({ fights, aWins, bWins, rounds, aDamage, bDamage, figures = [] }) {
  const rate = (count) => ({ fights, value: count / fights, sd: Math.sqrt((count / fights) * (1 - count / fights)) });
  const mean = (summary) => ({ fights, value: summary.mean, sd: summary.sd });
  const nameOf = ({ side, encounter, of, measure, what }) => [side, encounter, of, measure, what].join(" ");
  return {
    aWins: rate(aWins),
    bWins: rate(bWins),
    rounds: mean(rounds),
    aDamage: mean(aDamage),
    bDamage: mean(bDamage),
    ...Object.fromEntries(figures.map((figure) => [nameOf(figure), figure])),
  };
}

/** Luck parts two means by 5 standard errors once in 1.7 million. A baseline rounds to six decimals. */
function expectWithinLuck(results, baseline) {
  expect(results.matchups).toHaveLength(baseline.matchups.length);
  for (const stored of baseline.matchups) {
    const played = meansOf(results.matchups.find(({ a, b }) => a === stored.a && b === stored.b));
    for (const [name, before] of Object.entries(meansOf(stored))) {
      const [now, what] = [played[name], `${stored.a} vs ${stored.b}: ${name}`];
      expect(now, what).toBeDefined();
      const error = Math.sqrt(before.sd ** 2 / before.fights + now.sd ** 2 / now.fights);
      expect(Math.abs(now.value - before.value), what).toBeLessThanOrEqual(5 * error + 1e-6);
    }
  }
}

/** For two counts, each out of so many fights. */
function expectSameRate(now, before, fights) {
  const rate = (now + before) / (2 * fights);
  expect(Math.abs(now - before)).toBeLessThanOrEqual(5 * Math.sqrt(2 * fights * rate * (1 - rate)));
}

describe("0.1.0", () => {
  const RELEASE = join(ROOT, "test/released/0.1.0");
  const WRITTEN = join(RELEASE, "written");

  /** These roll their dice in another order now. */
  const REORDERED = ["roster.csv", "tabled.csv", "weapons-of-the-gods.csv"];

  async function playedAgain(table) {
    const [released, out, warnings] = [join(WRITTEN, "win-rates", table), folderWith(), []];
    const options = { fights: readCsv(released)[0].fights, workers: 1, out, onWarning: (text) => warnings.push(text) };
    const results = await library.run(join(RELEASE, table.replace("csv", "yaml")), options);
    expect(warnings).toEqual([]);
    return { results, file: join(out, "win-rates.csv"), released };
  }

  test.each(readdirSync(join(WRITTEN, "win-rates")).filter((table) => !REORDERED.includes(table)))(
    "a released scenario plays the same fights: %s",
    async (table) => {
      const { file, released } = await playedAgain(table);
      expectTable(file, released);
    },
  );

  test.each(REORDERED)("a released scenario plays as it did, within luck: %s", async (table) => {
    const { results, file, released } = await playedAgain(table);
    expectTable(file, released, (column) => !["a", "b", "fights"].includes(column));
    const now = readCsv(file);
    for (const [i, before] of readCsv(released).entries()) {
      const { fights } = before;
      for (const column of ["a_wins", "b_wins", "draws", "first_actor_wins"])
        expectSameRate(now[i][column], before[column], fights);
      const error = results.matchups[i].rounds.sd * Math.sqrt(2 / fights);
      expect(Math.abs(now[i].mean_rounds - before.mean_rounds)).toBeLessThanOrEqual(5 * error);
    }
  });

  describe.each(["roster", "own-words"])("what the release wrote for %s", (name) => {
    const scenario = join(RELEASE, `${name}.yaml`);
    const written = (...path) => join(WRITTEN, name, ...path);
    const baseline = written("baseline.json");

    test("its shards merge, whole", async () => {
      // The release's intervals of standings were too narrow at few fights.
      await expectMerge(written(), (table, column) => table === "standings.csv" && /ci_/.test(column));
    });

    test("its baseline passes on other dice, with no input changed", async () => {
      const verdict = await check(scenario, { baseline, fights: 40_000, seed: 3, workers: 1 });
      expect(verdict.status).toBe("passed");
      expect(verdict.changes.filter(({ kind }) => kind !== "version")).toEqual([]);
    });

    test("its results.json is judged", async () => {
      expect((await check(scenario, { baseline, results: written("results.json") })).status).toBe("passed");
    });
  });

  test("a released plug-in's files keep their hashes, but for one that only a comment names", async () => {
    const { "lib/old-mend.ts": _, ...hashes } = readJson(WRITTEN, "own-words/baseline.json").rulesetFiles;
    expect((await loadScenario(join(RELEASE, "own-words.yaml"))).loaded.source.plugin.files).toEqual(hashes);
  });

  test("a program written against the library gets the same answers, within luck", async () => {
    const jiti = createJiti(import.meta.url, { virtualModules: { fairfight: library } });
    const { program } = await jiti.import(join(RELEASE, "program.ts"));
    const [now, { matchup, standings, ...exact }] = [
      await program(RELEASE, folderWith()),
      readJson(WRITTEN, "program.json"),
    ];
    const [fights, { aWins }] = [2000, now.matchup];
    expectSameRate(aWins, matchup.aWins, fights);
    // The figures that follow from the wins move with them.
    const moved = (value, way = 1) => expect.closeTo(value + (way * (aWins - matchup.aWins)) / fights, 2);
    const { value, low, high } = matchup.rate;
    expect(now).toMatchObject({
      ...exact,
      matchup: { ...matchup, aWins, rate: { value: moved(value), low: moved(low), high: moved(high) } },
      standings: standings.map(([name, score]) => [name, moved(score, name === matchup.a ? 1 : -1)]),
    });
  });

  test("that program and the plug-ins still type-check", async () => {
    expect(await typeErrorsOf(RELEASE, ["program.ts", "tabled.ts", "own-words.ts"])).toBe("");
  });
});

describe("0.2.0", () => {
  const RELEASE = join(ROOT, "test/released/0.2.0");
  const WRITTEN = join(RELEASE, "written");
  const tolerance = ["winRate=5%", "drawRate=5%"];

  test.each(readdirSync(WRITTEN))("%s plays as it did, within luck, and passes with no input changed", async (name) => {
    const [baseline, out, warnings] = [join(WRITTEN, name, "baseline.json"), folderWith(), []];
    const options = { fights: 10_000, seed: 3, workers: 1, out, onWarning: (text) => warnings.push(text) };
    const verdict = await check(join(RELEASE, `${name}.yaml`), { ...options, baseline, tolerance });
    expectWithinLuck(readJson(out, "results.json"), readJson(baseline));
    expect(verdict.status).toBe("passed");
    expect(verdict.changes.filter(({ kind }) => kind !== "version")).toEqual([]);
    expect(warnings).toEqual([]);
  });

  describe.each(["own-words", "more-words"])("%s", (name) => {
    const WORDS = ["deck", "hand", "map", "maps", "pattern", "distance", "walk", "time"];

    test.each(WORDS.slice(1))("plays the same with its words moved round, so that deck is %s", async (first) => {
      const moved = (word) => WORDS[(WORDS.indexOf(word) + WORDS.indexOf(first)) % WORDS.length];
      const reworded = (text) => text.replace(new RegExp(`\\b(?:${WORDS.join("|")})\\b`, "g"), moved);
      const files = [`${name}.yaml`, `${name}.rules.yaml`];
      const folder = folderWith(
        Object.fromEntries(files.map((file) => [file, reworded(readFileSync(join(RELEASE, file), "utf8"))])),
      );
      const results = await library.run(join(folder, files[0]), { fights: 2000, workers: 1, out: folderWith() });
      expectWithinLuck(results, JSON.parse(reworded(readFileSync(join(WRITTEN, name, "baseline.json"), "utf8"))));
    });
  });

  describe.each(["campaign", "summoners"])("what the release wrote for %s", (name) => {
    const written = join(WRITTEN, name);
    const [baseline, results] = [join(written, "baseline.json"), join(written, "results.json")];

    test("its shards merge, whole", () => expectMerge(written));

    test("its results.json gets the same verdict", async () => {
      const verdict = await check(join(RELEASE, `${name}.yaml`), { baseline, results, tolerance });
      const changes = verdict.changes.filter(({ kind }) => kind !== "version");
      const released = { ...readJson(written, "verdict.json"), file: expect.any(String), baseline };
      expect({ ...verdict, changes }).toMatchObject(released);
    });

    test("its baseline and results.json compare as they did", async () => {
      const { version: _, before, after, ...released } = readJson(written, "comparison.json");
      expect(await compare(baseline, results, { out: folderWith() })).toMatchObject({
        ...released,
        before: { ...before, file: baseline },
        after: { ...after, file: results },
      });
    });
  });

  test("its plug-in still type-checks", async () => {
    expect(await typeErrorsOf(RELEASE, ["summoners.ts"])).toBe("");
  });
});
