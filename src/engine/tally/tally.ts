import { type LengthsTally, mergeLengths } from "./course.js";
import { type Counts, type Distribution, mergeCounts, mergeDistributions } from "./distribution.js";
import { type EncounterTally, mergeEncounters } from "./encounters.js";
import { type FateTally, mergeFates } from "./fate.js";
import { type LearningTally, mergeLearning, type Players } from "./learning.js";
import { type MapTally, mergeMaps } from "./maps.js";
import { mergePicks, type PicksTally } from "./picks.js";

/** A tally with less in it, which costs less to send: wins and lengths alone, or also the fates, picks and encounters. */
export type Brief = "outcomes" | "figures";

import { plus, type Whole } from "./whole.js";

/** The damage of each attack with one move. Damage that nobody deals has "" as its archetype. */
export interface DamageTally {
  readonly archetype: string;
  readonly move: string;
  readonly counts: Distribution;
  /** The "move" is a source of damage that is credited to the archetype, such as its poison. */
  readonly indirect?: true;
}

/** A counted event. One that belongs to the fighter and to no move has "" as its move. */
export interface EventTally {
  readonly archetype: string;
  readonly move: string;
  readonly event: string;
  readonly count: number;
  /** Only for an event with an amount. */
  readonly total?: Whole;
}

/** How often one choice of a decision list was played, zeros included. */
export interface ChoiceTally {
  readonly archetype: string;
  readonly list: "tactics" | "defense";
  /** The entry's index in the list, or "default". */
  readonly entry: number | "default";
  readonly choice: string;
  readonly count: number;
}

export interface SideTally {
  readonly wins: number;
  readonly fightDamage: Distribution;
  /** Over the fights that this side won. */
  readonly lifeLeft: Distribution;
  readonly damage: readonly DamageTally[];
  readonly events: readonly EventTally[];
  readonly choices: readonly ChoiceTally[];
  /** Fights in which any of its members fell. */
  readonly anyFalls?: number;
  readonly fates?: readonly FateTally[];
}

/**
 * Whole-number counts of some fights of one matchup. It is plain JSON, and merges exactly in any order. Shards of
 * version 0.1 lack all that is optional.
 */
export interface Tally {
  readonly fights: number;
  readonly draws: number;
  /** The draws in which the last round ended with both sides in. */
  readonly stalemates?: number;
  /** Fights won by the side that took the first turn. */
  readonly firstActorWins: number;
  /** Fights won by the other side, of those in which a turn was taken. */
  readonly secondActorWins?: number;
  readonly rounds: Counts;
  /** For each length in rounds, the lowest number of a fight that took that long. */
  readonly firstFights: [rounds: number, fight: number][];
  /** On a clock: the fights that each side won, and the draws. */
  readonly lengths?: Readonly<Record<"a" | "b" | "draw", LengthsTally>>;
  readonly dummy?: "a" | "b";
  readonly a: SideTally;
  readonly b: SideTally;
  readonly picks?: PicksTally;
  /** Present where a side is learned. */
  readonly learning?: LearningTally;
  /** Absent where both sides just follow their scripts. */
  readonly players?: Players;
  readonly encounters?: readonly EncounterTally[];
  readonly maps?: readonly MapTally[];
}

/** Both tallies must be of the same matchup, so that their events and choices line up. */
export function mergeTallies(left: Tally, right: Tally): Tally {
  return {
    fights: left.fights + right.fights,
    draws: left.draws + right.draws,
    firstActorWins: left.firstActorWins + right.firstActorWins,
    secondActorWins: ifBoth(left.secondActorWins, right.secondActorWins, add),
    stalemates: ifBoth(left.stalemates, right.stalemates, add),
    rounds: mergeCounts(left.rounds, right.rounds),
    firstFights: mergeCounts(left.firstFights, right.firstFights, Math.min),
    ...(left.lengths && {
      lengths: ifBoth(left.lengths, right.lengths, (x, y) => ({
        a: mergeLengths(x.a, y.a),
        b: mergeLengths(x.b, y.b),
        draw: mergeLengths(x.draw, y.draw),
      })),
    }),
    ...(left.dummy && { dummy: left.dummy }),
    a: mergeSides(left.a, right.a),
    b: mergeSides(left.b, right.b),
    learning: ifBoth(left.learning, right.learning, mergeLearning),
    players: left.players,
    picks: ifBoth(left.picks, right.picks, mergePicks),
    encounters: ifBoth(left.encounters, right.encounters, (x, y) => x.map((each, i) => mergeEncounters(each, y[i]))),
    ...(left.maps && { maps: ifBoth(left.maps, right.maps, (x, y) => x.map((each, i) => mergeMaps(each, y[i]))) }),
  };
}

const add = (x: number, y: number): number => x + y;

function ifBoth<Part>(
  left: Part | undefined,
  right: Part | undefined,
  merge: (x: Part, y: Part) => Part,
): Part | undefined {
  return left === undefined || right === undefined ? undefined : merge(left, right);
}

function mergeSides(left: SideTally, right: SideTally): SideTally {
  return {
    wins: left.wins + right.wins,
    fightDamage: mergeDistributions(left.fightDamage, right.fightDamage),
    lifeLeft: mergeDistributions(left.lifeLeft, right.lifeLeft),
    damage: mergeDamage(left.damage, right.damage),
    events: left.events.map((event, i) => {
      const { count, total = 0 } = right.events[i];
      const sum = { ...event, count: event.count + count };
      return event.total === undefined ? sum : { ...sum, total: plus(event.total, total) };
    }),
    choices: left.choices.map((choice, i) => ({ ...choice, count: choice.count + right.choices[i].count })),
    anyFalls: ifBoth(left.anyFalls, right.anyFalls, add),
    fates: ifBoth(left.fates, right.fates, (x, y) => x.map((each, i) => mergeFates(each, y[i]))),
  };
}

/** Moves line up, but a source of other damage is listed only by the blocks that met it. */
function mergeDamage(left: readonly DamageTally[], right: readonly DamageTally[]): DamageTally[] {
  const merged = [...left];
  right.forEach((tally, i) => {
    const place = isSource(tally) ? merged.findIndex((other) => sourcesLast(other, tally) === 0) : i;
    if (place < 0) merged.push(tally);
    else merged[place] = { ...tally, counts: mergeDistributions(merged[place].counts, tally.counts) };
  });
  return merged.sort(sourcesLast);
}

function isSource({ archetype, indirect }: DamageTally): boolean {
  return archetype === "" || indirect === true;
}

export function sourcesLast(left: DamageTally, right: DamageTally): number {
  if (!isSource(left) || !isSource(right)) return Number(isSource(left)) - Number(isSource(right));
  const key = left.archetype === right.archetype ? "move" : "archetype";
  return Number(left[key] > right[key]) - Number(left[key] < right[key]);
}
