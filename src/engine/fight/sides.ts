import type { Dice } from "../dice/dice.js";
import type { MatchupCounts } from "../tally/counts.js";
import type { ArchetypeInPlay } from "./archetype.js";
import { drafted, labelFighters } from "./commentary.js";
import type { FighterInPlay } from "./fighter.js";
import { FighterList } from "./fighter-list.js";
import { Pairings } from "./pairings.js";
import type { PreparedMatchup } from "./prepared-matchup.js";
import { Clock } from "./schedules/turn-gauge.js";
import { SideInPlay } from "./side.js";

/** Sets the two sides against each other: once for fixed teams, and for every draw of a draft and every encounter. */
export class Sides {
  readonly a: SideInPlay;
  readonly b: SideInPlay;
  readonly archetypes: ArchetypeInPlay[] = [];
  /** Side A's, then side B's. */
  fighters: readonly FighterInPlay[] = [];
  readonly clock = new Clock();
  readonly areFixed: boolean;
  private readonly list = new FighterList();
  private readonly pairings: Pairings | undefined;

  constructor(
    private readonly matchup: PreparedMatchup,
    counts: MatchupCounts,
    private readonly narrate: ((line: string) => void) | undefined,
  ) {
    this.pairings = matchup.ruleset.prepare && new Pairings(matchup);
    this.a = new SideInPlay("a", counts.a, matchup, this.archetypes, this.clock, this.pairings);
    this.b = new SideInPlay("b", counts.b, matchup, this.archetypes, this.clock, this.pairings);
    this.areFixed = [this.a, this.b].every(({ draft, encounters }) => !draft && !encounters);
    labelFighters([...this.a.roster, ...this.b.roster]);
    if (this.areFixed) this.face();
  }

  get isDuel(): boolean {
    return this.areFixed && this.fighters.length === 2;
  }

  refresh(dice: Dice): void {
    const { a, b, narrate } = this;
    a.refresh(dice);
    b.refresh(dice);
    if (this.areFixed === true) return;
    if (narrate !== undefined) {
      labelFighters([...a.roster, ...b.roster]);
      for (const side of [a, b]) if (side.draft) narrate(drafted(side));
    }
    this.enter(0);
  }

  /** Begins an encounter, numbered from 0. */
  enter(encounter: number): void {
    const encounters = this.matchup.a.encounters ?? this.matchup.b.encounters;
    if (encounters !== undefined) this.narrate?.(`Encounter ${encounter + 1}: ${encounters[encounter].name}`);
    if (encounter > 0) {
      this.a.enter(encounter);
      this.b.enter(encounter);
    }
    this.face();
  }

  private face(): void {
    const { a, b } = this;
    a.face(b);
    b.face(a);
    const fighters = this.list.add(a.fighters).add(b.fighters).take();
    for (let place = 0; place < fighters.length; place++) fighters[place].place = place;
    this.fighters = fighters;
    this.pairings?.introduce(fighters);
  }
}
