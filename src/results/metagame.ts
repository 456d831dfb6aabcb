import { pageKey, Xoshiro128 } from "../engine/dice/generator.js";
import { byName } from "../scenario/matchups.js";
import type { Edges, Mix } from "../statistics/equilibrium.js";
import type { Estimate, Outcomes } from "../statistics/intervals.js";
import { type HeadToHead, outcomesIn } from "./head-to-head.js";

/** What players who pick to win would pick. */
export interface Metagame {
  /** How many times the results were resampled and solved again, for the intervals. */
  readonly resamples: number;
  /** Every side, the largest share first. */
  readonly mix: readonly MetagamePick[];
}

export interface MetagamePick {
  readonly name: string;
  readonly share: Estimate;
  /** Its score against the mix: a half if it has a share, and otherwise no more. */
  readonly score: Estimate;
}

interface Matrix {
  readonly edges: Edges;
  /** The standard error of each edge. */
  readonly errors: Edges;
}

const MOST_RESAMPLES = 200;
/** The least and the greatest of 39 values span a 95% interval. */
const LEAST_RESAMPLES = 39;
/** Solving takes about n³ steps, so resamples in proportion to 1/n keep the work in step with the matchups. */
const RESAMPLED_SIDES = 8_000;

/** With more sides than this in the mix, exact answers to the resamples would take longer than the fights. */
const MOST_SOLVED_AGAIN = 50;

/** Undefined unless every side met every other. If the ruleset is asymmetric they must have met both ways round. */
export async function metagameOf(
  headToHeads: readonly HeadToHead[],
  asymmetric: boolean,
  seed: number,
): Promise<Metagame | undefined> {
  const names = [...new Set(headToHeads.flatMap(({ a, b }) => [a, b]))].sort(byName);
  const isFull = names.length > 1 && 2 * headToHeads.length === names.length * (names.length - 1);
  if (!isFull || (asymmetric && headToHeads.some(({ matchups }) => matchups.length < 2))) return undefined;

  const whole = matrixOf(names, headToHeads);
  const twins = twinsIn(whole.edges);
  const merged = (cells: Edges): Edges => twins.map(([i]) => twins.map(([j]) => cells[i][j]));
  const matrix = { edges: merged(whole.edges), errors: merged(whole.errors) };
  // The solver is loaded only when it is needed, since start-up time counts in a small run.
  const solver = twins.length > 2 ? await import("../statistics/equilibrium.js") : undefined;

  const point = figuresOf(matrix.edges, (solver?.evenestEquilibrium ?? unbeaten)(matrix.edges));
  const picked = [...point.keys()].filter((i) => point[i].share > 0);
  const resamples = Math.max(LEAST_RESAMPLES, Math.min(MOST_RESAMPLES, Math.floor(RESAMPLED_SIDES / twins.length)));
  const solve = picked.length > MOST_SOLVED_AGAIN ? solver?.approximateEquilibrium : solver?.equilibrium;
  const normal = normalDeviates(seed);
  const samples = Array.from({ length: resamples }, () => {
    const edges = resampled(matrix, normal);
    return figuresOf(edges, (solve ?? unbeaten)(edges, picked));
  });

  const mix = twins.flatMap((rows, i) => {
    const [share, score] = (["share", "score"] as const).map((figure) =>
      percentileInterval(
        point[i][figure],
        samples.map((sample) => sample[i][figure]),
      ),
    );
    // Any split between twins is as good as the even one, so each may have anything from none to all of their share.
    const own = rows.length === 1 ? share : { value: share.value / rows.length, low: 0, high: share.high };
    return rows.map((row) => ({ name: names[row], share: own, score }));
  });
  mix.sort((x, y) => y.share.value - x.share.value || y.score.value - x.score.value || byName(x.name, y.name));
  return { resamples, mix };
}

