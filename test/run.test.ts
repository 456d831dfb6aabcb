import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { replay } from "../src/commands/replay/replay.js";
import { mergeTallies } from "../src/engine/tally/tally.js";
import { InputError, run } from "../src/index.js";
import { loadScenario } from "../src/scenario/load.js";
import { score, wilson } from "../src/statistics/intervals.js";
import { CLI, fairfight, start } from "./support/cli.js";
import { tallyOf } from "./support/fights.js";
import { folderWith, ROOT, readCsv, readJson, scenarioFile } from "./support/files.js";

const DUEL = join(ROOT, "bench/duel.yaml");
const ROSTER = join(ROOT, "scenarios/critical-beatdown.yaml");
const TEAMS = join(ROOT, "test/cases/critical-beatdown-teams.json");

function contents(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")]));
}

async function reportsOf(file, options) {
  const out = folderWith();
  await run(file, { ...options, out });
  return out;
}

const sum = (rows, term = (row) => row.count) => rows.reduce((total, row) => total + term(row), 0);

describe("results do not depend on how the work is split", () => {
  test.each([
    [3, TEAMS],
    [1_001, TEAMS],
    [1_000_000, DUEL],
  ])("%i fights give the same bytes on 1, 2 and 7 workers", async (fights, file) => {
    const one = contents(await reportsOf(file, { fights, workers: 1 }));
    expect(Object.keys(one).filter((name) => name.endsWith(".csv"))).toHaveLength(11);
    for (const workers of [2, 7]) expect(contents(await reportsOf(file, { fights, workers }))).toEqual(one);
  });

  test("fight k replayed alone is fight k of the batch", async () => {
    const scenario = await loadScenario(TEAMS);
    const matchup = scenario.matchups[0];
    let before = tallyOf(scenario, matchup.a, matchup.b, 1);
    for (let fight = 2; fight <= 40; fight++) {
      const batch = tallyOf(scenario, matchup.a, matchup.b, fight);
      const alone = tallyOf(scenario, matchup.a, matchup.b, 1, fight);
      expect(mergeTallies(before, alone)).toEqual(batch);
      const { winner, rounds, fighters } = replay(scenario, matchup, { fight }).ending;
      expect([rounds, winner]).toEqual([alone.rounds[0][0], alone.draws ? "draw" : alone.a.wins ? "a" : "b"]);
      if (winner !== "draw")
        expect(
          sum(
            fighters.filter(({ side }) => side === winner),
            ({ life }) => life,
          ),
        ).toBe(alone[winner].lifeLeft[0][0]);
      before = batch;
    }
  });

  test("fight numbers past 2^32 are fights of their own, whichever block they fall in", async () => {
    const scenario = await loadScenario(DUEL);
    const from = (first, count) => tallyOf(scenario, "boxer", "wrestler", count, first);
    expect(from(2 ** 32 - 50, 100)).toEqual(mergeTallies(from(2 ** 32 - 50, 60), from(2 ** 32 + 10, 40)));
    expect(from(2 ** 32 + 1, 100).a.damage).not.toEqual(from(1, 100).a.damage);
  });

  test("the command replays the longest fight that results.json names", async () => {
    const [{ longest }] = readJson(await reportsOf(DUEL, { fights: 20_000, seed: 5 }), "results.json").matchups;
    const { stdout } = await fairfight([
      "replay",
      DUEL,
      "boxer",
      "wrestler",
      "--fight",
      String(longest.fight),
      "--seed",
      "5",
    ]);
    expect(stdout).toContain(`wins in round ${longest.rounds}.`);
  });

  test("leaving archetypes out changes no other matchup", async () => {
    const all = readCsv(await reportsOf(ROSTER, { fights: 500 }), "win-rates.csv");
    const fewer = readCsv(await reportsOf(ROSTER, { fights: 500, set: ["archetypes.boxer=null"] }), "win-rates.csv");
    expect(fewer).toEqual(all.filter(({ a, b }) => a !== "boxer" && b !== "boxer"));
  });
});

test("histograms add up to the fights and attacks counted", async () => {
  const out = await reportsOf(TEAMS, { fights: 5_000 });
  const tables = Object.fromEntries(
    readdirSync(out)
      .filter((name) => name.endsWith(".csv"))
      .map((name) => [name, readCsv(out, name)]),
  );
  expect(tables["win-rates.csv"]).toHaveLength(4);
  for (const matchup of tables["win-rates.csv"]) {
    const rows = (name, side) =>
      tables[name].filter((row) => row.a === matchup.a && row.b === matchup.b && row.side === side);
    expect(matchup.a_wins + matchup.b_wins + matchup.draws).toBe(5_000);
    expect(sum(rows("rounds.csv"))).toBe(5_000);
    expect(sum(rows("rounds.csv"), (row) => row.rounds * row.count) / 5_000).toBeCloseTo(matchup.mean_rounds, 7);
    for (const side of ["a", "b"]) {
      const events = (pattern) => sum(rows("events.csv", side).filter(({ event }) => pattern.test(event)));
      const attacks = sum(rows("damage.csv", side));
      const damage = (name) => sum(rows(name, side), (row) => row.damage * row.count);
      expect([events(/^attempts/), events(/^(landed|defended|botches)/), events(/^tactics/)]).toEqual([
        attacks,
        attacks,
        attacks,
      ]);
      expect(sum(rows("damage-summary.csv", side).filter(({ move }) => move !== ""))).toBe(attacks);
      expect([sum(rows("fight-damage.csv", side)), sum(rows("life-left.csv", side))]).toEqual([
        5_000,
        matchup[`${side}_wins`],
      ]);
      expect(damage("fight-damage.csv")).toBe(damage("damage.csv"));
    }
  }
});

