// Heroes from its rules file, through the real `run` command, beside heroes.c. Whole processes are timed, in turns.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { median } from "simple-statistics";
import { fairfight, here, judge, scratch, timed } from "./support.js";

const TURNS = 3;
/** Long enough that start-up and compiling, which no second worker can shorten, count for little. */
const FIGHTS = 1_500_000;

const C = join(scratch, "heroes");
execFileSync(process.env.CC ?? "cc", ["-O3", "-march=native", here("heroes.c"), "-o", C]);

const slowest = async (running) => Math.max(...(await Promise.all(running)).map(({ seconds }) => seconds));
const inC = (copies) => slowest(Array.from({ length: copies }, () => timed(C, [String(FIGHTS / copies)])));
const ours = (workers) => slowest([fairfight(["run", here("heroes.yaml"), "--fights", FIGHTS, "--workers", workers])]);

const turns = [];
for (let turn = 0; turn < TURNS; turn++)
  turns.push({ c1: await inC(1), one: await ours(1), c2: await inC(2), two: await ours(2) });

const figure = (of) => median(turns.map(of));
const shown = (of) =>
  `${figure(of).toFixed(2)} (${Math.min(...turns.map(of)).toFixed(2)} to ${Math.max(...turns.map(of)).toFixed(2)})`;
const thousands = (key) => (FIGHTS / figure((turn) => turn[key]) / 1000).toFixed(0);

console.log(
  `      thousand fights a second: heroes.c ${thousands("c1")}, one worker ${thousands("one")}, two ${thousands("two")}`,
);
const ofC = ({ c1, one }) => c1 / one;
judge(`one worker runs at ${shown(ofC)} of heroes.c`, figure(ofC) >= 0.35, "0.35 or more");
console.log(`      two copies of heroes.c gain ${shown(({ c1, c2 }) => c1 / c2)} over one`);
const share = ({ c1, c2, one, two }) => one / two / (c1 / c2);
judge(`two workers gain ${shown(share)} of that`, figure(share) >= 0.9, "0.9 or more");
