// Whether time and memory grow faster than the job, at ten times the usual fighters, moves, statuses, cards or matchups.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inTurns, judge, metered, scratch } from "./support.js";

const TIMES = 10;
const range = (count, each) => Array.from({ length: count }, (_, i) => each(i));
const named = (prefix, count, each) => Object.fromEntries(range(count, (i) => [`${prefix}${i}`, each(i)]));

const USUAL = { fighters: 4, moves: 4, statuses: 6, cards: 12, matchups: 10 };
const FIGHTS = 80_000;

/** Teams who draw cards from a deck. Each card is one of the moves, and each move gives one of the statuses. */
function scenario(name, { fighters, moves, statuses, cards, matchups }) {
  const rules = {
    apiVersion: 1,
    defaultMove: "first",
    stats: { life: "whole", deck: "deck" },
    moves: { damage: "dice", status: "status" },
    turns: { initiative: "d20" },
    piles: { drawPile: { start: "deck", refill: "discards" }, hand: {}, discards: {} },
    turn: [
      { draw: 2, from: "drawPile", into: "hand" },
      { act: true, from: "hand", into: "discards" },
      { put: "all", from: "hand", into: "discards" },
    ],
    action: [{ damage: "move.damage" }, { if: "chance(30%)", give: "move.status" }],
    statuses: named("ailment", statuses, () => ({ turns: 2, turnStart: [{ harm: 1 }] })),
  };
  const deck = range(Math.max(cards, moves), (i) => `move${i % moves}`);
  const team = (archetype) => range(fighters, () => archetype);
  const content = {
    ruleset: `./${name}.rules.json`,
    moves: named("move", moves, (i) => ({ damage: `2d6 + ${i % 3}`, status: `ailment${i % statuses}` })),
    archetypes: named("unit", matchups + 1, (i) => ({ life: 40 + (i % 5), deck, target: "random" })),
    teams: named("team", matchups + 1, (i) => team(`unit${i}`)),
    matchups: range(matchups, (i) => [`team${i}`, `team${i + 1}`]),
  };
  writeFileSync(join(scratch, `${name}.rules.json`), JSON.stringify(rules));
  writeFileSync(join(scratch, `${name}.json`), JSON.stringify(content));
  return join(scratch, `${name}.json`);
}

const sizes = { usual: USUAL };
for (const [what, usual] of Object.entries(USUAL)) sizes[what] = { ...USUAL, [what]: TIMES * usual };
const megabytes = {};
const runs = Object.entries(sizes).map(([name, size]) => {
  const file = scenario(name, size);
  const run = async () => {
    const result = await metered(["run", file, "--fights", FIGHTS / USUAL.matchups, "--workers", 1]);
    megabytes[name] = result.megabytes;
    return result;
  };
  return [name, run];
});
const figureOf = await inTurns(3, Object.fromEntries(runs));

for (const what of Object.keys(USUAL)) {
  const [time, memory] = [figureOf((turn) => turn[what] / turn.usual), megabytes[what] / megabytes.usual];
  judge(
    `${sizes[what][what]} ${what} in place of ${USUAL[what]} take ${time} times as long, and ${memory.toFixed(2)} times the memory`,
    Math.max(time.value, memory) <= TIMES,
    `${TIMES} or less`,
  );
}
