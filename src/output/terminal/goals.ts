import type { GoalStatus, JudgedGoal } from "../../results/goals.js";
import { goalBand, goalSubject, withInterval } from "../../results/phrases.js";
import { grouped } from "../../text/wording.js";
import { table } from "./table.js";

const WORST_FIRST: readonly GoalStatus[] = ["missed", "inconclusive", "borderline", "met"];
const MOST_SHOWN = 5;
/** They say little more than that there were too few fights. */
const MOST_INCONCLUSIVE = 2;

/** A count of each status, and a row for each of the first few goals that are not met. */
export function goalsText(goals: readonly JudgedGoal[]): string {
  const groups = WORST_FIRST.map((status) => goals.filter((goal) => goal.status === status)).filter(
    (group) => group.length > 0,
  );
  const heading = `Goals: ${groups.map((group) => `${grouped(group.length)} ${group[0].status}`).join(", ")}`;
  const unmet = groups.filter(([{ status }]) => status !== "met");
  if (unmet.length === 0) return heading;
  const rows = unmet
    .flatMap((group) => group.slice(0, group[0].status === "inconclusive" ? MOST_INCONCLUSIVE : undefined))
    .slice(0, MOST_SHOWN)
    .map((goal) => [
      goal.status,
      goalSubject(goal),
      withInterval(goal.measure, goal.estimate),
      `goal ${goalBand(goal)}`,
    ]);
  const more = unmet.flat().length - rows.length;
  return [heading, table(rows), ...(more > 0 ? [`  and ${grouped(more)} more in report.html`] : [])].join("\n");
}
