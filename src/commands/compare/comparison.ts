import { type FindingChange, findingChanges } from "../../findings/changes.js";
import type { Finding } from "../../results/finding.js";
import type { JudgedGoal } from "../../results/goals.js";
import type { Results } from "../../results/results.js";
import type { Standing } from "../../results/standings.js";
import type { Tolerances } from "../../results/tolerance.js";
import { type Matchup, matchupKey } from "../../scenario/matchups.js";
import { isEffect } from "../../scenario/measures.js";
import type { Scenario } from "../../scenario/resolve.js";
import { type Change, hasMoved, isReplayed, standingChanges } from "../check/judge/changes.js";
import type { InputChange } from "../check/judge/differences.js";
import { inputChanges, isSameRuleset } from "../check/judge/input-changes.js";
import { aligned, type SampleSet, sampleOf } from "../check/judge/sample.js";
import { regressionsAmong, type Shift, shiftsOf } from "../check/judge/shifts.js";
import { encounterChanges, type MatchupChange, pickChanges, scoreChanges } from "./figure-changes.js";

/** As much of a run as a comparison needs. A baseline has no findings. */
export interface Compared extends SampleSet {
  readonly findings?: readonly Finding[];
  readonly goals?: readonly JudgedGoal[];
  /** Only under `--only`: the sides that it left with just a part of their matchups, which may be none. */
  readonly partial?: readonly string[];
  /** Side A is special, so a matchup that is listed the other way round is another. */
  readonly asymmetric?: boolean;
  /** The names of each gauntlet's encounters. */
  readonly encounters?: readonly (Matchup & { readonly encounter: number; readonly name: string })[];
}

export interface ComparedMatchup extends MatchupChange {
  /** "same": the very same fights were played. "steady": they were others, and no figure was seen to move. */
  readonly status: "same" | "steady" | "moved" | "new" | "vanished";
}

export interface Comparison {
  readonly edits: readonly InputChange[];
  readonly standings: readonly (Change & Pick<Standing, "partial">)[];
  readonly picks: readonly MatchupChange[];
  /** The chance to get past each encounter of a gauntlet. */
  readonly encounters: readonly MatchupChange[];
  /** Side A's score in each. */
  readonly matchups: readonly ComparedMatchup[];
  /** The figures that `check` would fail on, the furthest beyond its tolerance first. */
  readonly shifts: readonly Shift[];
  /** Absent unless both have findings, and are of the same sides. */
  readonly findings?: readonly FindingChange[];
}

export function partialSides(standings: readonly Pick<Standing, "name" | "partial">[]): Compared["partial"] {
  const names = standings.filter(({ partial }) => partial).map(({ name }) => name);
  return names.length > 0 ? names : undefined;
}

export function comparedOf(results: Results, asymmetric: boolean): Compared {
  const { version, seed, scenario, rulesetFiles, findings, goals, standings, encounters } = results;
  const partial = partialSides(standings);
  const matchups = results.matchups.map(sampleOf);
  return { version, seed, scenario, rulesetFiles, matchups, findings, goals, partial, asymmetric, encounters };
}

/** With the `scenario` of either at hand, the edits are told as it is written. */
export function comparisonOf(
  before: Compared,
  after: Compared,
  tolerances: Tolerances,
  scenario?: Scenario,
): Comparison {
  const stored = aligned(before.matchups, after.matchups, Boolean(before.asymmetric || after.asymmetric));
  const pairs = after.matchups.flatMap((sample) => {
    const was = stored.get(matchupKey(sample));
    return was ? { before: was, after: sample } : [];
  });
  const sharesDice = before.seed === after.seed;
  const replayed = new Set(
    pairs.filter((pair) => sharesDice && isReplayed(pair.before, pair.after)).map((pair) => matchupKey(pair.after)),
  );
  const shifts = regressionsAmong(
    shiftsOf(
      pairs.filter((pair) => !replayed.has(matchupKey(pair.after))),
      tolerances,
    ),
  );
  const moved = new Set(shifts.map(matchupKey));

  // A standing over a few matchups cannot be held against one over all of them.
  const isCut =
    Boolean(before.partial || after.partial) && (pairs.length < stored.size || pairs.length < after.matchups.length);
  const [was, is] = isCut
    ? [pairs.map((pair) => pair.before), pairs.map((pair) => pair.after)]
    : [[...stored.values()], after.matchups];
  const samples = { before: was, after: is, replayed };
  const statusOf = (change: MatchupChange): ComparedMatchup["status"] => {
    const key = matchupKey(change);
    if (!change.before || !change.after) return change.after ? "new" : "vanished";
    return replayed.has(key) ? "same" : moved.has(key) ? "moved" : "steady";
  };
  const ruleset: InputChange = {
    kind: "field",
    path: "ruleset",
    before: before.scenario.ruleset,
    after: after.scenario.ruleset,
  };
  const edits = [...(isSameRuleset(before, after) ? [] : [ruleset]), ...inputChanges(before, after, scenario)];
  const partial = new Set([...(before.partial ?? []), ...(after.partial ?? [])]);
  const changes = {
    edits,
    standings: standingChanges(was, is, sharesDice).map((row) =>
      partial.has(row.name) ? { ...row, partial: true as const } : row,
    ),
    picks: pickChanges(samples),
    encounters: encounterChanges(samples, [...(after.encounters ?? []), ...(before.encounters ?? [])]),
    matchups: scoreChanges(samples).map((change) => ({ ...change, status: statusOf(change) })),
    shifts,
  };
  if (!before.findings || !after.findings || isCut) return changes;
  return { ...changes, findings: beyondLuck(findingChanges(before.findings, after.findings), changes) };
}

/**
 * A figure near a finding's threshold crosses it with other dice, or with more of them. So a finding that rests on a
 * figure counts as gained or lost only if one of its sides or picks was seen to move, or its goal may have been edited.
 */
function beyondLuck(findings: readonly FindingChange[], comparison: Comparison): FindingChange[] {
  const { edits, standings, picks, matchups, shifts } = comparison;
  const moved = new Set([
    ...[...standings, ...picks].filter((row) => hasMoved(row) || !row.change).map(({ name }) => name),
    ...matchups.flatMap(({ a, b, status }) => (status === "same" || status === "steady" ? [] : [a, b])),
    ...shifts.flatMap(({ measure, of, what }) => (isEffect(measure) ? [of, what] : [])),
  ]);
  const hasNewGoals = edits.some(({ path }) => /^goals\b/.test(path));
  return findings.filter(({ before, after }) => {
    const { estimate, sides = [] } = after ?? before ?? {};
    return estimate ? hasNewGoals || sides.some((side) => moved.has(side)) : edits.length > 0;
  });
}
