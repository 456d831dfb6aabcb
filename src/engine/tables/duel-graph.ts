import { FightDice } from "../dice/dice.js";
import type { FightInPlay } from "../fight/fight.js";
import type { FighterInPlay } from "../fight/fighter.js";
import type { Rounds, Schedule } from "../fight/schedules/schedule.js";
import { firstOfTied, type Initiative } from "../fight/schedules/turn-order.js";
import type { AttackTable, Plan } from "./attack-table.js";
import { countAttack, damageOf } from "./cells.js";
import { IntPool, SharedInts } from "./int-pool.js";

/** Past this, fights are too varied for the graph to pay, and they are played in plain rounds again. */
const MOST_STOPS = 10_000;
const MOST_EVENT_SETS = 256;
const LARGEST_STOP = 2 * MOST_EVENT_SETS + 3;

/** With room for the initiative rolls too. */
const SHARED = new SharedInts((MOST_STOPS + 10) * LARGEST_STOP);
const INTS = SHARED.array;
/** Where side A's lead in the initiative rolls is, for each way that they can fall. */
const ROLLS = 1;

/** All fight dice are one, and V8 need check nothing of a constant. */
const DICE = new FightDice();

/**
 * A stop is a point at which a duel next rolls dice: an attack, or the start of a round. It is the place of its numbers:
 * a link for each branch (a set of events, or who goes first), and before those its index and for a round side A's leads.
 * A link is the stop that it leads to (0 if that is not known yet) with that attack's target as one more bit, and then
 * the attack's row, or 0 for a round. Keeping those in the link saves a look-up that the next roll would wait for.
 */
const INDEX = -1;
const LEAD = -3;
const TIE_BREAK = -2;

/** In place of a branch, at a round whose initiative is still to be rolled. */
const ROUND_TO_START = -1;
/** Why a walk halts, if no fighter fell. */
const LAST_ROUND = 2;
const UNKNOWN_LINK = 3;
const UNKNOWN_ATTACK = 4;

/** The two fighters' life in the fight under way, which reaches the fighters only when a rule is to see it. */
const LIFE = new Int32Array(new ArrayBuffer(8));

type States = readonly object[];

/** A turn about to begin. A fighter is 0 for side A, and 1 for side B. */
interface Turn {
  readonly states: States;
  readonly actor: number;
  readonly endsRound: boolean;
}

/** What it takes to resolve a stop's attack, if it has one, and to find what follows. */
interface Stop {
  readonly states: States;
  readonly attack: AttackStop | undefined;
}

interface AttackStop {
  readonly plan: Plan;
  readonly target: number;
  readonly turn: Turn;
  /** The events of the turn's attacks before this one. */
  readonly earlier: readonly number[];
}

/**
 * A duel's turns, remembered. Where a turn is steered by its attacks' events alone, the next attack follows from the
 * states that the turn began in and the events so far. Each such step is found once, by rehearsing the ruleset's own
 * turn with those events, and after that a fight only walks from stop to stop. It draws the same dice either way.
 */
export class DuelGraph implements Schedule {
  readonly pool = new IntPool(SHARED, ROLLS);
  private readonly initiative: Initiative;
  private readonly steering: number;
  private readonly start: number;
  private readonly maxRounds: number;
  private readonly ways: number;
  /** Where the fight under way has got to, and who acts first in this round and did in round 1. */
  private stop = 0;
  private branch = 0;
  private first = 0;
  private opener = 0;
  private readonly stops: Stop[] = [];
  private readonly stopsByStart = new Map<string, number>();

