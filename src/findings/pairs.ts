import { gainerFirst, type PairResult } from "../results/figures/pairs.js";
import type { PickResult } from "../results/figures/picks.js";
import { versus, withInterval } from "../results/phrases.js";
import { matchupKey } from "../scenario/matchups.js";
import type { Relation } from "../scenario/measures.js";
import { grouped, listed } from "../text/wording.js";
import { type Sentence, sentences } from "./causes.js";
import { casesOf, type FindingContext, namesOf, type RawFinding } from "./context.js";

import { isLever, ownMoveOf } from "./pick-causes.js";
import { isIntended, sure } from "./picks.js";

/** How large an effect must surely be. What is smaller may come from how a game's strengths add up. */
const PAIR_GAP = 0.02;

/**
 * Part of a pair's gain goes into its two picks' own scores, so each seems to fall short with everyone else, by about
 * that gain shared among the other picks. This keeps the pairs that are more than such an echo of larger ones.
 */
function withoutEchoes(largestFirst: readonly PairResult[], picks: readonly PickResult[]): PairResult[] {
  const counts = new Map<string, number>();
  for (const key of picks.map(matchupKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const gains = new Map<string, number>();
  return largestFirst.filter((pair) => {
    const { value, low, high } = pair.effect;
    const matchup = matchupKey(pair);
    const [first, second] = [matchup + pair.first, matchup + pair.second];
    const sign = pair.relation === "with" ? 1 : -1;
    const echo =
      -((gains.get(first) ?? 0) + sign * (gains.get(second) ?? 0)) / Math.max(1, (counts.get(matchup) ?? 0) - 2);
    if (low - echo <= PAIR_GAP && high - echo >= -PAIR_GAP) return false;
    gains.set(first, (gains.get(first) ?? 0) + value).set(second, (gains.get(second) ?? 0) + sign * value);
    return true;
  });
}

/** The words in which two heroes' sheets differ, such as their elements, if a rule reads them. */
function unlikeWords(context: FindingContext, { first, second }: PairResult): Sentence {
  const { setup } = context;
  const [ours, theirs] = [first, second].map((hero) => setup.sheets.find(({ name }) => name === hero)?.figures ?? {});
  const isWord = (value: unknown): boolean => typeof value === "string" && /^\p{L}[\p{L} -]*$/u.test(value);
  const unlike = Object.keys(ours)
    .filter((key) => isLever(context, first, key) || isLever(context, second, key))
    .filter((key) => isWord(ours[key]) && isWord(theirs[key]) && ours[key] !== theirs[key]);
  const words = unlike.map((key) => `${key} (${ours[key]} and ${theirs[key]})`);
  return words.length > 0 && `Their sheets differ in ${listed(words, 2)}.`;
}

function outlyingPairs(context: FindingContext, relation: Relation): RawFinding | undefined {
  const { pairs = [], picks = [] } = context.results;
  const large = pairs
    .map((pair) => ({ ...pair, effect: sure(context, pair.effect) }))
    .filter((pair) => pair.relation === relation && (pair.effect.low > PAIR_GAP || pair.effect.high < -PAIR_GAP));
  large.sort((x, y) => Math.abs(y.effect.value) - Math.abs(x.effect.value));
  const found = withoutEchoes(large, picks)
    .filter((pair) => !isIntended(context, pair, relation, pair.first, pair.second))
    .map(gainerFirst);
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
    causes: [unlikeWords(context, worst), ...moves.map((move) => move?.text)],
    advice: `Keep it if drafting should reward it, and say so with a goal on the pair. If not, sweep a value that the two depend on with --figure ${worst.first}.${relation}.${worst.second}.`,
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
