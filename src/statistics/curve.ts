import { median, medianAbsoluteDeviation } from "simple-statistics";

type Point = readonly [x: number, y: number];

/** A rising curve through most of some points, which a few that lie far off do not bend. */
export interface Curve {
  at(x: number): number;
  slopeAt(x: number): number;
  /** How far the y of one more point would lie from it, as a standard deviation. */
  readonly scatter: number;
}

export const LEAST_POINTS = 8;
const POINTS_OF_KNOT = 4;
const MOST_KNOTS = 24;
/** The median absolute deviation of a normal distribution, in standard deviations. */
const NORMAL_DEVIATION = 0.6745;

/** Straight lines between the medians of equal groups. Neighbors that do not rise are joined. */
function knotsOf(sorted: readonly Point[], count: number): Point[] {
  const middle = (group: readonly Point[]): Point => [median(group.map(([x]) => x)), median(group.map(([, y]) => y))];
  const groups: Point[][] = [];
  for (let i = 0; i < count; i++) {
    let group = sorted.slice(Math.round((i * sorted.length) / count), Math.round(((i + 1) * sorted.length) / count));
    const isAbove = (last: Point): boolean => middle(group)[0] > last[0] && middle(group)[1] > last[1];
    while (groups.length > 0 && !isAbove(middle(groups[groups.length - 1])))
      group = [...(groups.pop() as Point[]), ...group];
    groups.push(group);
  }
  return groups.map(middle);
}

function through(knots: readonly Point[]): Omit<Curve, "scatter"> {
  const endOf = (x: number): number =>
    Math.max(1, Math.min(knots.length - 1, knots.findLastIndex(([from]) => from <= x) + 1));
  const slopeAt = (x: number): number => {
    const [[x0, y0], [x1, y1]] = knots.slice(endOf(x) - 1);
    return (y1 - y0) / (x1 - x0);
  };
  return { slopeAt, at: (x) => knots[endOf(x)][1] + slopeAt(x) * (x - knots[endOf(x)][0]) };
}

/** There is none through too few points, or if they do not rise. Its scatter is found on points that had no part in it. */
export function curveThrough(points: readonly Point[]): Curve | undefined {
  const sorted = points.toSorted(([x], [other]) => x - other);
  const count = Math.max(
    2,
    Math.min(MOST_KNOTS, Math.floor(Math.sqrt(sorted.length)), Math.floor(sorted.length / POINTS_OF_KNOT)),
  );
  const knots = sorted.length < LEAST_POINTS ? [] : knotsOf(sorted, count);
  if (knots.length < 2) return undefined;
  const folds = Math.min(10, sorted.length);
  const misses = Array.from({ length: folds }, (_, fold) => {
    const own = knotsOf(
      sorted.filter((_, i) => i % folds !== fold),
      count,
    );
    const { at } = through(own.length < 2 ? knots : own);
    return sorted.filter((_, i) => i % folds === fold).map(([x, y]) => y - at(x));
  });
  return { ...through(knots), scatter: medianAbsoluteDeviation(misses.flat()) / NORMAL_DEVIATION };
}
