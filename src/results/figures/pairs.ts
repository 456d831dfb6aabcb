import type { Tally } from "../../engine/tally/tally.js";
import { byName, type Matchup } from "../../scenario/matchups.js";
import type { Relation } from "../../scenario/measures.js";
import { picksOf } from "../../scenario/sides/drafts.js";
import { AdditiveModel, SCALES } from "../../statistics/additive.js";
import type { Estimate } from "../../statistics/intervals.js";
import { drawsOf } from "./draws.js";
import { estimateAt, type Reading } from "./figure.js";
import { type Ends, fightsIn, PickCounts, type Slots, scoreOf, varianceOf } from "./picks.js";

/** Two picks on one side, or on opposite sides. */
export interface PairResult extends Matchup {
  readonly first: string;
  readonly second: string;
  readonly relation: Relation;
  readonly fights: number;
  /** The score of the side that has `first`, less what it would be if every pick only added its own strength. */
  readonly effect: Estimate;
}

const SIDES = ["a", "b"] as const;
/** Where a draft has too many teams to list, the model is held against a sample, which grows with the fights. */
const SAMPLED = { shareOfFights: 0.1, least: 20_000, most: 300_000 };

/** Fights with a pair in them, summed over the ways in which it can come up. */
interface Surplus {
  readonly measure: Relation;
  readonly of: string;
  readonly what: string;
  fights: number;
  points: number;
  variance: number;
}

/**
 * The effect of each pair that came up. Scores cannot simply be subtracted: with no hero twice, two strong ones leave
 * weaker mates, and a side that wins already has less to gain. So the same draft is worked out for a game in which
 * picks only add up, and a pair's effect is how far the real fights were from that.
 */
export function pairReadings(tally: Tally, slots: Slots): Reading[] {
  const { picks, a, b, draws, fights } = tally;
  if (picks === undefined) return [];
  const counts = new PickCounts(picks);
  const size = Math.min(SAMPLED.most, Math.max(SAMPLED.least, Math.ceil(fights * SAMPLED.shareOfFights)));
  const teams = SIDES.map((side) => drawsOf(slots[side], picks[side], size));
  const seen = SIDES.map((side) =>
    picks[side].map((_, pick) => {
      const ends = counts.together(side, pick, pick);
      return fightsIn(ends) > 0 ? scoreOf(padded(ends)) : Number.NaN;
    }),
  );
  const [free, freeB] = SIDES.map((side) => picksOf({ slots: slots[side] }).map((name) => picks[side].indexOf(name)));

  const fits = SCALES.map((scale) => {
    const model = new AdditiveModel([teams[0], teams[1]], scoreOf(padded([a.wins, b.wins, draws])), seen, scale);
    const surpluses = new Map<string, Surplus>();
    /** `sign` is -1 if the pair's first is on side B. `doubt` is the variance of `expected`. */
    const add = (measure: Relation, pair: string[], sign: number, ends: Ends, expected: number, doubt = 0): void => {
      const count = fightsIn(ends);
      if (count === 0) return;
      const [of, what] = pair.toSorted(byName);
      const key = JSON.stringify([measure, of, what]);
      const sum = surpluses.get(key) ?? { measure, of, what, fights: 0, points: 0, variance: 0 };
      surpluses.set(key, sum);
      sum.fights += count;
      sum.points += sign * count * (scoreOf(ends) - expected);
      // Twice the doubt, since the two sides of a mirror match share their sample.
      sum.variance += count * varianceOf(padded(ends, 2)) + 2 * count ** 2 * doubt;
    };
    for (const [s, side] of SIDES.entries()) {
      const together = model.together(s);
      for (const first of [free, freeB][s]) {
        for (const second of [free, freeB][s].filter((pick) => pick > first)) {
          const expected = together(first, second);
          if (expected === undefined) continue;
          const doubt = teams[s].isSample ? expected.variance / Math.max(1, expected.sets - 1) : 0;
          const pair = [picks[side][first], picks[side][second]];
          add("with", pair, s === 0 ? 1 : -1, counts.together(side, first, second), expected.score, doubt);
        }
      }
    }
    const opposed = model.opposed();
    for (const first of free) {
      for (const second of freeB) {
        const pair = [picks.a[first], picks.b[second]];
        if (pair[0] !== pair[1])
          add("against", pair, -byName(pair[0], pair[1]), counts.opposed(first, second), opposed(first, second));
      }
    }
    const all = [...surpluses.values()];
    return { all, misfit: all.reduce((sum, { points, variance }) => sum + points ** 2 / variance, 0) };
  });

  // The way of adding up that leaves the least to explain.
  const { all } = fits.reduce((best, fit) => (fit.misfit < best.misfit ? fit : best));
  return all.map(({ measure, of, what, fights, points, variance }) => ({
    ...{ measure, of, what, fights },
    value: Math.max(-1, Math.min(1, points / fights)),
    sd: Math.sqrt(variance / fights),
  }));
}

/** With wins and losses imagined, so that a few fights that all went one way do not pass for certainty. */
function padded([wins, losses, draws]: Ends, extra = 0.5): Ends {
  return [wins + extra, losses + extra, draws];
}

/** The largest effect first. */
export function pairResults({ a, b }: Matchup, readings: readonly Reading[]): PairResult[] {
  return readings
    .map((reading) => ({
      ...{ a, b, first: reading.of as string, second: reading.what as string },
      ...{ relation: reading.measure as Relation, fights: reading.fights, effect: estimateAt(reading) },
    }))
    .sort((x, y) => Math.abs(y.effect.value) - Math.abs(x.effect.value));
}

/** Two who are opposed are given with the one who gains first. */
export function gainerFirst(pair: PairResult): PairResult {
  const { first, second, relation, effect } = pair;
  if (relation === "with" || effect.value >= 0) return pair;
  return {
    ...pair,
    first: second,
    second: first,
    effect: { value: -effect.value, low: -effect.high, high: -effect.low },
  };
}
