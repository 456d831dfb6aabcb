import type { Side } from "../../engine/api/game.js";
import type { Player, Seats } from "../../engine/learning/lesson.js";
import type { Chooser, Players } from "../../engine/tally/learning.js";
import { onceEach } from "../../once-each.js";
import { type Course, type Courses, courseOfOne } from "../../scenario/course.js";
import {
  COURSE,
  everyoneOf,
  isExpert,
  matchupPacker,
  membersOf,
  needsLesson,
  type PackedMatchup,
} from "../../scenario/packed-matchup.js";
import type { Scenario } from "../../scenario/resolve.js";
import type { Block, BlockResult, Job, JobResult, Workers } from "../job.js";
import { RunError } from "../run-error.js";
import { type Lesson, seatsOf } from "./lesson.js";
import { School } from "./school.js";
import { digestOf, editedPart, type Match, placesServing, type Scope, scopeOf, scopeOfOne } from "./scope.js";
import { stillServes, teach } from "./teach.js";

/** The ruleset has failed while its players were learning. */
export class PracticeFailure extends RunError {}

const digestOfScope = onceEach((scope: Scope) => ({ digest: digestOf(scope) }));

/** A lesson that is learned when it is first needed. */
interface Held {
  readonly scope: Scope;
  /** An earlier one of the same sides could not serve. */
  readonly isAgain: boolean;
  readonly learn: () => Promise<Lesson>;
  lesson?: Promise<Lesson>;
}

/** How a matchup is played, and what its tally is to say of that. */
interface Seated {
  readonly seats?: Seats;
  readonly players?: Players;
  readonly lateGain?: number;
}

/** Is told how many practices have ended, of those that were begun. */
export type OnPractice = (practices: { readonly ended: number; readonly begun: number }) => void;

/**
 * Workers that see to it that a matchup is learned before it is played. The first lesson that serves a matchup is used, so
 * what was learned of a scenario is held fixed across small edits of it.
 */
export class Coach implements Workers {
  private readonly held: Held[] = [];
  private readonly edits = new Map<string, Promise<Lesson | undefined>>();
  private readonly scopes = new WeakMap<Course, Scope>();
  private readonly practices = { begun: 0, ended: 0 };
  private isClosed = false;

  constructor(
    private readonly workers: Workers,
    private readonly onPractice?: OnPractice,
  ) {}

  get capacity(): number {
    return this.workers.capacity;
  }

  /** Has lessons that were stored come before any that are yet to be learned. */
  recall(lessons: readonly Lesson[]): void {
    for (const lesson of lessons) {
      const learned = Promise.resolve(lesson);
      this.held.push({ scope: lesson.scope, isAgain: false, learn: () => learned, lesson: learned });
    }
  }

  /** The same for the lessons of a scenario, which are learned only if they are needed. */
  prefer(scenario: Scenario): void {
    const pack = matchupPacker(scenario);
    for (const packed of scenario.matchups.map(pack))
      if (needsLesson(packed)) this.heldFor(packed, scopeOfOne(packed, (packed[COURSE] as Courses).learnable.inputs));
  }

  /** All that were recalled or learned, with those that took the place of another first. */
  async lessons(): Promise<Lesson[]> {
    const again = await Promise.all([...this.edits].sort(([x], [y]) => (x < y ? -1 : 1)).map(([, lesson]) => lesson));
    return [
      ...again.flatMap((each) => each ?? []),
      ...(await Promise.all(this.held.flatMap(({ lesson }) => lesson ?? []))),
    ];
  }

  /** Rejects with a `PracticeFailure` if the ruleset fails. */
  async seated(given: PackedMatchup): Promise<Seated> {
    if (!needsLesson(given)) return { players: playersOf(given, [null, null]) };
    const packed = given.learnsAs ?? given;
    const asked = scopeOfOne(packed, (packed[COURSE] as Courses).learnable.inputs);
    const held = this.heldFor(packed, asked);
    held.lesson ??= held.learn().catch((error: unknown) => {
      held.lesson = undefined;
      throw error;
    });
    const usual = await held.lesson;
    const isSure = packed.holdsLesson || placesServing(usual.scope, asked, "exactly");
    const again = isSure ? undefined : await this.afterEdit(usual, packed, asked);
    const { id, scope, players: all, networks, lateGain } = again ?? usual;
    const [a, b] = (placesServing(scope, asked, "roughly") as number[]).map((place) => all[place]);
    const seats = seatsOf(given, a ?? "plain", b ?? "plain", networks);
    const players = playersOf(given, [a, b]);
    const marks = {
      ...(seats.networks && { lesson: id }),
      ...((again || held.isAgain) && { isLearnedAgain: true as const }),
    };
    return { seats, players: players && { ...players, ...marks }, lateGain };
  }

  async play(job: Job): Promise<JobResult> {
    const all = await Promise.allSettled(job.blocks.map(({ packed }) => this.seated(packed)));
    const failed = all.findIndex(({ status }) => status === "rejected");
    if (failed >= 0) return this.failure(job, failed, (all[failed] as PromiseRejectedResult).reason);
    const seated = all.map((each) => (each as PromiseFulfilledResult<Seated>).value);
    const result = await this.workers.play({ blocks: job.blocks.map((block, i) => sent(block, seated[i].seats)) });
    if ("failure" in result) return result;
    const blocks = result.blocks.map(({ tally, ...rest }, i) => {
      const { players, lateGain = 0 } = seated[i];
      const learning = tally.learning && { learning: { ...tally.learning, lateGain } };
      return { ...rest, tally: { ...tally, ...learning, ...(players && { players }) } };
    });
    return { blocks };
  }

