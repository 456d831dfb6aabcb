import { type Outline, type OutlineSection, section } from "../../../output/outline/outline.js";
import { literal, type Prose, prose } from "../../../output/outline/prose.js";
import { chooserWords } from "../../../results/choosers.js";
import type { GoalStatus, JudgedGoal } from "../../../results/goals.js";
import { figureWords, goalBand, seenFrom, withInterval } from "../../../results/phrases.js";
import { matchupKey } from "../../../scenario/matchups.js";
import { grouped } from "../../../text/wording.js";
import type { Shift } from "../judge/shifts.js";
import type { Verdict } from "../judge/verdict.js";
import { changeSection } from "./change-section.js";
import { changeLine, headline, matchupName, matchupsThat, shiftCells, shortfallAdvice } from "./wording.js";

const WORST_FIRST: readonly GoalStatus[] = ["missed", "inconclusive", "borderline"];

export const SHIFT_COLUMNS = {
  names: ["matchup", "figure", "before", "after", "change", "95% interval"],
  align: "llrrrr",
};

export function outlineOf(verdict: Verdict): Outline {
  const { file, baseline, updated, changes, shifts, goals, matchups } = verdict;
  const hadBaseline = matchups.some(({ baselineFights }) => baselineFights !== undefined);
  const list = (title: string, status: "vanished" | "new"): OutlineSection[] =>
    section(title, matchupsThat(verdict, status), (matchup) => [matchupName(matchup)]);
  const unmet = WORST_FIRST.flatMap((status) => goals.filter((goal) => goal.status === status));
  const relation = updated === undefined ? "against" : "for the baseline";
  return {
    headline: headline(verdict),
    subject:
      baseline === undefined
        ? prose`${literal(file, 200)}, on its goals alone`
        : prose`${literal(file, 200)} ${relation} ${literal(baseline, 200)}`,
    sections: [
      ...section("Inputs that differ from the baseline's", changes, (change) => [changeLine(change)]),
      ...section(
        updated ? "Largest shifts, now accepted" : "Largest shifts",
        withoutEchoes(shifts),
        shiftRow,
        SHIFT_COLUMNS,
      ),
      ...list(updated ? "Matchups dropped from the baseline" : "Matchups that vanished", "vanished"),
      ...(hadBaseline || updated === undefined ? list(`New matchups${updated ? "" : ", not compared"}`, "new") : []),
      ...section(`Goals not met (${grouped(unmet.length)} of ${grouped(goals.length)})`, unmet, goalRow, {
        names: ["status", "goal", "found (99% for all together)", "band"],
        align: "llll",
      }),
      ...changeSection("Standings", verdict.standings),
    ],
    advice: [chooserWords(verdict.choosers, literal).flat(), ...adviceOn(verdict)],
  };
}

/** Figures of a fighter that mostly move with another. */
const FOLLOWS: Partial<Record<Shift["measure"], Shift["measure"]>> = {
  survivalRate: "fallRate",
  lifeTaken: "damageDealt",
};

/** Unless the draws moved too, what one side won the other lost, and one row says it. So it does for those figures. */
export function withoutEchoes(shifts: readonly Shift[]): Shift[] {
  const matchupsWhere = (measure: Shift["measure"], side?: string): Set<string> =>
    new Set(shifts.filter((shift) => shift.measure === measure && shift.side === side).map(matchupKey));
  const [aWins, draws] = [matchupsWhere("winRate", "a"), matchupsWhere("drawRate")];
  const fateKey = ({ a, b, side, of }: Shift, measure?: string): string => JSON.stringify([a, b, side, of, measure]);
  const moved = new Set(shifts.map((shift) => fateKey(shift, shift.measure)));
  return shifts.filter((shift) => {
    const key = matchupKey(shift);
    if (moved.has(fateKey(shift, FOLLOWS[shift.measure]))) return false;
    return !(shift.measure === "winRate" && shift.side === "b" && aWins.has(key) && !draws.has(key));
  });
}

export function shiftRow(shift: Shift): Prose[] {
  const [figure, ...numbers] = shiftCells(shift);
  return [matchupName(shift), figure, ...numbers.map((number) => [number])];
}

function goalRow(goal: JudgedGoal): Prose[] {
  const { side, measure, status, estimate } = goal;
  const matchup = seenFrom(goal);
  const who = matchup && !(goal.of !== undefined && matchup.a === matchup.b) ? matchupName(matchup) : literal(side);
  return [
    [status],
    prose`${who}: ${figureWords(goal, literal).flat()}`,
    [withInterval(measure, estimate)],
    [goalBand(goal)],
  ];
}

function adviceOn(verdict: Verdict): Prose[] {
  const { updated, shifts, changes, goals } = verdict;
  const isUpdate = updated !== undefined;
  const hasMoved = !isUpdate && shifts.length + matchupsThat(verdict, "vanished").length > 0;
  const hasNew = !isUpdate && matchupsThat(verdict, "new").length > 0;
  const update = literal("--update");
  const lines: (Prose | false)[] = [
    shifts.length > 0 &&
      changes.length === 0 &&
      prose`No input differs from the baseline's, so look for a change in the ruleset, or in a package or file that it reads.`,
    ...shortfallAdvice(verdict),
    hasMoved && prose`If this is intended, run the same command with ${update} and commit the baseline.`,
    !hasMoved && hasNew && prose`To guard the new matchups too, run the same command with ${update}.`,
    (updated === true || hasMoved || hasNew) &&
      goals.some(({ status }) => status === "missed") &&
      prose`A baseline does not excuse a goal: checks will fail until it is met or changed.`,
  ];
  return lines.filter((line) => line !== false);
}
