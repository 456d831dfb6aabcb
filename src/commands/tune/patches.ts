import type { FindingChange } from "../../findings/changes.js";
import type { Choosers } from "../../results/choosers.js";
import { defaultGoalTolerance, type JudgedGoal } from "../../results/goals.js";
import type { Provenance } from "../../results/results.js";
import type { Goal } from "../../scenario/goals.js";
import { rangeOf } from "../../scenario/measures.js";
import type { Estimate } from "../../statistics/intervals.js";
import type { Knob } from "./knobs.js";

/** For each knob, the index of one of its settings. */
export type Patch = readonly number[];

/** Fewer changes are always better; among equally many, the smaller in sum. */
export interface Cost {
  readonly changes: number;
  readonly size: number;
}

export interface Adjustment {
  readonly path: string;
  /** Absent if the scenario leaves the value out. */
  readonly from?: string;
  readonly to: string;
}

/** What `tune` found. */
export interface TuneResults extends Provenance {
  readonly formatVersion: 1;
  readonly choosers: Choosers;
  /** Every goal's interval on fresh dice lies inside its band. Otherwise the patch is the nearest that was found. */
  readonly met: boolean;
  readonly changes: readonly Adjustment[];
  /** The changes, as `--set` takes them. */
  readonly set: readonly string[];
  /** The teams whose members the patch changes, as they then are. */
  readonly teams?: Readonly<Record<string, readonly string[]>>;
  readonly before: readonly JudgedGoal[];
  readonly after: readonly JudgedGoal[];
  /** The path of the copy of the scenario that has the changes. */
  readonly patched: string;
  /** The sheet warnings that the patch adds. */
  readonly warnings: readonly string[];
  /** The findings that the patch raises, worsens or clears, but for missed goals. */
  readonly findings: readonly FindingChange[];
  readonly search: {
    /** Every smaller patch was tried. */
    readonly exhaustive: boolean;
    readonly tried: number;
    readonly illegal: number;
    /** Passed over for adding a warning. */
    readonly warned: number;
    readonly confirmations: number;
    readonly fights: number;
  };
}

const ROUNDING = 1e-9;

export function costOf(knobs: readonly Knob[], patch: Patch): Cost {
  let [changes, size] = [0, 0];
  for (const [i, { settings, rest }] of knobs.entries()) {
    if (patch[i] !== rest) changes++;
    size += settings[patch[i]].size;
  }
  return { changes, size };
}

export function byCost(x: Cost, y: Cost): number {
  return x.changes - y.changes || (Math.abs(x.size - y.size) > ROUNDING ? x.size - y.size : 0);
}

export function changesOf(knobs: readonly Knob[], patch: Patch): Adjustment[] {
  return knobs.flatMap(({ label, from, settings, rest }, i) =>
    patch[i] === rest ? [] : [{ path: label, from, to: settings[patch[i]].value }],
  );
}

/** The interval as it would be about the same value with `times` as many fights. */
export function projected({ value, low, high }: Estimate, times: number): Estimate {
  return { value, low: value - (value - low) / Math.sqrt(times), high: value + (high - value) / Math.sqrt(times) };
}

/** How far an interval, moved by `shift`, sticks out of the goal's band; 0 if it lies inside. */
export function overhang(goal: Goal, { low, high }: Estimate, shift = 0): number {
  const [least, most] = rangeOf(goal.measure);
  return Math.max(0, goal.low - Math.max(least, low + shift), Math.min(most, high + shift) - goal.high);
}

/** How far figures are from meeting the goals: the root of the summed squares of the overhangs, each in its tolerance. */
export function missOf(goals: readonly Goal[], figures: readonly Estimate[], shifts?: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < goals.length; i++) {
    sum += (overhang(goals[i], figures[i], shifts?.[i]) / defaultGoalTolerance(goals[i].measure, goals[i].low)) ** 2;
  }
  return Math.sqrt(sum);
}
