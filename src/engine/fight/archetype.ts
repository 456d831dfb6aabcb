import type { Chooser } from "../ai/chooser.js";
import { Script } from "../ai/script.js";
import type { Ruleset } from "../api/definition.js";
import type { Amount, Move, MoveSheet } from "../api/game.js";
import type { ArchetypeCounts, MoveCounts } from "../tally/archetype-counts.js";
import type { SideCounts } from "../tally/counts.js";
import type { FighterInPlay } from "./fighter.js";
import type { Archetype } from "./prepared-matchup.js";

export class MoveInPlay implements Move {
  readonly name: string;
  readonly events: Record<string, number>;
  readonly amounts: Readonly<Record<string, Amount>>;
  /** What the ruleset prepared against each archetype of the matchup. */
  pairings: readonly unknown[] = [];

  constructor(
    readonly sheet: MoveSheet,
    readonly counts: MoveCounts,
    readonly sideCounts: SideCounts,
  ) {
    this.name = sheet.name;
    this.events = counts.events;
    this.amounts = counts.amounts;
  }

  against(target: FighterInPlay): unknown {
    return this.pairings[target.archetypeIndex];
  }
}

/** One archetype on one side. Its fighters share their moves, their chooser and their counts. */
export class ArchetypeInPlay {
  readonly moves: readonly MoveInPlay[];
  readonly counts: ArchetypeCounts;
  readonly chooser: Chooser<MoveInPlay>;

  /** `index` numbers the archetypes of both sides. */
  constructor(
    readonly prepared: Archetype,
    readonly index: number,
    sideCounts: SideCounts,
    ruleset: Ruleset,
  ) {
    this.counts = sideCounts.archetype(prepared.name);
    this.moves = prepared.moves.map((sheet) => new MoveInPlay(sheet, this.counts.move(sheet.name), sideCounts));
    this.chooser = new Script(prepared, this.moves, ruleset, this.counts);
  }
}