  /** Undefined unless the ruleset promises that its turns can be remembered, and these fighters' tactics allow it. */
  static of(fight: FightInPlay, rounds: Rounds, table: AttackTable): DuelGraph | undefined {
    const { ruleset } = fight;
    const fits =
      (ruleset.tabledAttack?.steering ?? MOST_EVENT_SETS) < MOST_EVENT_SETS &&
      !(ruleset.fightStart || ruleset.roundStart || ruleset.goesOut || fight.narrate) &&
      rounds.initiative.twoRolls !== undefined &&
      fight.dice instanceof FightDice &&
      fight.sides.areFixed &&
      fight.fighters.length === 2 &&
      fight.fighters.every((fighter) => table.isSettled(fighter));
    return fits ? new DuelGraph(fight, rounds, table) : undefined;
  }

  private constructor(
    private readonly fight: FightInPlay,
    private readonly rounds: Rounds,
    private readonly table: AttackTable,
  ) {
    fight.refresh();
    this.initiative = rounds.initiative;
    this.steering = fight.ruleset.tabledAttack?.steering ?? 0;
    this.maxRounds = fight.maxRounds;
    const twoRolls = this.initiative.twoRolls as Int16Array;
    this.ways = twoRolls.length >> 1;
    this.pool.hold();
    this.pool.reserve(this.ways);
    for (let way = 0; way < this.ways; way++) INTS[ROLLS + way] = twoRolls[2 * way] - twoRolls[2 * way + 1];
    this.start = this.roundStart();
  }

  play(fight: FightInPlay): FighterInPlay | undefined {
    if (this.stops.length > MOST_STOPS) return this.rounds.play(fight);
    LIFE[0] = fight.fighters[0].life;
    LIFE[1] = fight.fighters[1].life;
    this.stop = this.start;
    this.branch = ROUND_TO_START;
    while (!fight.rawOver) {
      const halt = this.walk();
      if (halt === UNKNOWN_LINK) {
        this.follow(this.branch);
        continue;
      }
      this.passOnLife();
      if (halt === LAST_ROUND) break;
      if (halt === UNKNOWN_ATTACK) this.branch = this.learn(this.stop) & this.steering;
      else fight.putOut(fight.fighters[halt]);
    }
    return fight.fighters[this.opener];
  }

  /**
   * Goes on from `stop` by `branch` until the fight ends or something is not known. It calls nothing that is not
   * inlined, so V8 checks its tables once and not at every step. It gives the fighter who fell, or why else it halted.
   */
  private walk(): number {
    const { fight, table, steering, maxRounds, ways } = this;
    const { lastRound } = this.initiative;
    let { stop, branch, first } = this;
    let round = fight.rawRound;
    let attacks = 0;
    let halt = LAST_ROUND;
    for (;;) {
      if (branch === ROUND_TO_START) {
        if (round === maxRounds) break;
        if (round < lastRound) {
          const lead = (INTS[(stop + LEAD) | 0] + INTS[ROLLS + DICE.belowSmall(ways)]) | 0;
          first = lead === 0 ? firstOfTied(INTS[(stop + TIE_BREAK) | 0], DICE) : +(lead < 0);
          if (round === 0) this.opener = first;
        }
        round = (round + 1) | 0;
        branch = first;
      }
      const link = (stop + (branch << 1)) | 0;
      const next = INTS[link];
      const row = INTS[(link + 1) | 0];
      if (next === 0) {
        halt = UNKNOWN_LINK;
        break;
      }
      stop = next >> 1;
      branch = ROUND_TO_START;
      if (row === 0) continue;

      const cell = table.throwFor(row, DICE);
      if (cell === 0) {
        halt = UNKNOWN_ATTACK;
        break;
      }
      const life = (LIFE[next & 1] - damageOf(cell)) | 0;
      LIFE[next & 1] = life;
      attacks = (attacks + 1) | 0;
      if (life <= 0) {
        countAttack(cell, 1);
        halt = next & 1;
        break;
      }
      countAttack(cell, 0);
      branch = cell & steering;
    }
    this.stop = stop;
    this.branch = branch;
    this.first = first;
    fight.rawRound = round;
    table.counted(attacks);
    return halt;
  }

