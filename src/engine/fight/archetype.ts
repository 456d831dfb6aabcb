import { LIMITS } from "../../limits.js";
import { DecisionList } from "../ai/decision-list.js";
import { variablesOf } from "../ai/variables.js";
import type { Ruleset } from "../api/definition.js";
import type { Move, MoveSheet } from "../api/game.js";
import { Counters } from "../tally/counters.js";
import { Histogram } from "../tally/histogram.js";
import type { ChoiceTally, DamageTally, EventTally } from "../tally/tally.js";
import type { FighterInPlay } from "./fighter.js";
import type { Archetype } from "./prepared-matchup.js";
import type { SideInPlay } from "./side.js";

const EVENT_BITS = 30;

export class MoveInPlay extends Counters implements Move {
  readonly name: string;
  readonly damage: Histogram;
  /** How often a tabled attack gave each set of events. */
  readonly eventSets: Histogram;
  /** What the ruleset prepared against each role of the matchup. */
  pairings: readonly unknown[] = [];

  constructor(
    readonly sheet: MoveSheet,
    readonly squad: SideInPlay,
    ruleset: Ruleset,
  ) {
    super(ruleset);
    this.name = sheet.name;
    this.eventSets = new Histogram("a set of event bits", 2 ** Math.min(EVENT_BITS, ruleset.events?.length ?? 0) - 1);
    this.damage = new Histogram(`the damage of ${sheet.name}`, LIMITS.damage);
  }

  against(target: FighterInPlay): unknown {
    return this.pairings[target.roleIndex];
  }

  override clear(): void {
    super.clear();
    this.damage.clear();
    this.eventSets.clear();
  }

  override eventTallies(archetype: string, move: string): EventTally[] {
    const sets = this.eventSets.counts();
    return super.eventTallies(archetype, move).map((tally, bit) => {
      const more = bit < EVENT_BITS ? sets.reduce((sum, [set, count]) => sum + ((set >> bit) & 1) * count, 0) : 0;
      return more === 0 ? tally : { ...tally, count: tally.count + more };
    });
  }
}

/** One archetype on one side. Its fighters share their moves, their tactics and their counts. */
export class ArchetypeInPlay {
  readonly moves: readonly MoveInPlay[];
  readonly tactics: DecisionList<MoveInPlay>;
  readonly defense: DecisionList<string>;
  readonly counters: Counters;

  constructor(
    readonly archetype: Archetype,
    readonly index: number,
    squad: SideInPlay,
    ruleset: Ruleset,
  ) {
    this.counters = new Counters(ruleset);
    this.moves = archetype.moves.map((sheet) => new MoveInPlay(sheet, squad, ruleset));
    const playable = new Map(
      this.moves.filter(({ name }) => name !== archetype.without).map((move) => [move.name, move]),
    );
    const defenses = new Map(ruleset.defense?.choices.map((choice) => [choice, choice]));
    const { read, tactics, defense } = variablesOf(ruleset);
    this.tactics = new DecisionList<MoveInPlay>(
      archetype.tactics,
      playable,
      ruleset.tactics,
      tactics,
      read,
      ruleset.tabledAttack?.situational,
    );
    this.defense = new DecisionList(archetype.defense, defenses, ruleset.defense, defense, read);
  }

  clear(): void {
    for (const counters of [this.counters, ...this.moves]) counters.clear();
    for (const option of [...this.tactics.options, ...this.defense.options]) option.played = 0;
  }

  damageTallies(): DamageTally[] {
    return this.moves.map(({ name, damage }) => ({
      archetype: this.archetype.name,
      move: name,
      counts: damage.counts(),
    }));
  }

  eventTallies(): EventTally[] {
    const { name } = this.archetype;
    return [
      ...this.moves.flatMap((move) => move.eventTallies(name, move.name)),
      ...this.counters.eventTallies(name, ""),
    ];
  }

  choiceTallies(): ChoiceTally[] {
    const archetype = this.archetype.name;
    return (["tactics", "defense"] as const).flatMap((list) =>
      this[list].options.map(({ entry, name, played }) => ({ archetype, list, entry, choice: name, count: played })),
    );
  }
}
