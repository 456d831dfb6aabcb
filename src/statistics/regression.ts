import { mean, sumSimple } from "simple-statistics";
import { type Estimate, Z95 } from "./intervals.js";

/** A column is told apart from the others only if they leave this share of its variance unexplained. */
const LEAST_OWN = 1e-6;

const dot = (xs: readonly number[], ys: readonly number[]): number => xs.reduce((sum, x, i) => sum + x * ys[i], 0);

function centered(values: readonly number[]): number[] {
  const middle = mean([...values]);
  return values.map((value) => value - middle);
}

/** What is left of `values` once columns that are at right angles to each other have explained all that they can. */
function leftBy(basis: readonly number[][], values: number[]): number[] {
  return basis.reduce((left, column) => {
    const share = dot(left, column) / dot(column, column);
    return left.map((value, i) => value - share * column[i]);
  }, values);
}

function basisOf(columns: readonly number[][]): number[][] {
  const basis: number[][] = [];
  for (const column of columns) {
    const own = leftBy(basis, column);
    if (dot(own, own) > LEAST_OWN * dot(column, column)) basis.push(own);
  }
  return basis;
}

/**
 * For each outcome, the least-squares slope on each column with the others held still. The intervals are White's, which allow
 * for uneven scatter. A column that never varies, or only with the others, has none.
 */
export function slopesOf(
  columns: readonly (readonly number[])[],
  outcomes: readonly (readonly number[])[],
): (Estimate[] | undefined)[] {
  const [all, ys] = [columns.map(centered), outcomes.map(centered)];
  const basis = basisOf(all);
  const residuals = ys.map((y) => leftBy(basis, y));
  return all.map((column, i) => {
    const own = leftBy(basisOf(all.toSpliced(i, 1)), column);
    const size = dot(own, own);
    if (size <= LEAST_OWN * dot(column, column)) return undefined;
    return ys.map((y, outcome) => {
      const value = dot(own, y) / size;
      const squares = sumSimple(own.map((x, row) => (x * residuals[outcome][row]) ** 2));
      const reach = (Z95 * Math.sqrt((squares * y.length) / (y.length - basis.length - 1))) / size;
      return { value, low: value - reach, high: value + reach };
    });
  });
}
