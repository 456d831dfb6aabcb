import type { ArchetypeInPlay, MoveInPlay } from "./archetype.js";
import type { FighterInPlay } from "./fighter.js";
import type { PreparedMatchup } from "./prepared-matchup.js";

/** A large draft has too many pairs to keep. Past this many moves against a target, all are worked out again. */
const MOST_KEPT = 2_000_000;
/** Where a fight has more moves against a fighter than this, most are never made, so each pair of fighters waits to be asked for. */
const MOST_PREPARED_AHEAD = 2_000;

/** What the ruleset's `prepare` works out for each move against each target. */
export class Pairings {
  private readonly known = new Map<ArchetypeInPlay, Map<ArchetypeInPlay, readonly unknown[]>>();
  private kept = 0;

  constructor(private readonly matchup: PreparedMatchup) {}

  /** Readies every move of these fighters for each of them. */
  introduce(fighters: readonly FighterInPlay[]): void {
    if (this.kept > MOST_KEPT) this.known.clear();
    if (this.known.size === 0) this.kept = 0;
    let allMoves = 0;
    for (let i = 0; i < fighters.length; i++) allMoves += fighters[i].moves.length;
    const isAhead = allMoves * fighters.length <= MOST_PREPARED_AHEAD;
    for (let i = 0; i < fighters.length; i++) {
      const { archetype, moves } = fighters[i];
      if (!this.known.has(archetype)) this.known.set(archetype, new Map());
      const known = this.known.get(archetype) as Map<ArchetypeInPlay, readonly unknown[]>;
      for (let place = 0; place < fighters.length; place++) {
        const target = fighters[place].archetype;
        const pairings = known.get(target) ?? (isAhead ? this.prepare(archetype, target) : undefined);
        for (let move = 0; move < moves.length; move++) moves[move].pairings[place] = pairings?.[move];
      }
    }
  }

  /** For a pairing that was not prepared ahead. */
  of(move: MoveInPlay, target: FighterInPlay): unknown {
    const { user } = move;
    const pairings = this.known.get(user)?.get(target.archetype) ?? this.prepare(user, target.archetype);
    for (let i = 0; i < pairings.length; i++) user.moves[i].pairings[target.place] = pairings[i];
    return move.pairings[target.place];
  }

  private prepare(user: ArchetypeInPlay, target: ArchetypeInPlay): readonly unknown[] {
    const { ruleset, rules } = this.matchup;
    const { moves, prepared } = user;
    const pairings = moves.map(({ sheet }) => ruleset.prepare?.(sheet, prepared.sheet, target.prepared.sheet, rules));
    this.matchup.onPairings?.(pairings);
    this.known.get(user)?.set(target, pairings);
    this.kept += pairings.length;
    return pairings;
  }
}
