import { parseFormula } from "../engine/expression/parse-formula.js";
import type { ResolvedScenario } from "../scenario/format.js";
import type { Estimate } from "../statistics/intervals.js";
import { slopesOf } from "../statistics/regression.js";
import { ParseError } from "../text/wording.js";
import type { PriceResults, Rated } from "./prices.js";

/** What one more of a stat goes with across a roster, while the other stats stay the same. */
export interface StatWorth {
  readonly stat: string;
  readonly score: Estimate;
  /** In fair price, if there is a price. */
  readonly price?: Estimate;
}

const LEAST_ROSTER = 50;
const UNITS_FOR_STAT = 5;
const MOST_STATS = 30;
const PLAIN_DICE = /^(?:[-+\d\s!<>=,{}%]|d[fhl]?|k[hl]?|r[or])+$/i;
const OURS = ["mistakes", "effort"];

/** A flag counts as 0 or 1, and plain dice as their mean. */
function amountOf(value: unknown): number {
  if (typeof value !== "string")
    return typeof value === "number" || typeof value === "boolean" ? Number(value) : Number.NaN;
  try {
    return PLAIN_DICE.test(value) ? parseFormula(value).mean : Number.NaN;
  } catch (error) {
    if (error instanceof ParseError) return Number.NaN;
    throw error;
  }
}

export function statWorthsOf(
  { archetypes }: ResolvedScenario,
  rated: readonly Rated[],
  prices?: PriceResults,
): StatWorth[] {
  const units = rated.filter(({ name }) => Object.hasOwn(archetypes, name));
  if (units.length < LEAST_ROSTER) return [];
  const stats = Object.entries(archetypes[units[0].name])
    .filter(([stat, first]) => stat !== prices?.field && !OURS.includes(stat) && !Number.isNaN(amountOf(first)))
    .map(([stat]) => ({ stat, values: units.map(({ name }) => amountOf(archetypes[name][stat])) }))
    .filter(({ values }) => values.every(Number.isFinite) && values.some((value) => value !== values[0]))
    .slice(0, Math.min(MOST_STATS, units.length / UNITS_FOR_STAT));
  const fair = new Map(prices?.tiers ? [] : prices?.units.map(({ name, fairPrice }) => [name, fairPrice?.value]));
  const fairPrices = units.flatMap(({ name }) => fair.get(name) ?? []);
  const outcomes = [units.map(({ score }) => score.value), ...(fairPrices.length === units.length ? [fairPrices] : [])];
  return slopesOf(
    stats.map(({ values }) => values),
    outcomes,
  ).flatMap((slopes, i) =>
    slopes ? { stat: stats[i].stat, score: slopes[0], ...(slopes[1] && { price: slopes[1] }) } : [],
  );
}
