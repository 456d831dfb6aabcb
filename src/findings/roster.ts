import { withInterval } from "../results/phrases.js";
import { fairPriceText, type PricedUnit, priceText } from "../results/prices.js";
import { strataBySide } from "../results/standings.js";
import { isRanked } from "../scenario/matchups.js";
import { type Estimate, stratifiedScore } from "../statistics/intervals.js";
import { listed, percent } from "../text/wording.js";
import { howItFails, howItHurts, sentences, viewpoint } from "./causes.js";
import { casesOf, type FindingContext, namesOf, type RawFinding } from "./context.js";
import type { Examined } from "./evidence.js";

/** As for a round robin. */
const STANDING_GAP = 0.1;

/** Those who stand out against drawn opponents. With a price, strength is meant to differ. */
function outliers(context: FindingContext, kind: "dominant" | "dominated"): RawFinding | undefined {
  const { results, evidence, z } = context;
  if (!isRanked(results.matchups) || results.prices?.units[0].fairPrice) return undefined;
  const sign = kind === "dominant" ? 1 : -1;
  const matchups = new Map(evidence.matchups.map((matchup) => [matchup.a, matchup]));
  const found = [...strataBySide(results.matchups)]
    .map(([name, strata]) => ({ name, score: stratifiedScore(strata, z), matchup: matchups.get(name) as Examined }))
    .filter(
      ({ name, score }) =>
        Math.min(sign * (score.low - 0.5), sign * (score.high - 0.5)) > STANDING_GAP &&
        !context.isIntended(name, "score", "winRate"),
    )
    .sort((x, y) => sign * (y.score.value - x.score.value));
  if (found.length === 0) return undefined;
  const [first, ...others] = found;
  const record = ({ score }: { score: Estimate }): string =>
    `scores ${withInterval("score", score)} against the roster`;
  const more = listed(
    others.map(({ name, score }) => `${name} (${percent(score.value)})`),
    3,
  );
  return {
    kind,
    severity: "high",
    summary: sentences(`${first.name} is ${kind}: it ${record(first)}.`, others.length > 0 && `Also ${kind}: ${more}.`),
    causes: [(sign > 0 ? howItHurts : howItFails)(viewpoint(first.matchup, first.name))],
    advice: `${sign > 0 ? "Weaken" : "Strengthen"} ${first.name}. If the roster is meant to differ in strength, name the stat that says so, as in price: level.`,
    ...casesOf(found, (each) => ({
      sides: [each.name],
      text: `${each.name} ${record(each)}`,
      estimate: each.score,
      matchup: namesOf(each.matchup),
    })),
  };
}

export const strongestOfRoster = (context: FindingContext): RawFinding | undefined => outliers(context, "dominant");
export const weakestOfRoster = (context: FindingContext): RawFinding | undefined => outliers(context, "dominated");

function offCurve({ results: { prices } }: FindingContext, kind: "underpriced" | "overpriced"): RawFinding | undefined {
  const isOfKind = ({ isOffCurve, price, fairPrice }: PricedUnit): boolean =>
    isOffCurve === true && price < (fairPrice as Estimate).value === (kind === "underpriced");
  const found = prices?.units.filter(isOfKind) ?? [];
  if (prices === undefined || found.length === 0) return undefined;
  const [first, ...others] = found;
  const record = ({ name, price, score, fairPrice }: PricedUnit): string =>
    `${name} has a ${prices.field} of ${priceText(prices, price)} and scores ${percent(score.value)}, for which ${fairPriceText(prices, fairPrice as Estimate)} would be fair`;
  return {
    kind,
    severity: kind === "underpriced" ? "high" : "medium",
    summary: sentences(
      `${record(first)}.`,
      others.length > 0 &&
        `Also ${kind}: ${listed(
          others.map(({ name }) => name),
          3,
        )}.`,
    ),
    advice: `${kind === "underpriced" ? "Raise" : "Lower"} its ${prices.field}, or ${kind === "underpriced" ? "weaken" : "strengthen"} it. Check first that the rules play all that it pays for.`,
    ...casesOf(found, (unit) => ({ sides: [unit.name], text: record(unit), estimate: unit.fairPrice })),
  };
}

export const underpriced = (context: FindingContext): RawFinding | undefined => offCurve(context, "underpriced");
export const overpriced = (context: FindingContext): RawFinding | undefined => offCurve(context, "overpriced");
