import type { ResolvedScenario } from "../scenario/format.js";
import { type Prices, priceOf } from "../scenario/prices.js";
import { curveThrough } from "../statistics/curve.js";
import { type Estimate, halfWidth, Z95, zFor } from "../statistics/intervals.js";

export interface Rated {
  readonly name: string;
  readonly score: Estimate;
}

export interface PricedUnit extends Rated {
  /** A tier counts by its place, from 1. */
  readonly price: number;
  /** What others of its strength cost. It is absent if there is no curve. */
  readonly fairPrice?: Estimate;
  readonly isOffCurve?: true;
}

export interface PriceResults extends Prices {
  /** The furthest from their fair price first. */
  readonly units: readonly PricedUnit[];
}

/** A price is not called off by less than this share of it, nor in whole prices by less than most of a step. */
const [LEAST_SHARE, LEAST_STEPS] = [0.2, 0.75];
/** The standard deviation of rounding to a whole step. */
const OF_ROUNDING = Math.sqrt(1 / 12);
/** Scores nearer than this to 0 or 1 no longer tell strengths apart. */
const EDGE = 0.005;

function strengthOf(score: number): number {
  const share = Math.max(EDGE, Math.min(1 - EDGE, score));
  return Math.log(share / (1 - share));
}

/** Prices are compared as ratios, and tiers as steps. */
export function priceResults(
  prices: Prices,
  { archetypes }: ResolvedScenario,
  rated: readonly Rated[],
): PriceResults | undefined {
  const units = rated.flatMap(({ name, score }) => {
    const price = priceOf(prices, archetypes[name]);
    return price === undefined ? [] : { name, score, price };
  });
  if (units.length === 0) return undefined;
  const lowest = units.reduce((least, { price }) => Math.min(least, price), Number.POSITIVE_INFINITY);
  const shift = lowest > 0 ? 0 : 1 - lowest;
  const scaled = (price: number): number => (prices.tiers ? price : Math.log(price + shift));
  const unscaled = (y: number): number =>
    prices.tiers ? Math.max(1, Math.min(prices.tiers.length, y)) : Math.exp(y) - shift;
  const curve = curveThrough(units.map(({ score, price }) => [strengthOf(score.value), scaled(price)]));
  if (curve === undefined) return { ...prices, units };

  const step = units.every(({ price }) => Number.isInteger(price)) ? 1 : 0;
  // The scatter is itself an estimate, so few units widen every interval, about as Student's t would.
  const widening = 1 + 6 / units.length;
  const [weakest, strongest] = [Math.min, Math.max].map((pick) =>
    units.reduce((end, { score }) => pick(end, score.value), 0.5),
  );
  const judged = units.map((unit) => {
    const { score, price } = unit;
    const x = strengthOf(score.value);
    const fair = scaled(unscaled(curve.at(x)));
    const ofDice =
      (curve.slopeAt(x) * halfWidth({ value: x, low: strengthOf(score.low), high: strengthOf(score.high) })) / Z95;
    const ofStep = OF_ROUNDING * (scaled(unscaled(fair) + step) - fair);
    const sd = widening * Math.hypot(Math.max(curve.scatter, ofStep), ofDice);
    const fairPrice = { value: unscaled(fair), low: unscaled(fair - Z95 * sd), high: unscaled(fair + Z95 * sd) };
    const [gap, isCheap] = [Math.abs(fair - scaled(price)), price < fairPrice.value];
    // One that beats all the others may be worth any price, and one that loses to all may be worth nothing.
    const isBeyond = isCheap
      ? score.value < Math.max(weakest + EDGE, 2 * EDGE)
      : score.value > Math.min(strongest - EDGE, 1 - 2 * EDGE);
    const matters =
      Math.abs(fairPrice.value - price) >
      Math.max(LEAST_STEPS * step, prices.tiers ? 0 : LEAST_SHARE * Math.abs(price));
    const isOffCurve = matters && !isBeyond && gap > zFor(0.99, units.length) * sd;
    return { unit: { ...unit, fairPrice, ...(isOffCurve && { isOffCurve }) }, gap };
  });
  judged.sort((x, y) => Number(y.unit.isOffCurve ?? false) - Number(x.unit.isOffCurve ?? false) || y.gap - x.gap);
  return { ...prices, units: judged.map(({ unit }) => unit) };
}

/** "4.2", or a tier's name. */
export function priceText({ tiers }: Prices, price: number): string {
  if (tiers) return tiers[Math.max(1, Math.min(tiers.length, Math.round(price))) - 1];
  if (Number(price.toFixed(2)) === price) return String(price);
  return String(
    Math.abs(price) >= 100 ? Math.round(price) : Number(price.toPrecision(Number.isInteger(price) ? 3 : 2)),
  );
}

export function fairPriceText(prices: Prices, { value, low, high }: Estimate): string {
  const [from, to] = [priceText(prices, low), priceText(prices, high)];
  return from === to ? from : `${priceText(prices, value)} (${from} to ${to})`;
}
