/** What the search pages hand to their scripts. It imports nothing, since both the tasks and the browser read it. */

/** A value with the ends of its interval. */
export type Span = readonly [value: number, low: number, high: number];

export interface SweepChart {
  /** `numbers` is there if every value is one. `today` is the scenario's own value, spelled as in `values` if it is there. */
  readonly axes: readonly { label: string; values: readonly string[]; numbers?: readonly number[]; today?: string }[];
  /** The values of the most even cell. */
  readonly mostEven?: readonly string[];
  /** `spans` has an item for each cell, with the last axis turning fastest, and null for an illegal one. */
  readonly series: readonly {
    name: string;
    /** Series of one kind can share a chart. */
    kind: "side" | "matchup" | "pick" | "figure";
    /** What its values are, such as "win rate". */
    measure: string;
    isRate: boolean;
    spans: readonly (Span | null)[];
  }[];
}

export interface WeightsChart {
  readonly unit: string;
  readonly isRate: boolean;
  readonly rows: readonly { label: string; kind: "up" | "down" | "without"; text: string; change: Span }[];
}

export interface TuneChart {
  readonly goals: readonly {
    label: string;
    isRate: boolean;
    band: readonly [low: number, high: number];
    before: Span;
    after: Span;
  }[];
}

export interface ExploreChart {
  readonly bins: readonly { from: number; to: number; builds: number }[];
  readonly choices: readonly { label: string; edge: Span }[];
}

export function spanOf({ value, low, high }: { value: number; low: number; high: number }): Span {
  const short = (figure: number): number => Number(figure.toFixed(5));
  return [short(value), short(low), short(high)];
}
