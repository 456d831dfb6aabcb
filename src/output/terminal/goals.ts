import type { GoalStatus, JudgedGoal } from "../../results/goals.js";
import { goalBand, goalSubject, withInterval } from "../../results/phrases.js";
import { grouped } from "../../text/wording.js";
import { table } from "./table.js";

const WORST_FIRST: readonly GoalStatus[] = ["missed", "inconclusive", "borderline", "met"];
const MOST_SHOWN = 20;

/** A count of each status, and a row for each goal that is not met. */
export function goalsText(goals: readonly JudgedGoal[]): string {
  const groups = WORST_FIRST.map((status) => goals.filter((goal) => goal.status === status)).filter(
    (group) => group.length > 0,
  );
  const heading = `Goals: ${groups.map((group) => `${grouped(group.length)} ${group[0].status}`).join(", ")}`;
  const unmet = groups.flat().filter(({ status }) => status !== "met");
  if (unmet.length === 0) return heading;
  const rows = unmet
    .slice(0, MOST_SHOWN)
    .map((goal) => [
      goal.status,
      goalSubject(goal),
      withInterval(goal.measure, goal.estimate),
      `goal ${goalBand(goal)}`,
    ]);
  return [
    heading,
    table(rows),
    ...(unmet.length > MOST_SHOWN ? [`  and ${grouped(unmet.length - MOST_SHOWN)} more`] : []),
  ].join("\n");
}
