import type { Ruleset } from "../api/definition.js";
import type { Fight, Fighter } from "../api/game.js";
import { FIGHTS_PER_PAGE } from "../dice/generator.js";
import type { EncounterCounts } from "./encounters.js";
import { Histogram } from "./histogram.js";
import type { PickCounts } from "./picks.js";
import { SideCounts } from "./side-counts.js";
import type { Brief, Tally } from "./tally.js";

/** All that is counted of a matchup's fights. Counting allocates nothing, and `tally` gives it as plain JSON. */
export class MatchupCounts {
  readonly a: SideCounts;
  readonly b: SideCounts;
  /** In a matchup with a draft, and in one with a gauntlet. */
  picks: PickCounts | undefined = undefined;
  encounters: readonly EncounterCounts[] | undefined = undefined;
  private fights = 0;
  private draws = 0;
  private stalemates = 0;
  private firstActorWins = 0;
  private secondActorWins = 0;
  private readonly rounds = new Histogram("the length of a fight");
  private readonly firstFights: Float64Array;

  constructor(ruleset: Ruleset, longest: number) {
    this.a = new SideCounts(ruleset);
    this.b = new SideCounts(ruleset);
    this.firstFights = new Float64Array(longest + 1).fill(Number.POSITIVE_INFINITY);
  }

  /** Counts the end of a fight, before the ruleset's `fightEnd` can change it. Its number is in two parts, to stay unboxed. */
  recordEnding(
    { winner, over, fighters }: Fight,
    rounds: number,
    firstActor: Fighter | undefined,
    page: number,
    place: number,
  ): void {
    if (winner === "a") this.a.recordWin(fighters[0].team);
    else if (winner === "b") this.b.recordWin(fighters[0].enemies);
    else this.draws++;
    if (!over) this.stalemates++;
    this.picks?.record(winner);
    if (firstActor !== undefined && winner !== "draw") {
      // With no branch, since the processor could not guess it.
      const firstWon = +(firstActor.side === winner);
      this.firstActorWins += firstWon;
      this.secondActorWins += 1 - firstWon;
    }
    this.fights++;
    this.rounds.add(rounds);
    const fight = page * FIGHTS_PER_PAGE + place;
    if (fight < this.firstFights[rounds]) this.firstFights[rounds] = fight;
  }

  clear(): void {
    this.fights = this.draws = this.stalemates = this.firstActorWins = this.secondActorWins = 0;
    this.firstFights.fill(Number.POSITIVE_INFINITY);
    for (const counts of [this.rounds, this.a, this.b, this.picks, ...(this.encounters ?? [])]) counts?.clear();
  }

  tally(brief?: Brief): Tally {
    const { fights, draws, stalemates, firstActorWins, secondActorWins, picks, encounters } = this;
    const rounds = this.rounds.counts();
    const firstFights = rounds.map(([length]): [number, number] => [length, this.firstFights[length]]);
    return {
      fights,
      draws,
      stalemates,
      firstActorWins,
      secondActorWins,
      rounds,
      firstFights,
      a: this.a.tally(brief),
      b: this.b.tally(brief),
      picks: brief === "outcomes" ? undefined : picks?.tally(),
      encounters: brief === "outcomes" ? undefined : encounters?.map((encounter) => encounter.tally()),
    };
  }
}
