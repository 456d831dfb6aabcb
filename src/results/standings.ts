import type { LearningTally } from "../engine/tally/learning.js";
import { byName, rankedSides } from "../scenario/matchups.js";
import type { OutcomeMeasure } from "../scenario/measures.js";
import {
  type Estimate,
  type Moments,
  type Outcomes,
  stratifiedMean,
  stratifiedScore,
  worth,
  Z95,
} from "../statistics/intervals.js";
import type { Reading } from "./figures/figure.js";
import { type MatchupResult, outcomesOf } from "./matchup-result.js";

/** An archetype's or a team's results, with every matchup weighted equally. */
export interface Standing {
  readonly name: string;
  readonly fights: number;
  readonly score: Estimate;
  readonly winRate: Estimate;
  readonly drawRate: Estimate;
  /** Under `--only`, it played just some of its matchups. */
  readonly partial?: true;
}

/** As much of a matchup's result as standings and goals need. */
export type Played = Pick<
  MatchupResult,
  "a" | "b" | "fights" | "aWins" | "bWins" | "draws" | "learning" | "players" | "dummy"
> & {
  readonly rounds: Moments;
  readonly seconds?: Pick<Moments, "mean">;
  readonly figures?: readonly Reading[];
  /** Each learner's fights, for working out their luck over several batches. */
  readonly dealt?: LearningTally;
};

/** One matchup from one side's point of view. */
export interface Stratum extends Outcomes {
  readonly rounds: Moments;
}

export function stratumOf(matchup: Played, name: string): Stratum {
  const { count, mean, sd } = matchup.rounds;
  const rounds = { count: worth(count, matchup.learning?.meanLuck), mean, sd };
  return Object.assign(outcomesOf(matchup, matchup.a === name ? "a" : "b"), { rounds });
}

/** Each side's matchups. Mirror matches and dummies are left out. */
export function strataBySide(matchups: readonly Played[]): Map<string, Stratum[]> {
  const sides = new Map<string, Stratum[]>();
  for (const matchup of matchups) {
    for (const name of matchup.dummy ? [] : rankedSides(matchup)) {
      if (!sides.has(name)) sides.set(name, []);
      sides.get(name)?.push(stratumOf(matchup, name));
    }
  }
  return sides;
}

/** A figure over one or more matchups. */
export function estimateOf(measure: OutcomeMeasure, strata: readonly Stratum[], z = Z95): Estimate {
  if (measure === "score") return stratifiedScore(strata, z);
  if (measure === "meanRounds")
    return stratifiedMean(
      strata.map(({ rounds }) => rounds),
      z,
    );
  return stratifiedScore(
    strata.map(({ fights, wins, draws, luck }) => ({
      fights,
      luck,
      wins: measure === "winRate" ? wins : draws,
      draws: 0,
    })),
    z,
  );
}

/** The best score first. `subjects` are the sides that played all of their matchups, by default everybody. */
export function standingsOf(matchups: readonly Played[], subjects?: readonly string[]): Standing[] {
  return [...strataBySide(matchups)]
    .map(
      ([name, strata]): Standing => ({
        name,
        fights: strata.reduce((sum, { fights }) => sum + fights, 0),
        score: estimateOf("score", strata),
        winRate: estimateOf("winRate", strata),
        drawRate: estimateOf("drawRate", strata),
        ...(subjects && !subjects.includes(name) && { partial: true }),
      }),
    )
    .sort((x, y) => y.score.value - x.score.value || byName(x.name, y.name));
}
