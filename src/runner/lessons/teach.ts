import { LEARNERS, type Player } from "../../engine/learning/lesson.js";
import type { Candidate, Standard } from "./exam.js";
import { idOf, type Lesson } from "./lesson.js";
import type { School } from "./school.js";
import type { Scope } from "./scope.js";

const STANDARD: Readonly<Record<"usual" | "expert" | "mixing" | "lateGain" | "edit", Standard>> = {
  usual: { leastGain: 0.01, lastErrors: 1.5 },
  expert: { leastGain: 0.003, lastErrors: 0.5 },
  mixing: { leastGain: 0.01, lastErrors: 1.5, mayBeOutguessed: true },
  lateGain: { leastGain: 0.02, lastErrors: 3 },
  edit: { leastGain: 0.01, lastErrors: 2, margin: 0.03 },
};
const MOST_EXAM_FIGHTS = 25_600;
/** Among more, one poor plan is a small part of any standing. */
const MOST_SIDES_CHECKED = 8;
/** Of an expert's effort, to see whether an edit has changed how to play. */
const SHARE_OF_PROBE = 0.25;

const examFights = (practiced: number, choosers: number): number =>
  Math.min(MOST_EXAM_FIGHTS, Math.ceil((LEARNERS * practiced) / Math.max(1, choosers)));

/** Has the learners practice a course, and then finds the best player for each side. */
export async function teach(school: School, scope: Scope): Promise<Lesson> {
  const { mixes, course } = school;
  const practiced = await Promise.all(Array.from({ length: LEARNERS }, (_, learner) => school.practice(learner)));
  const [{ halfway, fights }] = practiced;
  const networks = practiced.every(({ network }) => network) ? practiced.flatMap(({ network }) => network ?? []) : [];
  const choosers = school.choosersIn(practiced);
  const mostFights = examFights(fights, choosers.size);
  if (networks.length > 0 && !mixes && choosers.size <= MOST_SIDES_CHECKED) {
    // Now and then a learner settles on a poor plan, and then another takes its place.
    const laggards = await Promise.all([...choosers].map((side) => school.exam(networks, mostFights).laggards(side)));
    const retrain = async (learner: number): Promise<void> => {
      networks[learner] = (await school.practice(LEARNERS + learner)).network ?? networks[learner];
    };
    await Promise.all([...new Set(laggards.flat())].map(retrain));
  }

  const challengers: Player[] = [...school.plainPlayers, ...(networks.length > 0 ? (["learned"] as const) : [])];
  const candidates = [...choosers].map((side): Candidate => {
    const isOpposed = course.pairs.some(([a, b]) => (a === side && choosers.has(b)) || (b === side && choosers.has(a)));
    const hasExperts = school.hasExperts(side);
    const first = networks.length > 0 && isOpposed && (mixes || hasExperts) ? "learned" : "plain";
    const kind = first === "learned" ? (mixes ? "mixing" : "usual") : hasExperts ? "expert" : "usual";
    return { side, first, challengers, standard: STANDARD[kind] };
  });
  const exam = school.exam(networks, mostFights);
  await exam.hold(candidates);

  const players = exam.players.map((player, side) => (choosers.has(side) ? player : null));
  const experts = [...choosers].filter((side) => players[side] === "learned" && school.hasExperts(side));
  const gains = await Promise.all(
    experts.slice(0, 2).map((side) => (halfway ? exam.gainOver(halfway, side, STANDARD.lateGain) : 0)),
  );
  const lateGain = Math.max(0, ...gains.filter((gain) => gain >= STANDARD.lateGain.leastGain));
  const kept = players.includes("learned") ? networks : [];
  const lesson = { scope, players, networks: kept, lateGain: Math.round(10_000 * lateGain) };
  return { id: idOf(lesson), ...lesson };
}

/**
 * Even a small edit may change how to play. So one learner practices the edited course afresh, and the lesson serves only if
 * neither that one nor a plain player does clearly better. `players` are the lesson's, and the `edited` sides are tried first.
 */
export async function stillServes(
  school: School,
  { networks }: Lesson,
  players: Lesson["players"],
  edited: ReadonlySet<number>,
): Promise<boolean> {
  const probe = await school.practice(2 * LEARNERS, school.isOfExperts ? SHARE_OF_PROBE : 1);
  const choosers = [...school.choosersIn([probe])].sort((x, y) => Number(edited.has(y)) - Number(edited.has(x)));
  if (choosers.some((side) => players[side] === null)) return false;
  const tried = choosers.slice(0, MOST_SIDES_CHECKED);
  const exam = school.exam(networks, examFights(probe.fights, tried.length));
  for (const [side, player] of players.entries()) exam.players[side] = player ?? "plain";
  const standard = school.mixes ? { ...STANDARD.edit, mayBeOutguessed: true } : STANDARD.edit;
  const others = [...school.plainPlayers, ...(probe.network ? [probe.network] : [])];
  return !(await Promise.all(tried.map((side) => exam.isOutdone(side, others, standard)))).includes(true);
}
