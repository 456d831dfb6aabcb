import type { Side } from "../../../engine/api/game.js";
import { type Tolerances, toleranceAt } from "../../../results/tolerance.js";
import type { Matchup } from "../../../scenario/matchups.js";
import { type Estimate, wilson, Z95, zFor } from "../../../statistics/intervals.js";
import { FAMILY_LEVEL, holm, meanError, pValueOf, rateDistance } from "../../../statistics/significance.js";
import type { Pair, Sample } from "./sample.js";

/** Both win rates are compared, so that it makes no difference which side is A. */
export const RATES = [
  { measure: "winRate", side: "a", field: "aWins" },
  { measure: "winRate", side: "b", field: "bWins" },
  { measure: "drawRate", side: undefined, field: "draws" },
] as const;

const MEANS = [
  { measure: "meanRounds", side: undefined, field: "rounds" },
  { measure: "meanDamage", side: "a", field: "aDamage" },
  { measure: "meanDamage", side: "b", field: "bDamage" },
] as const;

/** One figure of one matchup, in the baseline and in the run. */
export interface Shift extends Matchup {
  readonly measure: "winRate" | "drawRate" | "meanRounds" | "meanDamage";
  /** Whose win rate or damage it is. */
  readonly side?: Side;
  readonly before: number;
  readonly after: number;
  /** After less before. */
  readonly change: Estimate;
  readonly tolerance: number;
  /** Before the correction. */
  readonly pValue: number;
}

type Measured = Pick<Shift, "before" | "after" | "change" | "pValue">;

/** The standard errors that a lone shift among so many matchups must reach, which is the most that Holm asks. */
export function strictestZ(matchups: number): number {
  return zFor(1 - FAMILY_LEVEL, Math.max(1, matchups) * (RATES.length + MEANS.length));
}

/** Every comparison, whatever its size. */
export function shiftsOf(pairs: readonly Pair[], tolerances: Tolerances): Shift[] {
  const z = strictestZ(pairs.length);
  return pairs.flatMap((pair) => {
    const { a, b } = pair.after;
    const shift = ({ measure, side }: Pick<Shift, "measure" | "side">, measured: Measured): Shift => ({
      a,
      b,
      measure,
      ...(side ? { side } : {}),
      ...measured,
      tolerance: toleranceAt(tolerances, measure, measured.before),
    });
    return [
      ...RATES.map((figure) => shift(figure, rateShift(pair, figure.field))),
      ...MEANS.map((figure) => shift(figure, meanShift(pair, figure.field, z))),
    ];
  });
}

/** The shifts that are both significant and beyond their tolerance, the furthest beyond it first. */
export function regressionsAmong(shifts: readonly Shift[]): Shift[] {
  const excess = ({ change, tolerance }: Shift): number => Math.abs(change.value) / Math.max(tolerance, 1e-12);
  // The margin keeps a shift of exactly the tolerance from passing it by a rounding error.
  return holm(shifts)
    .filter((shift) => excess(shift) > 1 + 1e-9)
    .sort((x, y) => excess(y) - excess(x));
}

/** The interval is Newcombe's, which is built from Wilson's two. */
function rateShift({ before, after }: Pair, field: (typeof RATES)[number]["field"]): Measured {
  const [x, y] = [before, after].map((sample) => ({ rate: sample[field] / sample.fights, fights: sample.fights }));
  const [was, is] = [wilson(x.rate, x.fights), wilson(y.rate, y.fights)];
  const value = y.rate - x.rate;
  const low = value - Math.hypot(is.value - is.low, was.high - was.value);
  const high = value + Math.hypot(is.high - is.value, was.value - was.low);
  return { before: x.rate, after: y.rate, change: { value, low, high }, pValue: pValueOf(rateDistance(x, y)) };
}

function meanShift({ before, after }: Pair, field: (typeof MEANS)[number]["field"], z: number): Measured {
  const [x, y] = [before, after].map((sample: Sample) => ({ ...sample[field], count: sample.fights }));
  const value = y.mean - x.mean;
  const reach = Z95 * meanError(x, y, Z95);
  return {
    before: x.mean,
    after: y.mean,
    change: { value, low: value - reach, high: value + reach },
    pValue: pValueOf(Math.abs(value) / meanError(x, y, z)),
  };
}
