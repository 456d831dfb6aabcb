import type { Tally } from "../../../engine/tally/tally.js";
import { makeupOf, readingsOf } from "../../../results/figures/figures.js";
import { stagesOf } from "../../../results/precision.js";
import { subjectsOf } from "../../../results/probes.js";
import { provenanceOf, specialSidesOf } from "../../../results/results.js";
import type { Tolerances } from "../../../results/tolerance.js";
import type { Lesson } from "../../../runner/lessons/lesson.js";
import type { Batch } from "../../../runner/simulate.js";
import type { ResolvedScenario } from "../../../scenario/format.js";
import { narrowed, selectionOf } from "../../../scenario/load.js";
import { type Matchup, matchupKey } from "../../../scenario/matchups.js";
import { isEffect } from "../../../scenario/measures.js";
import type { Scenario } from "../../../scenario/resolve.js";
import { summarize } from "../../../statistics/summary.js";
import { type Change, standingChanges } from "./changes.js";
import type { InputChange } from "./differences.js";
import { GoalEvidence } from "./goal-evidence.js";
import { inputChanges } from "./input-changes.js";
import { Power, roundedUp } from "./power.js";
import { aligned, type Sample, type SampleSet } from "./sample.js";

export interface Terms {
  readonly tolerances: Tolerances;
  /** Absent if goals alone are judged. */
  readonly baselinePath?: string;
  /** Absent too before the first update. */
  readonly baseline?: SampleSet;
  readonly isUpdate?: boolean;
  readonly only?: readonly string[];
}

/** All that is known of a check before its fights: what is compared with what, and how many fights that takes. */
export class Plan {
  /** Narrowed by `--only`. */
  readonly scenario: Scenario;
  readonly tolerances: Tolerances;
  readonly baselinePath: string | undefined;
  readonly isUpdate: boolean;
  readonly changes: readonly InputChange[];
  /** In the baseline, and no longer in the scenario. */
  readonly vanished: readonly Sample[];
  /** In the baseline, and left out by `--only`. */
  readonly others: readonly Sample[];
  readonly power: Power;
  /** For a new baseline, which has to serve a check of the whole scenario. */
  readonly wholePower: Power;
  readonly goals: GoalEvidence;
  /** Those of the baseline, unless all of it is to be written anew. */
  readonly lessons: readonly Lesson[];
  private readonly baseline: SampleSet | undefined;
  private readonly stored: ReadonlyMap<string, Sample>;

  constructor(whole: Scenario, { tolerances, baselinePath, baseline, isUpdate = false, only = [] }: Terms) {
    this.scenario = narrowed(whole, only);
    this.tolerances = tolerances;
    this.baselinePath = baselinePath;
    this.baseline = baseline;
    this.isUpdate = isUpdate;
    this.changes = baseline ? inputChanges(baseline, provenanceOf(whole), whole) : [];
    this.stored = aligned(baseline?.matchups ?? [], whole.matchups, whole.loaded.ruleset.asymmetric ?? false);

    const { matchups, goals } = this.scenario;
    const named = selectionOf(whole, only).sides;
    const played = new Set(matchups.map(matchupKey));
    const isAsked = ({ a, b }: Matchup): boolean => only.length === 0 || named.has(a) || named.has(b);
    const unplayed = [...this.stored.values()].filter((sample) => !played.has(matchupKey(sample)));
    this.vanished = unplayed.filter(isAsked);
    this.others = unplayed.filter((sample) => !isAsked(sample));
    this.lessons = isUpdate && this.others.length === 0 ? [] : (baseline?.lessons ?? []);
    this.wholePower = new Power(tolerances, whole.matchups.length);
    this.power = isUpdate ? this.wholePower : new Power(tolerances, this.stored.size - unplayed.length);
    this.goals = new GoalEvidence(goals, matchups, tolerances);
  }

  before(matchup: Matchup): Sample | undefined {
    return this.stored.get(matchupKey(matchup));
  }

