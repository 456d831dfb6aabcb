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
}

/** The sides in the order of the standings, and the matchup between any two. */
export class Roster {
  readonly names: readonly string[];
  /** Some pair met both ways round, so it matters which is side A. */
  readonly isBothWays: boolean;
  private readonly places: ReadonlyMap<number, number>;
  private readonly ownMatchups = new Map<number, MatchupView>();

  constructor({ words, sides, matchups }: PageData) {
    this.names = sides.map((word) => words[word]);
    this.places = new Map(sides.map((word, place) => [word, place]));
    for (const matchup of matchups) this.add(matchup, true);
    this.isBothWays = this.played().some(({ row, column }) => row !== column && this.meeting(column, row));
    for (const matchup of matchups) this.add(matchup, false);
  }

  placesOf([a, b]: PageMatchup): [number, number] {
    return [this.places.get(a) ?? 0, this.places.get(b) ?? 0];
  }

  meeting(row: number, column: number): MatchupView | undefined {
    return this.ownMatchups.get(row * this.names.length + column);
  }

  /** All but the short mirror matches. */
  played(): MatchupView[] {
    return [...this.ownMatchups.values()].filter(({ matchup }) => !matchup[7]?.probe);
  }

  private add(matchup: PageMatchup, asA: boolean): void {
    const [, , fights, aWins, bWins, draws] = matchup;
    const [a, b] = this.placesOf(matchup);
    const [row, column, wins] = asA ? [a, b, aWins] : [b, a, bWins];
    if (this.meeting(row, column)) return;
    const rates = { winRate: wins / fights, score: (wins + draws / 2) / fights, drawRate: draws / fights };
    this.ownMatchups.set(row * this.names.length + column, { row, column, matchup, isSideB: !asA, ...rates });
  }
}
