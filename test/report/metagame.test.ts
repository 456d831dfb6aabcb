import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { headToHeadsOf } from "../../src/results/head-to-head.js";
import { metagameOf } from "../../src/results/metagame.js";
import { approximateEquilibrium, equilibrium, evenestEquilibrium } from "../../src/statistics/equilibrium.js";
import { readCsv } from "../support/files.js";
import { chance, finished, numbered, published, resultsOf, roundRobin } from "./support.js";

const HANDS = ["rock", "paper", "scissors"];
const PREY = { rock: "scissors", paper: "rock", scissors: "paper" };

function hands(edge) {
  return (a, b) => (b === "dud" ? 0.9 : PREY[a] === b ? 0.5 + edge : 0.5 - edge);
}

async function picksOf(bouts, { asymmetric = false, seed = 1 } = {}) {
  const metagame = await metagameOf(headToHeadsOf(resultsOf(bouts)), asymmetric, seed);
  return metagame && Object.fromEntries(metagame.mix.map((pick) => [pick.name, pick]));
}

function matrixOf(size, edge) {
  const edges = Array.from({ length: size }, () => Array(size).fill(0));
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) {
      edges[i][j] = edge(i, j);
      edges[j][i] = -edges[i][j];
    }
  }
  return edges;
}

function bestGain(edges, mix) {
  return Math.max(...edges.map((row) => row.reduce((sum, edge, j) => sum + edge * mix[j], 0)));
}

/** Games full of exact ties, which often have many equilibria. */
const tiedGames = fc
  .tuple(
    fc.integer({ min: 2, max: 9 }),
    fc.array(fc.constantFrom(-0.5, -0.25, 0, 0, 0.25, 0.5), { minLength: 81, maxLength: 81 }),
  )
  .map(([size, cells]) => matrixOf(size, (i, j) => cells[9 * i + j]));

