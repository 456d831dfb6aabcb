import { expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { SeededDice } from "../../src/engine/dice/dice.js";
import { mergeDistributions } from "../../src/engine/tally/distribution.js";
import { LargeValues } from "../../src/engine/tally/large-values.js";
import { ExactSum, plus } from "../../src/engine/tally/whole.js";
import { summarize } from "../../src/statistics/summary.js";
import { matchup } from "./support.js";

const { machine, inMemory } = openArena(matchup([{}], [{}])).fight;
const { histograms } = inMemory.counts;
const histogram = histograms.open();

/** Counts them as the kernel counts a fight's damage, in a histogram that has been used before. */
function distributionOf(values) {
  const count = machine.routine("countSum");
  histograms.clear();
  for (const value of values) count(histogram, value);
  return histograms.distribution(histogram);
}

const from = (first, length) => Array.from({ length }, (_, i) => first + i);

test("100,000 different values are kept one by one, and one more puts them in bins, small ones included", () => {
  const exact = distributionOf(from(0, 100_000));
  expect([exact.length, exact[0], exact.at(-1)]).toEqual([100_000, [0, 1], [99_999, 1]]);
  const { bins, ...rest } = distributionOf(from(0, 100_001));
  expect(rest).toEqual({ width: 100, min: 0, max: 100_000, sum: 5_000_050_000, squares: 333_338_333_350_000 });
  expect([...bins.slice(0, 3), bins.at(-1)].join(" ")).toBe("0,1 1,99 100,100 100000,1");
});

test("bins hold what sorting by hand gives, and come out the same however the values are shared out and merged", () => {
  const dice = new SeededDice();
  const values = Array.from({ length: 160_000 }, (_, i) =>
    i % 9 === 0 ? dice.die(50) - 1 : dice.die(1e6) * (i < 140_000 ? 7 : 9_999_991),
  );
  const whole = distributionOf(values);
  const byHand = new Map();
  for (const value of values.toSorted((x, y) => x - y)) {
    const bin = value === 0 ? 0 : Math.max(1, Math.floor(value / 1e9) * 1e9);
    byHand.set(bin, (byHand.get(bin) ?? 0) + 1);
  }
  const sumOf = (power) => String(values.reduce((sum, value) => sum + BigInt(value) ** power, 0n));
  expect(whole).toMatchObject({ width: 1e9, sum: sumOf(1n), squares: sumOf(2n) });
  expect(whole.bins).toEqual([...byHand]);

  for (const cuts of [
    [0, 135_000],
    [0, 40_000, 80_000, 120_000, 150_000],
  ]) {
    const parts = cuts.map((cut, i) => distributionOf(values.slice(cut, cuts[i + 1])));
    for (const order of [parts, parts.toReversed()]) {
      expect(JSON.stringify(order.reduce((left, right) => mergeDistributions(left, right)))).toBe(
        JSON.stringify(whole),
      );
    }
  }
});

test("in bins the mean and the spread are exact, with sums far past 2^53", () => {
  const large = new LargeValues();
  for (const value of from(999_800_007, 100_001)) large.add(value, 10_007);
  const summary = summarize(large.distribution());
  expect(summary).toMatchObject({
    mean: 999_850_007,
    min: 999_800_007,
    max: 999_900_007,
    p50: 999_850_000,
    binWidth: 100,
  });
  const { count } = summary;
  expect(summary.sd).toBeCloseTo(Math.sqrt((((100_001 ** 2 - 1) / 12) * count) / (count - 1)), 8);
});

test("an exact sum agrees with bigints, for terms and products of either sign", () => {
  const dice = new SeededDice();
  const term = () => (dice.die(2 ** 22) * 2 ** dice.die(24) + dice.die(9)) * (dice.die(4) === 1 ? -1 : 1);
  const sum = new ExactSum();
  let expected = 0n;
  for (let i = 0; i < 5_000; i++) {
    const [x, y, z] = [term(), term(), 128 * term()];
    sum.addProduct(x, y);
    sum.add(z);
    expected += BigInt(x) * BigInt(y) + BigInt(z);
  }
  expect(sum.value).toBe(String(expected));
  expect([plus(Number.MAX_SAFE_INTEGER, 2), plus("9007199254740993", -3)]).toEqual([
    "9007199254740993",
    9007199254740990,
  ]);
  sum.clear();
  expect(sum.value).toBe(0);
});
