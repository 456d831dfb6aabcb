// Heroes from its rules file, through the real `run` command, beside heroes.c. Whole processes are timed, in turns.
import { compiled, fairfight, here, inCopies, inTurns, judge } from "./support.js";

/** Long enough that start-up and compiling, which no second worker can shorten, count for little. */
const FIGHTS = 2_000_000;

const program = compiled("heroes");
const ours = (workers) => fairfight(["run", here("heroes.yaml"), "--fights", FIGHTS, "--workers", workers]);
const figure = await inTurns(7, {
  c1: () => inCopies(program, 1, FIGHTS),
  one: () => ours(1),
  c2: () => inCopies(program, 2, FIGHTS),
  two: () => ours(2),
});

const thousands = (key) => figure((turn) => FIGHTS / turn[key] / 1000).value.toFixed(0);
console.log(
  `      thousand fights a second: heroes.c ${thousands("c1")}, one worker ${thousands("one")}, two ${thousands("two")}`,
);
const ofC = figure(({ c1, one }) => c1 / one);
judge(`one worker runs at ${ofC} of heroes.c`, ofC.value >= 1, "1 or more");

console.log(`      two copies of heroes.c gain ${figure(({ c1, c2 }) => c1 / c2)} over one`);
const share = figure(({ c1, c2, one, two }) => one / two / (c1 / c2));
judge(`two workers gain ${share} of that`, share.value >= 0.9, "0.9 or more");
