import type { PageData, PageMatchup } from "../page/data.js";

/** A matchup as one of its sides sees it. */
export interface MatchupView {
  readonly row: number;
  readonly column: number;
  readonly matchup: PageMatchup;
  readonly isSideB: boolean;
  readonly winRate: number;
  readonly score: number;
  readonly drawRate: number;
  /** Why its win rate says nothing of balance. */
  readonly unscored?: "probe" | "dummy";
  /** In the win rate, since the pinned state. */
  readonly change?: number;
}

export function whyUnscored({ probed, dummies }: PageData, [a, b]: PageMatchup): MatchupView["unscored"] {
  if (a === b && probed.includes(a)) return "probe";
  return dummies.includes(a) || dummies.includes(b) ? "dummy" : undefined;
}

/** The sides in the order of the standings, and the matchup between any two. */
export class Roster {
  readonly names: readonly string[];
  /** Some pair met both ways round, so it matters which is side A. */
  readonly isBothWays: boolean;
  readonly hasPin: boolean;
  private readonly places: ReadonlyMap<number, number>;
  private readonly ownMatchups = new Map<number, MatchupView>();

  constructor(private readonly data: PageData) {
    const { words, sides, matchups, pinned } = data;
    this.hasPin = pinned !== undefined;
    this.names = sides.map((word) => words[word]);
    this.places = new Map(sides.map((word, place) => [word, place]));
    for (const place of matchups.keys()) this.add(place, true);
    this.isBothWays = this.played().some(({ row, column }) => row !== column && this.meeting(column, row));
    for (const place of matchups.keys()) this.add(place, false);
  }

  private placesOf([a, b]: PageMatchup): [number, number] {
    return [this.places.get(a) ?? 0, this.places.get(b) ?? 0];
  }

  meeting(row: number, column: number): MatchupView | undefined {
    return this.ownMatchups.get(row * this.names.length + column);
  }

  meetingsOf(row: number): MatchupView[] {
    return this.names.flatMap((_, column) => this.meeting(row, column) ?? []);
  }

  /** Those whose win rates count. */
  played(): MatchupView[] {
    return [...this.ownMatchups.values()].filter(({ unscored }) => unscored === undefined);
  }

  private add(place: number, asA: boolean): void {
    const { matchups, pinned } = this.data;
    const matchup = matchups[place];
    const [, , fights, aWins, bWins, draws] = matchup;
    const [a, b] = this.placesOf(matchup);
    const [row, column, wins] = asA ? [a, b, aWins] : [b, a, bWins];
    if (this.meeting(row, column)) return;
    const rates = { winRate: wins / fights, score: (wins + draws / 2) / fights, drawRate: draws / fights };
    const was = pinned?.[place]?.[asA ? 0 : 1];
    const change = was === undefined ? undefined : rates.winRate - was;
    this.ownMatchups.set(row * this.names.length + column, {
      row,
      column,
      matchup,
      isSideB: !asA,
      unscored: whyUnscored(this.data, matchup),
      change,
      ...rates,
    });
  }
}
