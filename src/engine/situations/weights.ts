import { TILING_MASK, TILINGS } from "./tiling.js";

/**
 * A tile's row: how many choices it has, how often it was met, and then cells. The first cell is the tile's share in how
 * the fight stands, and the others its share in what each choice gains. A cell is an estimate, and the evidence for it.
 */
export const ROW = { width: 0, visits: 1, standing: 2, choices: 4 } as const;
export const CELL = { estimate: 0, evidence: 1, length: 2 } as const;

/** Past these, the rarer tiles are left to the coarser tilings. */
const MOST_ROWS_OF_TILING = 60_000;
const MOST_NUMBERS = 1 << 22;

/** The rows of the tiles that have been met. Row 0 stands for all others, and stays empty. */
export class Weights {
  numbers: Float32Array;
  private used: number;
  readonly firstRow: number;
  /** Of the rows, in the order that they were made. */
  readonly keys: number[] = [];
  private readonly rowsOfTiling = new Int32Array(TILINGS);
  /** Keys and their rows by turns, in open addressing. */
  private index = new Int32Array(1 << 12);

  constructor(widest: number) {
    this.used = this.firstRow = ROW.choices + CELL.length * widest;
    this.numbers = new Float32Array(this.used + (1 << 14));
  }

  find(key: number, width: number): number {
    const { index } = this;
    const last = index.length - 2;
    for (let slot = ((key >> 5) << 1) & last; ; slot = (slot + 2) & last) {
      const row = index[slot + 1];
      // The width is compared too, so that two tiles with one hash never read past a row.
      if (row === 0 || (index[slot] === key && this.numbers[row] === width)) return row;
    }
  }

  /** The row of a tile, which is made if there is room. */
  make(key: number, width: number): number {
    const size = ROW.choices + CELL.length * width;
    if (this.rowsOfTiling[key & TILING_MASK] >= MOST_ROWS_OF_TILING || this.used + size > MOST_NUMBERS) return 0;
    const found = this.find(key, width);
    if (found > 0) return found;
    if (this.used + size > this.numbers.length) {
      const grown = new Float32Array(Math.min(MOST_NUMBERS, 2 * (this.used + size)));
      grown.set(this.numbers);
      this.numbers = grown;
    }
    if (this.keys.push(key) * 4 > this.index.length) this.widenIndex();
    const row = this.used;
    this.used += size;
    this.numbers[row + ROW.width] = width;
    this.rowsOfTiling[key & TILING_MASK]++;
    this.enter(key, row);
    return row;
  }

  widthOf(row: number): number {
    return this.numbers[row + ROW.width] | 0;
  }

  rowAfter(row: number): number {
    return row + ROW.choices + CELL.length * this.widthOf(row);
  }

  private enter(key: number, row: number): void {
    const { index } = this;
    const last = index.length - 2;
    let slot = ((key >> 5) << 1) & last;
    while (index[slot + 1] !== 0) slot = (slot + 2) & last;
    index[slot] = key;
    index[slot + 1] = row;
  }

  private widenIndex(): void {
    const old = this.index;
    this.index = new Int32Array(2 * old.length);
    for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1] > 0) this.enter(old[slot], old[slot + 1]);
  }
}
