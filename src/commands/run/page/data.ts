/** What report.html hands its script. Tuples, and names as places in `words`, keep 1,225 matchups under 10 MB. */
export interface PageData {
  readonly words: readonly string[];
  /** The words that name a side: those in the standings in their order, then any that have none. */
  readonly sides: readonly Word[];
  readonly standings: readonly (readonly [score: number, low: number, high: number])[];
  readonly matchups: readonly PageMatchup[];
  /** The sides whose mirror match is a short one, played only for the findings. */
  readonly probed: readonly Word[];
  /** The sides that only take damage. */
  readonly dummies: readonly Word[];
  /** On the live page, each side's win rate in the pinned state of each matchup; null where it is the same, or new. */
  readonly pinned?: readonly (readonly [a: number, b: number] | null)[];
  /** For each archetype, its entries as they were written, by labels such as `tactics[0]`. */
  readonly entries: readonly (readonly [
    archetype: Word,
    written: readonly (readonly [label: string, text: string])[],
  ])[];
  /** Lengths are in seconds, and not in rounds. */
  readonly hasClock?: true;
  readonly file: string;
  readonly seed: number;
  readonly set: readonly string[];
}

export type Word = number;

export type PageMatchup = readonly [
  a: Word,
  b: Word,
  fights: number,
  aWins: number,
  bWins: number,
  draws: number,
  meanLength: number,
  detail?: MatchupDetail,
];

export interface MatchupDetail {
  /** See `Learning.rateLuck`. */
  readonly luck?: number;
  /** Absent if no fight was won after a turn had been taken. */
  readonly firstActorWins?: number;
  readonly rounds: Histogram;
  /** The typical, the shortest and the longest. */
  readonly replays: readonly (readonly [fight: number, rounds: number])[];
  readonly sides: readonly [a: PageSide, b: PageSide];
}

export interface PageSide {
  readonly fightDamage: Histogram;
  readonly lifeLeft?: Histogram;
  readonly moves: readonly PageMove[];
  /** How many little-used moves there was no room for. */
  readonly leftOut?: number;
}

/** A move, or with "" as its name the fighter itself. A choice's event is its entry, such as `tactics[0]`. */
export type PageMove = readonly [
  archetype: Word,
  move: Word,
  events: readonly (readonly [event: Word, count: number, total?: number])[],
  damage?: Histogram,
];

/** A distribution. Its bins start at `min`, rounded down to any `countedIn`, and each holds `width` values. */
export type Histogram = readonly [
  mean: number,
  min: number,
  median: number,
  p95: number,
  max: number,
  width: number,
  bins: readonly number[],
  /** The width of the bins that the values were counted in, if they were too many to count one by one. */
  countedIn?: number,
];
