import type { ArenaOptions } from "../arena.js";
import { FIGHTS_PER_PAGE } from "../dice/generator.js";
import type { PreparedMatchup } from "../fight/prepared-matchup.js";
import type { Brief, Tally } from "../tally/tally.js";
import { ExactSum } from "../tally/whole.js";
import { Expert } from "./expert.js";
import { type Referee, Ring } from "./ring.js";
import { LEARNERS, lateGainOf, type Training } from "./training.js";

/** Later fights are dealt in runs, so that what one learner knows stays in the processor's cache. */
const RUN_BITS = 9;
const DEALT_SINGLY = 8 * LEARNERS * 2 ** RUN_BITS;

/** The learner who plays the fight of that number. */
export function learnerOf(fight: number): number {
  const place = fight % FIGHTS_PER_PAGE;
  return (place < DEALT_SINGLY ? place : place >> RUN_BITS) % LEARNERS;
}

class LearnerCounts {
  fights = 0;
  aWins = 0;
  draws = 0;
  rounds = 0;
  readonly aDamage = new ExactSum();
  readonly bDamage = new ExactSum();

  clear(): void {
    this.fights = this.aWins = this.draws = this.rounds = 0;
    this.aDamage.clear();
    this.bDamage.clear();
  }
}

/** Plays the counted fights of experts, which are dealt to the learners in turn. */
export class ExpertArena extends Ring implements Referee {
  private readonly dealt = Array.from({ length: LEARNERS }, () => new LearnerCounts());
  private readonly lateGain: number;
  /** For each side, each learner's expert. */
  private readonly experts: readonly (readonly (Expert | undefined)[])[];
  private learner = 0;

  /** `trainings` has one for each learner whose fights will be played. */
  constructor(matchup: PreparedMatchup, trainings: readonly (Training | undefined)[], options?: ArenaOptions) {
    super(matchup, options);
    const { fight } = this;
    this.experts = (["a", "b"] as const).map((side) =>
      trainings.map((training) => training?.[side]?.lesson).map((lesson) => lesson && new Expert(fight, lesson)),
    );
    this.lateGain = lateGainOf(trainings.filter((training) => training !== undefined));
    this.referee = this;
  }

  before(place: number): void {
    const { seats, experts } = this;
    this.learner = learnerOf(place);
    seats.a.judge = experts[0][this.learner];
    seats.b.judge = experts[1][this.learner];
  }

  after(): void {
    const { fight } = this;
    const counts = this.dealt[this.learner];
    counts.fights++;
    counts.rounds += fight.length;
    counts.aDamage.add(fight.sides.a.dealt);
    counts.bDamage.add(fight.sides.b.dealt);
    if (fight.winner === "a") counts.aWins++;
    else if (fight.winner === "draw") counts.draws++;
  }

  override reuse(pulse?: Int32Array): this {
    for (const counts of this.dealt) counts.clear();
    return super.reuse(pulse);
  }

  override tally(brief?: Brief): Tally {
    const learners = this.dealt.map((counts) => ({
      ...counts,
      aDamage: counts.aDamage.value,
      bDamage: counts.bDamage.value,
    }));
    return { ...super.tally(brief), learning: { learners, lateGain: this.lateGain } };
  }
}
