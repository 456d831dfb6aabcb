import type { ArchetypeInPlay } from "./archetype.js";
import type { FighterInPlay } from "./fighter.js";
import type { PreparedMatchup } from "./prepared-matchup.js";

/** A large draft has too many pairs to keep. Past this many moves against a target, all are worked out again. */
const MOST_KEPT = 2_000_000;

/** What the ruleset's `prepare` works out for each move against each target, when the two first meet. */
export class Pairings {
  private readonly known = new Map<ArchetypeInPlay, Map<ArchetypeInPlay, readonly unknown[]>>();
  private kept = 0;

  constructor(private readonly matchup: PreparedMatchup) {}

  /** Gives every move of these fighters its pairing with each of them. */
  introduce(fighters: readonly FighterInPlay[]): void {
    if (this.kept > MOST_KEPT) this.known.clear();
    if (this.known.size === 0) this.kept = 0;
    for (let i = 0; i < fighters.length; i++) {
      const { archetype, moves } = fighters[i];
      if (!this.known.has(archetype)) this.known.set(archetype, new Map());
      const known = this.known.get(archetype) as Map<ArchetypeInPlay, readonly unknown[]>;
      for (let place = 0; place < fighters.length; place++) {
        const target = fighters[place].archetype;
        const pairings = known.get(target) ?? this.prepare(archetype, target, known);
        for (let move = 0; move < moves.length; move++) moves[move].pairings[place] = pairings[move];
      }
    }
  }

  private prepare(
    { moves, prepared }: ArchetypeInPlay,
    target: ArchetypeInPlay,
    known: Map<ArchetypeInPlay, readonly unknown[]>,
  ): readonly unknown[] {
    const { ruleset, rules } = this.matchup;
    const pairings = moves.map(({ sheet }) => ruleset.prepare?.(sheet, prepared.sheet, target.prepared.sheet, rules));
    this.matchup.onPairings?.(pairings);
    known.set(target, pairings);
    this.kept += pairings.length;
    return pairings;
  }
}
