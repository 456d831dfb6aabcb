import type { Side } from "../api/game.js";
import type { Dice } from "../dice/dice.js";
import type { SideCounts } from "../tally/side-counts.js";
import { ArchetypeInPlay } from "./archetype.js";
import { Draft } from "./draft.js";
import { FighterInPlay } from "./fighter.js";
import { FighterList } from "./fighter-list.js";
import type { Pairings } from "./pairings.js";
import { type Archetype, type PreparedMatchup, unknownSummon } from "./prepared-matchup.js";
import type { Clock } from "./schedules/turn-gauge.js";

/** One side of a matchup: a team, a draft or a gauntlet. */
export class SideInPlay {
  /** Those of the encounter under way: its members, and then all that they can summon. */
  fighters: readonly FighterInPlay[];
  /** All who may enter the fight under way. */
  roster: readonly FighterInPlay[];
  /** How many are in, of those who keep the side in. */
  standing = 0;
  readonly draft: Draft | undefined;
  /** The fighters of each encounter, in a gauntlet. */
  readonly encounters: readonly (readonly FighterInPlay[])[] | undefined;
  /** All who may enter any fight. */
  readonly enlisted: FighterInPlay[] = [];
  private readonly members: readonly FighterInPlay[];
  private readonly list = new FighterList();
  private readonly ownArchetypes = new Map<string, ArchetypeInPlay>();

  /** Its archetypes are added to `archetypes`, which both sides share. */
  constructor(
    readonly letter: Side,
    readonly counts: SideCounts,
    private readonly matchup: PreparedMatchup,
    private readonly archetypes: ArchetypeInPlay[],
    readonly clock: Clock,
    readonly pairings: Pairings | undefined,
  ) {
    const { members, slots, encounters } = matchup[letter];
    const enlisted = (team: readonly Archetype[]): FighterInPlay[] => team.map((member) => this.enlist(member));
    const withSummons = (team: readonly FighterInPlay[]): FighterInPlay[] => [
      ...this.list.add(team).addSummons().take(),
    ];
    this.members = encounters ? [] : enlisted(members);
    this.draft = slots && new Draft(slots, (build) => this.enlist(build));
    this.encounters = encounters?.map((encounter) => withSummons(enlisted(encounter.members)));
    this.fighters = this.roster = this.encounters?.flat() ?? withSummons(this.members);
  }

  private enlist(prepared: Archetype, summoner?: FighterInPlay, keepsSideIn?: boolean): FighterInPlay {
    const { matchup, archetypes, counts } = this;
    const key = JSON.stringify([prepared.name, prepared.items]);
    const archetype =
      this.ownArchetypes.get(key) ?? new ArchetypeInPlay(prepared, archetypes.length, this.letter, counts, matchup);
    this.ownArchetypes.set(key, archetype);
    archetypes[archetype.index] = archetype;
    const fighter = new FighterInPlay(this, archetype, matchup, summoner, keepsSideIn);
    this.enlisted.push(fighter);
    for (const { archetype: name, most = 1, keepsSideIn = false } of prepared.summons ?? []) {
      const summoned = matchup.summoned?.find((each) => each.name === name);
      if (summoned === undefined) throw unknownSummon(prepared, name);
      for (let i = 0; i < most; i++) fighter.summons.push(this.enlist(summoned, fighter, Boolean(keepsSideIn)));
    }
    return fighter;
  }

  /** Readies it for a new fight. */
  refresh(dice: Dice): void {
    if (this.draft !== undefined)
      this.fighters = this.roster = this.list.add(this.members).add(this.draft.draw(dice)).addSummons().take();
    const { roster, encounters } = this;
    let standing = 0;
    for (let i = 0; i < roster.length; i++) {
      roster[i].muster();
      if (encounters === undefined) standing += roster[i].enter();
    }
    this.standing = standing;
    if (encounters !== undefined) this.enter(0);
  }

  /** Sends in the fighters of an encounter, numbered from 0, as they stand and without their summons. */
  enter(encounter: number): void {
    const fighters = this.encounters === undefined ? this.roster : this.encounters[encounter];
    this.fighters = fighters;
    this.standing = 0;
    for (let i = 0; i < fighters.length; i++) this.standing += fighters[i].enter();
  }

  face({ fighters: enemies }: SideInPlay): void {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) {
      fighters[i].team = fighters;
      fighters[i].enemies = enemies;
      fighters[i].loneEnemy = enemies.length === 1 ? enemies[0] : undefined;
    }
  }
}
