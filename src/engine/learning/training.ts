import type { Side } from "../api/game.js";
import type { PreparedMatchup } from "../fight/prepared-matchup.js";
import { hashOf, mix } from "../situations/hash.js";
import { sightOf } from "../situations/sight.js";
import { castOf } from "../situations/tiles.js";
import { Expert } from "./expert.js";
import type { Lesson } from "./lesson.js";
import { type Budget, type Lessons, Practice } from "./practice.js";
import { type Referee, Ring } from "./ring.js";

/** So many learn each matchup, each with its own luck. */
export const LEARNERS = 4;

/** At an effort of 1. Where both sides learn, every fight teaches both, and their faults partly cancel. */
const ALONE: Budget = { fights: 80_000, looks: 4_000_000 };
const TOGETHER: Budget = { fights: 18_000, looks: 2_000_000 };
/** A look at more variables than this takes more of the budget. */
const USUAL_VARIABLES = 16;
const EFFORT_FROM_A_START = 0.25;

/** Each learner's fights have numbers of their own, far past any that are counted. */
const FIRST_FIGHT = 2 ** 52;
const FIGHTS_OF_LEARNER = 2 ** 44;
const TRIAL_SHARE = 0.05;
const LEAST_TRIAL = 100;
const MOST_TRIALS = 10;
/** In standard errors. */
const CLEAR = 3;
const LEAST_LATE_GAIN = 0.01;

/** What one way to play gained over another, fight by fight on the same dice, in halves of a win. */
interface Gain {
  fights: number;
  sum: number;
  squares: number;
}

/** What one learner learned of a matchup, for each side that has experts. It is plain JSON. */
export interface Training
  extends Partial<Record<Side, { readonly lesson?: Lesson; readonly lateGain: Readonly<Gain> }>> {
  /** A hash of who fought and with which moves. Only where that is the same can another matchup start from this. */
  readonly cast: number;
}

export interface Course {
  /** From 0. */
  readonly learner: number;
  readonly effort: number;
  /** What the same learner learned of a matchup that is much like this one. */
  readonly start?: Training;
}

/** Learns a matchup. The result depends on the arguments alone. A side that did no better than its script has no lesson. */
export function train(matchup: PreparedMatchup, { learner, effort, start }: Course, pulse?: Int32Array): Training {
  const ring = new Ring(matchup, { pulse });
  const sides = ring.learningSides();
  const cast = castOf(ring.fight).reduce(mix, 0);
  // Its only experts may be summons that nobody here calls.
  if (sides.length === 0) return { cast };
  const whole = sides.length === 1 ? ALONE : TOGETHER;
  const lessons: Lessons = start?.cast === cast ? { a: start.a?.lesson, b: start.b?.lesson } : {};
  const share = effort * (sides.every((side) => lessons[side]) ? EFFORT_FROM_A_START : 1);
  const first = FIRST_FIGHT + (2 * learner + (start ? 1 : 0)) * FIGHTS_OF_LEARNER;
  const costOfLook = Math.max(1, sightOf(matchup.ruleset).values.length / USUAL_VARIABLES);
  const budget = { fights: whole.fights * share, looks: (whole.looks * share) / costOfLook };
  const practice = new Practice(ring, first, hashOf(`${matchup.seed} ${first}`), budget, lessons);
  const { halfway, final } = practice.run();

  const trials = new Trials(
    ring,
    first + FIGHTS_OF_LEARNER / 2,
    Math.ceil(practice.played * TRIAL_SHARE) + LEAST_TRIAL,
  );
  const expertOf = (lesson: Lesson | undefined): Expert => new Expert(ring.fight, lesson as Lesson);
  for (const side of sides) ring.seats[side].judge = expertOf(final[side]);
  const training: Training = { cast };
  for (const side of sides) {
    const overScript = trials.gain(side, undefined, sides.length === 1 ? MOST_TRIALS : 1);
    // Against a mixing expert the script may do as well as any play, and yet be easy to beat if it were played.
    const isKept = sides.length === 1 ? errorsOf(overScript) > 0.5 : errorsOf(overScript) > -CLEAR;
    training[side] = {
      lesson: isKept ? final[side] : undefined,
      lateGain: trials.gain(side, expertOf(halfway[side]), 1),
    };
  }
  return training;
}

/** Sets the experts who are seated against other play, on dice that they have not practiced with. */
class Trials {
  private readonly seated: Int8Array[] = [];

  constructor(
    private readonly ring: Ring,
    private readonly first: number,
    private readonly fights: number,
  ) {}

  /** Stops early when the gain is clear either way. With no `rival`, it is the gain over the script. */
  gain(side: Side, rival: Expert | undefined, mostTrials: number): Gain {
    const seat = this.ring.seats[side];
    const { judge } = seat;
    const gain = { fights: 0, sum: 0, squares: 0 };
    for (let trial = 0; trial < mostTrials && Math.abs(errorsOf(gain)) < CLEAR; trial++) {
      this.seated[trial] ??= this.scores(trial);
      seat.judge = rival;
      for (const [i, score] of this.scores(trial).entries()) {
        const difference = (this.seated[trial][i] - score) * (side === "a" ? 1 : -1);
        gain.fights++;
        gain.sum += difference;
        gain.squares += difference * difference;
      }
      seat.judge = judge;
    }
    return gain;
  }

  private scores(trial: number): Int8Array {
    const { ring, fights } = this;
    const scorer = new Scorer(ring, fights);
    ring.referee = scorer;
    ring.reuse().play(this.first + trial * fights, fights);
    return scorer.scores;
  }
}

/** Notes side A's score in each fight, in halves. */
class Scorer implements Referee {
  readonly scores: Int8Array;
  private played = 0;

  constructor(
    private readonly ring: Ring,
    fights: number,
  ) {
    this.scores = new Int8Array(fights);
  }

  before(): void {}

  after(): void {
    this.scores[this.played++] = this.ring.halvesOfA();
  }
}

/** A gain in its own standard errors, were it really none. */
function errorsOf({ sum, squares }: Readonly<Gain>): number {
  return squares === 0 ? 0 : sum / Math.sqrt(squares);
}

/** See `LearningTally.lateGain`. */
export function lateGainOf(trainings: readonly Training[]): number {
  const gains = (["a", "b"] as const).map((side) => {
    const all = { fights: 0, sum: 0, squares: 0 };
    for (const training of trainings)
      for (const key of ["fights", "sum", "squares"] as const) all[key] += training[side]?.lateGain[key] ?? 0;
    const gain = all.sum / (2 * all.fights);
    return errorsOf(all) > CLEAR && gain >= LEAST_LATE_GAIN ? gain : 0;
  });
  return Math.round(10_000 * Math.max(...gains));
}
