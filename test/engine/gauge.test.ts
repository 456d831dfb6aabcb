import fc from "fast-check";
import { expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { matchup, plugin } from "./support.js";

const ROUNDS = 4;

/** What each turn does, by its number: it changes a fighter's speed, shifts its gauge, or has it fall or rise. */
const deeds = fc.array(
  fc.record({
    on: fc.nat(3),
    kind: fc.constantFrom("nothing", "speed", "shift", "fall", "rise"),
    speed: fc.constantFrom(0, 10, 25, 50, 130),
    shift: fc.constantFrom(-150, -25, 25, 100, 250),
  }),
  { minLength: 1, size: "medium" },
);
const cases = fc.record({
  speeds: fc.array(fc.constantFrom(0, 10, 25, 33, 50, 130), { minLength: 4, maxLength: 4 }),
  full: fc.constantFrom(50, 100),
  ticks: fc.integer({ min: 1, max: 10 }),
  deeds,
});

/** Each side's first fighter never falls, so that every fight lasts. Only a few shifts are made, so that it ends. */
function deedOf({ deeds }, turn) {
  const deed = deeds[turn % deeds.length];
  return (deed.kind === "fall" && deed.on % 2 === 0) || (deed.kind === "shift" && turn > 40) ? {} : deed;
}

/** The rule as the manual gives it, one tick at a time. A tie goes to the last listed. */
function tickByTick(each) {
  const fighters = each.speeds.map((speed) => ({ speed, gauge: 0, isIn: true }));
  const turns = [];
  for (let tick = 0; tick < ROUNDS * each.ticks; tick++) {
    for (const fighter of fighters) if (fighter.isIn) fighter.gauge += fighter.speed;
    for (;;) {
      const ready = fighters.filter(({ isIn, gauge }) => isIn && gauge >= each.full);
      if (ready.length === 0) break;
      const actor = ready.reduce((best, next) => (next.gauge >= best.gauge ? next : best));
      actor.gauge -= each.full;
      const { on, kind, speed, shift } = deedOf(each, turns.length);
      turns.push([Math.floor(tick / each.ticks) + 1, fighters.indexOf(actor), ...fighters.map(({ gauge }) => gauge)]);
      if (kind === "speed") fighters[on].speed = speed;
      if (kind === "shift") fighters[on].gauge += shift;
      if (kind === "fall") fighters[on].isIn = false;
      if (kind === "rise" && !fighters[on].isIn) Object.assign(fighters[on], { isIn: true, gauge: 0 });
    }
  }
  return turns;
}

const rulesets = new Map();

/** The case and its turns are in the matchup's rules, so that cases with the same gauge can share a ruleset. */
function turn(actor, fight) {
  const { fighters, rules } = fight;
  const { on, kind, speed, shift } = deedOf(rules.each, rules.turns.length);
  rules.turns.push([fight.round, fighters.indexOf(actor), ...fighters.map(({ gauge }) => gauge)]);
  if (kind === "speed") fighters[on].state.speed = speed;
  if (kind === "speed" || kind === "shift") fight.shiftGauge(fighters[on], kind === "shift" ? shift : 0);
  if (kind === "fall") fight.harm("fall", fighters[on], fighters[on].life);
  if (kind === "rise") fight.revive(fighters[on], 1);
}

function byTheEngine(each, steady) {
  const gauge = { speed: ({ state }) => state.speed, full: each.full, ticks: each.ticks, steady };
  const [key, rules] = [JSON.stringify(gauge), { each, turns: [] }];
  if (!rulesets.has(key)) rulesets.set(key, plugin({ gauge, state: ({ speed }) => ({ speed }), turn }));
  const [a0, a1, b0, b1] = each.speeds.map((speed) => ({ speed }));
  const fights = matchup([a0, a1], [b0, b1], { maxRounds: ROUNDS, ruleset: rulesets.get(key) });
  openArena({ ...fights, rules }, { dice: { die: (sides) => sides } }).play(1, 1);
  return rules.turns;
}

test.each([
  [3, 10, 10],
  [7, 10, 10],
  [12, 1000, 10],
])("a speed of %i and a full gauge of %i give the same turns as fractions, divided by %i", (speed, full, divisor) => {
  const roundsOfTurns = (scale) => {
    const rounds = [];
    const gauge = { speed: ({ sheet }) => sheet.speed / scale, full: full / scale, ticks: 1 };
    const turn = (_, fight) => rounds.push(fight.round);
    openArena(matchup([{ speed }], [{ speed: 0 }], { maxRounds: 1000, gauge, turn })).play(1, 1);
    return rounds;
  };
  expect(roundsOfTurns(1)).toHaveLength((1000 * speed) / full);
  expect(roundsOfTurns(divisor)).toEqual(roundsOfTurns(1));
});

test.each([false, true])(
  "with steady %s, turns and gauges are those of filling every gauge at every tick",
  (steady) => {
    fc.assert(
      fc.property(cases, (each) => void expect(byTheEngine(each, steady)).toEqual(tickByTick(each))),
      { seed: 1, numRuns: 300 },
    );
  },
);
