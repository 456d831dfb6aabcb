// What experts gain and what they cost, on the Critical Beatdown roster of version 0.1, whose scripts leave much to gain.
import { availableParallelism } from "node:os";
import { compiled, fairfight, here, inCopies, inTurns, judge, metered } from "./support.js";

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

if (availableParallelism() >= 2) {
  // With so few counted fights, nearly all of the time is learning.
  const learning = (workers) =>
    fairfight(["run", ROSTER, "--ai", "expert", "--set", "effort=0.1", "--fights", 100, "--workers", workers]);
  const program = compiled("heroes");
  const figureOf = await inTurns(3, {
    c1: () => inCopies(program, 1, 1_000_000),
    one: () => learning(1),
    c2: () => inCopies(program, 2, 1_000_000),
    two: () => learning(2),
  });
  console.log(`      two workers learn ${figureOf(({ one, two }) => one / two)} times as fast as one`);
  const share = figureOf(({ c1, c2, one, two }) => one / two / (c1 / c2));
  judge(`that is ${share} of what two copies of heroes.c gain`, share.value >= 0.9, "0.9 or more");
}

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
