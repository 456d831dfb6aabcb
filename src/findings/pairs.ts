import { gainerFirst, type PairResult } from "../results/figures/pairs.js";
import { versus, withInterval } from "../results/phrases.js";
import { matchupKey } from "../scenario/matchups.js";
import type { Relation } from "../scenario/measures.js";
import { grouped } from "../text/wording.js";
import { sentences } from "./causes.js";
import { casesOf, type FindingContext, namesOf, type RawFinding } from "./context.js";

import { ownMoveOf } from "./pick-causes.js";
import { isIntended, sure } from "./picks.js";

/** How large an effect must surely be. What is smaller may come from how a game's strengths add up. */
const PAIR_GAP = 0.02;

/**
 * Part of a pair's gain goes into its two picks' own scores, so each seems to fall a little short with everyone else.
 * That echo has the other sign, and is about the gain shared among the other picks.
 */
function isEcho(pair: PairResult, others: readonly PairResult[], picks: number): boolean {
  const echo = others
    .filter((other) => other !== pair && other.relation === pair.relation && matchupKey(other) === matchupKey(pair))
    .filter((other) => Math.abs(other.effect.value) > Math.abs(pair.effect.value))
    .filter(({ first, second }) => [first, second].some((name) => name === pair.first || name === pair.second))
    .reduce((all, { effect }) => all + Math.abs(effect.value) / Math.max(1, picks - 2), 0);
  return Math.min(Math.abs(pair.effect.low), Math.abs(pair.effect.high)) - echo <= PAIR_GAP;
}

function outlyingPairs(context: FindingContext, relation: Relation): RawFinding | undefined {
  const { pairs = [], picks = [] } = context.results;
  const large = pairs
    .map((pair) => ({ ...pair, effect: sure(context, pair.effect) }))
    .filter((pair) => pair.relation === relation && (pair.effect.low > PAIR_GAP || pair.effect.high < -PAIR_GAP));
  const found = large
    .filter((pair) => !isEcho(pair, large, picks.filter((pick) => matchupKey(pick) === matchupKey(pair)).length))
    .filter((pair) => !isIntended(context, pair, relation, pair.first, pair.second))
    .map(gainerFirst)
    .sort((x, y) => Math.abs(y.effect.value) - Math.abs(x.effect.value));
  if (found.length === 0) return undefined;
  const [worst] = found;
  const record = ({ first, second, effect }: PairResult): string => {
    const points = `${withInterval(relation, effect)} points beyond what each gives alone`;
    if (relation === "against") return `${first} counters ${second}, by ${points}`;
    return `${first} and ${second} are ${effect.value > 0 ? "strong" : "weak"} together: ${points}`;
  };
  const moves = [worst.first, worst.second].map((hero) => ownMoveOf(context, worst, hero));
  return {
    kind: relation === "with" ? "synergy" : "counter-pick",
    severity: relation === "with" ? "medium" : "low",
    summary: sentences(
      `${record(worst)}.`,
      found.length > 1 && `${grouped(found.length - 1)} more ${found.length > 2 ? "pairs stand" : "pair stands"} out.`,
    ),
    causes: moves.map((move) => move?.text),
    advice: `Keep it if drafting should reward it, and say so with a goal on the pair. If not, look at how ${moves[0]?.move ?? worst.first} and ${moves[1]?.move ?? worst.second} act on each other.`,
    ...casesOf(found, (pair) => ({
      sides: [pair.first, pair.second],
      about: [versus(pair)],
      text: record(pair),
      estimate: pair.effect,
      ...(pair.effect.value < 0 && { tooLow: true as const }),
      matchup: namesOf(pair),
    })),
  };
}

export function synergies(context: FindingContext): RawFinding | undefined {
  return outlyingPairs(context, "with");
}

export function counterPicks(context: FindingContext): RawFinding | undefined {
  return outlyingPairs(context, "against");
}
