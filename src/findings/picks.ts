import type { PickResult } from "../results/figures/picks.js";
import { versus, withInterval } from "../results/phrases.js";
import type { Matchup } from "../scenario/matchups.js";
import { type Estimate, widened, zFor } from "../statistics/intervals.js";
import { listed, percent } from "../text/wording.js";
import { sentences } from "./causes.js";
import { casesOf, type FindingContext, namesOf, type RawFinding } from "./context.js";

import { oddStatOf, ownMoveOf, pickCauses } from "./pick-causes.js";

/** How far a pick must surely be from an average one. */
const PICK_GAP = 0.05;

/** All picks and pairs of a run share a chance of one false alarm in 100. */
export function sure({ results: { picks = [], pairs = [] } }: FindingContext, estimate: Estimate): Estimate {
  return widened(estimate, zFor(0.99, picks.length + pairs.length));
}

/** Whether a goal on that pick or pair says that it is as the designer wants it. */
export function isIntended(
  { results }: FindingContext,
  matchup: Matchup,
  measure: string,
  ...names: string[]
): boolean {
  return results.goals.some(
    (goal) =>
      goal.measure === measure &&
      names.every((name) => name === goal.of || name === goal.what) &&
      goal.matchup?.a === matchup.a &&
      goal.matchup.b === matchup.b &&
      goal.estimate.value >= goal.low &&
      goal.estimate.value <= goal.high,
  );
}

function outlyingPicks(context: FindingContext, sign: 1 | -1): RawFinding | undefined {
  const gap = ({ score, even }: PickResult): number => sign * (score.value - even);
  const found = (context.results.picks ?? [])
    .map((pick) => ({ ...pick, score: sure(context, pick.score) }))
    .filter((pick) => (sign > 0 ? pick.score.low - pick.even : pick.even - pick.score.high) > PICK_GAP)
    .filter((pick) => !isIntended(context, pick, "score", pick.name))
    .sort((x, y) => gap(y) - gap(x));
  if (found.length === 0) return undefined;
  const [worst, ...others] = found;
  const verdict = sign > 0 ? "too strong" : "too weak";
  const record = (pick: PickResult): string =>
    `${pick.kind === "item" ? "the item " : ""}${pick.name} is ${verdict} in ${pick.a === pick.b ? pick.a : versus(pick)}: a side with it scores ${withInterval("score", pick.score)}` +
    (pick.a === pick.b ? "" : `, and one with an average pick ${percent(pick.even)}`);
  const levers =
    worst.kind === "item" ? [] : [ownMoveOf(context, worst, worst.name)?.move, oddStatOf(context, worst, sign)?.stat];
  const start = levers.filter(Boolean).join(" or its ");
  return {
    kind: sign > 0 ? "strong-pick" : "weak-pick",
    severity: "high",
    summary: sentences(
      `${record(worst).replace(/^the item/, "The item")}.`,
      others.length > 0 &&
        `Also ${verdict}: ${listed(
          others.map(({ name, score }) => `${name} (${percent(score.value)})`),
          3,
        )}.`,
    ),
    causes: pickCauses(context, worst, sign),
    advice: sentences(
      `${sign > 0 ? "Weaken" : "Strengthen"} ${worst.name}${start && `, starting with its ${start}`}.`,
      worst.kind === "hero"
        ? "The weights command shows what each of its stats and moves is worth."
        : "The sweep command shows what a change to it does.",
    ),
    ...casesOf(found, (pick) => ({
      sides: [pick.name],
      about: [versus(pick)],
      text: record(pick),
      estimate: pick.score,
      ...(sign < 0 && { tooLow: true as const }),
      matchup: namesOf(pick),
    })),
  };
}

export function strongPicks(context: FindingContext): RawFinding | undefined {
  return outlyingPicks(context, 1);
}

export function weakPicks(context: FindingContext): RawFinding | undefined {
  return outlyingPicks(context, -1);
}
