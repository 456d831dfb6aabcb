import type { Side } from "../../engine/api/game.js";
import type { Tally } from "../../engine/tally/tally.js";
import { byName, type Matchup } from "../../scenario/matchups.js";
import { itemsOf, picksOf, type Slot } from "../../scenario/sides/drafts.js";
import type { Estimate } from "../../statistics/intervals.js";
import { estimateAt, type Reading, withLuck } from "./figure.js";

/** How each side of a matchup is drawn. One that is no draft has no slots. */
export type Slots = Readonly<Record<Side, readonly Slot[]>>;

/** A hero or an item of a draft. */
export interface PickResult extends Matchup {
  readonly name: string;
  readonly kind: "hero" | "item";
  /** Those in which one side alone had it. */
  readonly fights: number;
  /** That side's. */
  readonly score: Estimate;
  /** What a pick that makes no difference scores: a half if a draft plays itself, and otherwise its side's score. */
  readonly even: number;
}

/** Some fights by how they ended. */
export type Ends = readonly [wins: number, losses: number, draws: number];

export function fightsIn([wins, losses, draws]: Ends): number {
  return wins + losses + draws;
}

export function scoreOf(ends: Ends): number {
  return (ends[0] + ends[2] / 2) / fightsIn(ends);
}

/** Of what a fight is worth: 1, a half or 0. */
export function varianceOf(ends: Ends): number {
  return Math.max(0, scoreOf(ends) * (1 - scoreOf(ends)) - ends[2] / 4 / fightsIn(ends));
}

/** A tally's counts of picks, all as side A saw the fights. */
export class PickCounts {
  constructor(readonly picks: NonNullable<Tally["picks"]>) {}

  /** When the side had both, the lower first; or, given one twice, that one. */
  together(side: Side, first: number, second: number): Ends {
    return endsAt(side === "a" ? this.picks.withA : this.picks.withB, first * this.picks[side].length + second);
  }

  opposed(ofA: number, ofB: number): Ends {
    return endsAt(this.picks.against, ofA * this.picks.b.length + ofB);
  }

  /** When that side had the pick and the other did not, as that side saw it. */
  alone(side: Side, name: string): Ends {
    const [ofA, ofB] = [this.picks.a.indexOf(name), this.picks.b.indexOf(name)];
    const own = side === "a" ? ofA : ofB;
    if (own < 0) return [0, 0, 0];
    const shared = ofA >= 0 && ofB >= 0 ? this.opposed(ofA, ofB) : [0, 0, 0];
    const [aWins, bWins, draws] = this.together(side, own, own).map((count, i) => count - shared[i]);
    return side === "a" ? [aWins, bWins, draws] : [bWins, aWins, draws];
  }
}

function endsAt(triples: readonly number[], cell: number): Ends {
  return [triples[3 * cell], triples[3 * cell + 1], triples[3 * cell + 2]];
}

/** The score of each pick that one side alone ever had, with what an indifferent one would score in those fights. */
function scoresOf({ picks, a, b, draws }: Tally, names: readonly string[]): { reading: Reading; even: number }[] {
  if (picks === undefined) return [];
  const counts = new PickCounts(picks);
  const overall = scoreOf([a.wins, b.wins, draws]);
  return [...new Set(names)].flatMap((of) => {
    const [onA, onB] = [counts.alone("a", of), counts.alone("b", of)];
    const ends: Ends = [onA[0] + onB[0], onA[1] + onB[1], onA[2] + onB[2]];
    const fights = fightsIn(ends);
    if (fights === 0) return [];
    const reading: Reading = { measure: "score", of, fights, value: scoreOf(ends), sd: Math.sqrt(varianceOf(ends)) };
    return { reading, even: (fightsIn(onA) * overall + fightsIn(onB) * (1 - overall)) / fights };
  });
}

function picksIn({ a, b }: Slots): string[] {
  return [...picksOf({ slots: a }), ...picksOf({ slots: b })];
}

/** Also of those that a side cannot be without. */
export function allPickReadings(tally: Tally): Reading[] {
  return scoresOf(tally, [...(tally.picks?.a ?? []), ...(tally.picks?.b ?? [])]).map(({ reading }) => reading);
}

export function pickReadings(tally: Tally, slots: Slots): Reading[] {
  return scoresOf(tally, picksIn(slots)).map(({ reading }) => reading);
}

/** Heroes and then items, each with the best first. */
export function pickResults({ a, b }: Matchup, tally: Tally, slots: Slots): PickResult[] {
  const items = new Set(itemsOf({ slots: [...slots.a, ...slots.b] }));
  return scoresOf(tally, picksIn(slots))
    .map(({ reading, even }): PickResult => {
      const name = reading.of as string;
      const kind = items.has(name) ? "item" : "hero";
      return {
        a,
        b,
        name,
        kind,
        fights: reading.fights,
        score: estimateAt(withLuck(tally, [reading])[0]),
        even: a === b ? 0.5 : even,
      };
    })
    .sort(
      (x, y) => byName(x.kind, y.kind) || y.score.value - y.even - (x.score.value - x.even) || byName(x.name, y.name),
    );
}
