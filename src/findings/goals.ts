import type { JudgedGoal } from "../results/goals.js";
import { goalBand, goalSubject, MEASURE_NAMES, versus, withInterval } from "../results/phrases.js";
import { opponentOf } from "../scenario/matchups.js";
import { halfWidth } from "../statistics/intervals.js";
import { counted, grouped } from "../text/wording.js";
import { sentences, viewpoint, whyItWins } from "./causes.js";
import { casesOf, type FindingContext, namesOf, type RawFinding, type Rivalry } from "./context.js";

/** A score that is known less well than this could hide a finding. */
const WIDEST_HALF_WIDTH = 0.05;
/** The fights that are advised give this half-width, which also settles a goal. */
const ADVISED_HALF_WIDTH = 0.01;

function verdict(goal: JudgedGoal): string {
  const { side, matchup, measure, estimate } = goal;
  const against = matchup ? ` against ${opponentOf(side, matchup)}` : "";
  const figure = `${side}'s ${MEASURE_NAMES[measure]}${against} ${measure === "meanRounds" ? "are" : "is"}`;
  return `${figure} ${withInterval(measure, estimate)}, and should be ${goalBand(goal)}`;
}

/** How far outside its band a figure lies: in points for a rate, and as a share of the larger for rounds. */
function shortfall({ measure, estimate: { value }, low, high }: JudgedGoal): number {
  return Math.max(low - value, value - high) / (measure === "meanRounds" ? Math.max(low, value) : 1);
}

/** The rivalry that does most to put a score or a win rate out of its band. */
function culprit(context: FindingContext, { side, matchup, measure, estimate, high }: JudgedGoal): Rivalry | undefined {
  if (measure !== "score" && measure !== "winRate") return undefined;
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
    causes: rivalry && whyItWins(viewpoint(rivalry.matchup, rivalry.winner)),
    advice: "Pick the numbers that you are willing to change, and let the tune command search them for a fit.",
    ...casesOf(missed, (goal) => {
      const matchup = goal.matchup ?? culprit(context, goal)?.matchup;
      const { side, estimate } = goal;
      const tooLow = estimate.value < goal.low;
      const about = [`${goalSubject(goal)} too ${tooLow ? "low" : "high"}`];
      return {
        sides: [side],
        about,
        text: verdict(goal),
        estimate,
        ...(tooLow && { tooLow }),
        ...(matchup && { matchup: namesOf(matchup) }),
      };
    }),
  };
}

export function tooFewFights({ results, rivalries, z }: FindingContext): RawFinding | undefined {
  const vague = rivalries
    .filter(({ score }) => halfWidth(score) > WIDEST_HALF_WIDTH)
    .sort((x, y) => halfWidth(y.score) - halfWidth(x.score));
  const unsettled = results.goals.filter(({ status }) => status === "inconclusive");
  if (vague.length + unsettled.length === 0) return undefined;
  const range = ({ winner, loser, score }: Rivalry): string =>
    `${versus({ a: winner, b: loser })}: score ${withInterval("score", score)}`;
  const played = results.matchups.reduce((most, { fights }) => Math.max(most, fights), 0);
  const advised = Math.ceil(Math.max(4 * played, (z / (2 * ADVISED_HALF_WIDTH)) ** 2) / 10_000) * 10_000;
  const cases = [
    ...unsettled.map((goal) => ({ sides: [goal.side], text: verdict(goal), estimate: goal.estimate })),
    ...vague.map((each) => ({ sides: [each.winner, each.loser], text: range(each), estimate: each.score })),
  ];
  return {
    kind: "too-few-fights",
    severity: "medium",
    summary: sentences(
      "There are too few fights to tell.",
      vague.length > 0 &&
        `Scores may be off by ${Math.round(100 * halfWidth(vague[0].score))} points, so other findings may be missing.`,
      unsettled.length > 0 &&
        `${counted(unsettled.length, "goal")} could not be settled (${goalSubject(unsettled[0])}${unsettled.length > 1 ? ", ..." : ""}).`,
    ),
    advice: `Run again with --fights ${advised}${results.scenario.precision === undefined ? "" : " and a finer --precision"}.`,
    ...casesOf(cases, (each) => each),
  };
}
