import type { Side } from "../api/game.js";
import type { SideCounts } from "../tally/counts.js";
import { ArchetypeInPlay } from "./archetype.js";
import { FighterInPlay } from "./fighter.js";
import type { Archetype, PreparedMatchup } from "./prepared-matchup.js";

/** One side of a matchup. */
export class SideInPlay {
  /** Its members, and then all that they can summon. */
  readonly fighters: readonly FighterInPlay[];
  /** How many are in, of those who keep the side in. */
  standing = 0;
  private readonly ownArchetypes = new Map<string, ArchetypeInPlay>();

  /** Its archetypes are added to `archetypes`, which both sides share. */
  constructor(
    readonly letter: Side,
    readonly counts: SideCounts,
    private readonly matchup: PreparedMatchup,
    private readonly archetypes: ArchetypeInPlay[],
  ) {
    const members = matchup[letter].members.map((member) => this.enlist(member));
    this.fighters = [...members, ...members.flatMap(summonsOf)];
  }

  private enlist(prepared: Archetype, summoner?: FighterInPlay, keepsSideIn?: boolean): FighterInPlay {
    const { matchup, archetypes, counts } = this;
    const archetype =
      this.ownArchetypes.get(prepared.name) ??
      new ArchetypeInPlay(prepared, archetypes.length, this.letter, counts, matchup);
    this.ownArchetypes.set(prepared.name, archetype);
    archetypes[archetype.index] = archetype;
    const fighter = new FighterInPlay(this, archetype, matchup, summoner, keepsSideIn);
    for (const { archetype: name, most = 1, keepsSideIn = false } of prepared.summons ?? []) {
      const summoned = matchup.summoned?.find((each) => each.name === name);
      if (summoned === undefined)
        throw new Error(`${prepared.name} summons ${name}, which no archetype does as it is written`);
      for (let i = 0; i < most; i++) fighter.summons.push(this.enlist(summoned, fighter, keepsSideIn));
    }
    return fighter;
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
    this.standing = 0;
    for (let i = 0; i < fighters.length; i++) {
      fighters[i].refresh();
      if (fighters[i].summoner === undefined) this.standing++;
      else fighters[i].dismiss();
    }
  }
}

/** All that the fighter can summon, and that those can. */
function summonsOf({ summons }: FighterInPlay): FighterInPlay[] {
  return summons.flatMap((summon) => [summon, ...summonsOf(summon)]);
}
