import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check } from "../../src/commands/check/check.js";
import { verdictText } from "../../src/commands/check/view.js";
import { replay } from "../../src/commands/replay/replay.js";
import { sizeWatcher } from "../../src/commands/run/size-warning.js";
import { sweepAnswer } from "../../src/commands/sweep/rows.js";
import { sweep } from "../../src/commands/sweep/sweep.js";
import { tuneHeadline } from "../../src/commands/tune/files.js";
import { tune } from "../../src/commands/tune/tune.js";
import { weights } from "../../src/commands/weights/weights.js";
import { findingOf, numbered, published, roundRobin } from "../report/support.js";
import { load } from "../support/fights.js";
import { folderWith, readCsv, readJson } from "../support/files.js";
import { errorsOff, fileOf, GAMES, resultsOf, tug } from "./support.js";

const options = (more) => ({ out: folderWith(), workers: 1, ...more });

/**
 * The hero strikes first, and each blow lands half the time, so it fells an imp before it is hit with a chance of
 * (1/2) / (1 - 1/4) = 2/3, and otherwise loses a life and starts over.
 */
const DAY = `ruleset: ./coins.mjs
params: {n: 1}
archetypes: {hero: {life: 2}, imp: {life: 1}}
gauntlets: {day: [imp, imp]}
matchups: [[hero, day]]
`;

describe("a gauntlet", () => {
  test("agrees with the answer worked by hand", async () => {
    const { encounters, matchups } = await resultsOf(await load(DAY, {}, GAMES), 50_000);
    const [first, second] = encounters;
    const count = matchups[0].figures.find(({ of, what }) => of === "hero" && what === "misses");
    const truths = [
      [first.passRate, 2 / 3 + 2 / 9],
      [first.left[0].mean, (2 * (2 / 3) + 2 / 9) / (8 / 9)],
      [second.passRate, (2 / 3) * (8 / 9) + (2 / 9) * (2 / 3)],
      [second.passRateIfReached, 20 / 27 / (8 / 9)],
      // It misses as often as it hits, and hits once for each encounter that it gets past.
      [count, 8 / 9 + 20 / 27],
    ];
    for (const [estimate, truth] of truths) expect(errorsOff(estimate, truth)).toBeLessThan(3.5);
    expect(first.left.map(({ name }) => name)).toEqual(["life", "fighters", "arrows"]);
    expect(second.passRate.value).toBe(matchups[0].aWinRate.value);
  });

  test("is replayed as one fight, but not against another gauntlet", async () => {
    const scenario = await load(DAY, { set: ["archetypes.hero.aim=6"] }, GAMES);
    expect(replay(scenario, { a: "hero", b: "day" }, { fight: 1 }).ending).toMatchObject({ winner: "a", rounds: 2 });
    expect(() => replay(scenario, { a: "day", b: "day" }, { fight: 1 })).toThrow(/are both gauntlets/);
  });

  test("starts each encounter whole if the rest gives all back", async () => {
    const { encounters } = await resultsOf(await load(DAY, { set: ["archetypes.hero.nap=1"] }, GAMES), 50_000);
    expect(errorsOff(encounters[1].passRate, (8 / 9) ** 2)).toBeLessThan(3.5);
  });
});

/** The imps go for the weakest. The tank cannot lose, and the bard never lands a blow. */
const PARTY = `ruleset: ./coins.mjs
archetypes: {tank: {life: 500, aim: 6}, bard: {life: 3, aim: 0}, imp: {life: 5}}
teams: {party: [tank, bard]}
matchups: [[party, imp]]
fights: 4000
`;

describe("check", () => {
  test("fails when only a member's fall rate has moved, but judges an older baseline on what it holds", async () => {
    const baseline = join(folderWith(), "baseline.json");
    const [file, tolerance] = [fileOf(PARTY), ["winRate=2%"]];
    await check(file, { baseline, workers: 1, tolerance, update: true });
    const changed = { baseline, workers: 1, tolerance, seed: 2, set: ["archetypes.bard.life=2"] };
    const verdict = await check(file, changed);
    const shift = verdict.shifts.find(({ measure }) => measure === "fallRate");
    // The imp gets four blows: three of them land 5 times in 16, and two 11 times.
    expect([verdict.status, shift.of, errorsOff(shift.change, 6 / 16) < 3.5]).toEqual(["failed", "bard", true]);
    expect(verdict.shifts.filter(({ measure }) => /^(win|draw|mean)/.test(measure))).toEqual([]);
    expect(verdictText(verdict)).toContain("bard's fall rate");

    const stored = readJson(baseline);
    writeFileSync(baseline, JSON.stringify({ ...stored, matchups: stored.matchups.map(({ figures, ...old }) => old) }));
    expect((await check(file, changed)).status).toBe("passed");
  });

  test("names a hero who was buffed, and is inconclusive while its picks have too few fights", async () => {
    const [file, baseline] = [fileOf(tug(Array(8).fill(0), 1)), join(folderWith(), "baseline.json")];
    const terms = { baseline, workers: 1, tolerance: ["winRate=4%"], update: true };
    const thin = await check(file, { ...terms, fights: 6000 });
    expect([thin.status, thin.updated]).toEqual(["inconclusive", false]);
    const { fights } = thin.shortfall;
    expect((await check(file, { ...terms, fights })).updated).toBe(true);
    const { status, shifts } = await check(file, {
      ...terms,
      fights,
      update: false,
      seed: 2,
      set: ["archetypes.cy.pull=0.1"],
    });
    expect([status, shifts[0].measure, shifts[0].of]).toEqual(["failed", "score", "cy"]);
  });
});

