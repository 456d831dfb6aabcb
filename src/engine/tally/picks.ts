import type { Side } from "../api/game.js";

/** The outcomes of a matchup with a draft. Each list of numbers is a table, row by row, of [A wins, B wins, draws]. */
export interface PicksTally {
  /** What each side may be dealt: its heroes, and then its items. A side that is no draft has none. */
  readonly a: readonly string[];
  readonly b: readonly string[];
  /** In row i and column j, for i <= j: the fights in which that side had both. The diagonal has each pick alone. */
  readonly withA: readonly number[];
  readonly withB: readonly number[];
  /** In row i and column j: the fights in which A had i and B had j. */
  readonly against: readonly number[];
}

/** What a side was dealt for the fight under way. */
export interface Picks {
  readonly names: readonly string[];
  /** The first `count` are places in `names`, each once. */
  readonly dealt: Int32Array;
  readonly count: number;
}

const NO_PICKS: Picks = { names: [], dealt: new Int32Array(0), count: 0 };
const OUTCOMES = 3;

export class PickCounts {
  private readonly withA: Float64Array;
  private readonly withB: Float64Array;
  private readonly against: Float64Array;

  constructor(
    private readonly a: Picks = NO_PICKS,
    private readonly b: Picks = NO_PICKS,
  ) {
    const table = (rows: Picks, columns: Picks): Float64Array =>
      new Float64Array(OUTCOMES * rows.names.length * columns.names.length);
    [this.withA, this.withB, this.against] = [table(a, a), table(b, b), table(a, b)];
  }

  record(winner: Side | "draw"): void {
    const outcome = winner === "a" ? 0 : winner === "b" ? 1 : 2;
    countPairs(this.withA, this.a, this.a, outcome);
    countPairs(this.withB, this.b, this.b, outcome);
    countPairs(this.against, this.a, this.b, outcome);
  }

  clear(): void {
    for (const table of [this.withA, this.withB, this.against]) table.fill(0);
  }

  tally(): PicksTally {
    const { a, b, withA, withB, against } = this;
    return { a: a.names, b: b.names, withA: [...withA], withB: [...withB], against: [...against] };
  }
}

function countPairs(table: Float64Array, rows: Picks, columns: Picks, outcome: number): void {
  const width = columns.names.length;
  for (let i = 0; i < rows.count; i++) {
    const row = rows.dealt[i];
    for (let j = 0; j < columns.count; j++) {
      const column = columns.dealt[j];
      if (rows !== columns || row <= column) table[OUTCOMES * (row * width + column) + outcome]++;
    }
  }
}

export function mergePicks(left: PicksTally, right: PicksTally): PicksTally {
  const sum = (table: "withA" | "withB" | "against"): number[] =>
    left[table].map((count, i) => count + right[table][i]);
  return { a: left.a, b: left.b, withA: sum("withA"), withB: sum("withB"), against: sum("against") };
}
