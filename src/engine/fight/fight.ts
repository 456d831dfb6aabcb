import type { Ruleset } from "../api/definition.js";
import type { Fight, Side } from "../api/game.js";
import type { Dice } from "../dice/dice.js";
import type { MoveCounts } from "../tally/archetype-counts.js";
import type { MatchupCounts, SideCounts } from "../tally/counts.js";
import type { ArchetypeInPlay, MoveInPlay } from "./archetype.js";
import { gainOfLife, labelFighters, lossOfLife } from "./commentary.js";
import type { FighterInPlay } from "./fighter.js";
import type { PreparedMatchup } from "./prepared-matchup.js";
import { SideInPlay } from "./side.js";

/** Whatever makes the attacks of a ruleset with a `tabledAttack`. */
export interface Attacks {
  attack(fighter: FighterInPlay, target: FighterInPlay, situation: number): number;
}

/** The state of the fight under way, and what a ruleset may do to it. */
export class FightInPlay implements Fight {
  round = 0;
  over = false;
  winner: Side | "draw" = "draw";
  attacks: Attacks | undefined = undefined;
  readonly rules: unknown;
  readonly ruleset: Ruleset;
  readonly maxRounds: number;
  readonly fighters: readonly FighterInPlay[];
  readonly archetypes: ArchetypeInPlay[] = [];
  private readonly a: SideInPlay;
  private readonly b: SideInPlay;

  /** `pulse[0]` changes every round, so that another thread can tell a long fight from a stuck one. */
  constructor(
    matchup: PreparedMatchup,
    counts: MatchupCounts,
    readonly dice: Dice,
    readonly narrate: ((line: string) => void) | undefined,
    public pulse: Int32Array,
  ) {
    const { ruleset, rules } = matchup;
    this.ruleset = ruleset;
    this.rules = rules;
    this.maxRounds = matchup.maxRounds;
    this.a = new SideInPlay("a", counts.a, matchup, this.archetypes);
    this.b = new SideInPlay("b", counts.b, matchup, this.archetypes);
    this.a.face(this.b);
    this.b.face(this.a);
    this.fighters = [...this.a.fighters, ...this.b.fighters];
    labelFighters(this.fighters);
    for (const { prepared, moves } of this.archetypes) {
      for (const move of moves) {
        move.pairings = this.archetypes.map((target) =>
          ruleset.prepare?.(move.sheet, prepared.sheet, target.prepared.sheet, rules),
        );
      }
    }
  }

  refresh(): void {
    this.round = 0;
    this.over = false;
    this.winner = "draw";
    this.a.refresh();
    this.b.refresh();
  }

  /** Starts the next round, and says whether it is to be played. */
  nextRound(): boolean {
    if (this.over || this.round === this.maxRounds) return false;
    this.pulse[0] = ++this.round;
    if (this.narrate !== undefined) this.narrate(`Round ${this.round}`);
    if (this.ruleset.roundStart !== undefined) this.ruleset.roundStart(this);
    return !this.over;
  }

  decide(): void {
    if (this.over && this.a.standing + this.b.standing > 0) this.winner = this.a.standing > 0 ? "a" : "b";
  }

  target(fighter: FighterInPlay): FighterInPlay {
    if (this.over) throw new Error("fight.target() was called when the fight was over; check fight.over first");
    return fighter.loneEnemy === undefined
      ? (fighter.chooser.target(fighter, this) as FighterInPlay)
      : fighter.loneEnemy;
  }

  chooseMove(fighter: FighterInPlay, target: FighterInPlay): MoveInPlay | undefined {
    const option = fighter.chooser.move(fighter, target, this);
    if (option !== undefined) option.played.count++;
    return option?.choice;
  }

  chooseDefense(defender: FighterInPlay, attacker: FighterInPlay): string | undefined {
    const option = defender.chooser.defense(defender, attacker, this);
    if (option !== undefined) option.played.count++;
    return option?.choice;
  }

  attack(fighter: FighterInPlay, target: FighterInPlay, situation: number): number {
    return (this.attacks as Attacks).attack(fighter, target, situation);
  }

  deal(move: MoveInPlay, target: FighterInPlay, damage: number): void {
    this.hurt(move.sideCounts, move.counts, target, damage);
  }

  harm(source: string, target: FighterInPlay, damage: number): void {
    const { counts } = target.ownSide === this.a ? this.b : this.a;
    this.hurt(counts, counts.nobody.move(source), target, damage);
  }

  private hurt(side: SideCounts, source: MoveCounts, target: FighterInPlay, damage: number): void {
    source.damage.add(damage);
    side.dealt += damage;
    if (this.narrate !== undefined && damage > 0) this.narrate(lossOfLife(target, damage, source.move));
    if (damage < target.life) target.life -= damage;
    else this.putOut(target);
  }

  heal(target: FighterInPlay, amount: number): number {
    if (!Number.isInteger(amount) || amount < 0) {
      throw new RangeError(`the life healed is ${String(amount)}, but must be a whole number, 0 or more`);
    }
    const gained = target.isOut ? 0 : Math.min(amount, target.maxLife - target.life);
    this.narrate?.(gainOfLife(target, gained));
    target.life += gained;
    return gained;
  }

  putOut(fighter: FighterInPlay): void {
    if (fighter.isOut) return;
    fighter.life = 0;
    fighter.isOut = true;
    if (--fighter.ownSide.standing === 0) this.over = true;
    this.narrate?.(`${fighter.name} is out`);
    this.ruleset.goesOut?.(fighter, this);
  }
}
