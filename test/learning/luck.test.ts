import { expect, test } from "vitest";
import { regressionsAmong, shiftsOf } from "../../src/commands/check/judge/shifts.js";
import { SeededDice } from "../../src/engine/dice/dice.js";
import { rateLuckOf, stillLearningWarnings } from "../../src/results/learning.js";
import { parseTolerances } from "../../src/results/tolerance.js";
import { score } from "../../src/statistics/intervals.js";

const EACH = 25_000;
const dice = new SeededDice();
const normal = () => (dice.sum(12, 1001) - 12 * 501) / Math.sqrt(1001 ** 2 - 1);

/** A matchup that is even on average, whose learners differ by `spread`. */
function matchupOf(spread, name = "a") {
  const learners = Array.from({ length: 4 }, () => {
    const rate = 0.5 + spread * normal() + normal() * Math.sqrt(0.25 / EACH);
    return { fights: EACH, aWins: Math.round(EACH * rate), draws: 0 };
  });
  const aWins = learners.reduce((sum, learner) => sum + learner.aWins, 0);
  const rateLuck = rateLuckOf({ learners });
  const mean = { mean: 5, sd: 1 };
  const learning = { rateLuck, meanLuck: rateLuck, lateGain: 0 };
  const outcomes = { fights: 4 * EACH, aWins, bWins: 4 * EACH - aWins, draws: 0 };
  return { a: name, b: "b", ...outcomes, rounds: mean, aDamage: mean, bDamage: mean, learning };
}

test.each([0, 0.005, 0.02])("with learners %s apart, about 19 intervals in 20 hold the mean", (spread) => {
  const holds = Array.from({ length: 2000 }, () => {
    const { fights, aWins: wins, learning } = matchupOf(spread);
    const { low, high } = score({ fights, wins, draws: 0, luck: learning.rateLuck });
    return low <= 0.5 && 0.5 <= high;
  });
  expect(holds.filter(Boolean).length / holds.length).toBeGreaterThan(0.92);
  expect(holds.filter(Boolean).length / holds.length).toBeLessThan(0.99);
});

test("check takes the learners' luck for no shift, as it would without the allowance", () => {
  const alarms = (kept) =>
    Array.from({ length: 100 }, () => {
      const pairs = Array.from({ length: 10 }, (_, i) => ({
        before: kept(matchupOf(0.02, `${i}`)),
        after: kept(matchupOf(0.02, `${i}`)),
      }));
      return regressionsAmong(shiftsOf(pairs, parseTolerances([]))).length > 0;
    }).filter(Boolean).length;
  expect(alarms((sample) => sample)).toBeLessThanOrEqual(1);
  expect(alarms(({ learning: _, ...sample }) => sample)).toBeGreaterThan(80);
});

test("the largest late gain is named", () => {
  const played = [0, 0.02, 0.05].map((lateGain, i) => ({ a: `side ${i}`, b: "foe", learning: { lateGain } }));
  expect(stillLearningWarnings(played.slice(0, 1))).toEqual([]);
  expect(stillLearningWarnings(played)).toEqual([
    expect.stringMatching(/2 matchups.*side 2 vs foe.*5\.0 points.*effort/),
  ]);
});
