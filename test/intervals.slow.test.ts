import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openArena } from "../src/engine/arena.js";
import { fateReadings } from "../src/results/figures/fates.js";
import { estimateAt } from "../src/results/figures/figure.js";
import { loadScenario } from "../src/scenario/load.js";
import { prepareMatchup } from "../src/scenario/packed-matchup.js";
import { score, stratifiedScore, wilson } from "../src/statistics/intervals.js";
import { loadGame } from "./rules-file/support.js";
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

  test("cover a fighter's mean damage where one hit in 1,000 makes a fifth of it", async () => {
    const scenario = await loadGame(
      'stats: { life: 1000000, might: 1 }\naction: [damage: "might * (d6 + if(chance(0.1%), 1000, 0))"]',
      "maxRounds: 1\narchetypes: { a: {}, b: { might: 0 } }",
    );
    const matchup = prepareMatchup(scenario, { a: "a", b: "b" });
    let covered = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const readings = fateReadings(tallyWith(seed, matchup, 20_000), "a");
      const { low, high } = estimateAt(readings.find(({ measure }) => measure === "damageDealt"));
      covered += Number(low <= 4.5 && 4.5 <= high);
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
