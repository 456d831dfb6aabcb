// What the learned default costs: its learning, and a counted fight beside a scripted one.
import { fairfight, heroesFile, inTurns, judge, noTacticsFile } from "./support.js";

const run = (file, fights, ...more) => fairfight(["run", file, "--fights", fights, ...more]);
/** The difference between a long run and a short one leaves out starting and learning. */
const timesOf = (name, file, fights) => ({
  [`${name}Long`]: () => run(file, fights, "--workers", 1),
  [`${name}Short`]: () => run(file, 100, "--workers", 1),
});

const [SCRIPTED, LEARNED] = [600_000, 30_000];
for (const free of [["order"], ["wild"], ["order", "wild"]]) {
  const file = heroesFile(free);
  const figureOf = await inTurns(3, {
    ...timesOf("scripted", heroesFile([]), SCRIPTED),
    ...timesOf("learned", file, LEARNED),
  });
  const learning = figureOf(({ learnedShort, scriptedShort }) => learnedShort - scriptedShort);
  const cost = figureOf(
    (it) => (it.learnedLong - it.learnedShort) / LEARNED / ((it.scriptedLong - it.scriptedShort) / SCRIPTED),
  );
  const who = `with no tactics for ${free.join(" and ")}`;
  if (free.length === 1) judge(`${who}, one worker learns in ${learning} s`, learning.value <= 3, "3 or less");
  judge(
    `${who}, a counted fight costs ${cost} scripted ones`,
    cost.value <= 15 * free.length,
    `${15 * free.length} or less`,
  );
}

// All matchups are learned together, even under --only. Those of four archetypes stand for all in the counted fights.
const roster = noTacticsFile(200);
const only = Array.from({ length: 4 }, (_, i) => ["--only", `fighter-${i}`]).flat();
const learning = (await run(roster, 1, "--only", "fighter-0")).seconds;
const counting = (((await run(roster, 1000, ...only)).seconds - learning) * ((200 * 199) / 2)) / (4 * 196 + 6);
const times = `${learning.toFixed(1)} s, and their counted fights take ${counting.toFixed(0)} s`;
judge(`200 archetypes learn in ${times}`, learning <= counting, "no longer than those");
