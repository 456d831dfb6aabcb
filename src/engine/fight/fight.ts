import { pickTarget } from "../ai/targeting.js";
import type { Ruleset } from "../api/definition.js";
import type { Fight, Side } from "../api/game.js";
import type { Dice } from "../dice/dice.js";
import { FIGHTS_PER_PAGE } from "../dice/generator.js";
import { AttackTable } from "../tables/attack-table.js";
import { DuelGraph } from "../tables/duel-graph.js";
import { Histogram } from "../tally/histogram.js";
import type { Tally } from "../tally/tally.js";
import type { MoveInPlay } from "./archetype.js";
import type { FighterInPlay } from "./fighter.js";
import type { PreparedMatchup } from "./prepared-matchup.js";
import { SideInPlay } from "./side.js";
import { Initiative } from "./turn-order.js";

/** What every game shares: sides, rounds, targets, life and the end of the fight. It counts each fight that it plays. */
export class FightInPlay implements Fight {
  round = 0;
  over = false;
  winner: Side | "draw" = "draw";
  /** Takes the place of `attack` while a turn is rehearsed. */
  standIn: ((fighter: FighterInPlay, target: FighterInPlay, situation: number) => number) | undefined = undefined;
  private readonly attacks: AttackTable | undefined;
  private graph: DuelGraph | undefined = undefined;
  readonly rules: unknown;
  readonly fighters: readonly FighterInPlay[];
  private readonly ruleset: Ruleset;
  readonly maxRounds: number;
  private readonly a: SideInPlay;
  private readonly b: SideInPlay;
  private readonly initiative: Initiative;
  private fights = 0;
  private draws = 0;
  private firstActorWins = 0;
  private readonly rounds = new Histogram("the length of a fight");
  private readonly firstFights: Float64Array;

  /** `pulse[0]` changes every round, so that another thread can tell a long fight from a stuck one. */
  constructor(
    matchup: PreparedMatchup,
    readonly dice: Dice,
    readonly narrate: ((line: string) => void) | undefined,
    public pulse: Int32Array = new Int32Array(1),
  ) {
    const { ruleset, rules } = matchup;
    this.ruleset = ruleset;
    this.rules = rules;
    this.maxRounds = matchup.maxRounds;
    this.firstFights = new Float64Array(matchup.maxRounds + 1).fill(Number.POSITIVE_INFINITY);
    this.a = new SideInPlay("a", matchup, 0);
    this.b = new SideInPlay("b", matchup, this.a.roles.length);
    this.a.face(this.b);
    this.b.face(this.a);
    this.fighters = [...this.a.fighters, ...this.b.fighters];
    this.initiative = new Initiative(this.fighters, matchup, dice);

    const roles = [...this.a.roles, ...this.b.roles];
    this.attacks = ruleset.tabledAttack && new AttackTable(ruleset.tabledAttack, this, roles.length);
    for (const { archetype, moves } of roles) {
      for (const move of moves) {
        move.pairings = roles.map((target) =>
          ruleset.prepare?.(move.sheet, archetype.sheet, target.archetype.sheet, rules),
        );
      }
    }
  }

  /** Plays one fight from fresh fighters, with the dice as they stand. Its number comes in two parts, to stay unboxed. */
  play(page: number, place: number): void {
    const { a, b, graph } = this;
    this.round = 0;
    this.over = false;
    this.winner = "draw";
    if (graph !== undefined) {
      a.revive();
      b.revive();
      this.finish(page, place, this.fighters[graph.play()].squad);
      if (graph.isOvergrown) this.graph = undefined;
      return;
    }
    a.refresh();
    b.refresh();
    this.ruleset.fightStart?.(this);
    this.finish(page, place, this.fighters.length === 2 ? this.duel() : this.melee());
  }

  /** From now on, remembers the turns if they are of a kind that can be. Says whether they are. */
  rememberTurns(): boolean {
    this.a.refresh();
    this.b.refresh();
    this.over = false;
    this.graph = DuelGraph.of(this.ruleset, this, this.initiative, this.attacks);
    return this.graph !== undefined;
  }

  /** Plays the rounds, and gives the side that took the first turn. */
  private melee(): SideInPlay | undefined {
    const { ruleset, initiative } = this;
    const { order } = initiative;
    let firstActor: SideInPlay | undefined;
    let count = 0;
    while (this.nextRound()) {
      if (this.round <= initiative.lastRound) count = initiative.settle(this);
      firstActor ??= order[0].squad;
      for (let i = 0; i < count && !this.over; i++) {
        if (!order[i].isOut) ruleset.turn(order[i], this);
      }
    }
    return firstActor;
  }

