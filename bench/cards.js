// Cards from its rules file, through the real `run` command, beside cards.c. Whole processes are timed, in turns.
import { compiled, fairfight, here, inCopies, inTurns, judge } from "./support.js";

const FIGHTS = 1_000_000;

const program = compiled("cards");
const figure = await inTurns(3, {
  c: () => inCopies(program, 1, FIGHTS),
  ours: () => fairfight(["run", here("cards.yaml"), "--fights", FIGHTS, "--workers", 1]),
});

const thousands = (key) => figure((turn) => FIGHTS / turn[key] / 1000).value.toFixed(0);
console.log(`      thousand fights a second: cards.c ${thousands("c")}, one worker ${thousands("ours")}`);
const ofC = figure(({ c, ours }) => c / ours);
judge(`one worker runs at ${ofC} of cards.c`, ofC.value >= 0.8, "0.8 or more");
