// This build beside one of version 0.1, on that version's scenarios. Whole processes are timed, in turns.
// FAIRFIGHT_RELEASE may name a folder where it is built already; otherwise it is built from the git history.
import { execSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { CLI, here, inTurns, judge, rosterFile, scratch, timed } from "./support.js";

const COMMIT = "5cb1002";

function built() {
  const folder = join(scratch, "release");
  mkdirSync(folder);
  execSync("tar -x", {
    cwd: folder,
    input: execSync(`git archive ${COMMIT}`, { cwd: here(".."), maxBuffer: 2 ** 28 }),
  });
  execSync("npm ci --silent", { cwd: folder });
  return folder;
}

const release = process.env.FAIRFIGHT_RELEASE ?? built();
const its = (path) => join(release, path);
const oneWorker = (fights) => ["--fights", fights, "--workers", "1"];
const roster = rosterFile(200, its("scenarios/library/critical-beatdown-styles.yaml"));

for (const [name, args, turns, least] of [
  ["posture", [its("scenarios/posture.yaml"), ...oneWorker("100k")], 9, 1.5],
  ["weapons-of-the-gods", [its("scenarios/weapons-of-the-gods.yaml"), ...oneWorker("50k")], 9, 1.5],
  ["a run of 1,000 fights", [its("bench/duel.yaml"), "--fights", "1000"], 11, 1.5],
  ["200 archetypes at 1,000 fights", [roster, "--workers", "2"], 3, 2],
]) {
  const run = (cli, out) => () =>
    timed(process.execPath, [cli, "run", ...args, "--quiet", "--out", join(scratch, out)]);
  const figureOf = await inTurns(turns, { before: run(its("dist/cli/main.js"), "before"), now: run(CLI, "now") });
  const gain = figureOf(({ before, now }) => before / now);
  judge(`${name}: ${gain} times as fast, in ${figureOf(({ now }) => now)} s`, gain.value >= least, `${least} or more`);
}
