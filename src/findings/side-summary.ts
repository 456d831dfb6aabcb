import { type Counts, countsOf, totalsOf } from "../engine/tally/distribution.js";
import type { EventTally, SideTally } from "../engine/tally/tally.js";

/** What one archetype did with one move in a matchup. Damage that nobody deals has "" as its archetype. */
export interface MoveUse {
  readonly archetype: string;
  readonly move: string;
  readonly attacks: number;
  /** Its attacks, or the times it was chosen if those are more. */
  readonly uses: number;
  readonly damage: number;
}

export interface TellingMove extends MoveUse {
  /** The events that come with it most often, and how many of each there were. */
  readonly events: readonly (readonly [event: string, count: number])[];
}

/** The little of a side's tally that is kept to explain a finding. */
export interface SideSummary {
  readonly uses: number;
  readonly damage: number;
  /** Fights in which it dealt no damage. */
  readonly harmlessFights: number;
  readonly mostUsed: TellingMove | undefined;
  readonly mostDamaging: TellingMove | undefined;
  /** Its most frequent defense, if the ruleset has any. */
  readonly defense: string | undefined;
}

const MOST_EVENTS = 4;
/** An event is worth naming if it comes with this share of a move's uses. */
const TELLING_RATE = 0.2;

function countIn(counts: Counts): number {
  return counts.reduce((sum, [, count]) => sum + count, 0);
}

export function countAt(counts: Counts, wanted: number): number {
  return counts.find(([value]) => value === wanted)?.[1] ?? 0;
}

/** Every move that the side knows, used or not. */
export function moveUses({ damage, choices }: SideTally): MoveUse[] {
  const played = choices.filter(({ list, count }) => list === "tactics" && count > 0);
  return damage.map(({ archetype, move, counts }) => {
    const chosen = played.filter((choice) => choice.archetype === archetype && choice.choice === move);
    return {
      archetype,
      move,
      attacks: countIn(countsOf(counts)),
      uses: Math.max(
        countIn(countsOf(counts)),
        chosen.reduce((sum, { count }) => sum + count, 0),
      ),
      damage: Number(totalsOf(counts).sum),
    };
  });
}

/** `isEcho` tells the events that only count attacks, and so say nothing of a move. */
export function summarizeSide(
  side: SideTally,
  moves: readonly MoveUse[],
  isEcho: (event: string) => boolean,
): SideSummary {
  const own = moves.filter(({ archetype }) => archetype !== "");
  const [mostUsed, mostDamaging] = [greatest(own, ({ uses }) => uses), greatest(moves, ({ damage }) => damage)];
  // An amount's count says little without its total.
  const events = side.events.filter(({ event, count, total }) => count > 0 && total === undefined && !isEcho(event));
  const told = mostUsed && withEvents(mostUsed, events);
  const defenses = new Map<string, number>();
  for (const { list, choice, count } of side.choices) {
    if (list === "defense") defenses.set(choice, (defenses.get(choice) ?? 0) + count);
  }
  return {
    uses: own.reduce((sum, { uses }) => sum + uses, 0),
    damage: moves.reduce((sum, { damage }) => sum + damage, 0),
    harmlessFights: countAt(countsOf(side.fightDamage), 0),
    mostUsed: told,
    mostDamaging: mostDamaging === mostUsed ? told : mostDamaging && withEvents(mostDamaging, events),
    defense: greatest([...defenses], ([, count]) => count)?.[0],
  };
}

function withEvents({ archetype, move, attacks, uses, damage }: MoveUse, all: readonly EventTally[]): TellingMove {
  const events = all
    .filter((event) => event.archetype === archetype && event.move === move && event.count >= TELLING_RATE * uses)
    .sort((x, y) => y.count - x.count)
    .slice(0, MOST_EVENTS)
    .map(({ event, count }) => [event, count] as const);
  return { archetype, move, attacks, uses, damage, events };
}

/** The first item of the greatest size, if any has a size above 0. */
export function greatest<Item>(items: readonly Item[], sizeOf: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) => (sizeOf(item) > (best === undefined ? 0 : sizeOf(best)) ? item : best),
    undefined,
  );
}
