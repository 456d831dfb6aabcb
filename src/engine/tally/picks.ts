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

export function mergePicks(left: PicksTally, right: PicksTally): PicksTally {
  const sum = (table: "withA" | "withB" | "against"): number[] =>
    left[table].map((count, i) => count + right[table][i]);
  return { a: left.a, b: left.b, withA: sum("withA"), withB: sum("withB"), against: sum("against") };
}
