import { html } from "../../../output/page/html.js";
import type { Section } from "../../../output/page/page.js";
import { faint, folded } from "../../../output/page/parts.js";
import { table } from "../../../output/page/table.js";
import type { GoalStatus, JudgedGoal } from "../../../results/goals.js";
import { figureText, goalBand, goalSubject, withInterval } from "../../../results/phrases.js";
import { grouped } from "../../../text/wording.js";

const WORST_FIRST: readonly GoalStatus[] = ["missed", "inconclusive", "borderline", "met"];
const MOST_ROWS = 200;

/** The goals, each beside what it was in the pinned state if there is another. Those that changed status come first. */
export function goalChangesSection(
  goals: readonly JudgedGoal[],
  pinned: readonly JudgedGoal[] | undefined,
): Section | false {
  const keyOf = (goal: JudgedGoal): string => `${goalSubject(goal)} ${goalBand(goal)}`;
  const before = new Map(pinned?.map((goal) => [keyOf(goal), goal]));
  const hasChanged = (goal: JudgedGoal): boolean => (before.get(keyOf(goal))?.status ?? goal.status) !== goal.status;
  const rank = (goal: JudgedGoal): number =>
    WORST_FIRST.indexOf(goal.status) - (hasChanged(goal) ? WORST_FIRST.length : 0);
  const sorted = goals.toSorted((x, y) => rank(x) - rank(y));
  const list = (title: string, isListed: (goal: JudgedGoal) => boolean) => {
    const all = sorted.filter(isListed);
    const rows = all.slice(0, MOST_ROWS).map((goal) => {
      const was = before.get(keyOf(goal));
      return [
        goalSubject(goal),
        html`<span class="tag ${goal.status}">${goal.status}</span>`,
        withInterval(goal.measure, goal.estimate),
        ...(pinned ? [was && faint(`${figureText(was.measure, was.estimate.value)}, ${was.status}`)] : []),
        goalBand(goal),
      ];
    });
    const head = ["Goal", "Status", "Now", ...(pinned ? ["Pinned"] : []), "Band"];
    return (
      rows.length > 0 &&
      folded(
        `${grouped(all.length)} ${title}`,
        rows.length,
        table({ label: `Goals ${title}`, head, rows, align: "llr" }),
      )
    );
  };
  const met = (all: readonly JudgedGoal[]): string => grouped(all.filter(({ status }) => status === "met").length);
  // A goal that the fights so far cannot decide must not read as one that is missed.
  const open = goals.filter(({ status }) => status === "inconclusive").length;
  const body = html`<p><b>${met(goals)} of ${grouped(goals.length)} met</b>${pinned && faint(`, and ${met(pinned)} in the pinned state`)}${open > 0 && `. For ${grouped(open)}, there are too few fights to tell.`}</p>
<div id="goals-changed">${list("with a new status", hasChanged)}</div>
${WORST_FIRST.map((status) => html`<div id="goals-${status}">${list(status, (goal) => !hasChanged(goal) && goal.status === status)}</div>`)}`;
  return goals.length > 0 && { id: "goals", heading: "Goals", body };
}
