import { average } from "simple-statistics";
import type { Side } from "../../../engine/api/game.js";
import { type Reading, trialsOf } from "../../../results/figures/figure.js";
import { kindOfLuck } from "../../../results/learning.js";
import { type Tolerances, toleranceAt } from "../../../results/tolerance.js";
import type { Matchup } from "../../../scenario/matchups.js";
import { type FigureName, isDifference, isOutcome, isRate, type Measure, nameOf } from "../../../scenario/measures.js";
import { type Estimate, type Moments, wilson, worth, Z95, zFor } from "../../../statistics/intervals.js";
import {
  differenceOf,
  FAMILY_LEVEL,
  holm,
  meanError,
  type Proportion,
  pValueOf,
  rateDistance,
} from "../../../statistics/significance.js";
import { sharedFigures } from "./figure-shifts.js";
import { type Pair, type Sample, sharesLesson } from "./sample.js";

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
export interface Shift extends Matchup, Omit<FigureName, "measure"> {
  readonly measure: Measure | "meanDamage";
  /** The side whose figure it is, or whose fighter's. */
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

/**
 * The named figures are a family of their own, with a small chance of a false alarm, so that however many they are
 * they take no power from the win rates.
 */
const FIGURES_LEVEL = 0.001;

/** As `strictestZ`, among so many named figures. */
export function strictestFigureZ(figures: number): number {
  return zFor(1 - FIGURES_LEVEL, Math.max(1, figures));
}

/** A few learners may agree by chance, so no sample's luck is taken for less than the average of all that have any. */
export function luckIn(pairs: readonly Pair[], kind: "rateLuck" | "meanLuck"): (sample: Sample, pair: Pair) => number {
  const all = pairs.flatMap(({ before, after }) => [before, after]).flatMap(({ learning }) => learning?.[kind] ?? []);
  const usual = all.length > 0 ? average(all) : 0;
  return ({ learning }, pair) => (learning && !sharesLesson(pair) ? Math.max(usual, learning[kind]) : 0);
}

/** Every comparison, whatever its size. */
export function shiftsOf(pairs: readonly Pair[], tolerances: Tolerances): Shift[] {
  const z = strictestZ(pairs.length);
  const [rateLuck, meanLuck] = [luckIn(pairs, "rateLuck"), luckIn(pairs, "meanLuck")];
  return pairs.flatMap((pair) => {
    const { a, b } = pair.after;
    const both = [pair.before, pair.after];
    const isInSeconds = both.every(({ figures }) => figures?.some(({ measure }) => measure === "meanSeconds"));
    const shift = ({ measure, side }: Pick<Shift, "measure" | "side">, measured: Measured): Shift => ({
      a,
      b,
      measure,
      ...(side ? { side } : {}),
      ...measured,
      tolerance: toleranceAt(tolerances, measure, measured.before),
    });
    const rates = (field: (typeof RATES)[number]["field"]): Proportion[] =>
      both.map((sample) => ({
        rate: sample[field] / sample.fights,
        fights: worth(sample.fights, rateLuck(sample, pair)),
      }));
    const means = (field: (typeof MEANS)[number]["field"]): Moments[] =>
      both.map((sample) => ({ ...sample[field], count: worth(sample.fights, meanLuck(sample, pair)) }));
    // A reading's spread holds its own sample's luck already.
    const widened = (reading: Reading, sample: Sample): Reading => {
      const kind = kindOfLuck(reading.measure);
      const [own, luck] = [worth(reading.fights, sample.learning?.[kind]), { rateLuck, meanLuck }[kind](sample, pair)];
      return { ...reading, sd: reading.sd * Math.sqrt(own / worth(reading.fights, luck)) };
    };
    return [
      ...RATES.map((figure) => shift(figure, rateShift(rates(figure.field)))),
      ...MEANS.filter(({ field }) => field !== "rounds" || !isInSeconds).map((figure) =>
        shift(figure, meanShift(means(figure.field), z)),
      ),
      ...sharedFigures(pair).map(({ before, after }) => ({
        ...shift(after, figureShift([widened(before, pair.before), widened(after, pair.after)], z)),
        ...nameOf(after),
      })),
    ];
  });
}

/**
 * The shifts that are both significant and beyond their tolerance, the furthest beyond it first. Those of whole sides
 * and of picks come before those of fighters, which mostly follow from them.
 */
export function regressionsAmong(shifts: readonly Shift[]): Shift[] {
  const excess = ({ change, tolerance }: Shift): number => Math.abs(change.value) / Math.max(tolerance, 1e-12);
  const isWhole = ({ measure, of }: Shift): boolean => measure === "meanDamage" || isOutcome({ measure, of });
  const isDetail = (shift: Shift): number => Number(!isWhole(shift) && shift.measure !== "score");
  const named = shifts.filter((shift) => !isWhole(shift));
  // The margin keeps a shift of exactly the tolerance from passing it by a rounding error.
  return [...holm(shifts.filter(isWhole)), ...holm(named, FIGURES_LEVEL)]
    .filter((shift) => excess(shift) > 1 + 1e-9)
    .sort((x, y) => isDetail(x) - isDetail(y) || excess(y) - excess(x));
}

function figureShift(readings: readonly Reading[], z: number): Measured {
  const [{ measure }] = readings;
  return isRate(measure) && !isDifference(measure)
    ? rateShift(readings.map((reading) => ({ rate: reading.value, fights: trialsOf(reading) })))
    : meanShift(
        readings.map(({ fights, value, sd }) => ({ count: fights, mean: value, sd })),
        z,
      );
}

function rateShift([x, y]: readonly Proportion[]): Measured {
  const change = differenceOf(wilson(x.rate, x.fights), wilson(y.rate, y.fights));
  return { before: x.rate, after: y.rate, change, pValue: pValueOf(rateDistance(x, y)) };
}

function meanShift([x, y]: readonly Moments[], z: number): Measured {
  const value = y.mean - x.mean;
  const reach = Z95 * meanError(x, y, Z95);
  return {
    before: x.mean,
    after: y.mean,
    change: { value, low: value - reach, high: value + reach },
    pValue: pValueOf(Math.abs(value) / meanError(x, y, z)),
  };
}