  /** Of the sides that play all of their matchups, which under `--only` not all do. */
  standings(samples: readonly Sample[], seed: number): Change[] {
    const subjects = new Set(subjectsOf(this.scenario));
    const before = [...samples.flatMap((sample) => this.before(sample) ?? []), ...this.vanished];
    return standingChanges(before, samples, seed === this.baseline?.seed).filter(
      ({ name, after }) => !after || subjects.has(name),
    );
  }

  /** A fixed number of fights; or, under a `precision`, stages until the matchup has that and the power too. */
  stagesOf(matchup: Matchup): Pick<Batch, "fights" | "more"> {
    const { fights: least, more: moreForPrecision } = stagesOf(this.scenario);
    const cap = this.scenario.fights;
    if (moreForPrecision === undefined) return { fights: least };
    return {
      fights: Math.min(cap, Math.max(least, this.fightsAgainstBaseline(matchup))),
      more: (tally) => {
        const { fights } = tally;
        const wanted = this.fightsWanted(matchup, tally);
        // An early estimate of what is needed is rough, so a stage at most doubles the fights.
        const moreForPower = wanted > fights ? Math.min(fights, roundedUp(wanted) - fights) : 0;
        return Math.min(cap - fights, Math.max(moreForPrecision(tally), moreForPower));
      },
    };
  }

  /** The baseline that `--update` writes. */
  nextBaseline(run: SampleSet): SampleSet {
    const { baseline, others } = this;
    if (baseline === undefined || others.length === 0) return run;
    // An input that may bear on a matchup that was not played again stays as it was, so the next check still names it.
    const { teams = {} } = baseline.scenario;
    const fighters = new Map(Object.entries(teams));
    const sides = others.flatMap(({ a, b }) => [a, b]);
    const kept = new Set(
      [...new Set(sides)].flatMap((side) => [
        side,
        ...(fighters.get(side) ?? []),
        ...(this.scenario.sides.get(side) ?? []),
      ]),
    );
    const merged = <Entry>(was: Record<string, Entry>, is: Record<string, Entry>): Record<string, Entry> =>
      Object.fromEntries([
        ...Object.entries(was).filter(([name]) => kept.has(name)),
        ...Object.entries(is).filter(([name]) => !kept.has(name)),
      ]);
    const { groups, matchups, goals } = run.scenario;
    const scenario: ResolvedScenario = {
      ...baseline.scenario,
      archetypes: merged(baseline.scenario.archetypes, run.scenario.archetypes),
      ...((run.scenario.teams ?? baseline.scenario.teams) ? { teams: merged(teams, run.scenario.teams ?? {}) } : {}),
      groups,
      matchups,
      goals,
    };
    return { ...baseline, scenario, matchups: [...others, ...run.matchups], lessons: run.lessons ?? baseline.lessons };
  }

  /** Where no count gives the power, as many as the baseline had still show a large shift. */
  private fightsAgainstBaseline(matchup: Matchup): number {
    const before = this.before(matchup);
    if (before === undefined || this.isUpdate) return 0;
    const fights = this.power.runFights(before);
    return Number.isFinite(fights) ? fights : before.fights;
  }

  private fightsWanted(matchup: Matchup, tally: Tally): number {
    const { fights, a, b, draws, rounds } = tally;
    const hasPairs = this.scenario.goals.some(({ measure }) => isEffect(measure));
    const figures = readingsOf(tally, makeupOf(specialSidesOf(this.scenario), matchup), hasPairs);
    const played = { ...matchup, fights, aWins: a.wins, bWins: b.wins, draws, rounds: summarize(rounds), figures };
    const asBaseline = this.isUpdate && !this.power.suffices(played) ? this.power.grownFights(played) : 0;
    return Math.max(this.goals.fightsWanted(played), Number.isFinite(asBaseline) ? asBaseline : 0);
  }
}
