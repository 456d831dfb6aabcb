import { ANY_ENEMY } from "../ai/candidates.js";
import type { Aim, Ruleset } from "../api/definition.js";
import type { Fight, Fighter, Side } from "../api/game.js";
import type { Dice } from "../dice/dice.js";
import type { Flag } from "../flag.js";
import type { MatchupCounts } from "../tally/counts.js";
import type { MoveInPlay } from "./archetype.js";
import { refuseAssignments } from "./assignments.js";
import { gainOfLife, lossOfLife } from "./commentary.js";
import { creditDamage, creditFriendlyFire, creditHarm, creditHealing } from "./credit.js";
import type { FighterInPlay } from "./fighter.js";
import type { PreparedMatchup } from "./prepared-matchup.js";
import type { GaugeSchedule } from "./schedules/gauge.js";
import type { SideInPlay } from "./side.js";
import { Sides } from "./sides.js";

const NOBODY = -1;

/** Whatever makes the attacks of a ruleset with a `tabledAttack`. */
export interface Attacks {
  attack(fighter: FighterInPlay, target: FighterInPlay, situation: number): number;
}

/** The state of the fight under way, and what a ruleset may do to it. */
export class FightInPlay implements Fight {
  /** The engine writes the raw fields. A ruleset that assigns to their getters gets an error. */
  rawRound = 0;
  private rawEncounter = 1;
  private earlierRounds = 0;
  /** What a rest heals is nobody's healing. */
  isResting = false;
  rawOver: Flag = 0;
  rawWinner: Side | "draw" = "draw";
  /** The winner stands, whatever a rest may do. */
  private isSettled: Flag = 0;
  attacks: Attacks | undefined = undefined;
  /** If turns go by a gauge. */
  gauges: GaugeSchedule | undefined = undefined;
  /** Someone has joined or come back since the order of turns was settled. */
  hasArrivals: Flag = 0;
  /** Since the speeds were asked for, a gauge has been shifted, or someone has come or gone. */
  areGaugesUpset: Flag = 1;
  /** The place of the fighter whose turn it is. A number is cheaper to store than a fighter. */
  private actor = NOBODY;
  readonly rules: unknown;
  readonly ruleset: Ruleset;
  readonly maxRounds: number;
  readonly sides: Sides;
  fighters: readonly FighterInPlay[];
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
    this.ruleset = matchup.ruleset;
    this.rules = matchup.rules;
    this.maxRounds = matchup.maxRounds;
    this.sides = new Sides(matchup, counts, narrate);
    this.a = this.sides.a;
    this.b = this.sides.b;
    this.fighters = this.sides.fighters;
  }

  get round(): number {
    return this.rawRound;
  }

  get encounter(): number {
    return this.rawEncounter;
  }

  get over(): boolean {
    return this.rawOver !== 0;
  }

  get winner(): Side | "draw" {
    return this.rawWinner;
  }

  /** The rounds of all its encounters. One that is over before anyone can act still took place in round 1. */
  get length(): number {
    return this.earlierRounds + (this.rawRound || 1);
  }

  refresh(): void {
    this.earlierRounds = 0;
    this.sides.refresh(this.dice);
    this.beginEncounter(1);
  }

  nextEncounter(): void {
    this.earlierRounds = this.length;
    this.sides.enter(this.rawEncounter);
    this.beginEncounter(this.rawEncounter + 1);
  }

  private beginEncounter(encounter: number): void {
    this.rawEncounter = encounter;
    if (this.fighters !== this.sides.fighters) this.fighters = this.sides.fighters;
    this.rawRound = 0;
    this.rawWinner = "draw";
    this.isSettled = 0;
    this.checkSides();
  }

  private checkSides(): void {
    this.rawOver = this.a.standing === 0 || this.b.standing === 0 ? 1 : 0;
  }

  /** Starts the next round, and says whether it is to be played. */
  nextRound(): boolean {
    if (this.rawOver || this.rawRound === this.maxRounds) return false;
    this.pulse[0] = ++this.rawRound;
    this.actor = NOBODY;
    if (this.narrate !== undefined) this.narrate(`Round ${this.rawRound}`);
    if (this.ruleset.roundStart !== undefined) this.ruleset.roundStart(this);
    return !this.rawOver;
  }

  takesTurns(fighter: FighterInPlay): boolean {
    return !fighter.rawIsOut || (!fighter.rawIsGone && this.ruleset.downTurn !== undefined);
  }

  takeTurn(fighter: FighterInPlay): void {
    this.actor = fighter.place;
    if (fighter.rawIsOut) this.ruleset.downTurn?.(fighter, this);
    else this.ruleset.turn?.(fighter, this);
  }

  decide(): void {
    this.actor = NOBODY;
    if (!this.rawOver || this.isSettled) return;
    this.isSettled = 1;
    if (this.a.standing + this.b.standing > 0) this.rawWinner = this.a.standing > 0 ? "a" : "b";
  }

  target(fighter: FighterInPlay): FighterInPlay {
    if (this.rawOver) throw new Error("fight.target() was called when the fight was over; check fight.over first");
    return fighter.loneEnemy !== undefined
      ? fighter.loneEnemy
      : (fighter.chooser.target(fighter, ANY_ENEMY, this) as FighterInPlay);
  }

  chooseTarget(fighter: FighterInPlay, aim: Aim): Fighter | undefined {
    return fighter.chooser.target(fighter, aim, this);
  }

  chooseAction(fighter: FighterInPlay): MoveInPlay | undefined {
    const option = fighter.chooser.action(fighter, this);
    if (option === undefined) return undefined;
    option.played.count++;
    fighter.rawAimedAt = option.target as Fighter;
    return option.choice;
  }

  chooseMove(fighter: FighterInPlay, target: FighterInPlay): MoveInPlay | undefined {
    const option = fighter.chooser.move(fighter, target, this);
    if (option === undefined) return undefined;
    option.played.count++;
    return option.choice;
  }

  chooseDefense(defender: FighterInPlay, attacker: FighterInPlay): string | undefined {
    const option = defender.chooser.defense(defender, attacker, this);
    if (option === undefined) return undefined;
    option.played.count++;
    return option.choice;
  }

  attack(fighter: FighterInPlay, target: FighterInPlay, situation: number): number {
    return (this.attacks as Attacks).attack(fighter, target, situation);
  }

  deal(move: MoveInPlay, target: FighterInPlay, damage: number): void {
    if (move.sideCounts === target.ownSide.counts) creditFriendlyFire(move.counts, move.name, target, damage);
    else creditDamage(move.sideCounts, move.counts, target, damage, Math.min(damage, target.rawLife));
    if (damage > 0) this.takeLife(target, damage, move.name);
  }

  harm(source: string, target: FighterInPlay, damage: number, by?: FighterInPlay): void {
    const { counts } = target.ownSide === this.a ? this.b : this.a;
    const lifeTaken = Math.min(damage, target.rawLife);
    if (by === undefined) creditDamage(counts, counts.nobody.source(source), target, damage, lifeTaken);
    else creditHarm(by, source, target, damage, lifeTaken);
    if (damage > 0) this.takeLife(target, damage, source);
  }

  private takeLife(target: FighterInPlay, damage: number, source: string): void {
    if (this.narrate !== undefined) this.narrate(lossOfLife(target, damage, source));
    if (damage < target.rawLife) target.rawLife -= damage;
    else this.putOut(target);
  }

  heal(target: FighterInPlay, amount: number, by?: FighterInPlay): number {
    if (!Number.isInteger(amount) || amount < 0) {
      throw new RangeError(`the life healed is ${String(amount)}, but must be a whole number, 0 or more`);
    }
    const gained = target.rawIsOut ? 0 : Math.min(amount, target.rawMaxLife - target.rawLife);
    this.narrate?.(gainOfLife(target, gained));
    target.rawLife += gained;
    if (!this.isResting)
      creditHealing(by ?? (this.actor === NOBODY ? target : this.fighters[this.actor]), target, gained);
    return gained;
  }

  putOut(fighter: FighterInPlay, isForGood = false): void {
    if (fighter.rawIsOut) return;
    fighter.rawLife = 0;
    fighter.rawIsOut = 1;
    fighter.ownSide.counts.recordFall(fighter);
    if (fighter.summoner !== undefined || isForGood) fighter.rawIsGone = 1;
    if (this.gauges !== undefined) this.setGauge(fighter, fighter.gauge);
    if (fighter.keepsSideIn === true && --fighter.ownSide.standing === 0) this.rawOver = 1;
    this.narrate?.(`${fighter.name} is out`);
    this.ruleset.goesOut?.(fighter, this);
  }

  remove(fighter: FighterInPlay): void {
    if (fighter.rawIsGone) return;
    if (fighter.rawIsOut) {
      fighter.rawIsGone = 1;
      this.setGauge(fighter, fighter.gauge);
      this.narrate?.(`${fighter.name} is out for good`);
      return;
    }
    this.putOut(fighter, true);
  }

  revive(fighter: FighterInPlay, life: number, by?: FighterInPlay): void {
    if (!Number.isInteger(life) || life < 1)
      throw new RangeError(`the life of a revived fighter is ${String(life)}, but must be a whole number, 1 or more`);
    if (!fighter.rawIsOut || fighter.rawIsGone) return;
    fighter.rawIsOut = 0;
    this.narrate?.(`${fighter.name} is back in`);
    this.admit(fighter);
    this.heal(fighter, life, by);
  }

  summon(summoner: FighterInPlay, archetype: string): FighterInPlay | undefined {
    const { summons } = summoner;
    let isKnown = false;
    for (let i = 0; i < summons.length; i++) {
      const summon = summons[i];
      if (summon.archetype.prepared.name !== archetype) continue;
      isKnown = true;
      if (!summon.rawIsOut) continue;
      summon.refresh();
      summon.isArriving = summon.hasEntered = 1;
      this.narrate?.(`${summoner.name} summons ${summon.name}`);
      this.admit(summon);
      return summon;
    }
    if (isKnown) return undefined;
    throw new Error(`${summoner.name} cannot summon ${String(archetype)}; list it in the ruleset's summons`);
  }

  /** A side that has just lost its last fighter fights on if one comes in at that moment. */
  private admit(fighter: FighterInPlay): void {
    if (fighter.keepsSideIn) fighter.ownSide.standing++;
    if (!this.isSettled) this.checkSides();
    this.hasArrivals = 1;
    this.setGauge(fighter, 0);
  }

  shiftGauge(fighter: FighterInPlay, amount: number): void {
    if (!Number.isFinite(amount)) throw new RangeError(`a gauge cannot be shifted by ${String(amount)}`);
    if (amount === 0) this.areGaugesUpset = 1;
    else this.setGauge(fighter, fighter.gauge + amount);
  }

  private setGauge({ turnGauge }: FighterInPlay, level: number): void {
    this.areGaugesUpset = 1;
    if (this.gauges === undefined) turnGauge.stopAt(level);
    else this.gauges.reset(turnGauge, level);
  }
}

refuseAssignments("fight", FightInPlay.prototype);
