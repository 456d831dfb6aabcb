// What experts gain and what they cost, on the Critical Beatdown roster of version 0.1, whose scripts leave much to gain.
import { fairfight, here, judge, metered } from "./support.js";

const ROSTER = here("../test/learning/release/critical-beatdown.yaml");
const LEAST_ALONE = { kickboxer: 0.68, wrestler: 0.67, "cage-fighter": 0.59, boxer: 0.57 };
const percent = (rate) => `${(100 * rate).toFixed(1)}%`;

const scripted = await fairfight(["run", ROSTER]);
const expert = await metered(["run", ROSTER, "--ai", "expert"]);
const again = await fairfight(["run", ROSTER]);
const times = (2 * expert.seconds) / (scripted.seconds + again.seconds);
judge(
  `--ai expert takes ${expert.seconds.toFixed(1)} s, ${times.toFixed(1)} times a scripted run`,
  times <= 25,
  "25 or less",
);
judge(`its peak memory is ${expert.megabytes.toFixed(0)} MB`, expert.megabytes < 1000, "under 1,000");

const only = Object.keys(LEAST_ALONE).flatMap((name) => ["--only", name]);
const { stdout, seconds } = await fairfight(["learn", ROSTER, ...only, "--json"]);
console.log(`      learn takes ${seconds.toFixed(0)} s for four of the eight`);
for (const { archetype, scripted: before, learnsAlone, score = before } of JSON.parse(stdout).advice) {
  const least = LEAST_ALONE[archetype];
  const alone = `${archetype}: ${percent(before.value)} scripted, ${percent(learnsAlone.value)} learning alone`;
  judge(alone, learnsAlone.value >= least, `${percent(least)} or more`);
  const kept = (score.value - before.value) / (learnsAlone.value - before.value);
  judge(
    `${archetype}'s list scores ${percent(score.value)}, ${percent(kept)} of that gain`,
    kept >= 2 / 3,
    "two thirds",
  );
}
