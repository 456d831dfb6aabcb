// This build beside those of earlier versions, on their own scenarios. Whole processes are timed, in turns.
// The versions are built from the git history, in the folder that FAIRFIGHT_RELEASES names if they are to be kept.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { CLI, here, inTurns, judge, rosterFile, scratch, timed } from "./support.js";

/** Gives a function from a path in that version to its file. */
function built(commit) {
  const folder = join(process.env.FAIRFIGHT_RELEASES ?? scratch, commit);
  if (!existsSync(folder)) {
    mkdirSync(folder);
    execSync("tar -x", {
      cwd: folder,
      input: execSync(`git archive ${commit}`, { cwd: here(".."), maxBuffer: 2 ** 28 }),
    });
    execSync("npm ci --silent", { cwd: folder });
  }
  return (path) => join(folder, path);
}

const oneWorker = (fights) => ["--fights", fights, "--workers", "1"];
const VERSIONS = {
  0.2: {
    commit: "3466b04",
    runsOf: (its) => [
      ["the d20 party", [its("scenarios/custom/d20-party.yaml"), ...oneWorker("300k")], 3, 3],
      ["Duelists", [its("scenarios/custom/duelists.yaml"), ...oneWorker("1m")], 3, 3],
      ["Pig", [its("scenarios/custom/pig.yaml"), ...oneWorker("2m")], 3, 3],
      ["RISK", [its("scenarios/custom/risk-battles.yaml"), ...oneWorker("2m")], 3, 3],
      ["the Heroes draft", [its("scenarios/custom/heroes.yaml"), ...oneWorker("1m")], 3, 3],
      ["1,000 fights of Heroes", [its("bench/heroes.yaml"), "--fights", "1000"], 11, 1],
    ],
  },
  0.1: {
    commit: "5cb1002",
    runsOf: (its) => [
      ["posture", [its("scenarios/posture.yaml"), ...oneWorker("100k")], 9, 1.5],
      ["weapons-of-the-gods", [its("scenarios/weapons-of-the-gods.yaml"), ...oneWorker("50k")], 9, 1.5],
      ["a run of 1,000 fights", [its("bench/duel.yaml"), "--fights", "1000"], 11, 1.5],
      [
        "200 archetypes at 1,000 fights",
        [rosterFile(200, its("scenarios/library/critical-beatdown-styles.yaml")), "--workers", "2"],
        3,
        2,
      ],
    ],
  },
};

const wanted = process.argv[2] ?? "";
for (const [version, { commit, runsOf }] of Object.entries(VERSIONS).filter(([each]) => each.includes(wanted))) {
  const its = built(commit);
  console.log(`      against version ${version}`);
  for (const [name, args, turns, least] of runsOf(its)) {
    const run = (cli, out) => () =>
      timed(process.execPath, [cli, "run", ...args, "--quiet", "--out", join(scratch, out)]);
    const figureOf = await inTurns(turns, { before: run(its("dist/cli/main.js"), "before"), now: run(CLI, "now") });
    const gain = figureOf(({ before, now }) => before / now);
    judge(
      `${name}: ${gain} times as fast, in ${figureOf(({ now }) => now)} s`,
      gain.value >= least,
      `${least} or more`,
    );
  }
}
