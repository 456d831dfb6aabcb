import type { Side } from "../../engine/api/game.js";
import type { Tally } from "../../engine/tally/tally.js";
import { LIMITS } from "../../limits.js";
import type { Goal } from "../../scenario/goals.js";
import { byName } from "../../scenario/matchups.js";
import { type FigureName, isDifference, isEffect, isOfPick, isRate, nameOf, rangeOf } from "../../scenario/measures.js";
import { type Estimate, varianceOfMean, wilson, Z95 } from "../../statistics/intervals.js";
import { kindOfLuck, learningOf } from "../learning.js";

/** A named figure of one matchup, with all that its interval rests on. */
export interface Reading extends FigureName {
  /** Absent for a pick or a pair, which either side may draw. */
  readonly side?: Side;
  /** The fights that bear on it. */
  readonly fights: number;
  readonly value: number;
  /** Of one fight, so that the value's standard error is `sd` over the root of `fights`. */
  readonly sd: number;
}

/** A reading with its 95% interval. */
export interface Figure extends Reading, Estimate {}

export function keyOfFigure({ measure, side, of, what, encounter }: FigureName & { side?: Side }): string {
  return JSON.stringify([measure, side, of, what, encounter]);
}

/** How many fights would give a plain rate the same variance. */
export function trialsOf({ fights, value, sd }: Reading, z = Z95): number {
  const plain = value * (1 - value);
  // A sample with next to no spread may still hide a few fights that go another way.
  return plain > 0 ? (fights * plain) / Math.max(sd * sd, Math.min(plain, (z * z) / 4 / fights)) : fights;
}

/** A figure that no fight bears on could be anything. */
export function estimateAt(reading: Reading, z = Z95): Estimate {
  const { measure, fights, value, sd } = reading;
  const [least, most] = rangeOf(measure);
  if (fights === 0) return { value, low: Math.max(least, -LIMITS.damage), high: Math.min(most, LIMITS.damage) };
  if (isRate(measure) && !isDifference(measure)) return wilson(value, trialsOf(reading, z), z);
  const reach = z * Math.sqrt(varianceOfMean({ count: fights, mean: value, sd }, z));
  // Only a ruleset's own amounts can be below zero, and most never are.
  const floor = least === -Infinity && value >= 0 ? 0 : least;
  return { value, low: Math.max(floor, value - reach), high: Math.min(most, value + reach) };
}

/** With the luck of the tally's learning in their spread. */
export function withLuck(tally: Tally, readings: Reading[]): Reading[] {
  const { learning } = learningOf(tally);
  if (learning === undefined) return readings;
  return readings.map((each) => ({
    ...each,
    sd: each.sd * Math.sqrt(1 + each.fights * learning[kindOfLuck(each.measure)]),
  }));
}

export function withEstimate(reading: Reading): Figure {
  const { low, high } = estimateAt(reading);
  return { ...reading, low, high };
}

/** A rate of whole fights. */
export function rateReading(name: FigureName & { side?: Side }, count: number, fights: number): Reading {
  const value = fights > 0 ? count / fights : 0;
  return Object.assign({}, name, { fights, value, sd: Math.sqrt(value * (1 - value)) });
}

type Named = Omit<Goal, "low" | "high">;

/** The name under which the matchup holds a goal's figure. A pair is held in the order of its names. */
export function heldName(goal: Named): FigureName & { side?: Side } {
  const name = nameOf(goal);
  if (!isOfPick(goal)) return { ...name, side: goal.side === goal.matchup?.a ? "a" : "b" };
  return isTurned(goal) ? { ...name, of: goal.what, what: goal.of } : name;
}

function isTurned({ measure, of = "", what = "" }: FigureName): boolean {
  return isEffect(measure) && byName(of, what) > 0;
}

const indexes = new WeakMap<readonly Reading[], Map<string, Reading>>();

export function readingNamed(readings: readonly Reading[], name: FigureName & { side?: Side }): Reading | undefined {
  const index = indexes.get(readings) ?? new Map(readings.map((each) => [keyOfFigure(each), each]));
  indexes.set(readings, index);
  return index.get(keyOfFigure(name));
}

/** A goal's figure among those of its matchup. */
export function readingFor(goal: Named, readings: readonly Reading[] = []): Reading {
  const name = heldName(goal);
  const reading = readingNamed(readings, name) ?? {
    ...name,
    fights: 0,
    value: goal.measure === "score" ? 0.5 : 0,
    sd: 0,
  };
  return goal.measure === "against" && isTurned(goal) ? { ...reading, value: -reading.value } : reading;
}
