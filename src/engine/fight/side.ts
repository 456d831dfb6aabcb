import type { Side } from "../api/game.js";
import type { SideCounts } from "../tally/counts.js";
import { ArchetypeInPlay } from "./archetype.js";
import { FighterInPlay } from "./fighter.js";
import type { PreparedMatchup } from "./prepared-matchup.js";

/** One side of a matchup. */
export class SideInPlay {
  readonly fighters: readonly FighterInPlay[];
  /** How many are still in. */
  standing = 0;

  /** Its archetypes are added to `archetypes`, which both sides share. */
  constructor(
    readonly letter: Side,
    readonly counts: SideCounts,
    matchup: PreparedMatchup,
    archetypes: ArchetypeInPlay[],
  ) {
    const own = new Map<string, ArchetypeInPlay>();
    this.fighters = matchup[letter].members.map((member) => {
      const archetype = own.get(member.name) ?? new ArchetypeInPlay(member, archetypes.length, counts, matchup.ruleset);
      own.set(member.name, archetype);
      archetypes[archetype.index] = archetype;
      return new FighterInPlay(this, archetype, matchup);
    });
  }

  face({ fighters: enemies }: SideInPlay): void {
    for (const fighter of this.fighters) {
      fighter.team = this.fighters;
      fighter.enemies = enemies;
      fighter.loneEnemy = enemies.length === 1 ? enemies[0] : undefined;
    }
  }

  refresh(): void {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) fighters[i].refresh();
    this.standing = fighters.length;
  }
}
