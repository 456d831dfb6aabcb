import { TILING, TILING_MASK, TILINGS } from "../situations/tiling.js";
import { CELL, ROW, type Weights } from "../situations/weights.js";

/** These start with less doubt, so that they move only on much evidence. */
const FINE: readonly number[] = [
  TILING.twoQuantities,
  TILING.diagonal,
  TILING.flagsAndRound,
  TILING.exact,
  TILING.exactAndRound,
];
const FINE_PRECISION = 8;
/** A tiling's variance may grow to this many times what it starts at, and by at most double in one review. */
const MOST_GROWTH = 16;
const DAMPING = 0.7;
const STEADINESS = 10;
const NOISE_MEMORY = 4096;

/** Tiles as a regression reads them: each is its row and its tiling in one number, and has a share. */
export interface Observed {
  readonly tiles: Int32Array;
  readonly shares: Float32Array;
}

/**
 * Bayesian linear regression on tiles, one observation at a time and with each cell's doubt kept apart. An error is shared
 * among the cells by their doubt, so that a well-known tile barely moves, and a rare one counts for little until it has
 * been met often. How much each tiling matters is learned too.
 */
export class Regression {
  /** For each tiling, 1 / the variance of a cell that has no evidence. */
  readonly precisions: Float64Array;
  /** What `observe` takes in. They are fields, since a fraction that is passed may be allocated. */
  error = 0.5;
  weight = 0.5;
  /** Sums that say whether each tiling's estimates have been too timid or too bold. */
  private readonly agreement = new Float64Array(TILINGS);
  private readonly size = new Float64Array(TILINGS);

  /** `spread` is the standard deviation of a cell at first, and `noise` the variance of an observation of weight 1. */
  constructor(
    private readonly weights: Weights,
    private readonly cells: "standing" | "choices",
    private readonly spread: number,
    public noise: number,
  ) {
    this.precisions = Float64Array.from(
      { length: TILINGS },
      (_, tiling) => (FINE.includes(tiling) ? FINE_PRECISION : 1) / (spread * spread),
    );
  }

  /** Whether a fine tiling now counts for clearly more than it did at first. */
  hasGrown(tiling: number): boolean {
    return 1.5 * this.precisions[tiling] * this.spread * this.spread < FINE_PRECISION;
  }

  predict({ tiles, shares }: Observed, start: number, end: number, cell: number): number {
    const { numbers } = this.weights;
    let sum = 0;
    for (let i = start; i < end; i++) sum += shares[i] * numbers[(tiles[i] >> 5) + cell];
    return sum;
  }

  observe({ tiles, shares }: Observed, start: number, end: number, cell: number): void {
    const { precisions, agreement, size, error, weight } = this;
    const { numbers } = this.weights;
    const evidenceCell = cell + CELL.evidence;
    let doubt = 0;
    for (let i = start; i < end; i++)
      doubt += (shares[i] * shares[i]) / (precisions[tiles[i] & TILING_MASK] + numbers[(tiles[i] >> 5) + evidenceCell]);
    const trust = 1 / (this.noise + weight * doubt);
    for (let i = start; i < end; i++) {
      const tiling = tiles[i] & TILING_MASK;
      const at = (tiles[i] >> 5) + cell;
      const share = shares[i];
      const estimate = numbers[at];
      const evidence = numbers[at + CELL.evidence];
      const pull = share / (precisions[tiling] + evidence);
      const shrunk = estimate * pull * precisions[tiling];
      agreement[tiling] += shrunk * error;
      size[tiling] += shrunk * shrunk * weight;
      numbers[at] = estimate + pull * error * trust;
      numbers[at + CELL.evidence] = evidence + weight * trust * share * share;
    }
    this.noise += ((error * error) / weight - this.noise) / NOISE_MEMORY + 1e-8;
  }

  /** Between stages: weighs the tilings afresh, and keeps only part of the evidence, which came from worse play. */
  review(kept: number, dropped: number): void {
    const { precisions, agreement, size, spread, cells, weights } = this;
    const { numbers, keys } = weights;
    const before = precisions.slice();
    for (let tiling = 0; tiling < TILINGS; tiling++) {
      const change = (DAMPING * agreement[tiling]) / (size[tiling] + STEADINESS * this.noise);
      const factor = change > 0 ? 1 + Math.min(1, change) : 1 / (1 + Math.min(1, -change));
      precisions[tiling] = Math.max(1 / (MOST_GROWTH * spread * spread), precisions[tiling] / factor);
    }
    agreement.fill(0);
    size.fill(0);
    const skipped = dropped | (1 << TILING.habit);
    const first = ROW[cells];
    for (let i = 0, row = weights.firstRow; i < keys.length; i++, row = weights.rowAfter(row)) {
      const tiling = keys[i] & TILING_MASK;
      if ((skipped & (1 << tiling)) !== 0) continue;
      const end = row + first + CELL.length * (cells === "standing" ? 1 : weights.widthOf(row));
      for (let at = row + first; at < end; at += CELL.length) {
        const evidence = numbers[at + CELL.evidence];
        if (precisions[tiling] > before[tiling])
          numbers[at] *= (before[tiling] + evidence) / (precisions[tiling] + evidence);
        numbers[at + CELL.evidence] = evidence * kept;
      }
    }
  }
}