  /** A fight that fails with plain players too can be replayed, and so is the better one to name. */
  private async failure(job: Job, block: number, error: unknown): Promise<JobResult> {
    if (!(error instanceof PracticeFailure)) throw error;
    const isOfExperts = everyoneOf(job.blocks[block].packed).some(isExpert);
    const plain =
      isOfExperts || this.isClosed ? undefined : await this.workers.play({ blocks: [sent(job.blocks[block])] });
    return {
      failure: plain && "failure" in plain ? { ...plain.failure, block } : { block, fight: 0, message: error.message },
    };
  }

  private scopeOf(course: Course, { learnable }: Courses): Scope {
    if (!this.scopes.has(course)) this.scopes.set(course, scopeOf(course, learnable.inputs));
    return this.scopes.get(course) as Scope;
  }

  /** The matchups of its scenario that are learned with it, if it is as that has it. */
  private sharedCourse(packed: PackedMatchup, asked: Scope, match: Match): Course | undefined {
    const courses = packed[COURSE] as Courses;
    const whole = courses.shared(everyoneOf(packed).some(isExpert));
    return whole && placesServing(this.scopeOf(whole, courses), asked, match) ? whole : undefined;
  }

  private schoolOf(course: Course, { learnable }: Courses): School {
    return new School(course, learnable, (blocks) => this.atPractice(blocks));
  }

  private heldFor(packed: PackedMatchup, asked: Scope): Held {
    const courses = packed[COURSE] as Courses;
    const match = packed.holdsLesson ? "roughly" : "nearly";
    const known = this.held.find(({ scope }) => placesServing(scope, asked, match));
    if (known) return known;
    const course = this.sharedCourse(packed, asked, match) ?? courseOfOne(packed);
    const scope = this.scopeOf(course, courses);
    const isAgain = this.held.some((earlier) => hasSidesOf(earlier.scope, asked));
    return this.held[this.held.push({ scope, isAgain, learn: () => teach(this.schoolOf(course, courses), scope) }) - 1];
  }

  /**
   * The lesson that takes the place of one that a small edit has spoiled, if it has. It serves that edit alone, so that it is of no
   * account when it comes.
   */
  private afterEdit(lesson: Lesson, packed: PackedMatchup, asked: Scope): Promise<Lesson | undefined> {
    const courses = packed[COURSE] as Courses;
    const whole = this.sharedCourse(packed, asked, "exactly") ?? courseOfOne(packed);
    const key = lesson.id + digestOfScope(this.scopeOf(whole, courses)).digest;
    const check = async (): Promise<Lesson | undefined> => {
      const { course, places, edited } = editedPart(whole, this.scopeOf(whole, courses), lesson.scope);
      const [school, players] = [this.schoolOf(course, courses), places.map((place) => lesson.players[place])];
      return (await stillServes(school, lesson, players, edited))
        ? undefined
        : teach(school, this.scopeOf(course, courses));
    };
    if (!this.edits.has(key)) this.edits.set(key, check());
    return this.edits.get(key) as Promise<Lesson | undefined>;
  }

  private async atPractice(blocks: Block[]): Promise<readonly BlockResult[]> {
    const { practices } = this;
    if (this.isClosed) throw new PracticeFailure("the workers were closed");
    const count = blocks[0].drill ? 1 : 0;
    practices.begun += count;
    this.onPractice?.({ ...practices });
    const result = await this.workers.play({ blocks }).finally(() => {
      practices.ended += count;
    });
    if (count > 0 && !this.isClosed) this.onPractice?.({ ...practices });
    if ("failure" in result) throw new PracticeFailure(`${result.failure.message} (while its players were learning)`);
    return result.blocks;
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.workers.close();
  }
}

function hasSidesOf({ sides, isShared }: Scope, asked: Scope): boolean {
  const names = sides.map(({ name }) => name);
  const [a, b] = asked.sides.map(({ name }) => name);
  return isShared ? names.includes(a) && names.includes(b) : names[0] === a && names.at(-1) === b;
}

/** The block as a worker gets it. */
function sent({ packed, ...block }: Block, seats?: Seats): Block {
  const { [COURSE]: _courses, learnsAs: _whole, holdsLesson: _holds, ...plain } = packed;
  return { ...block, packed: plain, ...(seats && { seats }) };
}

/** None if both sides just follow their scripts. */
function playersOf(packed: PackedMatchup, players: readonly (Player | null)[]): Players | undefined {
  const chooserOf = (side: Side, player: Player | null): Chooser => {
    const members = membersOf(packed[side]);
    if (members.every(({ skill }) => skill?.ai === "random")) return "random";
    if (player === "learned") return members.some(isExpert) ? "expert" : "learned";
    if (player !== null && player !== "plain") return player;
    const courses = packed[COURSE];
    if (courses?.learnable.plain) return player ? courses.learnable.plain : "script";
    return courses?.hasNoTactics(packed[side].name) ? "default" : "script";
  };
  const [a, b] = [chooserOf("a", players[0]), chooserOf("b", players[1])];
  return a === "script" && b === "script" ? undefined : { a, b };
}
