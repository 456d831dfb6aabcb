import { isDeepStrictEqual } from "node:util";
import { GOAL_CONFIDENCE, type JudgedGoal, judgeGoals } from "../../results/goals.js";
import { mostFightsOf } from "../../results/precision.js";
import type { Goal } from "../../scenario/goals.js";
import { type Matchup, matchupKey } from "../../scenario/matchups.js";
import { matchupPacker, type PackedMatchup } from "../../scenario/packed-matchup.js";
import { type Estimate, halfWidth } from "../../statistics/intervals.js";
import { InputError } from "../../text/mistake.js";
import { wantedBy } from "../../variants/figure-option.js";
import { onSearchDice } from "../../variants/search.js";
import type { Space } from "../../variants/space.js";
import { keyOf, type Variants } from "../../variants/variants.js";
import { footprintsOf } from "./footprint.js";
import { type Knob, knobsOf } from "./knobs.js";
import { type Cost, changesOf, costOf, missOf, overhang, type Patch, projected } from "./patches.js";

/** The chance of a false "met" is shared out among so many confirmations, and there are never more. */
export const MOST_CONFIRMATIONS = 10;
const CONFIDENCE = 1 - (1 - GOAL_CONFIDENCE) / MOST_CONFIRMATIONS;
const STAGE_GROWTH = 4;
const LEAST_STAGE = 100;
/** A candidate is dropped when it falls short by this share of its half-width, which is over 2.4 standard errors. */
const HOPELESS = 0.75;

/** A patch, and what is known of it so far. */
export interface Candidate {
  readonly patch: Patch;
  readonly cost: Cost;
  readonly set: readonly string[];
  readonly warnings: readonly string[];
  /** None if it is illegal. */
  readonly packedMatchups: readonly { readonly packed: PackedMatchup; readonly footprint: string }[];
  verdict: "illegal" | "warned" | "open" | "dropped" | "passed";
  /** The last stage that it played; -1 before the first. */
  stage: number;
  /** For each goal, with the interval that a confirmation would have. */
  figures: readonly Estimate[];
  miss: number;
  /** The same for candidates whose fights went alike in their last stage. */
  outcome?: string;
}

/** Makes patches into candidates, and plays each in growing stages for only as long as it may meet the goals. */
export class Candidates {
  readonly knobs: readonly Knob[];
  /** Fights for each matchup. The last stage has as many as a confirmation. */
  readonly stages: readonly number[];
  private readonly known = new Map<string, Candidate>();
  /** The search goes on only while these have all failed. */
  private readonly confirmed: Candidate[] = [];
  private readonly matchups: readonly Matchup[];
  private readonly wanted: ReturnType<typeof wantedBy>;

  constructor(
    private readonly space: Space,
    readonly goals: readonly Goal[],
    readonly variants: Variants,
    private readonly allowWarnings: boolean,
  ) {
    this.knobs = knobsOf(space);
    this.wanted = wantedBy(goals);
    const stages = [mostFightsOf(space.base)];
    while (stages[0] >= STAGE_GROWTH * LEAST_STAGE) stages.unshift(Math.floor(stages[0] / STAGE_GROWTH));
    this.stages = stages;
    const ranked = new Set(goals.flatMap(({ side, matchup }) => (matchup ? [] : [side])));
    const named = new Set(goals.flatMap(({ matchup }) => (matchup ? [matchupKey(matchup)] : [])));
    this.matchups = space.base.matchups.filter(
      ({ a, b }) => named.has(matchupKey({ a, b })) || (a !== b && (ranked.has(a) || ranked.has(b))),
    );
  }

  get all(): Candidate[] {
    return [...this.known.values()];
  }

  /** The scenario as it is. */
  get unchanged(): Candidate {
    return this.of(this.knobs.map(({ rest }) => rest));
  }

  has(patch: Patch): boolean {
    return this.known.has(patch.join());
  }

  of(patch: Patch): Candidate {
    const candidate = this.known.get(patch.join()) ?? this.made(patch);
    this.known.set(patch.join(), candidate);
    return candidate;
  }

