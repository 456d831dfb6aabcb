import type { Gauge } from "../../api/definition.js";
import type { Game } from "../../api/game.js";
import type { Flag } from "../../flag.js";
import type { FightInPlay } from "../fight.js";
import type { FighterInPlay } from "../fighter.js";
import type { Schedule } from "./schedule.js";
import { type Clock, NEVER, TurnGauge } from "./turn-gauge.js";

const FULL = 1000;
const TICKS = 10;

/**
 * Each tick fills every gauge by its fighter's speed, and a full gauge is spent on a turn, the fullest first. The gauges
 * wait in the order of their turns, so a tick in which nobody acts costs nothing.
 */
export class GaugeSchedule implements Schedule {
  private readonly speed: Gauge<Game>["speed"];
  private readonly full: number;
  private readonly ticks: number;
  private readonly isSteady: Flag;
  private readonly clock: Clock;
  /** Stands both before the first in line and after the last, and is never due. */
  private readonly ends: TurnGauge;
  /** The first tick in which a turn can still be taken. */
  private earliest = 1;

  constructor(
    { speed, full = FULL, ticks = TICKS, steady = false }: Gauge<Game>,
    private readonly fight: FightInPlay,
  ) {
    this.speed = speed;
    this.full = full;
    this.ticks = ticks;
    this.isSteady = steady ? 1 : 0;
    this.clock = fight.sides.clock;
    this.ends = new TurnGauge(fight.sides.a.enlisted[0], this.clock);
    this.ends.due = NEVER + 1;
  }

  play(fight: FightInPlay): FighterInPlay | undefined {
    const { clock, ends } = this;
    let firstActor: FighterInPlay | undefined;
    this.begin();
    while (fight.nextRound()) {
      const lastTick = clock.tick + this.ticks;
      while (clock.tick < lastTick && !fight.rawOver) {
        if (fight.areGaugesUpset || !this.isSteady) this.askSpeeds();
        const tick = this.isSteady ? Math.min(ends.next.due, lastTick) : clock.tick + 1;
        clock.tick = this.earliest = tick;
        while (ends.next.due === tick && !fight.rawOver) {
          const gauge = this.takeFullest();
          gauge.fillFrom(gauge.levelWhenDue - this.full, this.full, tick);
          if (firstActor === undefined) firstActor = gauge.fighter;
          fight.takeTurn(gauge.fighter);
          // Only now, so that the processor need not wait for the division that says when it is due.
          if (!gauge.isInLine) this.lineUp(gauge);
        }
        this.earliest = tick + 1;
      }
    }
    return firstActor;
  }

  /** Is told when a gauge is set, or its fighter comes or goes. */
  reset(gauge: TurnGauge, level: number): void {
    if (gauge.isInLine) this.leave(gauge);
    if (this.fight.takesTurns(gauge.fighter)) {
      gauge.fillFrom(level, this.full, this.earliest);
      this.lineUp(gauge);
    } else gauge.stopAt(level);
  }

  /** No gauge has a speed yet, but one may have been filled as the fight began. */
  private begin(): void {
    const { fight } = this;
    const { fighters } = fight;
    this.clock.tick = 0;
    this.earliest = 1;
    this.ends.next = this.ends;
    for (let i = 0; i < fighters.length; i++) {
      const gauge = fighters[i].turnGauge;
      gauge.isInLine = 0;
      if (gauge.levelWhenDue >= this.full) this.reset(gauge, gauge.levelWhenDue);
    }
    fight.areGaugesUpset = 1;
  }

  private askSpeeds(): void {
    const { fight } = this;
    const { fighters } = fight;
    fight.areGaugesUpset = 0;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      const gauge = fighter.turnGauge;
      const speed = fight.takesTurns(fighter) ? this.speed(fighter, fight) : 0;
      if (speed === gauge.speed) continue;
      if (!(speed >= 0 && speed < Number.POSITIVE_INFINITY)) notASpeed(fighter, speed);
      const { level } = gauge;
      gauge.speed = speed;
      this.reset(gauge, level);
    }
  }

  private lineUp(gauge: TurnGauge): void {
    gauge.isInLine = 1;
    let before = this.ends;
    while (before.next.isBefore(gauge)) before = before.next;
    gauge.next = before.next;
    before.next = gauge;
  }

  private leave(gauge: TurnGauge): void {
    const { ends } = this;
    let before = ends;
    while (before.next !== gauge && before.next !== ends) before = before.next;
    if (before.next === gauge) before.next = gauge.next;
    gauge.isInLine = 0;
  }

  /** Takes the first out of the line, or one drawn at random from those that tie with it. */
  private takeFullest(): TurnGauge {
    let before = this.ends;
    const first = before.next;
    if (first.next.isTiedWith(first)) {
      let tied = 2;
      for (let each = first.next.next; each.isTiedWith(first); each = each.next) tied++;
      for (let passed = this.fight.dice.die(tied) - 1; passed > 0; passed--) before = before.next;
    }
    const drawn = before.next;
    before.next = drawn.next;
    drawn.isInLine = 0;
    return drawn;
  }
}

function notASpeed({ name }: FighterInPlay, speed: unknown): never {
  throw new RangeError(`the speed of ${name} is ${String(speed)}, but must be a number, 0 or more`);
}
