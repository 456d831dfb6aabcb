import { LEARNERS, type Learnable, type Player, type Practiced } from "../../engine/learning/lesson.js";
import { type Course, matchupIn } from "../../scenario/course.js";
import { isExpert, membersOf, type PackedArchetype } from "../../scenario/packed-matchup.js";
import type { Block, BlockResult } from "../job.js";
import { type Candidate, Exam, type Standard } from "./exam.js";
import { idOf, type Lesson } from "./lesson.js";
import type { Scope } from "./scope.js";

const STANDARD: Readonly<Record<"usual" | "expert" | "mixing" | "lateGain", Standard>> = {
  usual: { leastGain: 0.01, lastErrors: 1.5 },
  expert: { leastGain: 0.003, lastErrors: 0.5 },
  // Against one who mixes its choices a plain player may do a little better, and yet be easy to beat if it were played.
  mixing: { leastGain: 0.01, lastErrors: 1.5, margin: 0.05 },
  lateGain: { leastGain: 0.02, lastErrors: 3 },
};
const MOST_EXAM_FIGHTS = 25_600;
/** Among more, one poor plan is a small part of any standing. */
const MOST_SIDES_CHECKED = 8;
/** The effort that does for one matchup does for so many archetypes in it. */
const ARCHETYPES_OF_MATCHUP = 6;

/** Has the learners practice a course, each in a job of its own, and then finds the best player for each side. */
export async function teach(
  course: Course,
  scope: Scope,
  { learnsDefault, hidesChoices }: Learnable,
  play: (blocks: Block[]) => Promise<readonly BlockResult[]>,
): Promise<Lesson> {
  const { setting, sides, pairs } = course;
  const fighters = sides.map((side) => [...membersOf(side), ...(setting.summoned ?? [])]);
  const everyone = fighters.flat();
  const isOfExperts = everyone.some(isExpert);
  const mayLearn = (each: PackedArchetype): boolean => isExpert(each) || (learnsDefault && each.skill?.ai !== "random");
  const archetypes = [...new Set(everyone.map(({ name }) => name))];
  // What is shared needs less than its share. Square roots come out the same on every machine.
  const size = Math.max(1, sides.length / 2, archetypes.length / ARCHETYPES_OF_MATCHUP);
  const asked = everyone
    .filter(isOfExperts ? isExpert : mayLearn)
    .reduce((most, { skill }) => Math.max(most, skill?.effort ?? 1), 0);
  const effort = asked * Math.sqrt(size * Math.sqrt(size));
  const mixes = hidesChoices && pairs.some((pair) => pair.every((side) => fighters[side].some(mayLearn)));

  const practice = async (learner: number): Promise<Practiced> => {
    const drill = { sides, pairs, archetypes, learner, effort, isOfExperts, mixes };
    const [result] = await play([{ packed: matchupIn(course, 0), first: 0, count: 0, drill }]);
    return result.practiced as Practiced;
  };
  const practiced = await Promise.all(Array.from({ length: LEARNERS }, (_, learner) => practice(learner)));
  const [{ halfway }] = practiced;
  const networks = practiced.every(({ network }) => network) ? practiced.flatMap(({ network }) => network ?? []) : [];
  const choosers = new Set(
    practiced.flatMap((each) =>
      each.choosers.flatMap(([place, had]) => pairs[place].filter((_, letter) => had[letter])),
    ),
  );

  const challengers: Player[] = [
    "plain",
    ...(learnsDefault ? (["first", "random"] as const) : []),
    ...(networks.length > 0 ? (["learned"] as const) : []),
  ];
  const candidates = [...choosers].map((side): Candidate => {
    const isOpposed = pairs.some(([a, b]) => (a === side && choosers.has(b)) || (b === side && choosers.has(a)));
    const hasExperts = fighters[side].some(isExpert);
    const first = networks.length > 0 && isOpposed && (mixes || hasExperts) ? "learned" : "plain";
    const kind = first === "learned" ? (mixes ? "mixing" : "usual") : hasExperts ? "expert" : "usual";
    return { side, first, challengers, standard: STANDARD[kind] };
  });
  const mostFights = Math.min(
    MOST_EXAM_FIGHTS,
    Math.ceil((LEARNERS * practiced[0].fights) / Math.max(1, choosers.size)),
  );
  const examOf = (): Exam =>
    new Exam(course, networks, mostFights, async (blocks) => (await play(blocks)).map(({ tally }) => tally));
  if (networks.length > 0 && !mixes && choosers.size <= MOST_SIDES_CHECKED) {
    // Now and then a learner settles on a poor plan, and then another takes its place.
    const laggards = await Promise.all([...choosers].map((side) => examOf().laggards(side)));
    const retrain = async (learner: number): Promise<void> => {
      networks[learner] = (await practice(LEARNERS + learner)).network ?? networks[learner];
    };
    await Promise.all([...new Set(laggards.flat())].map(retrain));
  }
  const exam = examOf();
  await exam.hold(candidates);

  const players = exam.players.map((player, side) => (choosers.has(side) ? player : null));
  const experts = [...choosers].filter((side) => players[side] === "learned" && fighters[side].some(isExpert));
  const gains = await Promise.all(
    experts.slice(0, 2).map((side) => (halfway ? exam.gainOver(halfway, side, STANDARD.lateGain) : 0)),
  );
  const lateGain = Math.max(0, ...gains.filter((gain) => gain >= STANDARD.lateGain.leastGain));
  const kept = players.includes("learned") ? networks : [];
  const lesson = { scope, players, networks: kept, lateGain: Math.round(10_000 * lateGain) };
  return { id: idOf(lesson), ...lesson };
}
