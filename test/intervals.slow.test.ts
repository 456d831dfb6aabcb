import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openArena } from "../src/engine/arena.js";
import { loadScenario } from "../src/scenario/load.js";
import { prepareMatchup } from "../src/scenario/packed-matchup.js";
import { score, stratifiedScore, wilson } from "../src/statistics/intervals.js";
import { ROOT } from "./support/files.js";

const DUEL = join(ROOT, "bench/duel.yaml");
const tallyWith = (seed, matchup, fights) =>
  openArena({ ...matchup, seed })
    .play(1, fights)
    .tally();

describe("intervals", () => {
  const SEEDS = 1_000;
  const expectAbout95 = (covered, seeds = SEEDS) =>
    expect(Math.abs(covered / seeds - 0.95)).toBeLessThan(3 * Math.sqrt((0.95 * 0.05) / seeds));

  test("cover the duel's known win rate for about 95% of 1,000 seeds", async () => {
    const duel = prepareMatchup(await loadScenario(DUEL), { a: "boxer", b: "wrestler" });
    let covered = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { a } = tallyWith(seed, duel, 1_000);
      const { low, high } = wilson(a.wins / 1_000, 1_000);
      covered += Number(low <= 0.5617 && 0.5617 <= high);
    }
    expectAbout95(covered);
  });

  test("cover the even score of mirror matches that often draw, alone and as a standing", async () => {
    const scenario = await loadScenario(DUEL, { set: ["maxRounds=3"] });
    const mirrors = [
      ["wrestler", 400],
      ["boxer", 150],
    ].map(([name, fights]) => [prepareMatchup(scenario, { a: name, b: name }), fights]);
    const covered = [0, 0];
    const seeds = 4 * SEEDS;
    for (let seed = 1; seed <= seeds; seed++) {
      const strata = mirrors.map(([matchup, fights]) => {
        const { a, draws } = tallyWith(seed, matchup, fights);
        return { fights, wins: a.wins, draws };
      });
      for (const [i, { low, high }] of [score(strata[0]), stratifiedScore(strata)].entries())
        covered[i] += Number(low <= 0.5 && 0.5 <= high);
    }
    for (const count of covered) expectAbout95(count, seeds);
  });
});
