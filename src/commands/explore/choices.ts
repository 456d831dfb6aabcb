import { mean, quantileSorted, sampleVariance } from "simple-statistics";
import { byName } from "../../scenario/matchups.js";
import { type Estimate, Z95 } from "../../statistics/intervals.js";
import { formatPath } from "../../text/path.js";
import { parseAmount } from "../../text/times.js";

/** A build's choices, and its score in the first round. */
export interface Scored {
  readonly choices: Readonly<Record<string, unknown>>;
  readonly score: number;
}

/** How the builds that made one choice did. It shows what goes with winning, which need not be what causes it. */
export interface ChoiceEdge {
  readonly field: string;
  /** One value, a range of numbers such as "4 to 6", or "any" for a field that other builds lack. */
  readonly value: string;
  readonly builds: number;
  /** Their mean score. */
  readonly score: number;
  /** Their mean score less that of all other builds. */
  readonly edge: Estimate;
}

/** The first round's scores. Luck widens them a little, since each comes from few fights. */
export interface ScoreRange {
  readonly min: number;
  readonly p5: number;
  readonly p25: number;
  readonly p50: number;
  readonly p75: number;
  readonly p95: number;
  readonly max: number;
  /** The share of builds that scored over a half. */
  readonly overEven: number;
}

/** A choice is reported only if so many builds made it, and as many did not. */
const LEAST_BUILDS = 10;
/** A field with more different numbers than this is cut into ranges. */
const MOST_VALUES = 8;
const RANGES = 4;
const ANY = "any";

export function spreadOf(scores: readonly number[]): ScoreRange {
  const sorted = scores.toSorted((x, y) => x - y);
  const [min, p5, p25, p50, p75, p95, max] = [0, 0.05, 0.25, 0.5, 0.75, 0.95, 1].map((p) => quantileSorted(sorted, p));
  return { min, p5, p25, p50, p75, p95, max, overEven: scores.filter((score) => score > 0.5).length / scores.length };
}

/** Every choice that enough builds made, the one that goes most with winning first. */
export function edgesOf(builds: readonly Scored[]): ChoiceEdge[] {
  const fields = new Map<string, Map<string, Set<number>>>();
  builds.forEach(({ choices }, build) => {
    for (const [key, data] of Object.entries(choices)) {
      for (const [field, value] of leavesOf(key, data)) {
        const values = fields.get(field) ?? new Map<string, Set<number>>();
        fields.set(field, values.set(value, (values.get(value) ?? new Set()).add(build)));
      }
    }
  });
  const edges = [...fields].flatMap(([field, values]) =>
    groupsOf(values).flatMap(([value, members]): ChoiceEdge[] => {
      if (Math.min(members.size, builds.length - members.size) < LEAST_BUILDS) return [];
      const [made, others] = [true, false].map((wanted) =>
        builds.filter((_, build) => members.has(build) === wanted).map(({ score }) => score),
      );
      return [{ field, value, builds: made.length, score: mean(made), edge: difference(made, others) }];
    }),
  );
  return edges.sort((x, y) => y.edge.value - x.edge.value || byName(x.field + x.value, y.field + y.value));
}

/** Each scalar with its field. The items of a list all count as values of the list. */
function leavesOf(field: string, data: unknown): [field: string, value: string][] {
  if (Array.isArray(data)) return data.flatMap((item) => leavesOf(field, item));
  if (typeof data !== "object" || data === null) return [[field, String(data)]];
  return Object.entries(data).flatMap(([key, inner]) => leavesOf(field + formatPath(["_", key]).slice(1), inner));
}

/** The builds with each value of a field. Numbers are grouped if they are many, and also taken all together. */
function groupsOf(values: ReadonlyMap<string, ReadonlySet<number>>): [string, ReadonlySet<number>][] {
  const numberOf = (value: string): number => parseAmount(value) ?? Number.NaN;
  const rising = [...values].sort(([x], [y]) => numberOf(x) - numberOf(y));
  if (values.size === 1 || rising.some(([value]) => Number.isNaN(numberOf(value)))) return [...values];
  const union = (part: typeof rising): Set<number> => new Set(part.flatMap(([, members]) => [...members]));
  const cut = (range: number): number => Math.round((range * rising.length) / RANGES);
  const ranges = (): typeof rising =>
    Array.from({ length: RANGES }, (_, range) => {
      const part = rising.slice(cut(range), cut(range + 1));
      return [`${part[0][0]} to ${part[part.length - 1][0]}`, union(part)];
    });
  return [[ANY, union(rising)], ...(rising.length > MOST_VALUES ? ranges() : rising)];
}

/** Welch's interval for a difference of means, with the first term of Student's t in its degrees of freedom. */
function difference(these: number[], those: number[]): Estimate {
  const value = mean(these) - mean(those);
  const t = Z95 + (Z95 ** 3 + Z95) / (4 * (Math.min(these.length, those.length) - 1));
  const reach = t * Math.sqrt(sampleVariance(these) / these.length + sampleVariance(those) / those.length);
  return { value, low: value - reach, high: value + reach };
}
