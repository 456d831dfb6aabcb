import type { Side } from "../engine/api/game.js";
import { countsOf } from "../engine/tally/distribution.js";
import type { Players } from "../engine/tally/learning.js";
import type { ChoiceTally, EventTally, SideTally, Tally } from "../engine/tally/tally.js";
import type { Matchup } from "../scenario/matchups.js";
import { type Estimate, type Outcomes, score, wilson, worth } from "../statistics/intervals.js";
import { type Summary, summarize } from "../statistics/summary.js";
import type { Figure } from "./figures/figure.js";
import { type Learning, learningOf } from "./learning.js";
import { type Lengths, lengthsOf } from "./lengths.js";

/** A fight to look at with `replay --fight`. */
export interface FightReference {
  readonly fight: number;
  readonly rounds: number;
}

/** The main figures of a matchup. */
export interface MatchupResult extends Matchup, Lengths {
  /** The side that is only dummies. Such a matchup is no contest, and counts for no standing. */
  readonly dummy?: Side;
  readonly fights: number;
  readonly aWins: number;
  readonly bWins: number;
  readonly draws: number;
  /** Fights won by the side that took the first turn. */
  readonly firstActorWins: number;
  /** Fights that were won before anyone took a turn. Absent if there were none. */
  readonly turnlessWins?: number;
  readonly aWinRate: Estimate;
  readonly drawRate: Estimate;
  /** (wins + half the draws) / fights. */
  readonly aScore: Estimate;
  readonly rounds: Summary;
  /** The total that each side dealt in a fight. */
  readonly aDamage: Summary;
  readonly bDamage: Summary;
  /** The first fight of the least, the median and the greatest length. */
  readonly shortest: FightReference;
  readonly typical: FightReference;
  readonly longest: FightReference;
  /** Present where a side is learned. Its intervals allow for this. */
  readonly learning?: Learning;
  /** Absent where both sides just follow their scripts. */
  readonly players?: Players;
  /** Its named figures: of fighters, picks, pairs and encounters. A very large run keeps only those that goals judge. */
  readonly figures?: readonly Figure[];
}

/** A side's figures by move, which are written out with each matchup and not kept. */
export interface SideDetail {
  /** Absent if the side never won. */
  readonly lifeLeft?: Summary;
  readonly damage: readonly ({ readonly archetype: string; readonly move: string } & Summary)[];
  readonly events: readonly (EventTally & { readonly total?: number; readonly mean?: number })[];
  readonly choices: readonly ChoiceTally[];
}

export function matchupResult({ a, b }: Matchup, tally: Tally): MatchupResult {
  const { fights, draws, firstActorWins } = tally;
  const others = fights - draws - firstActorWins;
  const turnlessWins = others - (tally.secondActorWins ?? others);
  const rounds = summarize(tally.rounds);
  const learned = learningOf(tally);
  const luck = learned.learning?.rateLuck;
  const firstFights = new Map(tally.firstFights);
  const firstOf = (length: number): FightReference => ({ fight: firstFights.get(length) as number, rounds: length });
  return {
    a,
    b,
    fights,
    aWins: tally.a.wins,
    bWins: tally.b.wins,
    draws,
    firstActorWins,
    ...(turnlessWins > 0 && { turnlessWins }),
    aWinRate: wilson(tally.a.wins / fights, worth(fights, luck)),
    drawRate: wilson(draws / fights, worth(fights, luck)),
    aScore: score({ fights, wins: tally.a.wins, draws, luck }),
    rounds,
    ...lengthsOf(tally),
    ...(tally.dummy && { dummy: tally.dummy }),
    aDamage: summarize(tally.a.fightDamage),
    bDamage: summarize(tally.b.fightDamage),
    shortest: firstOf(rounds.min),
    typical: firstOf(rounds.p50),
    longest: firstOf(rounds.max),
    ...learned,
  };
}

/** Moves that never attacked, and events and choices that never happened, are left out. */
export function sideDetail({ lifeLeft, damage, events, choices }: SideTally): SideDetail {
  const byMove = {
    damage: damage
      .filter(({ counts }) => countsOf(counts).length > 0)
      .map(({ archetype, move, counts }) => Object.assign({ archetype, move }, summarize(counts))),
    events: events
      .filter(({ count }) => count > 0)
      .map(({ archetype, move, event, count, total }) =>
        total === undefined
          ? { archetype, move, event, count }
          : { archetype, move, event, count, total: Number(total), mean: Number(total) / count },
      ),
    choices: choices.filter(({ count }) => count > 0),
  };
  return countsOf(lifeLeft).length > 0 ? { lifeLeft: summarize(lifeLeft), ...byMove } : byMove;
}

/** What a fight's length is counted in. */
export function unitOf({ seconds }: Lengths): "second" | "round" {
  return seconds ? "second" : "round";
}

export function meanLength({ seconds, rounds }: Pick<MatchupResult, "seconds" | "rounds">): number {
  return (seconds ?? rounds).mean;
}

export function outcomesOf(
  { fights, aWins, bWins, draws, learning }: Pick<MatchupResult, "fights" | "aWins" | "bWins" | "draws" | "learning">,
  side: Side,
): Outcomes {
  return { fights, wins: side === "a" ? aWins : bWins, draws, ...(learning && { luck: learning.rateLuck }) };
}