describe("the equilibrium", () => {
  test("of rock, paper and scissors is a third each, and a dominated archetype gets 0", async () => {
    const { out } = await published(roundRobin([...HANDS, "dud"], hands(0.3)));
    const rows = readCsv(out, "standings.csv");
    for (const row of rows.slice(0, 3)) {
      expect(row.meta_share).toBeCloseTo(1 / 3, 7);
      expect(row.meta_score).toBe(0.5);
      expect(row.meta_share_ci_low).toBeLessThan(1 / 3);
      expect(row.meta_share_ci_high).toBeGreaterThan(1 / 3);
    }
    expect(rows[3]).toMatchObject({ name: "dud", meta_share: 0, meta_share_ci_high: 0, meta_score: 0.1 });
  });

  test("of an uneven cycle gives each a share in proportion to the edge between the other two", async () => {
    const rates = { "rock paper": 0.4, "rock scissors": 0.7, "paper scissors": 0.2 };
    const { rock, paper, scissors } = await picksOf(roundRobin(HANDS, (a, b) => rates[`${a} ${b}`]));
    expect(rock.share.value).toBeCloseTo(3 / 6, 7);
    expect(paper.share.value).toBeCloseTo(2 / 6, 7);
    expect(scissors.share.value).toBeCloseTo(1 / 6, 7);
  });

  test("counts a draw as half, and takes both ways round together", async () => {
    const there = finished("x", "y", { aWins: 30_000, draws: 60_000 });
    expect((await picksOf([there])).y.score.value).toBe(0.4);
    const { x, y } = await picksOf([there, finished("y", "x", { aWins: 80_000 })], { asymmetric: true });
    expect([y.share.value, x.score.value]).toEqual([1, 0.4]);
  });

  test("is left out unless everyone met everyone, both ways round if the sides differ", async () => {
    const bouts = roundRobin(HANDS, hands(0.3));
    expect(await picksOf(bouts, { asymmetric: true })).toBeUndefined();
    const { out, results } = await published(bouts.slice(1));
    expect(results.metagame).toBeUndefined();
    expect(readCsv(out, "standings.csv").map((row) => row.meta_share)).toEqual(["", "", ""]);
  });

  test("is beaten by nothing and does not depend on the order, even where there are many", () => {
    const property = fc.property(tiedGames, (edges) => {
      const mix = evenestEquilibrium(edges);
      const reversed = evenestEquilibrium(edges.toReversed().map((row) => row.toReversed())).toReversed();
      expect(bestGain(edges, mix)).toBeLessThan(1e-8);
      expect(mix.reduce((sum, share) => sum + share)).toBeCloseTo(1, 8);
      for (const [i, share] of mix.entries()) expect(share).toBeCloseTo(reversed[i], 7);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("is found where payoffs differ by a hair", () => {
    const { uniform } = chance(1);
    for (let game = 0; game < 300; game++) {
      const edges = matrixOf(12, () => Math.floor(3 * uniform()) / 2 - 0.5 + uniform() * 10 ** -(7 + (game % 4)));
      expect(bestGain(edges, evenestEquilibrium(edges))).toBeLessThan(1e-4);
    }
  });

  test("of a large game is approximated to within a point of every share", () => {
    const { uniform } = chance(2);
    const edges = matrixOf(110, () => (uniform() - 0.5) / 20);
    const near = approximateEquilibrium(edges);
    expect(Math.max(...equilibrium(edges).map((share, i) => Math.abs(share - near[i])))).toBeLessThan(0.01);
  });
});

describe("duplicates", () => {
  test("split their share, and change no other figure or interval", async () => {
    const rates = { "rock paper": 0.4, "rock scissors": 0.7, "paper scissors": 0.2 };
    const original = (name) => (name === "a-scissors" ? "scissors" : name);
    const rate = (a, b) => (a === b ? 0.5 : b === "dud" ? 0.9 : (rates[`${a} ${b}`] ?? 1 - rates[`${b} ${a}`]));
    const play = (names) => picksOf(roundRobin(names, (a, b) => rate(original(a), original(b))));
    const [before, after] = [await play([...HANDS, "dud"]), await play(["a-scissors", ...HANDS, "dud"])];
    for (const name of ["rock", "paper", "dud"]) expect(after[name]).toEqual(before[name]);
    for (const name of ["scissors", "a-scissors"]) {
      expect(after[name].share.value).toBeCloseTo(1 / 12, 7);
      expect(after[name].score).toEqual(before.scissors.score);
    }
  });

  test("change no other share or score even where there are many equilibria", async () => {
    const property = fc.asyncProperty(tiedGames, async (edges) => {
      const names = numbered(edges.length);
      const last = names.at(-1);
      const row = (name) => names.indexOf(name === "a-twin" ? last : name);
      const play = (sides) => picksOf(roundRobin(sides, (a, b) => 0.5 + edges[row(a)][row(b)]));
      const [before, after] = [await play(names), await play(["a-twin", ...names])];
      expect(after["a-twin"].share).toEqual(after[last].share);
      for (const name of names) {
        expect(after[name].score.value).toBeCloseTo(before[name].score.value, 7);
        const isTwin = edges[row(name)].every((edge, j) => edge === edges[row(last)][j]);
        if (!isTwin) expect(after[name].share.value).toBeCloseTo(before[name].share.value, 7);
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 30 });
  });
});

describe("the intervals", () => {
  test("span everything for a near tie, and nothing for a clear winner", async () => {
    const shareAt = async (aWins) => (await picksOf([finished("x", "y", { aWins })])).x.share;
    expect(await shareAt(50_050)).toEqual({ value: 1, low: 0, high: 1 });
    expect(await shareAt(50_000)).toEqual({ value: 0.5, low: 0, high: 1 });
    expect(await shareAt(52_000)).toEqual({ value: 1, low: 1, high: 1 });
  });

  test("hold the true share about 95 times in 100", async () => {
    const runs = 150;
    let held = 0;
    for (let seed = 1; seed <= runs; seed++) {
      const { wins } = chance(seed);
      const bouts = roundRobin(HANDS, (a, b) => wins(hands(0.2)(a, b), 2_000) / 2_000, 2_000);
      const { low, high } = (await picksOf(bouts, { seed })).rock.share;
      if (low <= 1 / 3 && 1 / 3 <= high) held++;
    }
    expect(Math.abs(held / runs - 0.95)).toBeLessThan(2.7 * Math.sqrt((0.95 * 0.05) / runs));
  });

  test("are the same for the same seed, and differ for another", async () => {
    const bouts = roundRobin(HANDS, hands(0.2));
    expect(await picksOf(bouts)).toEqual(await picksOf(bouts));
    expect(await picksOf(bouts)).not.toEqual(await picksOf(bouts, { seed: 2 }));
  });
});
