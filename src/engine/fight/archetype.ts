import { ANY_ENEMY, type LegalAim } from "../ai/candidates.js";
import type { AimedMove, Chooser } from "../ai/chooser.js";
import { chooserOf } from "../ai/player.js";
import { Script } from "../ai/script.js";
import { type Aim, AMONG, type Decision } from "../api/definition.js";
import type { Amount, Game, Move, MoveSheet, Side } from "../api/game.js";
import type { ArchetypeCounts, MoveCounts } from "../tally/archetype-counts.js";
import type { SideCounts } from "../tally/side-counts.js";
import type { FighterInPlay } from "./fighter.js";
import type { Archetype, PreparedMatchup } from "./prepared-matchup.js";

export class MoveInPlay implements AimedMove {
  readonly name: string;
  readonly events: Record<string, number>;
  readonly amounts: Readonly<Record<string, Amount>>;
  /** What the ruleset prepared against each fighter, by its place. */
  readonly pairings: unknown[] = [];
  readonly legalAim: LegalAim;

  constructor(
    readonly user: ArchetypeInPlay,
    readonly sheet: MoveSheet,
    readonly aim: Aim,
    readonly counts: MoveCounts,
    readonly sideCounts: SideCounts,
    legal: Decision<Game, Move>["legal"],
  ) {
    if (!AMONG.includes(aim?.among))
      throw new TypeError(`the aim of ${sheet.name} must have "among", as one of ${AMONG.join(", ")}`);
    this.name = sheet.name;
    this.events = counts.events;
    this.amounts = counts.amounts;
    this.legalAim = legal ? { ...aim, isLegal: (target, fighter, fight) => legal(this, fighter, target, fight) } : aim;
  }

  against(target: FighterInPlay): unknown {
    const pairing = this.pairings[target.place];
    return pairing !== undefined ? pairing : target.ownSide.pairings?.of(this, target);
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
    readonly side: Side,
    sideCounts: SideCounts,
    { ruleset, judges }: PreparedMatchup,
  ) {
    this.counts = sideCounts.archetype(prepared.name);
    this.moves = prepared.moves.map(
      (sheet) =>
        new MoveInPlay(
          this,
          sheet,
          ruleset.aim ? ruleset.aim(sheet) : ANY_ENEMY,
          this.counts.move(sheet.name),
          sideCounts,
          ruleset.tactics?.legal,
        ),
    );
    const script = new Script(prepared, this.moves, ruleset, this.counts);
    this.chooser = chooserOf(prepared, script, judges?.[side]);
  }
}
