import type { Ruleset } from "../api/definition.js";
import type { Fight, Fighter } from "../api/game.js";
import { FIGHTS_PER_PAGE } from "../dice/generator.js";
import { ArchetypeCounts } from "./archetype-counts.js";
import { Histogram } from "./histogram.js";
import { type SideTally, sourcesLast, type Tally } from "./tally.js";

/** What is counted of one side. */
export class SideCounts {
  /** Damage dealt in the fight under way. */
  dealt = 0;
  private wins = 0;
  private readonly fightDamage = new Histogram("a side's damage in a fight");
  private readonly lifeLeft = new Histogram("the winner's life left");
  private readonly archetypes = new Map<string, ArchetypeCounts>();
  /** Has the damage that this side's enemies suffer from nobody. */
  readonly nobody: ArchetypeCounts;

  constructor(private readonly ruleset: Ruleset) {
    this.nobody = new ArchetypeCounts("", ruleset);
  }

  archetype(name: string): ArchetypeCounts {
    if (!this.archetypes.has(name)) this.archetypes.set(name, new ArchetypeCounts(name, this.ruleset));
    return this.archetypes.get(name) as ArchetypeCounts;
  }

  recordFight(): void {
    this.fightDamage.add(this.dealt);
    this.dealt = 0;
  }

  recordWin(team: readonly Fighter[]): void {
    let life = 0;
    for (let i = 0; i < team.length; i++) life += team[i].life;
    this.lifeLeft.add(life);
    this.wins++;
  }

  clear(): void {
    this.wins = 0;
    for (const counts of [this.fightDamage, this.lifeLeft, this.nobody, ...this.archetypes.values()]) counts.clear();
  }

  tally(brief: boolean): SideTally {
    if (brief) return { wins: this.wins, fightDamage: [], lifeLeft: [], damage: [], events: [], choices: [] };
    const archetypes = [...this.archetypes.values()];
    return {
      wins: this.wins,
      fightDamage: this.fightDamage.distribution(),
      lifeLeft: this.lifeLeft.distribution(),
      damage: [...archetypes, this.nobody].flatMap((each) => each.damageTallies()).sort(sourcesLast),
      events: archetypes.flatMap((each) => [...each.moves.values(), each.own]).flatMap((move) => move.eventTallies()),
      choices: archetypes.flatMap(({ choices }) => choices.map((choice) => ({ ...choice }))),
    };
  }
}

/** All that is counted of a matchup's fights. Counting allocates nothing, and `tally` gives it as plain JSON. */
export class MatchupCounts {
  readonly a: SideCounts;
  readonly b: SideCounts;
  private fights = 0;
  private draws = 0;
  private firstActorWins = 0;
  private secondActorWins = 0;
  private readonly rounds = new Histogram("the length of a fight");
  private readonly firstFights: Float64Array;

  constructor(ruleset: Ruleset, maxRounds: number) {
    this.a = new SideCounts(ruleset);
    this.b = new SideCounts(ruleset);
    this.firstFights = new Float64Array(maxRounds + 1).fill(Number.POSITIVE_INFINITY);
  }

  /** Counts the end of a fight, before the ruleset's `fightEnd` can change it. Its number is in two parts, to stay unboxed. */
  recordEnding({ winner, round, fighters }: Fight, firstActor: Fighter | undefined, page: number, place: number): void {
    if (winner === "a") this.a.recordWin(fighters[0].team);
    else if (winner === "b") this.b.recordWin(fighters[0].enemies);
    else this.draws++;
    if (firstActor?.side === winner) this.firstActorWins++;
    else if (firstActor !== undefined && winner !== "draw") this.secondActorWins++;
    // A fight that is over before anyone can act still took place in round 1.
    const rounds = round || 1;
    this.fights++;
    this.rounds.add(rounds);
    const fight = page * FIGHTS_PER_PAGE + place;
    if (fight < this.firstFights[rounds]) this.firstFights[rounds] = fight;
  }

  clear(): void {
    this.fights = this.draws = this.firstActorWins = this.secondActorWins = 0;
    this.firstFights.fill(Number.POSITIVE_INFINITY);
    for (const counts of [this.rounds, this.a, this.b]) counts.clear();
  }

  /** A `brief` one leaves out all that the sides counted but their wins. */
  tally(brief: boolean): Tally {
    const { fights, draws, firstActorWins, secondActorWins } = this;
    const rounds = this.rounds.counts();
    const firstFights = rounds.map(([length]): [number, number] => [length, this.firstFights[length]]);
    return {
      fights,
      draws,
      firstActorWins,
      secondActorWins,
      rounds,
      firstFights,
      a: this.a.tally(brief),
      b: this.b.tally(brief),
    };
  }
}
