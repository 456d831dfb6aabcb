import type { JudgedGoal } from "../results/goals.js";
import { goalBand, goalStatement, goalSubject, withInterval } from "../results/phrases.js";
import { isRate } from "../scenario/measures.js";
import { counted, grouped } from "../text/wording.js";
import { type Sentence, viewpoint, whyItWins } from "./causes.js";
import { casesOf, type FindingContext, namesOf, type RawFinding, type Rivalry } from "./context.js";
import { pickCauses } from "./pick-causes.js";

export function verdict(goal: JudgedGoal): string {
  return `${goalStatement(goal)} ${withInterval(goal.measure, goal.estimate)}, and should be ${goalBand(goal)}`;
}

/** What the tallies show of a hero whose score is out of its band. */
function causesOfPick(
  context: FindingContext,
  { measure, of, matchup, estimate, high }: JudgedGoal,
): Sentence[] | undefined {
  const pick = context.results.picks?.find(({ name, a, b }) => name === of && a === matchup?.a && b === matchup.b);
  return measure === "score" && pick ? pickCauses(context, pick, estimate.value > high ? 1 : -1) : undefined;
}

/** How far outside its band a figure lies: in points for a rate, and as a share of the larger for a mean. */
function shortfall({ measure, estimate: { value }, low, high }: JudgedGoal): number {
  return Math.max(low - value, value - high) / (isRate(measure) ? 1 : Math.max(Math.abs(low), Math.abs(value), 1e-9));
}

/** The rivalry that does most to put a score or a win rate out of its band. */
function culprit(
  context: FindingContext,
  { side, matchup, measure, of, estimate, high }: JudgedGoal,
): Rivalry | undefined {
  if (of !== undefined || (measure !== "score" && measure !== "winRate")) return undefined;
  const isTooHigh = estimate.value > high;
  const rivalry = context
    .rivalriesOf(side)
    .filter(
      ({ winner, loser }) => !matchup || [winner, loser].every((name) => name === matchup.a || name === matchup.b),
    )
    .at(isTooHigh ? 0 : -1);
  return (isTooHigh ? rivalry?.winner : rivalry?.loser) === side ? rivalry : undefined;
}

export function goalsMissed(context: FindingContext): RawFinding | undefined {
  const { goals } = context.results;
  const missed = goals.filter(({ status }) => status === "missed").sort((x, y) => shortfall(y) - shortfall(x));
  if (missed.length === 0) return undefined;
  const rivalry = culprit(context, missed[0]);
  const opening =
    missed.length > 1
      ? `${grouped(missed.length)} of ${counted(goals.length, "goal")} are missed. At worst,`
      : "A goal is missed:";
  return {
    kind: "goal-missed",
    severity: "high",
    summary: `${opening} ${verdict(missed[0])}.`,
    causes: rivalry ? whyItWins(viewpoint(rivalry.matchup, rivalry.winner)) : causesOfPick(context, missed[0]),
    advice: "Pick the numbers that you are willing to change, and let the tune command search them for a fit.",
    ...casesOf(missed, (goal) => {
      const matchup = goal.matchup ?? culprit(context, goal)?.matchup;
      const { side, estimate } = goal;
      const tooLow = estimate.value < goal.low;
      const about = [`${goalSubject(goal)} too ${tooLow ? "low" : "high"}`];
      return {
        sides: [goal.of ?? side],
        about,
        text: verdict(goal),
        estimate,
        ...(tooLow && { tooLow }),
        ...(matchup && { matchup: namesOf(matchup) }),
      };
    }),
  };
}
