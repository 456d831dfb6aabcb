import { solve } from "yalps";

/** How far the row's score against the column is above a half. The column's against the row is the opposite. */
export type Edges = readonly (readonly number[])[];

/** A share for each row. The shares add up to 1. */
export type Mix = readonly number[];

/** An edge or a share this small is rounding. */
const ROUNDING = 1e-9;
/** Small enough to choose only among equilibria, and large enough for the solver to notice. */
const NUDGE = 1e-5;
const MOST_CORNERS = 64;
const MOST_BLENDING_STEPS = 20_000;

function dot(left: readonly number[], right: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < left.length; i++) sum += left[i] * right[i];
  return sum;
}

/**
 * A mix that no row beats. Most rosters have few contenders, so it solves the game among `likely` rows, adds those
 * that beat the answer, and solves again until there are none.
 */
export function equilibrium(edges: Edges, likely: readonly number[] = [0]): Mix {
  const rows = [...likely];
  for (;;) {
    const mix = solveAmong(edges, rows);
    const gains = edges.map((row) => dot(row, mix));
    const rivals = [...gains.keys()].filter((i) => gains[i] > ROUNDING && !rows.includes(i));
    if (rivals.length === 0) return mix;
    rows.push(...rivals.sort((i, j) => gains[j] - gains[i]).slice(0, rows.length + 8));
    // Once most rows are in, one large program is quicker than several nearly as large.
    if (2 * rows.length > edges.length) return solveAmong(edges, [...edges.keys()]);
  }
}

/**
 * Exact ties can leave many equilibria. This is the most even one (the least sum of squared shares), which is unique,
 * and so does not depend on the rows' order. It is a blend of the corners of the set, found one at a time.
 */
export function evenestEquilibrium(edges: Edges): Mix {
  const corners = [equilibrium(edges)];
  let mix = corners[0];
  while (corners.length < MOST_CORNERS) {
    const corner = solveAmong(edges, [...edges.keys()], mix);
    const isEvener = dot(mix, corner) < dot(mix, mix) - ROUNDING;
    if (!isEvener || edges.some((row) => dot(row, corner) > ROUNDING)) break;
    corners.push(corner);
    mix = evenestBlend(corners);
  }
  return mix;
}

/**
 * The textbook linear program of a zero-sum game, with payoffs scaled and shifted to lie from 1 to 3. Among equal
 * answers it takes the one that overlaps `avoided` least.
 */
function solveAmong(edges: Edges, rows: readonly number[], avoided?: Mix): Mix {
  const scale = rows.reduce((most, i) => rows.reduce((ofRow, j) => Math.max(ofRow, edges[i][j]), most), 0) || 1;
  const objective = -1;
  const { status, variables } = solve<number, number>(
    {
      direction: "maximize",
      objective,
      constraints: rows.map((i) => [i, { max: 1 }] as const),
      variables: rows.map((j) => {
        const column = rows.map((i) => [i, 2 + edges[i][j] / scale] as const);
        return [j, [[objective, 1 - NUDGE * (avoided?.[j] ?? 0)] as const, ...column]] as const;
      }),
    },
    { precision: ROUNDING / 100, maxPivots: 1000 + 100 * rows.length },
  );
  if (status !== "optimal") throw new Error(`the metagame's linear program is ${status}`);
  const used = variables.filter(([, weight]) => weight > ROUNDING);
  const total = used.reduce((sum, [, weight]) => sum + weight, 0);
  const mix = edges.map(() => 0);
  for (const [row, weight] of used) mix[row] = weight / total;
  return mix;
}

/** Moves weight from the corner that overlaps the blend most to the one that overlaps it least, until all are level. */
function evenestBlend(corners: readonly Mix[]): Mix {
  const overlaps = corners.map((corner) => corners.map((other) => dot(corner, other)));
  const weights = corners.map(() => 1 / corners.length);
  for (let step = 0; step < MOST_BLENDING_STEPS; step++) {
    const slopes = overlaps.map((row) => dot(row, weights));
    const to = slopes.indexOf(Math.min(...slopes));
    const from = slopes.reduce((best, slope, i) => (weights[i] > 0 && slope > slopes[best] ? i : best), to);
    const gap = slopes[from] - slopes[to];
    if (gap < ROUNDING / 1000) break;
    const moved = Math.min(weights[from], gap / (overlaps[from][from] + overlaps[to][to] - 2 * overlaps[from][to]));
    weights[from] -= moved;
    weights[to] += moved;
  }
  return corners[0].map((_, row) => corners.reduce((sum, corner, i) => sum + weights[i] * corner[row], 0));
}
