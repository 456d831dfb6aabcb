import { suggestion } from "../engine/wording.js";

/** What keeps reading short and small, beyond the engine's `LIMITS`. docs/scenarios.md lists them. */
export const INPUT_LIMITS = {
  /** Words, marks, runs of spaces and line breaks in one YAML or JSON file. */
  tokens: 2_000_000,
  /** In a scenario, once aliases and `extends` are spelled out. */
  values: 1_000_000,
  /** Pairs that the entries of `matchups` spell out, repeats included. */
  pairs: 1_000_000,
  /** Figures that the goals judge. */
  bands: 500_000,
  sheetRows: 20_000,
  sheetColumns: 1_000,
  /** In the rectangle that holds a sheet's values. */
  sheetCells: 1_000_000,
  /** Reading stops after this many. */
  mistakes: 1_000,
} as const;

const MOST_COMPARED = 1_000;

/** `suggestion`, at a bounded cost however many names there are. */
export function hint(word: string, ...lists: Iterable<string>[]): string {
  const known: string[] = [];
  for (const list of lists) {
    for (const name of list) if (known.push(name) >= MOST_COMPARED) break;
  }
  return suggestion(word, known);
}
