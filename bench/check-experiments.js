// How often `check` cries wolf, and how often it catches a true shift. Every run is seeded, so the figures repeat.
// Usage: node bench/check-experiments.js [alarms] [shift] [test] [experts] [defaults]
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { max } from "simple-statistics";
import { Plan } from "../dist/commands/check/judge/plan.js";
import { sampleOf } from "../dist/commands/check/judge/sample.js";
import { shiftsOf } from "../dist/commands/check/judge/shifts.js";
import { verdictOn } from "../dist/commands/check/judge/verdict.js";
import { play } from "../dist/commands/run/run.js";
import { matchupResult } from "../dist/results/matchup-result.js";
import { provenanceOf } from "../dist/results/results.js";
import { parseTolerances } from "../dist/results/tolerance.js";
import { withWorkers } from "../dist/runner/open-workers.js";
import { loadScenario } from "../dist/scenario/load.js";
import { FAMILY_LEVEL } from "../dist/statistics/significance.js";
import { noTacticsFile } from "./support.js";

const ROSTER = fileURLToPath(new URL("check-roster.yaml", import.meta.url));
const EXPERTS = fileURLToPath(new URL("check-experts.yaml", import.meta.url));
const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
/** Costs the boxer 2 points against the giant, from a win rate near a half, where a shift is hardest to see. */
const EDIT = ["params.feints=0.068", "params.punches=0.932"];
const ALONE = "matchups=[[boxer, giant]]";
const isEdited = ({ a, b }) => a === "boxer" && b === "giant";

const folder = mkdtempSync(join(tmpdir(), "fairfight-"));
const baseline = join(folder, "baseline.json");

function report(figure, target, isMet) {
  console.log(`${isMet ? "ok  " : "MISS"}  ${figure} (${target})`);
  if (!isMet) process.exitCode = 1;
}

/** The command itself, at its default 100,000 fights and tolerances. */
function check(...flags) {
  return checkOf(ROSTER, ...flags);
}

function checkOf(roster, ...flags) {
  const words = [CLI, "check", roster, "--baseline", baseline, ...flags];
  const env = { ...process.env, GITHUB_STEP_SUMMARY: undefined };
  const { status, stdout, stderr } = spawnSync(process.execPath, [...words, "--json", "--quiet"], {
    encoding: "utf8",
    env,
  });
  if (status !== 0 && (status !== 1 || flags.includes("--update"))) throw new Error(`check failed: ${stderr}${stdout}`);
  return { status, verdict: JSON.parse(stdout) };
}

async function played(workers, options) {
  const scenario = await loadScenario(ROSTER, options);
  const bouts = scenario.matchups.map((matchup) => ({ matchup, fights: scenario.fights }));
  const matchups = [];
  for await (const { matchup, tally } of play(scenario, bouts, workers, {}))
    matchups.push(sampleOf(matchupResult(matchup, tally)));
  return { scenario, found: { ...provenanceOf(scenario), matchups } };
}

function alarms() {
  const { length } = check("--seed", "1", "--update").verdict.matchups;
  let count = 0;
  for (let seed = 2; seed <= 201; seed++) if (check("--seed", String(seed)).status !== 0) count++;
  report(`${length} unchanged matchups under 200 other seeds: ${count} false alarms`, "at most 2", count <= 2);
}

function experts() {
  const checkAt = (seed, ...flags) => checkOf(EXPERTS, "--ai", "expert", "--seed", String(seed), ...flags);
  checkAt(1, "--update");
  let count = 0;
  for (let seed = 2; seed <= 31; seed++) if (checkAt(seed).status !== 0) count++;
  report(`3 unchanged matchups of experts under 30 other seeds: ${count} false alarms`, "at most 1", count <= 1);
}

