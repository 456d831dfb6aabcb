import { type Distribution, mergeDistributions } from "./distribution.js";
import { plus, type Whole } from "./whole.js";

/** Of something that is counted in each fight: its sum, and that of its square. */
export interface Sums {
  readonly total: Whole;
  readonly squares: Whole;
}

/** One that is to be divided by a time, with the sum of their products. */
export interface Timed extends Sums {
  readonly byTime: Whole;
}

export interface Named<Counted> {
  readonly name: string;
  readonly sums: Counted;
}

/** As one round begins, in the fights that were charted and got so far. */
export interface PointTally {
  readonly round: number;
  readonly fights: number;
  readonly fighters: number;
  /** Life, and then each resource. */
  readonly values: readonly Sums[];
}

/** What happened when to one archetype's fighters. Their `age` is in turns, or on a clock in milliseconds. */
export interface CourseTally {
  readonly age: Sums;
  /** Absent in a game in which nobody loses a turn. */
  readonly disabled?: Timed;
  readonly uptimes: readonly Named<Timed>[];
  /** Gained, spent and wasted. */
  readonly flows: readonly Named<readonly Sums[]>[];
  /** Only on a clock, where a fate's `rounds` are milliseconds. The damage is by move, in the order of their names. */
  readonly rates?: { readonly healingByTime: Whole; readonly damage: readonly Named<Timed>[] };
  readonly timeline: readonly PointTally[];
}

/** Of some fights on a clock: how many, their milliseconds, and their counts by tenths of a second. */
export interface LengthsTally extends Sums {
  readonly tenths: Distribution;
}

export function mergeSums(x: Sums, y: Sums): Sums {
  return { total: plus(x.total, y.total), squares: plus(x.squares, y.squares) };
}

function mergeTimed(x: Timed, y: Timed): Timed {
  return { ...mergeSums(x, y), byTime: plus(x.byTime, y.byTime) };
}

export function mergeLengths(x: LengthsTally, y: LengthsTally): LengthsTally {
  return { ...mergeSums(x, y), tenths: mergeDistributions(x.tenths, y.tenths) };
}

const mergeEach = (x: readonly Sums[], y: readonly Sums[]): Sums[] => x.map((each, i) => mergeSums(each, y[i]));

/** Each list has only what its fights met. */
function mergeBy<Item>(key: (item: Item) => string | number, merge: (x: Item, y: Item) => Item, items: Item[]): Item[] {
  const merged = new Map<string | number, Item>();
  for (const item of items) {
    const other = merged.get(key(item));
    merged.set(key(item), other ? merge(other, item) : item);
  }
  return [...merged].sort(([x], [y]) => (x < y ? -1 : 1)).map(([, item]) => item);
}

export function inOrderOfNames(damage: Named<Timed>[]): Named<Timed>[] {
  return mergeBy(
    ({ name }) => name,
    (x, y) => ({ name: x.name, sums: mergeTimed(x.sums, y.sums) }),
    damage,
  );
}

export function mergeCourses(x: CourseTally, y: CourseTally): CourseTally {
  const mergePoints = (p: PointTally, q: PointTally): PointTally => ({
    round: p.round,
    fights: p.fights + q.fights,
    fighters: p.fighters + q.fighters,
    values: mergeEach(p.values, q.values),
  });
  return {
    age: mergeSums(x.age, y.age),
    ...(x.disabled && y.disabled && { disabled: mergeTimed(x.disabled, y.disabled) }),
    uptimes: x.uptimes.map(({ name, sums }, i) => ({ name, sums: mergeTimed(sums, y.uptimes[i].sums) })),
    flows: x.flows.map(({ name, sums }, i) => ({ name, sums: mergeEach(sums, y.flows[i].sums) })),
    ...(x.rates &&
      y.rates && {
        rates: {
          healingByTime: plus(x.rates.healingByTime, y.rates.healingByTime),
          damage: inOrderOfNames([...x.rates.damage, ...y.rates.damage]),
        },
      }),
    timeline: mergeBy(({ round }) => round, mergePoints, [...x.timeline, ...y.timeline]),
  };
}
