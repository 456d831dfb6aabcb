import { expect, test } from "vitest";
import { standingsOf } from "../../src/results/standings.js";
import { halfWidth, stratifiedScore, Z95 } from "../../src/statistics/intervals.js";
import { chance, numbered } from "./support.js";

/** The chances of a win and of a draw against opponent `i` of `count`. */
const ROSTERS = {
  even: () => [0.5, 0],
  weak: () => [0.2, 0],
  "nearly unbeaten": () => [0.98, 0],
  graded: (i, count) => [(i + 0.5) / count, 0],
  "all or nothing": (i) => [i % 2 ? 0.97 : 0.03, 0],
  "mostly drawn": (i) => (i % 2 ? [0.3, 0.3] : [0, 0.95]),
};

function played(uniform, fights, [win, draw]) {
  const rolls = Array.from({ length: fights }, uniform);
  const wins = rolls.filter((roll) => roll < win).length;
  return { fights, wins, draws: rolls.filter((roll) => roll < win + draw).length - wins };
}

test.each([1, 2, 5])("a standing's interval covers 93 times in 100 or more at %d fights a matchup", (fights) => {
  const { uniform } = chance(fights);
  // Enough that a true 95% is three standard errors above 93%.
  const trials = 1_100;
  for (const [roster, chancesOf] of Object.entries(ROSTERS)) {
    for (const opponents of [1, 2, 7, 30]) {
      const chances = Array.from({ length: opponents }, (_, i) => chancesOf(i, opponents));
      const truth = chances.reduce((sum, [win, draw]) => sum + win + draw / 2, 0) / opponents;
      const covered = Array.from({ length: trials }, () =>
        stratifiedScore(chances.map((each) => played(uniform, fights, each))),
      ).filter(({ low, high }) => low <= truth && high >= truth);
      expect(covered.length / trials, `${roster}, against ${opponents}`).toBeGreaterThanOrEqual(0.93);
    }
  }
});

test("of 100 equals who meet once each, about 95 have an interval that holds a half, and none is needlessly wide", () => {
  const { uniform } = chance(1);
  const names = numbered(100);
  const matchups = names.flatMap((a, i) =>
    names.slice(i + 1).map((b) => {
      const { wins } = played(uniform, 1, [0.5, 0]);
      return { a, b, fights: 1, aWins: wins, bWins: 1 - wins, draws: 0, rounds: { count: 1, mean: 1, sd: 0 } };
    }),
  );
  const scores = standingsOf(matchups).map(({ score }) => score);
  expect(scores.filter(({ low, high }) => low <= 0.5 && high >= 0.5).length).toBeGreaterThan(
    95 - 3 * Math.sqrt(95 * 0.05),
  );
  expect(Math.max(...scores.map(halfWidth))).toBeLessThan((1.05 * Z95 * 0.5) / Math.sqrt(99));
});

test("with many fights, an uneven roster's interval is as narrow as its matchups' own variances make it", () => {
  const strata = [100, 9_900].map((wins) => ({ fights: 10_000, wins, draws: 0 }));
  expect(halfWidth(stratifiedScore(strata)) / (Z95 * Math.sqrt((0.01 * 0.99) / 20_000))).toBeCloseTo(1, 1);
});
