import { type Choosers, choosersOf } from "../../../results/choosers.js";
import type { JudgedGoal } from "../../../results/goals.js";
import type { Tolerances } from "../../../results/tolerance.js";
import { type Matchup, matchupKey } from "../../../scenario/matchups.js";
import { worth } from "../../../statistics/intervals.js";
import type { Change } from "./changes.js";
import type { InputChange } from "./differences.js";
import type { Plan } from "./plan.js";
import type { Sample } from "./sample.js";
import { luckIn, regressionsAmong, type Shift, shiftsOf } from "./shifts.js";

const VERDICT_FORMAT = 1;

export interface CheckedMatchup extends Matchup {
  /** "inconclusive": nothing was seen to move, but there was too little evidence to be sure that nothing did. */
  readonly status: "steady" | "moved" | "inconclusive" | "new" | "vanished";
  /** Absent if it vanished. */
  readonly fights?: number;
  /** Absent if it is new. */
  readonly baselineFights?: number;
}

/** What more evidence is needed. A count is for each matchup, and null where no count would do. */
export interface Shortfall {
  /** The matchups that have too few fights; 0 if only goals are in doubt. */
  readonly matchups: number;
  /** For a run against the baseline as it is; under `--update`, for the new baseline. */
  readonly fights: number | null;
  /** For a fresh baseline and each run against it. Present if the baseline is too thin. */
  readonly baselineFights?: number | null;
}

/** What `check` found. */
export interface Verdict {
  readonly formatVersion: typeof VERDICT_FORMAT;
  readonly status: "passed" | "failed" | "inconclusive";
  /** The scenario's path. */
  readonly file: string;
  /** The baseline's path, unless goals alone were judged. */
  readonly baseline?: string;
  /** Under `--update`, whether the baseline was written. Shifts from the earlier one are then listed, and do not fail. */
  readonly updated?: boolean;
  readonly seed: number;
  readonly tolerances: Tolerances;
  readonly changes: readonly InputChange[];
  /** Those that are significant and beyond their tolerance, the furthest beyond it first. */
  readonly shifts: readonly Shift[];
  /** Beside the baseline's, if there is one. They are for the reader, and decide nothing. */
  readonly standings: readonly Change[];
  /** Empty if goals alone were judged. */
  readonly matchups: readonly CheckedMatchup[];
  readonly goals: readonly JudgedGoal[];
  readonly choosers: Choosers;
  readonly shortfall?: Shortfall;
  /** How many matchups had fights enough, but other learners than the baseline's, whose luck could hide a shift. */
  readonly hiddenByLuck?: number;
}

/** Judges the samples of the matchups that were planned. */
export function verdictOn(plan: Plan, samples: readonly Sample[], seed: number): Verdict {
  const { isUpdate, power, tolerances, baselinePath } = plan;
  const pairs = samples.flatMap((after) => {
    const before = plan.before(after);
    return before ? [{ before, after }] : [];
  });
  const shifts = regressionsAmong(shiftsOf(pairs, tolerances));
  const goals = plan.goals.judge(samples);
  // Under --update the run is the next baseline, and has to stand up to a run like itself.
  const tested = isUpdate ? samples.map((after) => ({ before: after, after })) : pairs;
  const weak = tested.filter(({ before, after }) => !power.suffices(before, after.fights));
  const luck = luckIn(pairs, "rateLuck");
  const hidden = tested.filter((pair) => {
    const [before, after] = [pair.before, pair.after].map((sample) => worth(sample.fights, luck(sample, pair)));
    return power.suffices(pair.before, pair.after.fights) && !power.sufficesAtWorth(pair.before, before, after);
  });

  const moved = new Set(shifts.map(matchupKey));
  const doubtful = new Set([...weak, ...hidden].map(({ after }) => matchupKey(after)));
  const checked = (sample: Sample): CheckedMatchup => {
    const { a, b, fights } = sample;
    const before = plan.before(sample);
    const key = matchupKey(sample);
    const status = moved.has(key) ? "moved" : doubtful.has(key) ? "inconclusive" : before ? "steady" : "new";
    return { a, b, status, fights, ...(before ? { baselineFights: before.fights } : {}) };
  };
  const vanished = plan.vanished.map(({ a, b, fights }) => ({
    a,
    b,
    status: "vanished" as const,
    baselineFights: fights,
  }));

  const hasFailed =
    goals.some(({ status }) => status === "missed") || (!isUpdate && shifts.length + vanished.length > 0);
  const unsettled = goals.filter(({ status }) => status === "inconclusive");
  const shortfall = weak.length + unsettled.length > 0 ? shortfallOf(plan, samples, weak.length, unsettled) : undefined;
  return {
    formatVersion: VERDICT_FORMAT,
    status: hasFailed
      ? "failed"
      : shortfall || hidden.length > 0 || tested.length + goals.length === 0
        ? "inconclusive"
        : "passed",
    file: plan.scenario.file,
    ...(baselinePath === undefined ? {} : { baseline: baselinePath }),
    ...(isUpdate ? { updated: weak.length === 0 } : {}),
    seed,
    tolerances,
    changes: plan.changes,
    shifts,
    standings: plan.standings(samples, seed),
    matchups: baselinePath === undefined ? [] : [...samples.map(checked), ...vanished],
    goals,
    choosers: choosersOf(samples),
    ...(shortfall ? { shortfall } : {}),
    ...(hidden.length > 0 && { hiddenByLuck: hidden.length }),
  };
}

/** One count is set for all matchups, so it has to do for those that have enough as well. */
function shortfallOf(
  plan: Plan,
  samples: readonly Sample[],
  weak: number,
  unsettled: readonly JudgedGoal[],
): Shortfall {
  const { power, wholePower, goals, isUpdate } = plan;
  const mostFights = largest(samples.map(({ fights }) => fights));
  const forGoals = largest(unsettled.map((goal) => goals.fightsToSettle(goal, mostFights)));
  const forAll = (needs: readonly number[]): number | null => {
    const fights = Math.max(forGoals, largest(needs));
    return Number.isFinite(fights) ? fights : null;
  };
  const forFresh = (): number | null => forAll(samples.map((sample) => wholePower.freshFights(sample)));
  if (isUpdate) return { matchups: weak, fights: forFresh() };
  const baselines = samples.flatMap((sample) => plan.before(sample) ?? []);
  const isThin = weak > 0 && baselines.some((baseline) => !power.suffices(baseline));
  return {
    matchups: weak,
    fights: forAll(baselines.map((baseline) => power.runFights(baseline))),
    ...(isThin ? { baselineFights: forFresh() } : {}),
  };
}

function largest(counts: readonly number[]): number {
  return counts.reduce((most, count) => Math.max(most, count), 0);
}
