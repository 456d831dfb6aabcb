import type { Side } from "../../engine/api/game.js";
import type { Level } from "../../engine/fight/prepared-matchup.js";
import type { Tally } from "../../engine/tally/tally.js";
import { learningOf } from "../../results/learning.js";
import { outcomesOf } from "../../results/matchup-result.js";
import { type Matchup, rankedSides } from "../../scenario/matchups.js";
import { membersOf, type PackedArchetype, type PackedMatchup, withArchetype } from "../../scenario/packed-matchup.js";
import type { Scenario } from "../../scenario/resolve.js";
import type { Outcomes } from "../../statistics/intervals.js";

/** One side of one matchup. */
export interface Corner {
  readonly matchup: Matchup;
  readonly letter: Side;
}

/** The corners that make each side's score. A side that meets only itself, as a draft may, is scored as side A. */
export function cornersBySide({ cast, matchups: all }: Scenario): Map<string, Corner[]> {
  const matchups = cast.contests(all);
  const sides = new Map<string, Corner[]>();
  for (const matchup of matchups) {
    for (const name of rankedSides(matchup))
      sides.set(name, [...(sides.get(name) ?? []), { matchup, letter: matchup.a === name ? "a" : "b" }]);
  }
  for (const matchup of matchups) if (!sides.has(matchup.a)) sides.set(matchup.a, [{ matchup, letter: "a" }]);
  return sides;
}

/** The corners that show an archetype's play: its own, or if it never fights alone, those of the sides that it is on. */
export function cornersOf(name: string, sides: ReadonlyMap<string, Corner[]>, scenario: Scenario): Corner[] {
  return sides.get(name) ?? [...sides].flatMap(([side, own]) => (scenario.sides.get(side)?.includes(name) ? own : []));
}

/** The matchup with the named archetypes changed on one side alone. */
export function withChanges(
  packed: PackedMatchup,
  letter: Side,
  changeOf: (member: PackedArchetype) => Partial<PackedArchetype> | undefined,
): PackedMatchup {
  const members = new Map(membersOf(packed[letter]).map((member) => [member.name, member]));
  const changed = [...members.values()].reduce(
    (own, member) => withArchetype(own, member.name, changeOf(member) ?? {}),
    packed,
  );
  return { ...packed, [letter]: changed[letter] };
}

function levelChange(member: PackedArchetype, level: Level, pinned: ReadonlySet<string>): Partial<PackedArchetype> {
  const { ai: _, ...rest } = member.skill ?? {};
  const skill = { ...(level !== "scripted" && { ai: level }), ...rest };
  return pinned.has(member.name) ? {} : { skill: Object.keys(skill).length > 0 ? skill : undefined };
}

/** The matchup with one side at a level, but for the archetypes in `pinned`. */
export function atLevel(packed: PackedMatchup, letter: Side, level: Level, pinned: ReadonlySet<string>): PackedMatchup {
  return withChanges(packed, letter, (member) => levelChange(member, level, pinned));
}

/** Summons have one level for both sides. */
export function withSummonsAt(packed: PackedMatchup, level: Level, pinned: ReadonlySet<string>): PackedMatchup {
  return { ...packed, summoned: packed.summoned?.map((each) => ({ ...each, ...levelChange(each, level, pinned) })) };
}

export function outcomesIn(tally: Tally, letter: Side): Outcomes {
  const { fights, draws, a, b } = tally;
  return outcomesOf({ fights, draws, aWins: a.wins, bWins: b.wins, ...learningOf(tally) }, letter);
}