function defaults() {
  const roster = noTacticsFile(3);
  const checkAt = (seed, ...flags) => checkOf(roster, "--precision", "5%", "--seed", String(seed), ...flags);
  checkAt(1, "--update");
  const seeds = Array.from({ length: 30 }, (_, i) => i + 2);
  const count = seeds.filter((seed) => checkAt(seed).status !== 0).length;
  report(`3 unchanged matchups with no tactics under 30 other seeds: ${count} false alarms`, "at most 1", count <= 1);
  const verdicts = seeds.slice(0, 10).map((seed) => checkAt(seed, "--set", "archetypes.fighter-0.life=31").verdict);
  const caught = verdicts.filter(({ status }) => status === "failed").length;
  const largest = max(
    verdicts[0].shifts.map(({ measure, change }) => (measure === "winRate" ? Math.abs(change.value) : 0)),
  );
  report(
    `one more life, at most ${(100 * largest).toFixed(1)} points: caught ${caught} times in 10`,
    "10",
    caught === 10,
  );
}

async function shift() {
  const [before, after] = await withWorkers({}, async (workers) => {
    const rateWith = async (set) => {
      const { found } = await played(workers, { seed: 0, fights: 2e7, set: [ALONE, ...set] });
      return (100 * found.matchups[0].aWins) / found.matchups[0].fights;
    };
    return [await rateWith([]), await rateWith(EDIT)];
  });
  const points = before - after;
  const size = `${before.toFixed(2)}% to ${after.toFixed(2)}%, ${points.toFixed(2)} points`;
  report(`the edit, at 20,000,000 fights: ${size}`, "2, within 0.05", Math.abs(points - 2) <= 0.05);

  const edit = EDIT.flatMap((setting) => ["--set", setting]);
  const isCaught = ({ status, verdict: { shifts } }) =>
    status === 1 && shifts.every(isEdited) && shifts.some(({ measure }) => measure === "winRate");
  check("--seed", "1", "--update");
  const whole = check("--seed", "2", ...edit, "--out", folder);
  report(`one whole check of the edit: exit status ${whole.status}`, "1, naming that matchup alone", isCaught(whole));

  // The edit touches no other matchup, so each trial plays this one afresh, for the baseline and for the run.
  const results = join(folder, "results.json");
  let caught = 0;
  await withWorkers({}, async (workers) => {
    const replay = async (file, seed, set) => {
      const stored = JSON.parse(readFileSync(file, "utf8"));
      const { found } = await played(workers, { seed, set: [ALONE, ...set] });
      const matchups = stored.matchups.map((matchup) => (isEdited(matchup) ? found.matchups[0] : matchup));
      writeFileSync(file, JSON.stringify({ ...stored, matchups }));
    };
    for (let trial = 1; trial <= 100; trial++) {
      await replay(baseline, 1000 + trial, []);
      await replay(results, 2000 + trial, EDIT);
      if (isCaught(check(...edit, "--results", results))) caught++;
    }
  });
  report(`that edit among 28 matchups: named, with exit status 1, ${caught} times in 100`, "at least 99", caught >= 99);
}

async function test() {
  const tolerances = parseTolerances(["winRate=0", "drawRate=0", "meanRounds=0", "meanDamage=0"]);
  let [corrected, uncorrected] = [0, 0];
  await withWorkers({}, async (workers) => {
    for (let pair = 1; pair <= 1000; pair++) {
      const { found: earlier } = await played(workers, { seed: 10_000 + pair, fights: 2000 });
      const { scenario, found: run } = await played(workers, { seed: 20_000 + pair, fights: 2000 });
      const plan = new Plan(scenario, { tolerances, baseline: earlier, baselinePath: baseline });
      if (verdictOn(plan, run.matchups, run.seed).status === "failed") corrected++;
      const pairs = run.matchups.map((after) => ({ before: plan.before(after), after }));
      if (shiftsOf(pairs, tolerances).some(({ pValue }) => pValue <= FAMILY_LEVEL)) uncorrected++;
    }
  });
  report(`no tolerance, 1,000 pairs of 2,000 fights: ${corrected} false alarms`, "at most 20", corrected <= 20);
  report(`the same without Holm's correction: ${uncorrected} false alarms`, "over 20", uncorrected > 20);
}

const EXPERIMENTS = new Map(Object.entries({ alarms, shift, test, experts, defaults }));
try {
  const names = process.argv.length > 2 ? process.argv.slice(2) : [...EXPERIMENTS.keys()];
  if (!names.every((name) => EXPERIMENTS.has(name)))
    throw new Error(`choose from ${[...EXPERIMENTS.keys()].join(", ")}`);
  for (const name of names) await EXPERIMENTS.get(name)();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
