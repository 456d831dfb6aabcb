import type { Side } from "../api/game.js";
import { plus, type Whole } from "./whole.js";

/** The counted fights that were dealt to one learner. */
export interface LearnerTally {
  readonly fights: number;
  readonly aWins: number;
  readonly draws: number;
  /** In all its fights together. */
  readonly rounds: number;
  readonly aDamage: Whole;
  readonly bDamage: Whole;
}

export interface LearningTally {
  readonly learners: readonly LearnerTally[];
  /** What a side's score gained in the second half of its practice, in 10,000ths; 0 unless that is clear. */
  readonly lateGain: number;
}

export function mergeLearning(left: LearningTally, right: LearningTally): LearningTally {
  const learners = left.learners.map((own, i): LearnerTally => {
    const other = right.learners[i];
    return {
      fights: own.fights + other.fights,
      aWins: own.aWins + other.aWins,
      draws: own.draws + other.draws,
      rounds: own.rounds + other.rounds,
      aDamage: plus(own.aDamage, other.aDamage),
      bDamage: plus(own.bDamage, other.bDamage),
    };
  });
  return { learners, lateGain: left.lateGain };
}

/** A side with no tactics plays the game's own `default`. Those after that stand in for `best`, or make all its choices. */
export const CHOOSERS = ["script", "default", "greedy", "first", "random", "learned", "expert"] as const;
export type Chooser = (typeof CHOOSERS)[number];

/** Who made each side's choices. */
export interface Players extends Readonly<Record<Side, Chooser>> {
  /** The same for two runs that played by the same lesson, and so had the same luck in learning. */
  readonly lesson?: string;
  /** The lesson of the scenario before an edit could not serve. */
  readonly isLearnedAgain?: true;
}
