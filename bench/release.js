// This build beside that of version 0.2, on that version's scenarios. Whole processes are timed, in turns.
// It is built from the git history, in the folder that FAIRFIGHT_RELEASES names if it is to be kept.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { CLI, here, heroesFile, inTurns, judge, rosterFile, scratch, timed } from "./support.js";

const COMMIT = "3466b04";
const folder = join(process.env.FAIRFIGHT_RELEASES ?? scratch, COMMIT);
if (!existsSync(folder)) {
  mkdirSync(folder);
  execSync("tar -x", {
    cwd: folder,
    input: execSync(`git archive ${COMMIT}`, { cwd: here(".."), maxBuffer: 2 ** 28 }),
  });
  execSync("npm ci --silent", { cwd: folder });
}

const its = (path) => join(folder, path);
const onOneWorker = (path, fights) => [its(path), "--fights", fights, "--workers", "1"];
const roster = rosterFile(200, its("scenarios/library/critical-beatdown-styles.yaml"));
const tuning = [
  ...[its("scenarios/custom/heroes.yaml"), "--fights", "30k"],
  ...["berserker.attack=270", "priest.life=600"].map((each) => `--set=archetypes.${each}`),
  ...["berserker", "priest", "knight", "golem"].map((name) => `--vary=archetypes.${name}.attack=100..400:10`),
  ...["berserker", "priest"].map((name) => `--vary=archetypes.${name}.life=600..1400:50`),
];
/** Each with its arguments, its turns, its target and its command. */
const RUNS = {
  "the d20 party": [onOneWorker("scenarios/custom/d20-party.yaml", "300k"), 3, 3],
  Duelists: [onOneWorker("scenarios/custom/duelists.yaml", "1m"), 3, 3],
  Pig: [onOneWorker("scenarios/custom/pig.yaml", "2m"), 3, 3],
  RISK: [onOneWorker("scenarios/custom/risk-battles.yaml", "2m"), 3, 3],
  "the Heroes draft": [onOneWorker("scenarios/custom/heroes.yaml", "1m"), 3, 3],
  "npm start": [[its("scenarios/critical-beatdown.yaml")], 3, 1],
  Posture: [onOneWorker("scenarios/posture.yaml", "200k"), 3, 2],
  Xerakhan: [onOneWorker("scenarios/xerakhan.yaml", "200k"), 3, 2],
  "Weapons of the Gods": [onOneWorker("scenarios/weapons-of-the-gods.yaml", "100k"), 3, 2],
  "the d20 plug-in": [onOneWorker("bench/d20-duel.yaml", "3m"), 3, 0.67],
  "200 archetypes at 1,000 fights": [[roster, "--workers", "2"], 3, 2],
  "the experts of order": [[heroesFile(["order"], { ai: "expert" }), "--fights", "1000"], 1, 2],
  "the experts of wild": [[heroesFile(["wild"], { ai: "expert" }), "--fights", "1000"], 1, 2],
  "tune on the Heroes draft": [tuning, 3, 4, "tune"],
  "1,000 fights of Heroes": [[its("bench/heroes.yaml"), "--fights", "1000"], 11, 1],
};

const wanted = new RegExp(process.argv[2] ?? "");
for (const [name, [args, turns, least, command = "run"]] of Object.entries(RUNS).filter(([each]) =>
  wanted.test(each),
)) {
  const run = (cli, out) => () =>
    timed(process.execPath, [cli, command, ...args, "--quiet", "--out", join(scratch, out)]);
  const figureOf = await inTurns(turns, { before: run(its("dist/cli/main.js"), "before"), now: run(CLI, "now") });
  const gain = figureOf(({ before, now }) => before / now);
  judge(`${name}: ${gain} times as fast, in ${figureOf(({ now }) => now)} s`, gain.value >= least, `${least} or more`);
}
