import { sampleVariance, sum } from "simple-statistics";
import { countsOf, type Distribution } from "../engine/tally/distribution.js";
import type { LearnerTally, LearningTally, Players } from "../engine/tally/learning.js";
import type { Tally } from "../engine/tally/tally.js";
import type { Matchup } from "../scenario/matchups.js";
import { isDifference } from "../scenario/measures.js";
import { Z95 } from "../statistics/intervals.js";
import { summarize } from "../statistics/summary.js";
import { counted } from "../text/wording.js";
import { versus } from "./phrases.js";

/** Four learners say little of their own spread. This widens it from the normal's 95% to that of Student's t. */
const WIDENING = (3.1824 / Z95) ** 2;

/** What is doubtful in a matchup's figures because it had to be learned. */
export interface Learning {
  /** What the learners' luck adds to the variance of a rate, as a share of one fight's variance. */
  readonly rateLuck: number;
  /** The same for any other figure: the most that was seen among the rates, the rounds and the damage. */
  readonly meanLuck: number;
  /** What a side's score still gained in the second half of its practice; 0 unless that is clear. */
  readonly lateGain: number;
}

/** What the learners' means vary by beyond what their fights explain. `variance` is that of one fight. */
function luckOf(all: readonly LearnerTally[], totalOf: (learner: LearnerTally) => number, variance: number): number {
  const learners = all.filter(({ fights }) => fights > 0);
  if (learners.length < 2 || !(variance > 0)) return 0;
  const between = sampleVariance(learners.map((learner) => totalOf(learner) / learner.fights));
  const ofFights = sum(learners.map(({ fights }) => 1 / fights)) / learners.length;
  return Number(((WIDENING * Math.max(0, between / variance - ofFights)) / learners.length).toPrecision(4));
}

export function rateLuckOf({ learners }: LearningTally): number {
  const fights = sum(learners.map((learner) => learner.fights));
  const ofRate = (countOf: (learner: LearnerTally) => number): number => {
    const rate = sum(learners.map(countOf)) / fights;
    return luckOf(learners, countOf, rate * (1 - rate));
  };
  return Math.max(
    ofRate(({ aWins }) => aWins),
    ofRate(({ fights, aWins, draws }) => fights - aWins - draws),
  );
}

/** Which luck bears on a named figure. Those that count who won have that of the win rates. */
export function kindOfLuck(measure: string): "rateLuck" | "meanLuck" {
  return measure === "score" || measure === "mapScore" || measure.startsWith("passRate") || isDifference(measure)
    ? "rateLuck"
    : "meanLuck";
}

/** Nothing, if both sides just followed their scripts. */
export function learningOf({ learning, players, rounds, a, b }: Tally): { learning?: Learning; players?: Players } {
  if (learning === undefined) return players ? { players } : {};
  const { learners } = learning;
  const rateLuck = rateLuckOf(learning);
  // A brief tally has no damage.
  const varianceOf = (counts: Distribution): number => (countsOf(counts).length > 0 ? summarize(counts).sd ** 2 : 0);
  const meanLuck = Math.max(
    rateLuck,
    luckOf(learners, (learner) => learner.rounds, varianceOf(rounds)),
    luckOf(learners, ({ aDamage }) => Number(aDamage), varianceOf(a.fightDamage)),
    luckOf(learners, ({ bDamage }) => Number(bDamage), varianceOf(b.fightDamage)),
  );
  return { learning: { rateLuck, meanLuck, lateGain: learning.lateGain / 10_000 }, ...(players && { players }) };
}

/** Names the matchup whose experts were gaining most at the end, if any were. */
export function stillLearningWarnings(played: readonly (Matchup & { readonly learning?: Learning })[]): string[] {
  const gainOf = ({ learning }: (typeof played)[number]): number => learning?.lateGain ?? 0;
  const gaining = played.filter((matchup) => gainOf(matchup) > 0).sort((x, y) => gainOf(y) - gainOf(x));
  if (gaining.length === 0) return [];
  const where = gaining.length === 1 ? "" : `${counted(gaining.length, "matchup")}, most of all `;
  const points = (100 * gainOf(gaining[0])).toFixed(1);
  return [
    `experts were still gaining in ${where}${versus(gaining[0])}, where the second half of their practice added ` +
      `${points} points; raise the effort, as in --set effort=4`,
  ];
}
