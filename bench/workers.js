// What a second worker gains on long runs of the duel, beside what a second copy of duel.c does.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { compiled, fairfight, here, inCopies, inTurns, judge, scratch } from "./support.js";

const TURNS = 3;
/** Long enough that start-up and compiling, about two seconds that no second worker can shorten, count for little. */
const FIGHTS = { c: 60_000_000, big: 200_000_000, many: 100_000_000 };
const SMALL_MATCHUPS = 1_000;

const DUEL = here("duel.yaml");
const C = compiled("duel");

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
const big = (workers) => fairfight(["run", DUEL, "--fights", FIGHTS.big, "--workers", workers]);
const many = (workers) => fairfight(["run", small, "--fights", FIGHTS.many / SMALL_MATCHUPS, "--workers", workers]);
const figureOf = await inTurns(TURNS, {
  c1: () => inCopies(C, 1, FIGHTS.c),
  big1: () => big(1),
  c2: () => inCopies(C, 2, FIGHTS.c),
  big2: () => big(2),
  many1: () => many(1),
  many2: () => many(2),
});

console.log(`      two copies of duel.c gain ${figureOf(({ c1, c2 }) => c1 / c2)} over one`);
for (const [key, name] of [
  ["big", "one big matchup"],
  ["many", "1,000 small matchups"],
]) {
  const share = figureOf((turn) => turn[`${key}1`] / turn[`${key}2`] / (turn.c1 / turn.c2));
  judge(`two workers gain ${share} of that on ${name}`, share.value >= 0.9, "0.9 or more");
}