  /** What `melee` does, for two fighters and without its lists. */
  private duel(): SideInPlay | undefined {
    const { ruleset, initiative, fighters } = this;
    const a = fighters[0];
    const b = fighters[1];
    let opener = -1;
    let first = 0;
    while (this.nextRound()) {
      if (this.round <= initiative.lastRound) first = initiative.firstOfTwo(a, b, this);
      if (opener < 0) opener = first;
      // One call for both turns, so that V8 has the room to inline it.
      for (let turn = 0; turn < 2 && !this.over; turn++) ruleset.turn(fighters[first ^ turn], this);
    }
    return opener < 0 ? undefined : fighters[opener].squad;
  }

  private nextRound(): boolean {
    if (this.over || this.round === this.maxRounds) return false;
    this.pulse[0] = ++this.round;
    if (this.narrate !== undefined) this.narrate(`Round ${this.round}`);
    if (this.ruleset.roundStart !== undefined) this.ruleset.roundStart(this);
    return !this.over;
  }

  private finish(page: number, place: number, firstActor: SideInPlay | undefined): void {
    const { a, b } = this;
    // A fight that is over before anyone can act still took place in round 1.
    const rounds = this.round || 1;
    if (!this.over || a.standing + b.standing === 0) {
      this.draws++;
    } else {
      const winner = a.standing > 0 ? a : b;
      this.winner = winner.side;
      winner.recordWin();
      this.firstActorWins += +(winner === firstActor);
    }
    this.ruleset.fightEnd?.(this);
    a.recordFight();
    b.recordFight();
    this.fights++;
    this.rounds.add(rounds);
    const fight = page * FIGHTS_PER_PAGE + place;
    if (fight < this.firstFights[rounds]) this.firstFights[rounds] = fight;
  }

  target(fighter: FighterInPlay): FighterInPlay {
    if (this.over) throw new Error("fight.target() was called when the fight was over; check fight.over first");
    return fighter.loneEnemy === undefined ? pickTarget(fighter, this.dice) : fighter.loneEnemy;
  }

  chooseMove(fighter: FighterInPlay, target: FighterInPlay): MoveInPlay | undefined {
    return fighter.tactics.choose(fighter, target, this);
  }

  chooseDefense(defender: FighterInPlay, attacker: FighterInPlay): string | undefined {
    return defender.defense.choose(defender, attacker, this);
  }

  deal(move: MoveInPlay, target: FighterInPlay, damage: number): void {
    move.damage.add(damage);
    move.squad.dealt += damage;
    if (this.narrate !== undefined) this.narrateLoss(move.name, target, damage);
    this.takeLife(target, damage);
  }

  attack(fighter: FighterInPlay, target: FighterInPlay, situation: number): number {
    if (this.standIn !== undefined) return this.standIn(fighter, target, situation);
    return (this.attacks as AttackTable).attack(fighter, target, situation);
  }

  harm(source: string, target: FighterInPlay, damage: number): void {
    const opponent = target.squad === this.a ? this.b : this.a;
    opponent.ownerlessDamage(source).add(damage);
    opponent.dealt += damage;
    if (this.narrate !== undefined) this.narrateLoss(source, target, damage);
    this.takeLife(target, damage);
  }

  heal(target: FighterInPlay, amount: number): number {
    if (!Number.isInteger(amount) || amount < 0) {
      throw new RangeError(`the life healed is ${String(amount)}, but must be a whole number, 0 or more`);
    }
    const gained = target.isOut ? 0 : Math.min(amount, target.maxLife - target.life);
    this.narrate?.(`${target.name} regains ${gained} life (${target.life} -> ${target.life + gained})`);
    target.life += gained;
    return gained;
  }

  private takeLife(target: FighterInPlay, damage: number): void {
    if (damage < target.life) target.life -= damage;
    else this.putOut(target);
  }

  private narrateLoss(source: string, { name, life }: FighterInPlay, damage: number): void {
    if (damage > 0)
      this.narrate?.(`${name} loses ${damage} life to ${source} (${life} -> ${Math.max(0, life - damage)})`);
  }

  putOut(fighter: FighterInPlay): void {
    if (fighter.isOut) return;
    fighter.life = 0;
    fighter.isOut = true;
    if (--fighter.squad.standing === 0) this.over = true;
    this.narrate?.(`${fighter.name} is out`);
    this.ruleset.goesOut?.(fighter, this);
  }

  /** Forgets the counts, and keeps all that was prepared or remembered. */
  clear(): void {
    this.attacks?.handInCounts();
    this.fights = this.draws = this.firstActorWins = 0;
    this.rounds.clear();
    this.firstFights.fill(Number.POSITIVE_INFINITY);
    this.a.clear();
    this.b.clear();
  }

  /** A `brief` one leaves out all that the sides counted but their wins. */
  tally(brief = false): Tally {
    if (!brief) this.attacks?.handInCounts();
    const rounds = this.rounds.counts();
    return {
      fights: this.fights,
      draws: this.draws,
      firstActorWins: this.firstActorWins,
      rounds,
      firstFights: rounds.map(([length]) => [length, this.firstFights[length]]),
      a: this.a.tally(brief),
      b: this.b.tally(brief),
    };
  }
}
