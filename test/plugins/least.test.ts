import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { RUN_TABLES } from "../../src/commands/run/run-tables.js";
import { playScripted } from "../../src/index.js";
import { mistakesIn } from "../support/fights.js";
import { readCsv, scenarioFile } from "../support/files.js";
import { duel, game, inFolder } from "./support.js";

const files = {
  "game.ts": game(),
  "duel.yaml": `${duel()}  ogre:
    life: 55
    die: 10
    target: strongest
    tactics: [{ use: attack, when: enemies == 2 and target.lifePercent > 50 }]
teams:
  pair: [ann, bob]
matchups: [[ann, bob], [pair, ogre]]
`,
};

describe.concurrent("a plug-in of a schema and a turn alone", () => {
  test("gets located mistakes, in its own fields and in tactics", async () => {
    const text = `${duel()}  cat: { life: 0, dei: 4 }\n  dog: { life: 5, tactics: [{ use: atack, when: lfie < 3 }] }\n`;
    const mistakes = await mistakesIn(text, {}, files);
    expect(mistakes.toSorted()).toEqual([
      expect.stringMatching(/^scenario.yaml:6:\d+: archetypes.cat.life: 0 is too small/),
      expect.stringMatching(/^scenario.yaml:6:\d+: archetypes.cat.dei: unknown field; did you mean "die"/),
      expect.stringMatching(/^scenario.yaml:7:\d+: archetypes.dog.tactics\[0\].use: .*did you mean "attack"/),
      expect.stringMatching(/^scenario.yaml:7:\d+: archetypes.dog.tactics\[0\].when: .*did you mean "life"/),
    ]);
  });

  test("gets teams, tactics and every report", async () => {
    const { status, stderr, folder } = await inFolder(files);
    const reports = join(folder, "reports/duel");
    expect([status, stderr]).toEqual([0, ""]);
    expect(readdirSync(reports)).toEqual(
      expect.arrayContaining([...RUN_TABLES, "fighters.csv", "results.json", "report.html"]),
    );
    const teams = readCsv(reports, "win-rates.csv")[1];
    expect([teams.a, teams.a_wins + teams.b_wins]).toEqual(["pair", 3000]);
    const fired = readCsv(reports, "events.csv").find(({ event }) => event.startsWith("tactics[0]"));
    expect(fired).toMatchObject({ archetype: "ogre", move: "attack" });
    expect(fired.count).toBeGreaterThan(3000);
  });

  test.each([
    ["check --no-baseline", "goal"],
    ["sweep --vary archetypes.ann.die=6,8", "ann.die"],
    ["weights ann", "die"],
    ["tune --vary archetypes.ann.life=20..30", "archetypes.ann.life"],
    ["explore --vary archetypes.ann.die=4..7", "die"],
  ])("gets %s", async (line, shown) => {
    const [command, ...options] = line.split(" ");
    const scenario = `${duel()}goals: [{ archetype: ann, score: [${command === "tune" ? "40%, 60%" : "1%, 99%"}] }]\n`;
    const args = [command, "duel.yaml", ...options, "--workers", "1", "--quiet"];
    const { status, stdout, stderr } = await inFolder({ ...files, "duel.yaml": scenario }, args);
    expect([status, stderr, stdout.toLowerCase()]).toEqual([0, "", expect.stringContaining(shown)]);
  });

  test("gets a sheet", async () => {
    const { status, stdout } = await inFolder(files, ["sheet", "duel.yaml", "bob"]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^bob\n {2}life +18\n {2}die +8\n/)]);
  });

  test("gets a replay that tells of every blow", async () => {
    const { status, stdout } = await inFolder(files, ["replay", "duel.yaml", "pair", "ogre"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/ogre loses \d+ life to attack \(55 -> \d+\)[\s\S]* is out\n\n.* wins in round \d+/);
  });
});

describe("playScripted", () => {
  const scenario = scenarioFile(duel(), files);
  const play = (dice) => playScripted({ scenario, a: "ann", b: "bob", dice, rounds: 1 });

  test("plays a scenario file on the given faces; the first one breaks the tie in turn order", async () => {
    expect(await play([1, [6], [8]])).toEqual({
      winner: "draw",
      rounds: 1,
      a: { life: [12], state: [{}], damage: { attack: [6] }, events: {} },
      b: { life: [12], state: [{}], damage: { attack: [8] }, events: {} },
      commentary: ["Round 1", "bob loses 6 life to attack (18 -> 12)", "ann loses 8 life to attack (20 -> 12)"],
    });
  });

  test.each([
    [
      [1, 6],
      /too few rolls: the rules ask for a d8 after the 2 in the script\nThe fight so far:\nRound 1\nbob loses 6/,
    ],
    [[1, 6, 8, 3], /unused rolls: the fight ended before 3/],
    [[1, 7, 8], /roll 2 of the script is 7, but the rules ask for a d6/],
  ])("refuses the script %j", async (dice, message) => {
    await expect(play(dice)).rejects.toThrow(message);
  });
});