test("mirror matches are even", async () => {
  const scenario = await loadScenario(ROSTER);
  for (const name of scenario.archetypes.keys()) {
    const { a, b } = tallyOf(scenario, name, name, 40_000);
    expect(Math.abs(a.wins - b.wins), name).toBeLessThan(4 * Math.sqrt(a.wins + b.wins));
  }
});

describe("intervals", () => {
  test("match Wilson's published example, and stay open where every fight went one way", () => {
    expect(wilson(81 / 263, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
    expect(wilson(0, 100)).toEqual({ value: 0, low: 0, high: expect.closeTo(0.037, 3) });
    expect(score({ fights: 100, wins: 0, draws: 100 }).high).toBeGreaterThan(0.51);
  });
});

describe("a run that does not finish", () => {
  test("shows progress, exits with 130 on Ctrl-C, and leaves the earlier report as it was", async () => {
    const out = await reportsOf(DUEL, { fights: 100 });
    const earlier = contents(out);
    const { child, output, done } = start(process.execPath, [CLI, "run", DUEL, "--fights", "1e12", "--out", out]);
    await vi.waitUntil(() => output.stderr.includes("fights"), { timeout: 60_000 });
    child.kill("SIGINT");
    expect(await done).toMatchObject({ status: 130, stdout: "" });
    expect(contents(out)).toEqual(earlier);
  });

  test("exits with 3 on a failure in its last matchup, and leaves the earlier report as it was", async () => {
    const out = await reportsOf(DUEL, { fights: 100 });
    const earlier = contents(out);
    const game = `import { defineRuleset, life, z } from "fairfight/ruleset";
      export default defineRuleset({ apiVersion: 1, archetype: z.object({ life: life() }),
        turn(fighter) { if (fighter.life === 3) throw new Error("three"); } });`;
    const archetypes = { one: { life: 1 }, two: { life: 2 }, three: { life: 3 } };
    const file = scenarioFile(
      {
        ruleset: "./game.js",
        archetypes,
        matchups: [
          ["one", "two"],
          ["one", "three"],
        ],
      },
      { "game.js": game },
    );
    expect((await fairfight(["run", file, "--out", out, "--workers", "1"])).status).toBe(3);
    expect(contents(out)).toEqual(earlier);
  });

  test("rejects with the reason that a library caller aborts with, and leaves no folder behind", async () => {
    const out = join(folderWith(), "new", "reports");
    const stop = new AbortController();
    const onProgress = ({ fights }) => fights > 0 && stop.abort(new Error("enough"));
    await expect(run(DUEL, { fights: 1e12, out, signal: stop.signal, onProgress })).rejects.toThrow("enough");
    expect(existsSync(join(out, ".."))).toBe(false);
  });

  test("reports an --out that cannot be written before any fight", async () => {
    const folder = folderWith({ taken: "a file" });
    mkdirSync(join(folder, "damage.csv"));
    for (const out of [join(folder, "taken"), join(folder, "taken", "below"), folder]) {
      await expect(run(DUEL, { fights: 1e12, out })).rejects.toThrow(InputError);
    }
  });
});

test("run prints standings and a matrix, and with --json the results alone", async () => {
  const out = folderWith();
  const { status, stdout } = await fairfight(["run", ROSTER, "--fights", "200", "--out", out]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Standings[\s\S]*Win rate of the row against the column/);
  const json = await fairfight(["run", ROSTER, "--fights", "200", "--out", out, "--json", "--quiet"]);
  expect([JSON.parse(json.stdout), json.stderr]).toEqual([readJson(out, "results.json"), ""]);
});

test("under --only, the opponents' standings are marked as partial", async () => {
  const out = folderWith();
  const { stdout } = await fairfight(["run", ROSTER, "--fights", "100", "--only", "boxer", "--out", out]);
  const whole = readJson(join(out, "results.json")).standings.filter(({ partial }) => !partial);
  expect(whole.map(({ name }) => name)).toEqual(["boxer"]);
  for (const text of [stdout, readFileSync(join(out, "report.html"), "utf8")]) {
    expect(text).toContain("wrestler *");
    expect(text).not.toMatch(/\bboxer \*/);
    expect(text).toContain("* only the matchups that --only kept");
  }
});

// Node.js aborts if a thread is ended inside such a `require`, as a spare thread of a short run may be.
test.each(["bench/duel.yaml", "bench/d20-duel.yaml"])("no thread requires an ES module to play %s", async (file) => {
  const args = ["--trace-require-module=all", CLI, "run", file, "--fights", "100", "--quiet", "--out", folderWith()];
  expect(await start(process.execPath, args).done).toMatchObject({ status: 0, stderr: "" });
});

test("sheet prints an archetype's derived figures", async () => {
  const { stdout } = await fairfight(["sheet", DUEL, "boxer"]);
  expect(stdout).toMatch(/STUN +12/);
  expect(stdout).toMatch(/punch +strike +boxing 6 +16 +10/);
  expect(stdout).not.toContain("wrestler");
});
