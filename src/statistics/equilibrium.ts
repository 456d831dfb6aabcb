import { solve } from "yalps";

/** How far the row's score against the column is above a half. The column's against the row is the opposite. */
export type Edges = readonly (readonly number[])[];

/** A share for each row. The shares add up to 1. */
export type Mix = readonly number[];

/** An edge or a share this small is rounding. */
const ROUNDING = 1e-9;
/** Small enough to choose only among equilibria, and large enough for the solver to notice. */
const NUDGE = 1e-5;
/** Payoffs that differ by a hair can throw the solver off. It is then tried again with them rounded to these steps. */
const GRAINS = [1e-12, 1e-6, 1e-4];
const MOST_CORNERS = 64;
const MOST_BLENDING_STEPS = 20_000;
const LEARNING_STEPS = 300;
/** Learning leaves traces of rows that it tried and gave up. */
const TRACE = 1e-4;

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
  // A corner is the only equilibrium if every row without a share loses to it.
  if (edges.every((row, i) => mix[i] > 0 || dot(row, mix) < -ROUNDING)) return mix;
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
 * Close to an equilibrium, in a time that grows only with the size of the matrix: the game is played against itself by
 * predictive regret matching (Farina, Kroer and Sandholm), and the later mixes count most.
 */
export function approximateEquilibrium(edges: Edges): Mix {
  const rows = edges.map((row) => Float64Array.from(row));
  const regrets = edges.map(() => 0);
  const sums = edges.map(() => 0);
  let mix = edges.map(() => 1 / edges.length);
  for (let step = 1; step <= LEARNING_STEPS; step++) {
    // A mix scores a half against itself, so a row's gain is also the regret for not playing it.
    const predicted = Array.from(gainsAgainst(mix, rows), (gain, i) => {
      regrets[i] = Math.max(0, regrets[i] + gain);
      return Math.max(0, regrets[i] + gain);
    });
    if (predicted.some((regret) => regret > 0)) mix = normalized(predicted);
    for (let i = 0; i < mix.length; i++) sums[i] += step * step * mix[i];
  }
  return normalized(normalized(sums).map((share) => (share < TRACE ? 0 : share)));
}

/** Each row's edge over the mix. Only the rows with a share are read, since a column is its row's opposite. */
function gainsAgainst(mix: Mix, rows: readonly Float64Array[]): Float64Array {
  const gains = new Float64Array(mix.length);
  for (let j = 0; j < mix.length; j++) {
    const [share, row] = [mix[j], rows[j]];
    if (share > 0) for (let i = 0; i < gains.length; i++) gains[i] -= share * row[i];
  }
  return gains;
}

function normalized(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/**
 * The textbook linear program of a zero-sum game, with payoffs scaled and shifted to lie from 1 to 3. Among equal
 * answers it takes the one that overlaps `avoided` least.
 */
function solveAmong(edges: Edges, rows: readonly number[], avoided?: Mix): Mix {
  const scale = rows.reduce((most, i) => rows.reduce((ofRow, j) => Math.max(ofRow, edges[i][j]), most), 0) || 1;
  const objective = -1;
  for (const grain of GRAINS) {
    const column = (j: number): [number, number][] => [
      [objective, 1 - NUDGE * (avoided?.[j] ?? 0)],
      ...rows.map((i): [number, number] => [i, 2 + grain * Math.round(edges[i][j] / scale / grain)]),
    ];
    const { status, variables } = solve<number, number>(
      {
        direction: "maximize",
        objective,
        constraints: rows.map((i) => [i, { max: 1 }] as const),
        variables: rows.map((j) => [j, column(j)] as const),
      },
      { precision: ROUNDING / 100, maxPivots: 1000 + 100 * rows.length },
    );
    const weights = edges.map(() => 0);
    for (const [row, weight] of variables) if (weight > ROUNDING) weights[row] = weight;
    const mix = normalized(weights);
    // A nudged answer may be a little off, and whoever asked for it checks it.
    const slack = avoided ? 1 : 2 * grain + 10 * ROUNDING;
    if (status === "optimal" && rows.every((i) => dot(edges[i], mix) <= slack)) return mix;
  }
  throw new Error("the linear program of the metagame could not be solved");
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
    const distance = overlaps[from][from] + overlaps[to][to] - 2 * overlaps[from][to];
    const moved = distance > 0 ? Math.min(weights[from], gap / distance) : weights[from];
    weights[from] -= moved;
    weights[to] += moved;
  }
  return corners[0].map((_, row) => corners.reduce((sum, corner, i) => sum + weights[i] * corner[row], 0));
}
