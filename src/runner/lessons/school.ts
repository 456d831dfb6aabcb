import type { Learnable, Network, Player, Practiced } from "../../engine/learning/lesson.js";
import { type Course, matchupIn } from "../../scenario/course.js";
import { isExpert, membersOf, type PackedArchetype } from "../../scenario/packed-matchup.js";
import type { Block, BlockResult } from "../job.js";
import { Exam } from "./exam.js";

/** The effort that does for one matchup does for so many archetypes in it. */
const ARCHETYPES_OF_MATCHUP = 6;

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
  async practice(learner: number, share = 1): Promise<Practiced> {
    const { course, archetypes, isOfExperts, mixes } = this;
    const { sides, pairs } = course;
    const drill = { sides, pairs, archetypes, learner, effort: share * this.effort, isOfExperts, mixes };
    const [result] = await this.play([{ packed: matchupIn(course, 0), first: 0, count: 0, drill }]);
    return result.practiced as Practiced;
  }

  /** The sides that had a choice to make. */
  choosersIn(practiced: readonly Practiced[]): Set<number> {
    const { pairs } = this.course;
    const all = practiced.flatMap(({ choosers }) => choosers);
    return new Set(all.flatMap(([place, had]) => pairs[place].filter((_, letter) => had[letter])));
  }

  exam(networks: readonly Network[], mostFights: number): Exam {
    return new Exam(this.course, networks, mostFights, async (blocks) =>
      (await this.play(blocks)).map(({ tally }) => tally),
    );
  }
}
