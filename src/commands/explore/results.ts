import type { Choosers } from "../../results/choosers.js";
import type { Provenance } from "../../results/results.js";
import { type Estimate, type Outcomes, stratifiedScore, zFor } from "../../statistics/intervals.js";
import type { ChoiceEdge, ScoreRange } from "./choices.js";

/** One of the strongest builds, measured again on fresh dice. */
export interface Finalist {
  readonly name: string;
  /** Its number among all the builds, from 1. */
  readonly build: number;
  /** As a scenario would write it. */
  readonly archetype: Readonly<Record<string, unknown>>;
  /** What sets it apart: all its fields if it was rolled, or else the varied values by their paths. */
  readonly choices: Readonly<Record<string, unknown>>;
  /** The `--set` values that put it into the scenario. */
  readonly set: readonly string[];
  readonly fights: number;
  readonly score: Estimate;
}

/** What `explore` found. */
export interface ExploreResults extends Provenance {
  readonly formatVersion: 1;
  readonly choosers: Choosers;
  /** The archetype that was varied, unless the builds were rolled. */
  readonly archetype?: string;
  readonly opponents: readonly string[];
  /** The strongest first. */
  readonly strongest: readonly Finalist[];
  /** Both from the first round alone, in which every build had the same number of fights. */
  readonly spread: ScoreRange;
  readonly choices: readonly ChoiceEdge[];
  readonly search: {
    readonly builds: number;
    readonly illegal: number;
    /** Passed over for a warning. */
    readonly warned: number;
    /** For each round, the builds in it and the fights that each had. */
    readonly rounds: readonly { readonly builds: number; readonly fights: number }[];
    readonly fights: number;
  };
}

/** Over all of a build's matchups: enough to tell the strongest quarter from the rest. */
const FIRST_ROUND_FIGHTS = 320;
const LEAST_FIRST_ROUND = 100;
const GROWTH = 3;
const KEPT_SHARE = 1 / 4;
const SURELY = zFor(0.99);

/** The fights for each matchup in each round. Each has a third of a confirmation's at most. */
export function roundsOf(confirmation: number, matchups: number): number[] {
  const within = (fights: number, share: number): number =>
    Math.ceil(Math.min(fights / matchups, confirmation * share));
  // The first round is most of the cost, so it shrinks with a small confirmation, but not to where luck decides it.
  const rounds = [Math.max(within(FIRST_ROUND_FIGHTS, 1 / 50), within(LEAST_FIRST_ROUND, 1 / 4))];
  while (3 * GROWTH * rounds[rounds.length - 1] <= confirmation) rounds.push(GROWTH * rounds[rounds.length - 1]);
  return rounds;
}

/** The most that go on from a round: a quarter, but twice as many as will be reported. */
export function placesAfter(runners: number, top: number): number {
  return Math.min(runners, Math.max(2 * top, Math.ceil(runners * KEPT_SHARE)));
}

/** Those that go on, the strongest first. One that is surely behind the first `top` gives up its place. */
export function survivors<Runner extends { readonly strata: readonly Outcomes[] }>(
  runners: readonly Runner[],
  top: number,
): Runner[] {
  const ranked = runners
    .map((runner) => ({ runner, score: stratifiedScore(runner.strata, SURELY) }))
    .sort((x, y) => y.score.value - x.score.value)
    .slice(0, placesAfter(runners.length, top));
  const bar = Math.min(...ranked.slice(0, top).map(({ score }) => score.low));
  return ranked.filter(({ score }) => score.high >= bar).map(({ runner }) => runner);
}
