import type { DiceTerm } from "./terms.js";

export interface Distribution {
  readonly totals: readonly number[];
  readonly chances: readonly number[];
  readonly least: number;
  readonly most: number;
  /** What it took to work out, where that may be much. */
  readonly steps?: number;
}

/** Past this much work, large dice are worked out as dice with fewer, wider faces. */
const MOST_STEPS = 2_000_000;
const MOST_TOTALS = 2_000;
const MOST_KEPT = 200;

const kept = new Map<string, Distribution>();

/** The totals of some plain dice. A ruleset asks for the same dice again and again, each time plus another number. */
export function spreadOfDice(dice: readonly DiceTerm[]): Distribution {
  const key = JSON.stringify(dice);
  if (kept.size > MOST_KEPT) kept.clear();
  if (!kept.has(key)) kept.set(key, workOut(dice));
  return kept.get(key) as Distribution;
}

function workOut(terms: readonly DiceTerm[]): Distribution {
  const dice = terms.flatMap(({ count, sides }) => new Array<number>(count).fill(sides));
  // A die is symmetric, so a subtracted one only moves the least total.
  const least = terms.reduce((sum, { count, sides, subtracted }) => sum + count * (subtracted ? -sides : 1), 0);
  const spread = dice.reduce((sum, sides) => sum + sides - 1, 0);
  let coarse = dice;
  for (let width = 2; stepsFor(coarse) > MOST_STEPS; width *= 1.2)
    coarse = dice.map((sides) => Math.min(sides, Math.max(2, Math.round(sides / width))));

  let chances = [1];
  for (const sides of coarse) {
    const next = new Array<number>(chances.length + sides - 1).fill(0);
    for (let total = 0; total < chances.length; total++) {
      for (let face = 0; face < sides; face++) next[total + face] += chances[total] / sides;
    }
    chances = next;
  }
  // The coarse totals are stretched about the middle, until they vary as much as the true ones.
  const variance = (all: readonly number[]): number => all.reduce((sum, sides) => sum + sides * sides - 1, 0);
  const stretch = coarse === dice ? 1 : Math.sqrt(variance(dice) / variance(coarse));
  const middle = (chances.length - 1) / 2;
  const totals = chances.map((_, i) => least + Math.max(0, Math.min(spread, spread / 2 + (i - middle) * stretch)));
  return compacted({ totals, chances, least, most: least + spread });
}

function stepsFor(dice: readonly number[]): number {
  let totals = 1;
  return dice.reduce((steps, sides) => {
    const more = totals * sides;
    totals += sides - 1;
    return steps + more;
  }, 0);
}

/** The same with whole totals, and not too many: neighbors are joined, in a way that keeps the mean. */
export function compacted(distribution: Distribution): Distribution {
  const width = Math.ceil(distribution.totals.length / MOST_TOTALS);
  if (width === 1 && distribution.totals.every(Number.isInteger)) return distribution;
  const totals: number[] = [];
  const chances: number[] = [];
  for (let start = 0; start < distribution.totals.length; start += width) {
    const joined = distribution.chances.slice(start, start + width);
    const chance = joined.reduce((sum, each) => sum + each);
    if (chance < 1e-18) continue;
    const mean = joined.reduce((sum, each, i) => sum + each * distribution.totals[start + i], 0) / chance;
    const below = Math.min(Math.floor(mean), distribution.most - 1);
    totals.push(below, below + 1);
    chances.push(chance * (below + 1 - mean), chance * (mean - below));
  }
  return { ...distribution, totals, chances };
}
