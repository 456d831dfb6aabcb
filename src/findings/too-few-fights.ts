import { fightsToSettle, type JudgedGoal } from "../results/goals.js";
import { goalSubject, versus, withInterval } from "../results/phrases.js";
import { strataBySide } from "../results/standings.js";
import { isRanked } from "../scenario/matchups.js";
import { type Estimate, halfWidth, stratifiedScore } from "../statistics/intervals.js";
import { counted, roundedUp } from "../text/wording.js";
import { sentences } from "./causes.js";
import { casesOf, type FindingContext, type RawFinding } from "./context.js";
import { verdict } from "./goals.js";
import { sure } from "./picks.js";

/** A score that is known less well than this could hide a finding. */
const WIDEST_HALF_WIDTH = 0.05;
/** The fights that are advised give this half-width, which also settles a goal. */
const ADVISED_HALF_WIDTH = 0.01;
/** Where both sides have more opponents than this, the question is their standings, and not this one matchup. */
const MANY_OPPONENTS = 20;

/** A figure that is not known well enough, and the fights for each matchup that would mend that. */
interface Doubt {
  readonly sides: readonly string[];
  readonly text: string;
  readonly estimate: Estimate;
  readonly fights: number;
}

/** The scores that the run is about: of picks, of standings in a large roster, and otherwise of single matchups. */
function vagueScores(context: FindingContext, played: number): Doubt[] {
  const { results, rivalries, setup, z } = context;
  const ofOne = (z / (2 * ADVISED_HALF_WIDTH)) ** 2;
  const hasMany = (side: string): boolean => context.rivalriesOf(side).length > MANY_OPPONENTS;
  const doubt = (sides: string[], name: string, estimate: Estimate, fights: number): Doubt => ({
    sides,
    text: `${name}: score ${withInterval("score", estimate)}`,
    estimate,
    fights,
  });
  const subjects = new Set(setup.subjects);
  return [
    ...(results.picks ?? []).map((pick) => {
      const estimate = sure(context, pick.score);
      return doubt([pick.name], `${pick.name} in ${versus(pick)}`, estimate, (ofOne * played) / pick.fights);
    }),
    ...[...strataBySide(results.matchups)]
      .filter(([name]) => (hasMany(name) || isRanked(results.matchups)) && subjects.has(name))
      .map(([name, strata]) => doubt([name], name, stratifiedScore(strata, z), ofOne / strata.length)),
    ...rivalries
      .filter(({ winner, loser }) => ![winner, loser].every((side) => hasMany(side) || !subjects.has(side)))
      .map(({ winner, loser, score }) => doubt([winner, loser], versus({ a: winner, b: loser }), score, ofOne)),
  ]
    .filter(({ estimate }) => halfWidth(estimate) > WIDEST_HALF_WIDTH)
    .sort((x, y) => halfWidth(y.estimate) - halfWidth(x.estimate));
}

function unsettledGoal(goal: JudgedGoal, played: number): Doubt {
  return { sides: [goal.side], text: verdict(goal), estimate: goal.estimate, fights: fightsToSettle(goal, played) };
}

export function tooFewFights(context: FindingContext): RawFinding | undefined {
  const { results } = context;
  const played = results.matchups.reduce((most, { fights }) => Math.max(most, fights), 0);
  const vague = vagueScores(context, played);
  const unsettled = results.goals.filter(({ status }) => status === "inconclusive");
  const doubts = [...unsettled.map((goal) => unsettledGoal(goal, played)), ...vague];
  if (doubts.length === 0) return undefined;
  const needed = doubts.reduce((most, { fights }) => Math.max(most, fights), 2 * played);
  return {
    kind: "too-few-fights",
    severity: "medium",
    summary: sentences(
      "There are too few fights to tell.",
      vague.length > 0 &&
        `Scores may be off by ${Math.round(100 * halfWidth(vague[0].estimate))} points, so other findings may be missing.`,
      unsettled.length > 0 &&
        `${counted(unsettled.length, "goal")} could not be settled (${goalSubject(unsettled[0])}${unsettled.length > 1 ? ", ..." : ""}).`,
    ),
    advice: results.matchups.some(({ fights, learning }) => fights * (learning?.rateLuck ?? 0) > 1)
      ? "Most of the doubt is the luck of learning, which more fights do not lessen. Raise the effort, as in --set effort=4."
      : `Run again with --fights ${roundedUp(needed)}${results.scenario.precision === undefined ? "" : " and a finer --precision"}.`,
    ...casesOf(doubts, ({ fights: _, ...each }) => each),
  };
}
