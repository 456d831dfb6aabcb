import { sampleCorrelation } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { SeededDice } from "../../src/engine/dice/dice.js";
import { pageKey, Xoshiro128 } from "../../src/engine/dice/generator.js";
import { ScriptedDice } from "../../src/engine/dice/scripted-dice.js";
import { parseFormula } from "../../src/engine/expression/parse-formula.js";
import { matchup } from "./support.js";

const SAMPLES = 20_000;

const DUEL = matchup([{}], [{}], { fightStart: ({ dice, rules }) => rules.use(dice) });
const ARENA = openArena(DUEL);

/** Each gives what `use` makes of the dice of one seed and fight. */
function inFight(seed, fight, use) {
  const results = [];
  Object.assign(DUEL, { seed }).rules.use = (dice) => results.push(use(dice));
  ARENA.play(fight, 1);
  return results[0];
}

function outsideFights(seed, fight, use) {
  const dice = new SeededDice();
  dice.seed(pageKey(seed, "a", "b", 0), fight);
  return use(dice);
}

/** How many standard errors a chi-squared statistic is above its mean, for counts that should all be equal. */
function unevenness(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return (chiSquared - (counts.length - 1)) / Math.sqrt(2 * (counts.length - 1));
}

test("the generator gives the reference sequence of xoshiro128++ from the state 1, 2, 3, 4", () => {
  const generator = new Xoshiro128();
  expect(Array.from({ length: 10 }, () => generator.next() >>> 0)).toEqual([
    641, 1573767, 3222811527, 3517856514, 836907274, 4247214768, 3867114732, 1355841295, 495546011, 621204420,
  ]);
});

test("a fight's dice draw from that generator", () => {
  const draws = (dice) => Array.from({ length: 50 }, () => dice.die(2 ** 30));
  expect(inFight(7, 3, draws)).toEqual(outsideFights(7, 3, draws));
});

describe.each([
  ["in a fight", inFight],
  ["outside the fights", outsideFights],
])("%s", (_, withDice) => {
  const three = (dice) => [dice.die(6), dice.die(6), dice.die(6)];

  test.each([
    ["seeds", (i) => withDice(i, 1, three)],
    ["fight numbers", (i) => withDice(1, i + 1, three)],
  ])("neighboring %s are uncorrelated from the first roll", (_name, rollsAt) => {
    const rolls = Array.from({ length: SAMPLES + 1 }, (_, i) => rollsAt(i));
    for (const roll of [0, 1, 2]) {
      const faces = rolls.map((each) => each[roll]);
      expect(Math.abs(sampleCorrelation(faces.slice(1), faces.slice(0, -1)))).toBeLessThan(4 / Math.sqrt(SAMPLES));
      const pairs = new Array(36).fill(0);
      for (let i = 0; i < SAMPLES; i += 2) pairs[6 * (faces[i] - 1) + faces[i + 1] - 1]++;
      expect(unevenness(pairs)).toBeLessThan(4.5);
    }
  });

  test.each([2, 6, 20, 100, 1296, 2048, 2049, 5000])("every face of a d%i is as likely as any other", (sides) => {
    const counts = new Array(sides).fill(0);
    withDice(sides, 1, (dice) => {
      for (let i = 0; i < 500_000; i++) counts[dice.die(sides) - 1]++;
    });
    expect(counts).toHaveLength(sides);
    expect(unevenness(counts)).toBeLessThan(4.5);
  });

  test.each([0, -1, 2.5, Number.NaN])("a die with %d sides is refused", (sides) => {
    expect(() => withDice(1, 1, (dice) => dice.die(sides))).toThrow("cannot have");
  });
});

test("scaling a draw to a die is exact: over all draws, each face is kept equally often", () => {
  const { machine, dice } = ARENA.fight;
  const state = machine.heap.within("Fight", "dice", machine.program.addresses.fight, 0) >> 2;
  const counts = new Array(1296).fill(0);
  for (let draw = 0; draw < 2 ** 20; draw++) {
    // From this state the generator gives `draw` as its top 20 bits, and its second word is 1 after that one step.
    machine.heap.ints.set([0, 1, 0, draw << 5], state);
    const face = dice.die(1296);
    if (machine.heap.ints[state + 1] === 1) counts[face - 1]++;
  }
  expect(new Set(counts)).toEqual(new Set([Math.floor(2 ** 20 / 1296)]));
});

test("a formula's expectation is that of all its rolls", () => {
  const formula = parseFormula("2d4 - d6 + 1");
  let total = 0;
  for (let way = 0; way < 96; way++) {
    total += Math.max(0, new ScriptedDice([(way % 4) + 1, ((way >> 2) % 4) + 1, (way >> 4) + 1]).roll(formula));
  }
  expect(formula.expect((rolled) => Math.max(0, rolled))).toBeCloseTo(total / 96, 12);
});

test("the expectation of a formula too large to work out is close to the normal curve's", () => {
  const formula = parseFormula("1000d1000");
  const sd = Math.sqrt((1000 * (1000 ** 2 - 1)) / 12);
  expect(formula.expect((rolled) => Math.max(0, rolled - formula.mean)) / sd).toBeCloseTo(
    1 / Math.sqrt(2 * Math.PI),
    3,
  );
});

test("a formula's least and most totals count subtracted dice the other way", () => {
  const { least, most } = parseFormula("2d6 - 1d4 + 3", []);
  expect([least, most]).toEqual([2 - 4 + 3, 12 - 1 + 3]);
});
