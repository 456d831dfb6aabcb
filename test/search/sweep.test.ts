import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../src/commands/run/run.js";
import { sweepTable } from "../../src/commands/sweep/rows.js";
import { sweep } from "../../src/commands/sweep/sweep.js";
import { fairfight } from "../support/cli.js";
import { readCsv, readJson } from "../support/files.js";
import { toy, watched } from "./toy.js";

const SHARED =
  "a,b,fights,a_wins,b_wins,draws,a_win_rate,ci_low,ci_high,mean_rounds,a_score,score_ci_low,score_ci_high";
const shared = (row) => SHARED.split(",").map((column) => row[column]);

test.each([
  ["a number of fights", { fights: 1500 }],
  ["a precision", { precision: "1.5%" }],
])("with %s, a cell equals run --set exactly, and leaves that run's files alone", async (_, amount) => {
  const setup = { ...toy(), ...amount, seed: 9, set: ["archetypes.bee.life=30"] };
  const { file, out } = setup;
  await run(file, { ...setup, set: [...setup.set, "params.edge=2", "archetypes.ant.damage=1d4 + 2"] });
  await sweep(file, { ...setup, workers: 2, vary: ["params.edge=0..2:2", "archetypes.ant.damage=2d6,1d4 + 2"] });

  const rows = readCsv(out, "sweep.csv").filter(({ cell }) => cell === 4);
  expect(rows[0]).toMatchObject({ "params.edge": 2, "archetypes.ant.damage": "1d4 + 2" });
  expect(rows.map(shared)).toEqual(readCsv(out, "win-rates.csv").map(shared));
  expect(new Set(rows.map(({ fights }) => fights)).size > 1).toBe("precision" in amount);
  const standings = readCsv(out, "sweep-standings.csv").slice(-3);
  expect(readCsv(out, "standings.csv")).toMatchObject(
    standings.map((row) => Object.fromEntries(Object.entries(row).slice(3))),
  );
  expect(readJson(out, "sweep.json").cells[3].standings).toEqual(readJson(out, "results.json").standings);
});

test("an illegal cell is reported and loses no other, and an unchanged matchup is played once", async () => {
  const setup = { ...toy(), fights: 100, vary: ["archetypes.ant.aim=0,10,17,21..250,12"] };
  const { warnings, fights } = await watched(sweep, setup);
  const rows = readCsv(setup.out, "sweep.csv");
  expect(rows[0]).toMatchObject({ cell: 1, fights: "", error: expect.stringContaining("0 is too small") });
  expect(rows.filter(({ error }) => error === "").map((row) => row["archetypes.ant.aim"])).toEqual([
    10, 10, 10, 17, 17, 17, 12, 12, 12,
  ]);
  expect(rows[4].warning).toBe("archetypes.ant.aim: is over 16");
  expect(warnings[0]).toContain("archetypes.ant.aim=0 is illegal");
  expect(warnings.at(-1)).toContain("227 more cells");
  expect(fights).toBe(100 * (3 * 2 + 1));
});

test("the note under the table covers the longer arm of a lopsided interval", async () => {
  const setup = { ...toy(), fights: 100, set: ["matchups=[[ant, bee]]"] };
  const { results } = await watched(sweep, { ...setup, vary: ["archetypes.ant.life=500,600"] });
  // Wilson's interval for 100 wins in 100 starts at 96.30%.
  expect(sweepTable(results, 40, 10, 12).note).toContain("further than 3.70 points");
});

test("a cap that comes before the precision is a warning", async () => {
  const setup = { ...toy(), fights: 1000, precision: "0.025%", only: ["ant"], vary: ["archetypes.ant.aim=9,10"] };
  const { warnings } = await watched(sweep, setup);
  expect(warnings).toEqual([expect.stringMatching(/^with archetypes.ant.aim=9: 2 matchups, .* reached the cap/)]);
  expect(warnings[0]).toContain("a precision of 0.025%;");
});

test.each([
  [["archetypes.ant.aym=1..3"], 'archetypes.ant.aym: unknown field; did you mean "aim"?'],
  [["archetypes.ant.aim=1..3", "archetypes.anty.aim=1..3"], 'there is no "anty" in archetypes'],
  [["params.egde=1..3"], 'did you mean "edge"?'],
  [["archetypes.ant.aim=1..3", "archetypes.ant.aim=4"], "an earlier --vary"],
  [["archetypes.ant.life=1..1000", "archetypes.bee.life=1..101"], "101,000 cells is over the limit of 100,000"],
  [["seed=1..3"], "--seed is given too"],
  [["archetypes.ant.aim=30,40"], "30 is over the limit of 20"],
  [[], "needs a --vary"],
])("%j is refused, and nothing is written", async (vary, message) => {
  const { file, ...options } = toy();
  await expect(sweep(file, { ...options, seed: 1, vary })).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(message),
  });
  expect(existsSync(options.out)).toBe(false);
});

test("a fight that fails comes with the command that replays it in its own cell", async () => {
  const { file, out } = toy();
  const flags = ["--set", "archetypes.ant.life=20", "--vary", "archetypes.bee.curse=no,yes", "--fights", "500"];
  const { status, stderr } = await fairfight(["sweep", file, ...flags, "--out", out]);
  expect(status).toBe(3);
  const command = /See it with: npx fairfight (.*)/.exec(stderr)[1];
  expect(command).toMatch(/--set archetypes.ant.life=20 --set archetypes.bee.curse=yes$/);
  expect(await fairfight(command.split(" "))).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("the curse strikes"),
  });
});

test("--json prints the result alone, and a sweep that is stopped leaves the earlier files as they were", async () => {
  const { file, out } = toy();
  const args = ["sweep", file, "--vary", "archetypes.ant.aim=9,10", "--out", out, "--workers", "1"];
  const { stdout } = await fairfight([...args, "--fights", "50", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ formatVersion: 1, cells: [{ values: ["9"] }, { values: ["10"] }] });
  const files = () => readdirSync(out).map((name) => readFileSync(join(out, name), "utf8"));
  const before = files();

  const stop = new AbortController();
  const onProgress = ({ fights }) => fights > 0 && stop.abort(new Error("stopped"));
  const endless = { out, workers: 1, fights: 1e11, vary: [args[3]], signal: stop.signal, onProgress };
  await expect(sweep(file, endless)).rejects.toThrow("stopped");
  expect(files()).toEqual(before);
});