  /** Plays, on the search's dice, those that have not reached `stage`. */
  async measure(candidates: readonly Candidate[], stage: number): Promise<void> {
    const fights = this.stages[stage];
    const due = candidates.filter((candidate) => candidate.stage < stage && candidate.verdict !== "illegal");
    const outcomes = await this.variants.playAll(
      due.map(({ set, packedMatchups }) => ({
        set,
        batches: packedMatchups.map(({ packed, footprint }, i) => ({
          ...onSearchDice(packed, fights),
          wanted: this.wanted(this.matchups[i]),
          key: footprint + fights,
        })),
      })),
    );
    const times = this.stages[this.stages.length - 1] / fights;
    due.forEach((candidate, i) => {
      const judged = judgeGoals(this.goals, outcomes[i], undefined, CONFIDENCE);
      const figures = judged.map(({ estimate }) => projected(estimate, times));
      Object.assign(candidate, { stage, figures, miss: missOf(this.goals, figures), outcome: keyOf(outcomes[i]) });
      if (candidate.verdict !== "open") return;
      if (allMet(judged)) candidate.verdict = "passed";
      else if (
        times === 1 ||
        judged.some((goal, g) => overhang(goal, figures[g]) > HOPELESS * halfWidth(goal.estimate))
      )
        candidate.verdict = "dropped";
    });
  }

  /** Plays further stages until the candidate has passed or is dropped. */
  async passes(candidate: Candidate): Promise<boolean> {
    while (candidate.verdict === "open") await this.measure([candidate], candidate.stage + 1);
    if (candidate.verdict !== "passed") return false;
    // One that fights exactly like a failed one, as when a knob does nothing, would use up a confirmation in vain.
    await this.measure(this.confirmed, candidate.stage);
    if (this.confirmed.some(({ outcome }) => outcome === candidate.outcome)) candidate.verdict = "dropped";
    return candidate.verdict === "passed";
  }

  /** Judges the goals on the scenario's own dice, which the search never rolls: these are the fights of a `run`. */
  async confirm(candidate: Candidate): Promise<JudgedGoal[]> {
    const { set, packedMatchups } = candidate;
    candidate.verdict = "dropped";
    this.confirmed.push(candidate);
    const fights = this.stages[this.stages.length - 1];
    const batches = packedMatchups.map(({ packed }, i) => ({
      packed,
      fights,
      wanted: this.wanted(this.matchups[i]),
      key: keyOf(packed),
    }));
    const [played] = await this.variants.playAll([{ set, batches }]);
    return judgeGoals(this.goals, played, undefined, CONFIDENCE);
  }

  private made(patch: Patch): Candidate {
    const { space, knobs } = this;
    const set = changesOf(knobs, patch).map(({ path, to }) => `${path}=${to}`);
    const unplayed = { patch, set, cost: costOf(knobs, patch), stage: -1, figures: [], miss: Number.POSITIVE_INFINITY };
    const variant = space.variant(set);
    // A patch may not meet the goals by moving them, or by taking a fighter out.
    const { goals, matchups } = space.base;
    if (variant instanceof InputError || !isDeepStrictEqual([variant.goals, variant.matchups], [goals, matchups])) {
      return { ...unplayed, verdict: "illegal", warnings: [], packedMatchups: [] };
    }
    const warnings = space.warningsAddedBy(variant);
    const footprintOf = footprintsOf(variant);
    return {
      ...unplayed,
      verdict: warnings.length > 0 && !this.allowWarnings ? "warned" : "open",
      warnings,
      packedMatchups: this.matchups
        .map(matchupPacker(variant))
        .map((packed) => ({ packed, footprint: keyOf(footprintOf(packed)) })),
    };
  }
}

export function allMet(goals: readonly JudgedGoal[]): boolean {
  return goals.every(({ status }) => status === "met");
}

export function isAllowed({ verdict }: Candidate): boolean {
  return verdict !== "illegal" && verdict !== "warned";
}
