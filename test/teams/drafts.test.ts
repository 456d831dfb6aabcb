import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { merge } from "../../src/commands/merge/merge.js";
import { replay } from "../../src/commands/replay/replay.js";
import { run } from "../../src/commands/run/run.js";
import { runShard } from "../../src/commands/run/shard.js";
import { filesIn } from "../distributed/support.js";
import { load } from "../support/fights.js";
import { folderWith, readCsv } from "../support/files.js";
import { errorsOff, fileOf, GAMES, NAMES, resultsOf, teamsOf, tug } from "./support.js";

const played = async (scenario, fights) => resultsOf(await load(scenario, {}, GAMES), fights);
const sum = (values) => values.reduce((x, y) => x + y, 0);
const PULLS = [0.12, 0.05, 0, 0, -0.03, -0.08];

describe("a pick's score", () => {
  test("agrees with brute force, for heroes and for items", async () => {
    const charms = { ring: { pull: 0.04 }, bell: { pull: 0 }, rope: { pull: -0.02 } };
    const drafts = { arena: { from: "heroes", size: 2, loadout: { charm: "charms" } } };
    const { picks } = await played(tug(PULLS, 2, { charms, drafts }), 40_000);
    const pull = (pick) => charms[pick]?.pull ?? PULLS[NAMES.indexOf(pick)];
    const items = Object.keys(charms);
    const sides = teamsOf(NAMES.slice(0, 6), 2).flatMap((team) =>
      items.flatMap((x) => items.map((y) => [...team, x, y])),
    );
    const meanPull = (some) => sum(some.flat().map(pull)) / some.length;
    expect(picks.map(({ kind }) => kind)).toEqual([...Array(6).fill("hero"), ...Array(3).fill("item")]);
    for (const { name, score, fights } of picks) {
      const [has, lacks] = [true, false].map((wanted) => sides.filter((side) => side.includes(name) === wanted));
      expect(errorsOff(score, 0.5 + meanPull(has) - meanPull(lacks))).toBeLessThan(3.5);
      expect(fights / 40_000).toBeCloseTo((2 * has.length * lacks.length) / sides.length ** 2, 1);
    }
  });

  test("against a fixed side is held against the draft's own score", async () => {
    const scenario = tug([0, 0, 0, 0], 2, { matchups: [["boss", "arena"]] });
    const { picks, findings } = await played(
      { ...scenario, archetypes: { ...scenario.archetypes, boss: { pull: 0.15 } } },
      20_000,
    );
    for (const { score, even } of picks)
      expect([errorsOff(score, 0.35) < 3.5, Math.abs(even - 0.35) < 0.012]).toEqual([true, true]);
    expect(findings.filter(({ kind }) => kind.endsWith("pick"))).toEqual([]);
  });
});

describe("findings", () => {
  test("name a hero that is too strong, and blame a move of its own", async () => {
    const changes = {
      cy: { moves: ["heave", "heave again", "yank"] },
      ...Object.fromEntries(["ann", "bob", "dee"].map((name) => [name, { moves: ["heave", "heave again"] }])),
    };
    const { findings } = await played(tug([0, 0, 0.12, 0, 0, 0], 2, {}, changes), 20_000);
    const finding = findings.find(({ kind }) => kind === "strong-pick");
    expect(finding.cases.map(({ sides }) => sides)).toEqual([["cy"]]);
    expect(finding.cause).toMatch(/^cy's yank, which no other hero has/);
    expect(finding.advice + finding.cause).not.toContain("heave");
  });

  test("name a planted pair and a planted counter, and no other", async () => {
    const changes = { ann: { mate: "dee", bond: 0.2 }, eli: { prey: "bob", bond: 0.15 } };
    const { findings, pairs } = await played(tug([0, 0.03, 0, 0, -0.02, 0, 0.02, 0], 3, {}, changes), 60_000);
    const sidesOf = (kind) => findings.find((finding) => finding.kind === kind).cases.map(({ sides }) => sides);
    expect([sidesOf("synergy"), sidesOf("counter-pick")]).toEqual([[["ann", "dee"]], [["eli", "bob"]]]);
    expect(pairs.find(({ relation }) => relation === "with")).toMatchObject({ first: "ann", second: "dee" });
  });
});

describe("a run of a draft", () => {
  const file = fileOf(tug(PULLS, 2, { fights: 6000, goals: [{ archetype: "heroes", score: [0.45, 0.55] }] }));

  test("measures its strongest teams afresh, writes its files, and gives the same bytes from shards", async () => {
    const out = folderWith();
    const { strongestTeams, goals } = await run(file, { out, workers: 1 });
    const pullOf = (team) => sum(team.map((name) => PULLS[NAMES.indexOf(name)]));
    expect(strongestTeams[0].members.toSorted()).toEqual(["ann", "bob"]);
    for (const { members, score } of strongestTeams)
      expect(errorsOff(score, 0.5 + pullOf(members) - sum(PULLS) / 3)).toBeLessThan(3.5);
    expect(goals.find(({ of }) => of === "ann").status).toBe("missed");

    const head = (name) => readFileSync(join(out, name), "utf8").split("\r\n")[0];
    expect(head("fighters.csv")).toMatch(
      /^a,b,side,archetype,fall_rate,first_fall_rate,damage_dealt,damage_taken,healing,/,
    );
    expect(head("picks.csv")).toMatch(/^a,b,name,fights,score,ci_low,ci_high/);
    expect(head("pairs.csv")).toMatch(/^a,b,first,second,relation,effect,ci_low,ci_high/);
    expect(readCsv(out, "pairs.csv")).toHaveLength(30);
    expect(readFileSync(join(out, "report.html"), "utf8")).toMatch(
      /id="picks"[\s\S]*class="pair-map"[\s\S]*id="fates"/,
    );

    const shards = [];
    for (const part of ["2/2", "1/2"])
      shards.push((await runShard(file, part, { out: folderWith(), workers: 1 })).file);
    expect(filesIn((await merge(shards, { out: folderWith() })).folder)).toEqual(filesIn(out));
  });

  test("under a precision goes on until every pick has it, and can leave out the histograms", async () => {
    const out = folderWith({ "damage.csv": "a,b,side,archetype,move,damage,count\r\n" });
    const { picks } = await run(file, { out, workers: 1, precision: "2%", fights: "1M", noHistograms: true });
    expect(Math.max(...picks.map(({ score }) => (score.high - score.low) / 2))).toBeLessThanOrEqual(0.02);
    expect(Object.keys(filesIn(out)).filter((name) => /damage|life/.test(name))).toEqual(["damage-summary.csv"]);
  });

  test("can be replayed, with the heroes that were drawn", async () => {
    const { ending } = replay(await load(tug(PULLS, 2), {}, GAMES), { a: "arena", b: "arena" }, { fight: 7 });
    expect(ending.fighters.map(({ side }) => side)).toEqual(["a", "a", "b", "b"]);
  });
});
