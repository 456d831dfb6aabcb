import { AttackTable } from "./attack-table.js";
import type { Combatant } from "./combatant.js";
import type { Ruleset } from "./definition.js";
import type { Dice } from "./dice.js";
import { DuelGraph } from "./duel-graph.js";
import type { Fight, Side } from "./game.js";
import { FIGHTS_PER_PAGE } from "./generator.js";
import { Histogram } from "./histogram.js";
import type { Lineup } from "./lineup.js";
import type { RoleMove } from "./role.js";
import { Squad } from "./squad.js";
import type { Tally } from "./tally.js";
import { pickTarget } from "./targeting.js";
import { Initiative } from "./turn-order.js";

/** What every game shares: sides, rounds, targets, life and the end of the fight. It counts each fight that it plays. */
export class Frame implements Fight {
  round = 0;
  over = false;
  winner: Side | "draw" = "draw";
  /** Takes the place of `attack` while a turn is rehearsed. */
  standIn: ((fighter: Combatant, target: Combatant, situation: number) => number) | undefined = undefined;
  private readonly attacks: AttackTable | undefined;
  private graph: DuelGraph | undefined = undefined;
  readonly rules: unknown;
  readonly fighters: readonly Combatant[];
  private readonly ruleset: Ruleset;
  readonly maxRounds: number;
  private readonly a: Squad;
  private readonly b: Squad;
  private readonly initiative: Initiative;
  private fights = 0;
  private draws = 0;
  private firstActorWins = 0;
  private readonly rounds = new Histogram("the length of a fight");
  private readonly firstFights: Float64Array;

  /** `pulse[0]` changes every round, so that another thread can tell a long fight from a stuck one. */
  constructor(
    lineup: Lineup,
    readonly dice: Dice,
    readonly narrate: ((line: string) => void) | undefined,
    public pulse: Int32Array = new Int32Array(1),
  ) {
    const { ruleset, rules } = lineup;
    this.ruleset = ruleset;
    this.rules = rules;
    this.maxRounds = lineup.maxRounds;
    this.firstFights = new Float64Array(lineup.maxRounds + 1).fill(Number.POSITIVE_INFINITY);
    this.a = new Squad("a", lineup, 0);
    this.b = new Squad("b", lineup, this.a.roles.length);
    this.a.face(this.b);
    this.b.face(this.a);
    this.fighters = [...this.a.fighters, ...this.b.fighters];
    this.initiative = new Initiative(this.fighters, lineup, dice);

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
  private melee(): Squad | undefined {
    const { ruleset, initiative } = this;
    const { order } = initiative;
    let firstActor: Squad | undefined;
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
  private duel(): Squad | undefined {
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

  private finish(page: number, place: number, firstActor: Squad | undefined): void {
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

  target(fighter: Combatant): Combatant {
    if (this.over) throw new Error("fight.target() was called when the fight was over; check fight.over first");
    return fighter.loneEnemy === undefined ? pickTarget(fighter, this.dice) : fighter.loneEnemy;
  }

  chooseMove(fighter: Combatant, target: Combatant): RoleMove | undefined {
    return fighter.tactics.choose(fighter, target, this);
  }

  chooseDefense(defender: Combatant, attacker: Combatant): string | undefined {
    return defender.defense.choose(defender, attacker, this);
  }

  deal(move: RoleMove, target: Combatant, damage: number): void {
    move.damage.add(damage);
    move.squad.dealt += damage;
    if (this.narrate !== undefined) this.narrateLoss(move.name, target, damage);
    this.takeLife(target, damage);
  }

  attack(fighter: Combatant, target: Combatant, situation: number): number {
    if (this.standIn !== undefined) return this.standIn(fighter, target, situation);
    return (this.attacks as AttackTable).attack(fighter, target, situation);
  }

  harm(source: string, target: Combatant, damage: number): void {
    const opponent = target.squad === this.a ? this.b : this.a;
    opponent.ownerlessDamage(source).add(damage);
    opponent.dealt += damage;
    if (this.narrate !== undefined) this.narrateLoss(source, target, damage);
    this.takeLife(target, damage);
  }

  heal(target: Combatant, amount: number): number {
    if (!Number.isInteger(amount) || amount < 0) {
      throw new RangeError(`the life healed is ${String(amount)}, but must be a whole number, 0 or more`);
    }
    const gained = target.isOut ? 0 : Math.min(amount, target.maxLife - target.life);
    this.narrate?.(`${target.name} regains ${gained} life (${target.life} -> ${target.life + gained})`);
    target.life += gained;
    return gained;
  }

  private takeLife(target: Combatant, damage: number): void {
    if (damage < target.life) target.life -= damage;
    else this.putOut(target);
  }

  private narrateLoss(source: string, { name, life }: Combatant, damage: number): void {
    if (damage > 0)
      this.narrate?.(`${name} loses ${damage} life to ${source} (${life} -> ${Math.max(0, life - damage)})`);
  }

  putOut(fighter: Combatant): void {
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
