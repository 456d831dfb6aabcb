// The real `run` command on one worker beside duel.c, in a run short enough that start-up and compiling count.
import { compiled, fairfight, here, inTurns, judge, timed } from "./support.js";

const FIGHTS = 10_000_000;

const C = compiled("duel");
const figureOf = await inTurns(9, {
  c: () => timed(C, [String(FIGHTS)]),
  ours: () => fairfight(["run", here("duel.yaml"), "--fights", FIGHTS, "--workers", 1]),
});
const millions = (key) => figureOf((turn) => FIGHTS / turn[key] / 1e6);
console.log(`      million fights a second: duel.c ${millions("c")}, one worker ${millions("ours")}`);
const ofC = figureOf(({ c, ours }) => c / ours);
judge(`one worker runs 10 million fights at ${ofC} of duel.c`, ofC.value >= 0.8, "0.8 or more");
