import { sum } from "simple-statistics";
import { type Counts, countsOf, totalsOf } from "../engine/tally/distribution.js";
import type { EventTally, SideTally } from "../engine/tally/tally.js";
import { PASS } from "../language/read/declarations.js";

/** What one archetype did with one move in a matchup. Damage that nobody deals has "" as its archetype. */
export interface MoveUse {
  readonly archetype: string;
  readonly move: string;
  /** It is no move, but a source of other damage, such as poison or a hazard. */
  readonly isSource: boolean;
  /** One for each target and each blow. */
  readonly attacks: number;
  /** The times that it was chosen. A ruleset may attack with a move that nobody chose, and then its uses are not known. */
  readonly uses: number;
  readonly damage: number;
}

export interface TellingMove extends MoveUse {
  /** The events that come with it most often, and how many of each there were. */
  readonly events: readonly (readonly [event: string, count: number])[];
}

/** The little of a side's tally that is kept to explain a finding. */
export interface SideSummary {
  /** The uses of all its moves, or their attacks if no use is known. */
  readonly actions: number;
  readonly damage: number;
  /** Fights in which it dealt no damage. */
  readonly harmlessFights: number;
  /** The life that its fighters regained, if that was counted. */
  readonly healing: number;
  /** The damage that its fighters did to their own side. */
  readonly friendlyFire: number;
  readonly mostUsed: TellingMove | undefined;
  /** The most used of the moves that never dealt damage. */
  readonly mostUsedHarmless: TellingMove | undefined;
  readonly mostDamaging: TellingMove | undefined;
  /** Its most frequent defense, if the ruleset has any. */
  readonly defense: string | undefined;
}

const MOST_EVENTS = 4;
/** An event is worth naming if it comes with this share of a move's uses. */
const TELLING_RATE = 0.2;

function countIn(counts: Counts): number {
  return counts.reduce((all, each) => all + each[1], 0);
}

export function countAt(counts: Counts, wanted: number): number {
  return counts.find(([value]) => value === wanted)?.[1] ?? 0;
}

/** What a move's rates are taken of: its uses if they are known, and otherwise its attacks. */
export function timesOf({ uses, attacks }: MoveUse): number {
  return uses || attacks;
}

/** Every move that the side knows, used or not. */
export function moveUses({ damage, choices }: SideTally): MoveUse[] {
  const played = choices.filter(({ list, count }) => list === "tactics" && count > 0);
  return damage.map(({ archetype, move, counts, indirect }) => ({
    archetype,
    move,
    isSource: archetype === "" || indirect === true,
    attacks: countIn(countsOf(counts)),
    uses: sum(played.filter((each) => each.archetype === archetype && each.choice === move).map(({ count }) => count)),
    damage: countsOf(counts).length > 0 ? Number(totalsOf(counts).sum) : 0,
  }));
}

/** `isEcho` tells the events that only count attacks, and so say nothing of a move. */
export function summarizeSide(
  side: SideTally,
  moves: readonly MoveUse[],
  isEcho: (event: string) => boolean,
): SideSummary {
  const chosen = moves.filter(({ uses }) => uses > 0);
  const own = chosen.length > 0 ? chosen : moves.filter(({ isSource }) => !isSource);
  // An amount's count says little without its total.
  const events = side.events.filter(({ event, count, total }) => count > 0 && total === undefined && !isEcho(event));
  const told = (move: MoveUse | undefined): TellingMove | undefined => move && withEvents(move, events);
  const defenses = new Map<string, number>();
  for (const { list, choice, count } of side.choices) {
    if (list === "defense") defenses.set(choice, (defenses.get(choice) ?? 0) + count);
  }
  return {
    actions: sum(own.map(timesOf)),
    damage: sum(moves.map(({ damage }) => damage)),
    harmlessFights: countAt(countsOf(side.fightDamage), 0),
    healing: sum((side.fates ?? []).map(({ healing }) => Number(healing.total))),
    friendlyFire: sum((side.fates ?? []).map(({ friendlyFire }) => Number(friendlyFire?.total ?? 0))),
    mostUsed: told(greatest(own, timesOf)),
    mostUsedHarmless: told(greatest(chosen, ({ move, uses, damage }) => (damage === 0 && move !== PASS ? uses : 0))),
    mostDamaging: told(greatest(moves, ({ damage }) => damage)),
    defense: greatest([...defenses], ([, count]) => count)?.[0],
  };
}

function withEvents(use: MoveUse, all: readonly EventTally[]): TellingMove {
  const events = all
    .filter(
      ({ archetype, move, count }) =>
        archetype === use.archetype && move === use.move && count >= TELLING_RATE * timesOf(use),
    )
    .sort((x, y) => y.count - x.count)
    .slice(0, MOST_EVENTS)
    .map(({ event, count }) => [event, count] as const);
  const { archetype, move, isSource, attacks, uses, damage } = use;
  return { archetype, move, isSource, attacks, uses, damage, events };
}

/** The first item of the greatest size, if any has a size above 0. */
export function greatest<Item>(items: readonly Item[], sizeOf: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) => (sizeOf(item) > (best === undefined ? 0 : sizeOf(best)) ? item : best),
    undefined,
  );
}
