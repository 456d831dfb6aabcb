/** What the search pages hand to their scripts. It imports only types, since both the tasks and the browser read it. */
import type { Measure } from "../scenario/measures.js";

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
    measure: Measure;
    spans: readonly (Span | null)[];
  }[];
}

export interface WeightsChart {
  readonly unit: string;
  readonly isRate: boolean;
  readonly rows: readonly { label: string; kind: "up" | "down" | "without"; tip: string; change: Span }[];
}

export interface TuneChart {
  readonly goals: readonly {
    label: string;
    isRate: boolean;
    band: readonly [low: number, high: number];
    before: Span;
    after: Span;
    /** The two as the table has them. */
    texts: Readonly<Record<"before" | "after", string>>;
  }[];
}

export interface ExploreChart {
  readonly bins: readonly { from: number; to: number; builds: number }[];
  readonly choices: readonly { label: string; text: string; edge: Span }[];
}

/** Nothing is rounded, since a figure that is rounded twice may differ from the table's. */
export function spanOf({ value, low, high }: { value: number; low: number; high: number }): Span {
  return [value, low, high];
}