describe("how many a side can take on", () => {
  // Each imp pulls 0.1 against the hero's 0.75, so the hero wins 95% against three and 85% against four.
  const file = fileOf(`ruleset: ./tug.mjs
params: {n: 6}
archetypes: {hero: {pull: 0.75}, imp: {pull: 0.1}}
teams: {band: {imp: $n}}
matchups: [[hero, band]]
goals: [{matchup: [hero, band], winRate: [90%, 100%]}]
fights: 2000`);

  test("is one sweep, which says it in words", async () => {
    const answer = sweepAnswer(await sweep(file, options({ vary: ["params.n=1..9"] })));
    expect(answer).toMatch(
      /^hero wins 90% or more against up to 3 x imp, at 9\d\.\d% .*; 50% or more against up to 7 x imp/,
    );
    expect(answer).toMatch(/Every goal is met with n = 1 to 3\.$/);
  });

  test("or one tune", async () => {
    const headline = tuneHeadline(await tune(file, options({ vary: ["teams.band.imp=1..9"] })));
    expect(headline).toMatch(/With band as 3 x imp, hero's win rate against band is 9\d\.\d%/);
  });
});

describe("a named figure", () => {
  test("is followed by sweep", async () => {
    const terms = options({ vary: ["archetypes.bard.life=1..3"], figure: ["bard.fallRate", "imp.counts.misses"] });
    await sweep(fileOf(PARTY), terms);
    const falls = readCsv(terms.out, "sweep-figures.csv").filter(({ measure }) => measure === "fallRate");
    expect(falls).toHaveLength(3);
    for (const [i, { value, ci_low: low, ci_high: high }] of falls.entries())
      expect(errorsOff({ value, low, high }, [15, 11, 5][i] / 16)).toBeLessThan(3.5);
  });

  test("is weighed by weights, which by default takes a hero's score in its draft", async () => {
    const falls = await weights(fileOf(PARTY), "bard", options({ figure: "fallRate" }));
    const down = falls.weights.find(({ name, kind }) => name === "life" && kind === "down");
    expect(Math.max(errorsOff(falls.score, 5 / 16), errorsOff(down.change, 6 / 16))).toBeLessThan(3.5);

    const hero = await weights(fileOf(tug([0.1, 0, 0, 0], 2)), "ann", options({ fights: 4000, step: ["pull=0.1"] }));
    const up = hero.weights.find(({ name, kind }) => name === "pull" && kind === "up");
    expect(Math.max(errorsOff(hero.score, 0.6), errorsOff(up.change, 0.1))).toBeLessThan(3.5);
  });

  test("is met by tune, which by default evens out a draft", async () => {
    const { met, set } = await tune(
      fileOf(tug([0.2, 0, 0, 0], 2)),
      options({ fights: 8000, vary: ["archetypes.ann.pull=0..0.2:0.1"] }),
    );
    expect([met, set]).toEqual([true, ["archetypes.ann.pull=0"]]);
  });

  test.each([
    ["bard.fallrat", /did you mean "fallRate"/],
    ["brad.fallRate", /there is no archetype, team or group "brad"/],
    ["passRate", /no matchup that is played bears on it/],
  ])("such as %s is refused", async (figure, expected) => {
    await expect(sweep(fileOf(PARTY), options({ vary: ["seed=1,2"], figure: [figure] }))).rejects.toThrow(expected);
  });
});

test("a large roster is advised on its standings, and not on its worst matchup", async () => {
  const advice = async (fights) =>
    findingOf((await published(roundRobin(numbered(30), () => 0.5, fights))).results, "too-few-fights")?.advice;
  expect([await advice(200), await advice(20)]).toEqual([undefined, "Run again with --fights 2000."]);
});

test("reports that are heading past 100 MB get one early warning", () => {
  const warningsAt = (bytesEach) => {
    const [folder, warnings] = [{ size: 500 }, []];
    const watch = sizeWatcher(folder, 1000, { onWarning: (text) => warnings.push([folder.size, text]) });
    for (let written = 1; written <= 1000; written++) {
      folder.size += bytesEach;
      watch(written);
    }
    return warnings;
  };
  expect(warningsAt(90_000)).toEqual([]);
  expect(warningsAt(500_000)).toEqual([[2_000_500, expect.stringMatching(/about 500 MB; --no-histograms/)]]);
});
