import { median } from "simple-statistics";
import { estimateAt, type Reading } from "../results/figures/figure.js";
import { versus, withInterval } from "../results/phrases.js";
import { type Matchup, matchupKey } from "../scenario/matchups.js";
import { type Estimate, zFor } from "../statistics/intervals.js";
import { grouped } from "../text/wording.js";
import { sentences } from "./causes.js";
import { casesOf, type FindingContext, namesOf, type RawFinding } from "./context.js";

/** How far a card must lie above the middle one of the others, and a pair above what each gives alone. */
const [CARD_GAP, PAIR_GAP] = [0.1, 0.03];
const CONFIDENCE = 0.99;

interface Case {
  readonly matchup: Matchup;
  readonly reading: Reading;
  readonly estimate: Estimate;
  /** The middle of the same figure of the archetype's other cards. */
  readonly usual: number;
}

/** With intervals that hold all together. One that a goal judges is left to that. */
function casesIn({ results }: FindingContext, measures: readonly string[]): Case[] {
  const all = results.matchups.flatMap((matchup) =>
    (matchup.figures ?? [])
      .filter(({ measure }) => measures.includes(measure))
      .map((reading) => ({ matchup, reading })),
  );
  const z = zFor(CONFIDENCE, Math.max(1, all.length));
  return all.flatMap(({ matchup, reading }) => {
    const { measure, side, of, what } = reading;
    const isJudged = results.goals.some(
      (goal) =>
        goal.measure === measure &&
        goal.of === of &&
        goal.what === what &&
        goal.matchup &&
        matchupKey(goal.matchup) === matchupKey(matchup),
    );
    const others = (matchup.figures ?? []).filter(
      (each) => each.measure === measure && each.side === side && each.of === of && each !== reading,
    );
    const usual = others.length > 0 ? median(others.map(({ value }) => value)) : 0;
    return isJudged ? [] : { matchup, reading, estimate: estimateAt(reading, z), usual };
  });
}

function findingOf(
  found: readonly Case[],
  record: (each: Case) => string,
  rest: Pick<RawFinding, "kind" | "advice">,
): RawFinding | undefined {
  if (found.length === 0) return undefined;
  const more = found.length > 1 && `${grouped(found.length - 1)} more ${found.length > 2 ? "stand" : "stands"} out.`;
  return {
    ...rest,
    severity: "medium",
    summary: sentences(`${record(found[0])}.`, more),
    ...casesOf(found, (each) => ({
      sides: [each.reading.of as string],
      about: [versus(each.matchup), each.reading.what as string],
      text: record(each),
      estimate: each.estimate,
      matchup: namesOf(each.matchup),
    })),
  };
}

export function strongCards(context: FindingContext): RawFinding | undefined {
  const found = casesIn(context, ["worth", "offerGain"])
    .filter(({ estimate, usual }) => estimate.low > Math.max(0, usual) + CARD_GAP)
    .sort((x, y) => y.estimate.low - y.usual - (x.estimate.low - x.usual));
  const record = ({ matchup, reading: { measure, of, what }, estimate }: Case): string =>
    `${what} is too strong beside ${of}'s other cards: ${measure === "worth" ? "a copy is worth" : "taking it gains"} ${withInterval(measure, estimate)} points in ${versus(matchup)}`;
  const advice = `Weaken ${found[0]?.reading.what}, or raise its cost. If it is meant to stand out, say so with a goal on the card.`;
  return findingOf(found, record, { kind: "strong-card", advice });
}

export function cardPairs(context: FindingContext): RawFinding | undefined {
  const found = casesIn(context, ["together"])
    .filter(({ estimate }) => estimate.low > PAIR_GAP)
    .sort((x, y) => y.estimate.low - x.estimate.low);
  const record = ({ matchup, reading: { of, what }, estimate }: Case): string =>
    `In ${of}'s deck, ${what} are strong together: ${withInterval("together", estimate)} points beyond what each gives alone, in ${versus(matchup)}`;
  const advice =
    "Keep it if deck building should reward it, and say so with a goal on the pair. If not, weaken one of the two.";
  return findingOf(found, record, { kind: "card-pair", advice });
}