function matrixOf(names: readonly string[], headToHeads: readonly HeadToHead[]): Matrix {
  const places = new Map(names.map((name, i) => [name, i]));
  const [edges, errors] = [0, 0].map(() => names.map(() => names.map(() => 0)));
  for (const headToHead of headToHeads) {
    const [i, j] = [places.get(headToHead.a) as number, places.get(headToHead.b) as number];
    const strata = outcomesIn(headToHead, headToHead.a);
    edges[i][j] = strata.reduce((sum, outcomes) => sum + edgeOf(outcomes), 0) / strata.length;
    edges[j][i] = -edges[i][j];
    errors[i][j] = Math.sqrt(strata.reduce((sum, outcomes) => sum + varianceOf(outcomes), 0)) / strata.length;
    errors[j][i] = errors[i][j];
  }
  return { edges, errors };
}

function edgeOf({ fights, wins, draws }: Outcomes): number {
  return (2 * wins + draws - fights) / (2 * fights);
}

/** A win and a loss are imagined, so that a few fights that all went one way do not pass for certainty. */
function varianceOf({ fights, wins, draws }: Outcomes): number {
  const padded = { fights: fights + 2, wins: wins + 1, draws };
  return ((1 - draws / padded.fights) / 4 - edgeOf(padded) ** 2) / padded.fights;
}

/** The rows, grouped with those that are identical. Groups are ordered by their figures, so a twin's name moves none. */
function twinsIn(edges: Edges): number[][] {
  const groups = new Map<string, number[]>();
  edges.forEach((row, i) => {
    const key = row.join();
    groups.set(key, [...(groups.get(key) ?? []), i]);
  });
  const twins = [...groups.values()];
  return twins
    .map((rows) => ({ rows, profile: Float64Array.from(twins, ([j]) => edges[rows[0]][j]).sort() }))
    .sort((x, y) => {
      const place = x.profile.findIndex((edge, i) => edge !== y.profile[i]);
      return place < 0 ? 0 : y.profile[place] - x.profile[place];
    })
    .map(({ rows }) => rows);
}

/** The equilibrium of one or two rows. */
function unbeaten(edges: Edges): Mix {
  const best = edges.findIndex((row) => row.every((edge) => edge >= 0));
  return edges.map((_, i) => Number(i === best));
}

/** Rounded, so that what the solver leaves in the last digits does not show or break a tie. */
function figuresOf(edges: Edges, mix: Mix): { share: number; score: number }[] {
  const rounded = (value: number): number => Math.round(value * 1e8) / 1e8;
  return edges.map((row, i) => ({
    share: rounded(mix[i]),
    score: Math.min(0.5, rounded(row.reduce((sum, edge, j) => sum + edge * mix[j], 0.5))),
  }));
}

/** A parametric bootstrap: each edge is drawn again from a normal distribution with its own standard error. */
function resampled({ edges, errors }: Matrix, normal: () => number): Edges {
  const drawn = edges.map((row) => [...row]);
  for (let i = 0; i < drawn.length; i++) {
    for (let j = 0; j < i; j++) {
      drawn[i][j] = Math.max(-0.5, Math.min(0.5, edges[i][j] + errors[i][j] * normal()));
      drawn[j][i] = -drawn[i][j];
    }
  }
  return drawn;
}

/** Box and Muller's method. */
function normalDeviates(seed: number): () => number {
  const generator = new Xoshiro128();
  generator.seed(pageKey(seed, "", "metagame", 0), 0);
  const uniform = (): number => ((generator.next() >>> 0) + 0.5) / 2 ** 32;
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

/** The middle 95% of the samples, stretched if need be to hold the value. */
function percentileInterval(value: number, samples: readonly number[]): Estimate {
  const sorted = Float64Array.from(samples).sort();
  const tail = Math.floor((sorted.length + 1) / 40);
  return { value, low: Math.min(value, sorted[tail - 1]), high: Math.max(value, sorted[sorted.length - tail]) };
}