  private passOnLife(): void {
    const a = this.fight.fighters[0];
    const b = this.fight.fighters[1];
    a.ownSide.counts.recordDamage(a.fate, b, b.rawLife - LIFE[1]);
    b.ownSide.counts.recordDamage(b.fate, a, a.rawLife - LIFE[0]);
    a.rawLife = LIFE[0];
    b.rawLife = LIFE[1];
  }

  private learn(stop: number): number {
    const { fighters } = this.fight;
    const { states, attack } = this.stopAt(stop);
    const { plan, target } = attack as AttackStop;
    this.load(states);
    const events = this.table.learn(fighters[1 - target], fighters[target], plan);
    LIFE[target] = fighters[target].rawLife;
    return events;
  }

  /** Fills in a link. */
  private follow(branch: number): void {
    const { states, attack } = this.stopAt(this.stop);
    if (!this.pool.hasRoom(LARGEST_STOP)) this.forget();
    this.load(states);
    const next = attack ? this.rehearse(attack.turn, [...attack.earlier, branch]) : this.turnStart(branch, false);
    const { plan, target = 0 } = this.stopAt(next).attack ?? {};
    INTS.set([2 * next + target, plan?.row ?? 0], this.stop + 2 * branch);
  }

  /** Makes room for the fight under way to end. There are too many stops by now for another to be walked. */
  private forget(): void {
    this.pool.freeFrom(ROLLS + this.ways);
    this.stopsByStart.clear();
    this.stop = this.addStop([], MOST_EVENT_SETS);
  }

  private stopAt(stop: number): Stop {
    return this.stops[INTS[stop + INDEX]];
  }

  /** The stop for a round that begins with the fighters as they stand. */
  private roundStart(): number {
    const [a, b] = this.fight.fighters;
    return this.once("round", () => this.addStop(this.initiative.leadsBeforeRolls(a, b, this.fight), 2));
  }

  /** The first stop at or after a turn that begins with the fighters as they stand. */
  private turnStart(actor: number, endsRound: boolean): number {
    return this.once(`${actor} ${endsRound}`, () => this.rehearse({ states: this.save(), actor, endsRound }, []));
  }

  private once(moment: string, find: () => number): number {
    const key = moment + JSON.stringify(this.fight.fighters.map(({ state }) => state));
    const stop = this.stopsByStart.get(key) ?? find();
    this.stopsByStart.set(key, stop);
    return stop;
  }

  /** Runs the turn with its attacks giving `events` in order, rolling and counting nothing, to see what comes next. */
  private rehearse(turn: Turn, events: readonly number[]): number {
    const { fight } = this;
    let given = 0;
    let stop = 0;
    this.load(turn.states);
    const attack = (attacker: FighterInPlay, target: FighterInPlay, situation: number): number => {
      const plan = stop === 0 ? this.table.planFor(attacker, target, situation) : undefined;
      if (plan === undefined) return 0;
      if (given < events.length) return events[given++];
      stop = this.addStop([], this.steering + 1, {
        plan,
        target: fight.fighters.indexOf(target),
        turn,
        earlier: events,
      });
      return 0;
    };
    fight.attacks = { attack };
    fight.ruleset.turn?.(fight.fighters[turn.actor], fight);
    fight.attacks = this.table;
    return stop || (turn.endsRound ? this.roundStart() : this.turnStart(1 - turn.actor, true));
  }

  private addStop(leads: readonly number[], branches: number, attack?: AttackStop): number {
    const before = [...leads, this.stops.push({ states: this.save(), attack }) - 1];
    const start = this.pool.reserve(before.length + 2 * branches);
    INTS.set(before, start);
    return (start + before.length) | 0;
  }

  private save(): States {
    return [this.fight.fighters[0].saveState(), this.fight.fighters[1].saveState()];
  }

  private load(states: States): void {
    const { fighters } = this.fight;
    fighters[0].loadState(states[0]);
    fighters[1].loadState(states[1]);
  }
}
