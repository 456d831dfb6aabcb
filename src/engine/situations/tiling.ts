import { mix } from "./hash.js";

/**
 * The ways of cutting up all situations into tiles, from the very broad to "exactly this one". A situation lies in a
 * tile or a few of each. A "quantity" is a variable of many values, such as life, and a "flag" is one of few.
 */
export const TILING = {
  /** What the script would do. */
  script: 0,
  flag: 1,
  quantity: 2,
  /** All the flags and the legal choices together. */
  flags: 3,
  /** Grids over the leading quantities. */
  flagsAndCorners: 4,
  roughGrid: 5,
  flagsAndGrid: 6,
  fineGrid: 7,
  twoQuantities: 8,
  /** The sum and the difference of two quantities, as in "would this finish it?". */
  diagonal: 9,
  flagsAndRound: 10,
  exact: 11,
  exactAndRound: 12,
  /** In team fights: who aims at whom, who is in, each side's life, and each fighter's variables. */
  pair: 13,
  standing: 14,
  sides: 15,
  bystander: 16,
  /** Not an estimate: how often each choice was the best in an exact situation. */
  habit: 17,
} as const;
export const TILINGS = Object.keys(TILING).length;

/** A tile's key holds its tiling in these low bits. */
export const TILING_MASK = 31;

/** A grid has at most this many dimensions. */
export const LEADING = 5;
const BITS_OF_KNOT = 6;
const LEAST_SHARE = 0.02;

/** The tiles that one menu's choices lie in. A tile is known by a hash, so only those that occur take any room. */
export class TileList {
  keys = new Int32Array(0);
  /** How far the situation belongs to each tile, from 0 to 1. */
  shares = new Float32Array(0);
  count = 0;
  /** A bit for each tiling that has proved to tell nothing, and is no longer laid. */
  dropped = 0;
  /** What `addGrid` places: the leading quantities, each from 0 to about 1. */
  readonly point = new Float64Array(LEADING);
  private readonly fractions = new Float64Array(LEADING);
  private readonly strides = new Int32Array(LEADING);

  reserve(tiles: number): void {
    this.keys = new Int32Array(tiles);
    this.shares = new Float32Array(tiles);
  }

  lays(tiling: number): boolean {
    return (this.dropped & (1 << tiling)) === 0;
  }

  add(tiling: number, hash: number): void {
    if (!this.lays(tiling)) return;
    this.shares[this.count] = 1;
    this.keys[this.count++] = (hash << 5) | tiling;
  }

  /** Shares the point among the nearest knots of a grid, so that what is learned varies smoothly: Kuhn's triangulation. */
  addGrid(tiling: number, context: number, cells: number, dimensions: number): void {
    if (!this.lays(tiling)) return;
    const { point, fractions, strides, keys, shares } = this;
    let knot = 0;
    for (let i = 0; i < dimensions; i++) {
      const cell = (point[i] * cells) | 0;
      const fraction = point[i] * cells - cell;
      knot += cell << (BITS_OF_KNOT * i);
      let place = i;
      for (; place > 0 && fractions[place - 1] < fraction; place--) {
        fractions[place] = fractions[place - 1];
        strides[place] = strides[place - 1];
      }
      fractions[place] = fraction;
      strides[place] = 1 << (BITS_OF_KNOT * i);
    }
    for (let i = 0, above = 1; i <= dimensions; i++) {
      const below = i < dimensions ? fractions[i] : 0;
      if (above - below > LEAST_SHARE) {
        shares[this.count] = above - below;
        keys[this.count++] = (mix(context, knot) << 5) | tiling;
        above = below;
      }
      if (i < dimensions) knot += strides[i];
    }
  }
}
