// What a second worker gains, in fights and in learning, beside what a second copy of heroes.c does.
import { compiled, fairfight, here, heroesFile, inCopies, inTurns, judge } from "./support.js";

const FIGHTS = { c: 1_000_000, ours: 3_000_000 };

const program = compiled("heroes");
const experts = heroesFile(["order"], { ai: "expert" });
const playing = (workers) => fairfight(["run", here("heroes.yaml"), "--fights", FIGHTS.ours, "--workers", workers]);
/** With so few counted fights, nearly all of the time is learning. */
const learning = (workers) => fairfight(["run", experts, "--set", "effort=0.3", "--fights", 100, "--workers", workers]);
const figureOf = await inTurns(3, {
  c1: () => inCopies(program, 1, FIGHTS.c),
  c2: () => inCopies(program, 2, FIGHTS.c),
  fights1: () => playing(1),
  fights2: () => playing(2),
  learning1: () => learning(1),
  learning2: () => learning(2),
});

console.log(`      two copies of heroes.c gain ${figureOf(({ c1, c2 }) => c1 / c2)} over one`);
for (const work of ["fights", "learning"]) {
  const share = figureOf((turn) => turn[`${work}1`] / turn[`${work}2`] / (turn.c1 / turn.c2));
  judge(`in ${work}, two workers gain ${share} of that`, share.value >= 0.9, "0.9 or more");
}
