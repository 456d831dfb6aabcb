import { join } from "node:path";
import { expect, test } from "vitest";
import { matchupResult } from "../src/results/matchup-result.js";
import { loadScenario } from "../src/scenario/load.js";
import { tallyOf } from "./support/fights.js";
import { ROOT, readCsv } from "./support/files.js";

const FIGHTS = 40_000;
const STANDARD_ERRORS = 4.5;

function rateError(ours, known, knownFights) {
  const pooled = (ours * FIGHTS + known * knownFights) / (FIGHTS + knownFights);
  return Math.sqrt(pooled * (1 - pooled) * (1 / FIGHTS + 1 / knownFights));
}

const rows = ["expected.csv", "heroes-expected.csv", "genres-expected.csv"].flatMap((file) =>
  readCsv(ROOT, "test/cases", file),
);

test.each(rows)("$scenario: $a vs $b", async (known) => {
  const scenario = await loadScenario(join(ROOT, "test/cases", known.scenario));
  const { aWinRate, drawRate, rounds, seconds } = matchupResult(known, tallyOf(scenario, known.a, known.b, FIGHTS));
  const figures = [
    ["win rate", aWinRate.value, known.a_win_rate, rateError(aWinRate.value, known.a_win_rate, known.fights)],
    ["draw rate", drawRate.value, known.draw_rate, rateError(drawRate.value, known.draw_rate, known.fights)],
    [
      "mean rounds",
      rounds.mean,
      known.mean_rounds,
      Math.sqrt(rounds.sd ** 2 / FIGHTS + known.sd_rounds ** 2 / known.fights),
    ],
  ];
  if (known.mean_seconds)
    figures.push([
      "mean seconds",
      seconds.mean,
      known.mean_seconds,
      seconds.sd * Math.sqrt(1 / FIGHTS + 1 / known.fights),
    ]);
  for (const [name, ours, theirs, error] of figures) {
    expect(Math.abs(ours - theirs), `${name}: ${ours} against ${theirs}`).toBeLessThanOrEqual(STANDARD_ERRORS * error);
  }
});

test("the benchmark duel comes out as 200 million fights of duel.c do", async () => {
  const scenario = await loadScenario(join(ROOT, "bench/duel.yaml"));
  const fights = 1_000_000;
  const { aWinRate, rounds } = matchupResult(scenario.matchups[0], tallyOf(scenario, "boxer", "wrestler", fights));
  expect(Math.abs(aWinRate.value - 0.5617)).toBeLessThan(STANDARD_ERRORS * Math.sqrt((0.5617 * 0.4383) / fights));
  expect(Math.abs(rounds.mean - 4.166)).toBeLessThan((STANDARD_ERRORS * rounds.sd) / Math.sqrt(fights));
});

test("three against three in Heroes comes out as 5 million fights of a program in C do", async () => {
  const scenario = await loadScenario(join(ROOT, "bench/heroes.yaml"));
  const fights = 200_000;
  const { aWinRate, rounds } = matchupResult(scenario.matchups[0], tallyOf(scenario, "order", "wild", fights));
  const share = Math.sqrt(1 / fights + 1 / 5e6);
  expect(Math.abs(aWinRate.value - 0.5198)).toBeLessThan(STANDARD_ERRORS * 0.5 * share);
  expect(Math.abs(rounds.mean - 13.122)).toBeLessThan(STANDARD_ERRORS * rounds.sd * share);
});
