import type { Side } from "../../engine/api/game.js";
import type { Sums, Timed } from "../../engine/tally/course.js";
import type { FateTally } from "../../engine/tally/fate.js";
import type { Tally } from "../../engine/tally/tally.js";
import type { Matchup } from "../../scenario/matchups.js";
import { FLOWS, type Measure } from "../../scenario/measures.js";
import { type Estimate, stratifiedMean } from "../../statistics/intervals.js";
import { lengthsOf, SECOND } from "../lengths.js";
import type { Reading } from "./figure.js";

type Moments = Pick<Reading, "value" | "sd">;

/** One archetype's life or one of its resources, as each round begins. */
export interface TimelineResult extends Matchup {
  readonly side: Side;
  readonly archetype: string;
  readonly what: string;
  /** So many rounds, or on a clock seconds, have `passed`. The mean is over the charted `fights` that got so far. */
  readonly points: readonly (Estimate & { readonly passed: number; readonly fights: number })[];
}

/** For one of so many fighters in so many fights. */
function meanOf({ total, squares }: Sums, { fights, fighters }: Pick<FateTally, "fights" | "fighters">): Moments {
  const variance = Math.max(0, Number(squares) - Number(total) ** 2 / fights) / Math.max(1, fights - 1);
  return { value: Number(total) / fighters, sd: (Math.sqrt(variance) * fights) / fighters };
}

/** A ratio of two totals, whose variance is that of the first less what the time explains (the delta method). */
export function ratioOf(top: Timed, time: Sums, fights: number, scale = 1): Moments {
  if (Number(time.total) === 0) return { value: 0, sd: 0 };
  const value = Number(top.total) / Number(time.total);
  const squares = Number(top.squares) - 2 * value * Number(top.byTime) + value ** 2 * Number(time.squares);
  const sd = (Math.sqrt(Math.max(0, squares) / Math.max(1, fights - 1)) * fights) / Number(time.total);
  return { value: scale * value, sd: scale * sd };
}

export function courseReadings(tally: Tally, side: Side): Reading[] {
  const { seconds, timeToKill } = lengthsOf(tally);
  const lengths = Object.entries({ meanSeconds: seconds, timeToKill: timeToKill?.[side] }).flatMap(([measure, each]) =>
    each ? { measure: measure as Measure, side, fights: each.count, value: each.mean, sd: each.sd } : [],
  );
  return [...lengths, ...(tally[side].fates ?? []).flatMap((fate) => readingsOfCourse(fate, side))];
}

function readingsOfCourse(fate: FateTally, side: Side): Reading[] {
  const { archetype: of, course, fights } = fate;
  if (course === undefined || fate.fighters === 0) return [];
  const { age, disabled, uptimes, flows, rates } = course;
  const readings: Reading[] = [];
  const add = (measure: Measure, { value, sd }: Moments, what?: string): void =>
    void readings.push(
      what === undefined ? { measure, side, of, fights, value, sd } : { measure, side, of, what, fights, value, sd },
    );
  if (disabled) add("cannotAct", ratioOf(disabled, age, fights));
  for (const { name, sums } of uptimes) add("uptime", ratioOf(sums, age, fights), name);
  for (const { name, sums } of flows) for (const [i, flow] of FLOWS.entries()) add(flow, meanOf(sums[i], fate), name);
  if (rates === undefined) return readings;
  const perSecond = (timed: Timed): Moments => ratioOf(timed, fate.rounds, fights, SECOND);
  add("damagePerSecond", perSecond({ ...fate.damageDealt, byTime: fate.dealtByRounds }));
  add("healingPerSecond", perSecond({ ...fate.healing, byTime: rates.healingByTime }));
  for (const { name, sums } of rates.damage) add("damagePerSecondOf", perSecond(sums), name);
  return readings;
}

export function timelineResults({ a, b }: Matchup, tally: Tally): TimelineResult[] {
  return (["a", "b"] as const).flatMap((side) =>
    (tally[side].fates ?? []).flatMap(({ archetype, course }) =>
      (course?.timeline.length ? ["life", ...course.flows.map(({ name }) => name)] : []).map((what, i) => {
        const points = (course?.timeline ?? []).map((point) => {
          const [{ value: mean, sd }, { round, fights }] = [meanOf(point.values[i], point), point];
          return { passed: round - 1, fights, ...stratifiedMean([{ count: fights, mean, sd }]) };
        });
        return { a, b, side, archetype, what, points };
      }),
    ),
  );
}
