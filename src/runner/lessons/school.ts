import {
  type Drill,
  LEARNERS,
  type Learnable,
  type Network,
  type Player,
  type Practiced,
} from "../../engine/learning/lesson.js";
import type { Tally } from "../../engine/tally/tally.js";
import { type Course, matchupIn } from "../../scenario/course.js";
import { isExpert, membersOf, type PackedArchetype } from "../../scenario/packed-matchup.js";
import type { Block, BlockResult } from "../job.js";
import { Exam } from "./exam.js";

/** The effort that does for one matchup does for so many archetypes in it. */
const ARCHETYPES_OF_MATCHUP = 6;
/** A fixed habit is soon found out. */
const EFFORT_OF_REPLY = { usual: 0.3, expert: 0.05 };

export type Play = (blocks: Block[]) => Promise<readonly BlockResult[]>;

/** Has one course practiced and examined on the workers. */
export class School {
  readonly isOfExperts: boolean;
  /** Its sides may have to outguess each other. */
  readonly mixes: boolean;
  readonly plainPlayers: readonly Player[];
  private readonly fighters: readonly PackedArchetype[][];
  private readonly archetypes: readonly string[];
  private readonly effort: number;
  private readonly replies = new Map<string, Promise<Network | undefined>>();

  constructor(
    readonly course: Course,
    { learnsDefault, hidesChoices }: Learnable,
    private readonly play: Play,
  ) {
    const { setting, sides, pairs } = course;
    const mayLearn = (each: PackedArchetype): boolean =>
      isExpert(each) || (learnsDefault && each.skill?.ai !== "random");
    this.fighters = sides.map((side) => [...membersOf(side), ...(setting.summoned ?? [])]);
    const everyone = this.fighters.flat();
    this.isOfExperts = everyone.some(isExpert);
    this.archetypes = [...new Set(everyone.map(({ name }) => name))];
    // What is shared needs less than its share. Square roots come out the same on every machine.
    const size = Math.max(1, sides.length / 2, this.archetypes.length / ARCHETYPES_OF_MATCHUP);
    const asked = everyone
      .filter(this.isOfExperts ? isExpert : mayLearn)
      .reduce((most, { skill }) => Math.max(most, skill?.effort ?? 1), 0);
    this.effort = asked * Math.sqrt(size * Math.sqrt(size));
    this.mixes = hidesChoices && pairs.some((pair) => pair.every((side) => this.fighters[side].some(mayLearn)));
    this.plainPlayers = learnsDefault ? ["plain", "first", "random"] : ["plain"];
  }

  hasExperts(side: number): boolean {
    return this.fighters[side].some(isExpert);
  }

  /** In a job of its own, with that `share` of the effort. */
  practice(learner: number, share = 1): Promise<Practiced> {
    return this.drill(this.course.pairs, { learner, effort: share * this.effort, mixes: this.mixes });
  }

  private async drill(
    pairs: Course["pairs"],
    manner: Pick<Drill, "learner" | "effort" | "mixes" | "fixed">,
  ): Promise<Practiced> {
    const { course, archetypes, isOfExperts } = this;
    const drill = { sides: course.sides, pairs, archetypes, isOfExperts, ...manner };
    const [result] = await this.play([{ packed: matchupIn({ ...course, pairs }, 0), first: 0, count: 0, drill }]);
    return result.practiced as Practiced;
  }

  /** What a side's opponents learn against a plain player in its place. */
  private replyTo(side: number, player: Player): Promise<Network | undefined> {
    const key = `${side} ${player}`;
    if (!this.replies.has(key)) {
      const pairs = this.course.pairs.filter((pair) => pair.includes(side));
      const fixed = { player, sides: pairs.map(([a]) => (a === side ? "a" : "b")) } as const;
      const effort = EFFORT_OF_REPLY[this.isOfExperts ? "expert" : "usual"];
      this.replies.set(
        key,
        this.drill(pairs, { learner: 3 * LEARNERS, effort, mixes: false, fixed }).then(({ network }) => network),
      );
    }
    return this.replies.get(key) as Promise<Network | undefined>;
  }

  /** The sides that had a choice to make. */
  choosersIn(practiced: readonly Practiced[]): Set<number> {
    const { pairs } = this.course;
    const all = practiced.flatMap(({ choosers }) => choosers);
    return new Set(all.flatMap(([place, had]) => pairs[place].filter((_, letter) => had[letter])));
  }

  exam(networks: readonly Network[], mostFights: number): Exam {
    const play = async (blocks: Block[]): Promise<Tally[]> => (await this.play(blocks)).map(({ tally }) => tally);
    return new Exam(this.course, networks, mostFights, play, (side, player) => this.replyTo(side, player));
  }
}
