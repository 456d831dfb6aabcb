// Fights a second on one worker for each ruleset's shipped scenario and for the d20 plug-in, start-up and reports included.
import { fairfight, here, judge } from "./support.js";

const SCENARIOS = [
  ["critical-beatdown", "../scenarios/critical-beatdown.yaml", "400k"],
  ["posture", "../scenarios/posture.yaml", "200k"],
  ["xerakhan", "../scenarios/xerakhan.yaml", "200k"],
  ["weapons-of-the-gods", "../scenarios/weapons-of-the-gods.yaml", "100k"],
  ["d20 plug-in, duel", "d20-duel.yaml", "15M", 1e6],
];

for (const [name, file, each, least] of SCENARIOS) {
  const { seconds, stdout } = await fairfight(["run", here(file), "--fights", each, "--workers", 1, "--json"]);
  const { matchups } = JSON.parse(stdout);
  const fights = matchups.reduce((sum, matchup) => sum + matchup.fights, 0);
  const rounds = matchups.reduce((sum, matchup) => sum + matchup.rounds.mean, 0) / matchups.length;
  const text = `${name}: ${(fights / seconds / 1e6).toFixed(2)} million fights a second, of ${rounds.toFixed(1)} rounds`;
  if (least) judge(text, fights / seconds >= least, "1 million or more");
  else console.log(`      ${text}`);
}
