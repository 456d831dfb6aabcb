import type { Ruleset } from "../api/definition.js";
import type { Fighter } from "../api/game.js";
import type { Flag } from "../flag.js";
import { ArchetypeCounts } from "./archetype-counts.js";
import type { Fate } from "./fate.js";
import { Histogram } from "./histogram.js";
import {
  type Brief,
  type ChoiceTally,
  type DamageTally,
  type EventTally,
  type SideTally,
  sourcesLast,
} from "./tally.js";

/** A fighter, with what is noted of it in the fight under way. */
export interface FatedFighter extends Fighter {
  readonly fate: Fate;
  readonly hasEntered: Flag;
  readonly rawIsOut: Flag;
  hasFallen: Flag;
}

/** What is counted of one side. */
export class SideCounts {
  /** Damage dealt in the fight under way. */
  dealt = 0;
  /** The same, of the fight that was recorded last. */
  dealtBefore = 0;
  private wins = 0;
  private fights = 0;
  private anyFalls = 0;
  private hasFall: Flag = 0;
  private readonly fightDamage = new Histogram("a side's damage in a fight");
  private readonly lifeLeft = new Histogram("the winner's life left");
  private readonly archetypes = new Map<string, ArchetypeCounts>();
  /** Has the damage that this side's enemies suffer from nobody. */
  readonly nobody: ArchetypeCounts;

  constructor(private readonly ruleset: Ruleset) {
    this.nobody = new ArchetypeCounts("", ruleset);
  }

  archetype(name: string): ArchetypeCounts {
    if (!this.archetypes.has(name)) this.archetypes.set(name, new ArchetypeCounts(name, this.ruleset));
    return this.archetypes.get(name) as ArchetypeCounts;
  }

  /** Is told of damage to an enemy, before that one loses its life. */
  recordDamage(by: Fate, target: FatedFighter, damage: number, lifeTaken = Math.min(damage, target.life)): void {
    this.dealt += damage;
    by.damageDealt += damage;
    by.lifeTaken += lifeTaken;
    target.fate.damageTaken += damage;
  }

  /** A summon's fall is its own, and not one of its side's. */
  recordFall(fighter: FatedFighter): void {
    if (!fighter.hasFallen) fighter.fate.falls++;
    fighter.hasFallen = 1;
    if (this.hasFall || fighter.summoner !== undefined) return;
    this.hasFall = 1;
    this.anyFalls++;
    fighter.fate.firstFalls++;
  }

  recordFight(roster: readonly FatedFighter[], rounds: number): void {
    for (let i = 0; i < roster.length; i++) {
      const { fate, hasEntered, rawIsOut } = roster[i];
      if (!hasEntered) continue;
      if (fate.lastFight !== this.fights) fate.fights++;
      fate.lastFight = this.fights;
      fate.fighters++;
      fate.rounds += rounds;
      fate.survivals += 1 - rawIsOut;
    }
    this.fightDamage.add(this.dealt);
    this.fights++;
    this.dealtBefore = this.dealt;
    this.dealt = 0;
    this.hasFall = 0;
  }

  recordWin(team: readonly Fighter[]): void {
    let life = 0;
    for (let i = 0; i < team.length; i++) life += team[i].life;
    this.lifeLeft.add(life);
    this.wins++;
  }

  clear(): void {
    this.wins = this.fights = this.anyFalls = 0;
    for (const counts of [this.fightDamage, this.lifeLeft, this.nobody, ...this.archetypes.values()]) counts.clear();
  }

  tally(brief?: Brief): SideTally {
    const outcomes = { wins: this.wins, fightDamage: [], lifeLeft: [], damage: [], events: [], choices: [] };
    if (brief === "outcomes") return outcomes;
    const archetypes = [...this.archetypes.values()];
    // These come first, since they refuse a count that is not whole.
    const events: EventTally[] = [];
    for (const { moves, own } of archetypes) {
      for (const move of moves.values()) move.addEventTallies(events);
      own.addEventTallies(events);
    }
    const fates = archetypes.map((each) => each.fateTally());
    const { wins, anyFalls } = this;
    if (brief === "figures") return { ...outcomes, anyFalls, fates };
    const damage: DamageTally[] = [];
    const choices: ChoiceTally[] = [];
    for (const each of [...archetypes, this.nobody]) {
      for (const tally of each.damageTallies()) damage.push(tally);
      for (const { archetype, list, entry, choice, count } of each.choices.values())
        choices.push({ archetype, list, entry, choice, count });
    }
    const [fightDamage, lifeLeft] = [this.fightDamage.distribution(), this.lifeLeft.distribution()];
    return { wins, fightDamage, lifeLeft, damage: damage.sort(sourcesLast), events, choices, anyFalls, fates };
  }
}
