import { parseAmount } from "../../text/times.js";
import { counted, grouped, listed, roundedUp } from "../../text/wording.js";
import type { CombinationSummary, SweepResults } from "./results.js";

/** "6 of 10", and the goals that are neither met nor missed. */
export function goalsTally({ goals, goalsMet, goalsMissed }: CombinationSummary): string {
  const undecided = goals - goalsMet - goalsMissed;
  return goals === 0 ? "" : `${goalsMet} of ${goals}${undecided > 0 ? ` (${undecided} undecided)` : ""}`;
}

/** Where the goals are all met, and where these fights cannot tell. */
export function goalsAnswer(results: SweepResults, label: string): string | false {
  const judged = results.cells.filter(({ goals }) => goals > 0);
  if (judged.length === 0) return false;
  const met = whereMet(results, label);
  const open = judged.filter(({ goals, goalsMet, goalsMissed }) => goalsMet < goals && goalsMissed === 0);
  if (open.length === 0) return met ?? "No cell meets every goal.";
  const fights = open.reduce((most, { fightsToSettle }) => Math.max(most, fightsToSettle), 0);
  const advice =
    fights > 0
      ? `It takes about --fights ${roundedUp(fights)} to tell.`
      : "A figure there is at the very edge of its band.";
  if (met) return `${met} It is undecided in ${counted(open.length, "more cell")}. ${advice}`;
  const others = open.length < judged.length ? ", and the others miss one or more" : "";
  return `Whether every goal is met is undecided in ${grouped(open.length)} of ${counted(judged.length, "cell")}${others}. ${advice}`;
}

/** Along one axis, or in how many cells of a grid. */
function whereMet({ axes, cells }: SweepResults, label: string): string | undefined {
  const isMet = cells.map(({ goals, goalsMet }) => goals > 0 && goals === goalsMet);
  const count = isMet.filter(Boolean).length;
  if (count === 0) return undefined;
  if (axes.length > 1) return `Every goal is met in ${grouped(count)} of ${grouped(cells.length)} cells.`;
  const { values } = axes[0];
  const isNumeric = values.every((value) => parseAmount(value) !== undefined);
  const stretches = values.flatMap((value, i) => {
    if (!isMet[i] || (isNumeric && isMet[i - 1])) return [];
    const end = isNumeric ? [...isMet, false].indexOf(false, i) - 1 : i;
    return end > i ? `${value} to ${values[end]}` : value;
  });
  return `Every goal is met with ${label} = ${listed(stretches)}.`;
}
