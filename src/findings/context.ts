import type { Finding, FindingCase } from "../results/finding.js";
import type { JudgedGoal } from "../results/goals.js";
import { headToHeadsOf, outcomesIn } from "../results/head-to-head.js";
import type { Results, Setup } from "../results/results.js";
import type { Measure } from "../scenario/goals.js";
import { type Matchup, matchupKey } from "../scenario/matchups.js";
import { isOutcome } from "../scenario/measures.js";
import { type Estimate, stratifiedScore, zFor } from "../statistics/intervals.js";
import type { Sentence } from "./causes.js";
import type { Evidence, Examined } from "./evidence.js";

/** The chance that the intervals behind all of a run's findings hold together. */
const CONFIDENCE = 0.99;
/** Of each matchup: its score or its first actor's edge, its stalemates, and its first-round endings. */
const INTERVALS_PER_MATCHUP = 3;
const MOST_CASES = 20;

/** A finding with its cause as separate sentences, so that one that was told already can be left out. */
export type RawFinding = Omit<Finding, "cause"> & { readonly causes?: readonly Sentence[] };

/** How two sides fared against each other, both ways round taken together, as the one that did better sees it. */
export interface Rivalry {
  readonly winner: string;
  readonly loser: string;
  readonly score: Estimate;
  /** The one in which the winner did best. */
  readonly matchup: Examined;
}

/** What each kind of finding is drawn from. */
export class FindingContext {
  /** How many standard errors each interval reaches. */
  readonly z: number;
  /** The most one-sided first. */
  readonly rivalries: readonly Rivalry[];
  private readonly rivalriesBySide = new Map<string, Rivalry[]>();
  private readonly goalsKept = new Set<string>();

  constructor(
    readonly setup: Setup,
    readonly results: Omit<Results, "findings">,
    readonly evidence: Evidence,
  ) {
    this.z = zFor(CONFIDENCE, INTERVALS_PER_MATCHUP * evidence.matchups.length + results.standings.length);
    this.rivalries = headToHeadsOf(evidence.matchups)
      .map((headToHead) => {
        const isAhead = stratifiedScore(outcomesIn(headToHead, headToHead.a)).value >= 0.5;
        const [winner, loser] = isAhead ? [headToHead.a, headToHead.b] : [headToHead.b, headToHead.a];
        const [matchup] = headToHead.matchups.toSorted((x, y) => scoreIn(y, winner) - scoreIn(x, winner));
        return { winner, loser, score: stratifiedScore(outcomesIn(headToHead, winner), this.z), matchup };
      })
      .sort((x, y) => y.score.value - x.score.value);
    for (const { name } of results.standings) this.rivalriesBySide.set(name, []);
    for (const rivalry of this.rivalries) this.rivalriesBySide.get(rivalry.winner)?.push(rivalry);
    for (const rivalry of this.rivalries.toReversed()) this.rivalriesBySide.get(rivalry.loser)?.push(rivalry);
    for (const goal of results.goals.filter(isOutcome).filter(isKept))
      this.goalsKept.add(goalKey(goal.matchup ?? goal.side, goal.measure));
  }

  /** Whether a goal says that this figure of a matchup, or of a side's standing, is as the designer wants it. */
  isIntended(subject: Matchup | string, ...measures: Measure[]): boolean {
    return this.goalsKept.size > 0 && measures.some((measure) => this.goalsKept.has(goalKey(subject, measure)));
  }

  /** A side's rivalries, from its best to its worst. */
  rivalriesOf(name: string): readonly Rivalry[] {
    return this.rivalriesBySide.get(name) ?? [];
  }
}

function scoreIn({ a, aScore }: Examined, name: string): number {
  return a === name ? aScore.value : 1 - aScore.value;
}

function isKept({ estimate: { value }, low, high }: JudgedGoal): boolean {
  return value >= low && value <= high;
}

function goalKey(subject: Matchup | string, measure: Measure): string {
  return `${measure} ${typeof subject === "string" ? JSON.stringify(subject) : matchupKey(subject)}`;
}

/** The `count` and `cases` of a finding, from all its instances, worst first. */
export function casesOf<Instance>(
  instances: readonly Instance[],
  describe: (instance: Instance) => FindingCase,
): Pick<Finding, "count" | "cases"> {
  return { count: instances.length, cases: instances.slice(0, MOST_CASES).map(describe) };
}

/** A matchup's names, without its figures. */
export function namesOf({ a, b }: Matchup): Matchup {
  return { a, b };
}
