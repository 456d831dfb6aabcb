import type { SeenFighter } from "../ai/seen.js";
import type { Side } from "../api/game.js";
import { mix } from "../situations/hash.js";
import { sightOf } from "../situations/sight.js";
import { Survey } from "../situations/survey.js";
import { Learner, MOOD } from "./learner.js";
import type { Lesson } from "./lesson.js";
import type { Referee, Ring } from "./ring.js";

const STAGES = 16;
/** A practice that starts from an earlier lesson begins at this stage, with about half of the work to come. */
const LATE_START = 13;
const BOLD_ONE_IN = 4;
/** The work is weighed this often. */
const FIGHTS_AT_ONCE = 50;
const SURVEY_FIGHTS = 150;
/** Early on, the life left counts for this much of a score, so that a side that always loses has something to go by. */
const EARLY_MARGIN = 0.2;

/** The most that a practice may take. It ends when either is spent. */
export interface Budget {
  readonly fights: number;
  /** See `Appraisal.looks`. */
  readonly looks: number;
}

export type Lessons = Partial<Record<Side, Lesson>>;

/** One learner's practice at a matchup, for each side that has experts. */
export class Practice implements Referee {
  /** Fights played since the survey. */
  played = 0;
  private readonly sides: readonly Side[];
  private readonly learners: readonly Learner[];
  private margin = 0;

  /** Its fights are numbered from `first`. */
  constructor(
    private readonly ring: Ring,
    private first: number,
    seed: number,
    private readonly budget: Budget,
    private readonly start: Lessons = {},
  ) {
    this.sides = ring.learningSides();
    const surveys = this.sides.map((side) => (start[side] ? undefined : new Survey(sightOf(ring.fight.ruleset))));
    if (surveys.some(Boolean)) this.survey(surveys);
    this.learners = this.sides.map((side, i) => {
      const ranges = start[side]?.ranges ?? (surveys[i] as Survey).ranges();
      return new Learner(ring.fight, ranges, mix(seed, i), start[side]);
    });
  }

  private survey(surveys: readonly (Survey | undefined)[]): void {
    for (const [i, side] of this.sides.entries()) this.ring.seats[side].judge = surveys[i];
    for (const oneIn of [1, 4, 16]) {
      for (const survey of surveys) if (survey) survey.oneIn = oneIn;
      this.ring.reuse().play(this.first, SURVEY_FIGHTS);
      this.first += SURVEY_FIGHTS;
    }
  }

  /** Gives what was known halfway through, and at the end. */
  run(): { halfway: Lessons; final: Lessons } {
    const { ring, sides, learners } = this;
    for (const [i, side] of sides.entries()) ring.seats[side].judge = learners[i];
    ring.referee = this;
    const firstStage = sides.every((side) => this.start[side]) ? LATE_START : 1;
    const from = shareBy(firstStage - 1);
    let halfway: Lessons | undefined;
    for (let stage = firstStage; stage <= STAGES; stage++) {
      const share = (shareBy(stage) - from) / (1 - from);
      this.margin = shareBy(stage) < 0.3 ? EARLY_MARGIN : 0;
      for (const learner of learners) {
        learner.trace = 0.8 - (0.5 * stage) / STAGES;
        learner.notesHabits = sides.length === 2 && stage >= LATE_START;
      }
      ring.reuse();
      for (; this.spent() < share; this.played += FIGHTS_AT_ONCE) ring.play(this.first + this.played, FIGHTS_AT_ONCE);
      for (const learner of learners) {
        learner.review();
        if (stage >= STAGES / 2) learner.dropIdleTilings();
      }
      if (share > 0.4) halfway ??= this.lessons();
    }
    ring.referee = undefined;
    return { halfway: halfway as Lessons, final: this.lessons() };
  }

  private spent(): number {
    const looks = this.learners.reduce((sum, { appraisal }) => sum + appraisal.looks, 0);
    return Math.max(this.played / this.budget.fights, looks / this.budget.looks);
  }

  /** Sets the learners' moods. */
  before(): void {
    const { learners } = this;
    const bold = learners[0].curiosity.below(BOLD_ONE_IN * learners.length);
    for (let i = 0; i < learners.length; i++)
      learners[i].begin(bold >= learners.length ? MOOD.careful : bold === i ? MOOD.bold : MOOD.watching);
  }

  /** Credits their choices. */
  after(): void {
    const { ring, sides, learners, margin } = this;
    const { a, b } = ring.fight.sides;
    const lead = margin === 0 ? 0 : lifeLeft(a.roster) - lifeLeft(b.roster);
    const score = ((1 - margin) * ring.halvesOfA() + margin * (1 + lead)) / 2;
    for (let i = 0; i < learners.length; i++) learners[i].credit(sides[i] === "a" ? score : 1 - score);
  }

  private lessons(): Lessons {
    return Object.fromEntries(this.sides.map((side, i) => [side, this.learners[i].lesson()]));
  }
}

/** The share of the work that is done by the end of a stage. Early stages are short, since play changes quickly then. */
function shareBy(stage: number): number {
  const part = stage / STAGES;
  return part * part * Math.sqrt(part);
}

function lifeLeft(fighters: readonly SeenFighter[]): number {
  let life = 0;
  let most = 0;
  for (let i = 0; i < fighters.length; i++) {
    life += fighters[i].life;
    most += fighters[i].maxLife;
  }
  return life / most;
}
