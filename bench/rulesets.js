// Fights a second on one worker for each ruleset's shipped scenario and for the d20 plug-in, start-up and reports included.
import { max, mean, median, min, sum } from "simple-statistics";
import { fairfight, here, judge } from "./support.js";

const SCENARIOS = [
  ["critical-beatdown", "../scenarios/critical-beatdown.yaml", "400k"],
  ["posture", "../scenarios/posture.yaml", "200k"],
  ["xerakhan", "../scenarios/xerakhan.yaml", "200k"],
  ["weapons-of-the-gods", "../scenarios/weapons-of-the-gods.yaml", "100k"],
  ["d20 plug-in, duel", "d20-duel.yaml", "15M", 1],
];

const ROUNDS = 3;

for (const [name, file, each, least] of SCENARIOS) {
  const speeds = [];
  let rounds = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const { seconds, stdout } = await fairfight(["run", here(file), "--fights", each, "--workers", 1, "--json"]);
    const { matchups } = JSON.parse(stdout);
    speeds.push(sum(matchups.map(({ fights }) => fights)) / seconds / 1e6);
    rounds = mean(matchups.map((matchup) => matchup.rounds.mean));
  }
  const [speed, slowest, fastest] = [median(speeds), min(speeds), max(speeds)].map((each) => each.toFixed(2));
  const text = `${name}: ${speed} (${slowest} to ${fastest}) million fights a second, of ${rounds.toFixed(1)} rounds`;
  if (least) judge(text, median(speeds) >= least, `${least} million or more`);
  else console.log(`      ${text}`);
}
