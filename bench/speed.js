// The real `run` command beside duel.c. Whole processes are timed, in turns, and each figure is the median of its turns.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "simple-statistics";
import { parse } from "yaml";
import { fairfight, here, judge, scratch, timed } from "./support.js";

const TURNS = 3;
/** Long enough that start-up and compiling, about two seconds that no second worker can shorten, count for little. */
const FIGHTS = { c: 60_000_000, big: 200_000_000, many: 100_000_000 };
const SMALL_MATCHUPS = 1_000;

const DUEL = here("duel.yaml");
const C = join(scratch, "duel");
execFileSync(process.env.CC ?? "cc", ["-O3", "-march=native", here("duel.c"), "-o", C]);

/** The same duel as 25 boxers against 40 wrestlers. */
function manySmall() {
  const duel = parse(readFileSync(DUEL, "utf8"));
  const copies = (name, count) => Array.from({ length: count }, (_, i) => [`${name}-${i}`, duel.archetypes[name]]);
  const [boxers, wrestlers] = [copies("boxer", 25), copies("wrestler", SMALL_MATCHUPS / 25)];
  const groups = { boxers: boxers.map(([name]) => name), wrestlers: wrestlers.map(([name]) => name) };
  const file = join(scratch, "small.json");
  writeFileSync(
    file,
    JSON.stringify({
      ...duel,
      archetypes: Object.fromEntries([...boxers, ...wrestlers]),
      groups,
      matchups: [["boxers", "wrestlers"]],
    }),
  );
  return file;
}

const small = manySmall();
const seconds = async (running) => Math.max(...(await Promise.all(running)).map((result) => result.seconds));
const inC = (copies) => seconds(Array.from({ length: copies }, () => timed(C, [String(FIGHTS.c / copies)])));
const big = (workers) => seconds([fairfight(["run", DUEL, "--fights", FIGHTS.big, "--workers", workers])]);
const many = (workers) =>
  seconds([fairfight(["run", small, "--fights", FIGHTS.many / SMALL_MATCHUPS, "--workers", workers])]);

const turns = [];
for (let turn = 0; turn < TURNS; turn++) {
  turns.push({
    c1: await inC(1),
    big1: await big(1),
    c2: await inC(2),
    big2: await big(2),
    many1: await many(1),
    many2: await many(2),
  });
}
const figure = (of) => median(turns.map(of));
const shown = (of) =>
  `${figure(of).toFixed(2)} (${Math.min(...turns.map(of)).toFixed(2)} to ${Math.max(...turns.map(of)).toFixed(2)})`;
const millions = (key) => (FIGHTS[key.slice(0, -1)] / figure((turn) => turn[key]) / 1e6).toFixed(2);

console.log(
  `      million fights a second: duel.c ${millions("c1")}, one worker ${millions("big1")}, two ${millions("big2")}`,
);
const ofC = ({ c1, big1 }) => FIGHTS.big / big1 / (FIGHTS.c / c1);
judge(`one worker runs at ${shown(ofC)} of duel.c`, figure(ofC) >= 0.6, "0.6 or more");

console.log(`      two copies of duel.c gain ${shown(({ c1, c2 }) => c1 / c2)} over one`);
for (const [key, name] of [
  ["big", "one big matchup"],
  ["many", "1,000 small matchups"],
]) {
  const share = (turn) => turn[`${key}1`] / turn[`${key}2`] / (turn.c1 / turn.c2);
  judge(`two workers gain ${shown(share)} of that on ${name}`, figure(share) >= 0.9, "0.9 or more");
}

const starts = [];
for (let turn = 0; turn < 5 * TURNS; turn++) {
  starts.push([
    await seconds([timed(process.execPath, ["-e", "0"])]),
    await seconds([fairfight(["run", DUEL, "--fights", 1000])]),
  ]);
}
const times = median(starts.map(([bare, run]) => run / bare));
const milliseconds = (1000 * median(starts.map(([, run]) => run))).toFixed(0);
judge(
  `a run of 1,000 fights takes ${milliseconds} ms, ${times.toFixed(1)} times node -e 0`,
  times <= 20,
  "20 times or less",
);
