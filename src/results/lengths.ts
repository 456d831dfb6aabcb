import type { Side } from "../engine/api/game.js";
import { type LengthsTally, mergeLengths } from "../engine/tally/course.js";
import { countsOf } from "../engine/tally/distribution.js";
import type { Tally } from "../engine/tally/tally.js";
import { onceEach } from "../once-each.js";
import { stratifiedMean } from "../statistics/intervals.js";
import { type Summary, summarize } from "../statistics/summary.js";

export const SECOND = 1000;

/** Of fights on a clock, in seconds. Means are exact, and the rest is rounded down to a tenth. */
export interface Lengths {
  readonly seconds?: Summary;
  /** The length of the fights that each side won, if it won any. */
  readonly timeToKill?: Partial<Record<Side, Summary>>;
}

function inSeconds({ total, squares, tenths }: LengthsTally): Summary {
  const { count, binWidth: _, ...counted } = summarize(tenths);
  const mean = Number(total) / count / SECOND;
  const spread = Number(BigInt(squares) * BigInt(count) - BigInt(total) ** 2n);
  const sd = Math.sqrt(spread / count / Math.max(1, count - 1)) / SECOND;
  const { low: meanLow, high: meanHigh } = stratifiedMean([{ count, mean, sd }]);
  const rounded = Object.fromEntries(Object.entries(counted).map(([name, value]) => [name, value / 10]));
  return { count, ...(rounded as typeof counted), mean, sd, meanLow, meanHigh };
}

export function allLengths({ a, b, draw }: NonNullable<Tally["lengths"]>): LengthsTally {
  return [a, b, draw].reduce(mergeLengths);
}

export const lengthsOf = onceEach(({ lengths }: Tally): Lengths => {
  if (lengths === undefined) return {};
  const winners = (["a", "b"] as const).filter((side) => countsOf(lengths[side].tenths).length > 0);
  return {
    seconds: inSeconds(allLengths(lengths)),
    timeToKill: Object.fromEntries(winners.map((side) => [side, inSeconds(lengths[side])])),
  };
});
