import type { Gauge } from "../api/definition.js";
import type { Game } from "../api/game.js";
import type { Flag } from "../flag.js";
import type { FightInPlay } from "./fight.js";
import type { FighterInPlay } from "./fighter.js";
import type { Schedule } from "./schedule.js";
import type { Clock, TurnGauge } from "./turn-gauge.js";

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
  private first: TurnGauge | undefined = undefined;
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
  }

  play(fight: FightInPlay): FighterInPlay | undefined {
    const { clock } = this;
    let firstActor: FighterInPlay | undefined;
    this.begin();
    while (fight.nextRound()) {
      const lastTick = clock.tick + this.ticks;
      while (clock.tick < lastTick && !fight.rawOver) {
        if (fight.areGaugesUpset || !this.isSteady) this.askSpeeds();
        const tick = this.isSteady ? Math.min(this.first?.due ?? lastTick, lastTick) : clock.tick + 1;
        clock.tick = this.earliest = tick;
        while (this.first !== undefined && this.first.due === tick && !fight.rawOver) {
          const gauge = this.takeFullest(this.first);
          this.lineUp(gauge, gauge.levelWhenDue - this.full);
          if (firstActor === undefined) firstActor = gauge.fighter;
          fight.takeTurn(gauge.fighter);
        }
        this.earliest = tick + 1;
      }
    }
    return firstActor;
  }

  /** Is told when a gauge is set, or its fighter comes or goes. */
  reset(gauge: TurnGauge, level: number): void {
    this.leave(gauge);
    if (this.fight.takesTurns(gauge.fighter)) this.lineUp(gauge, level);
    else gauge.stopAt(level);
  }

  /** No gauge has a speed yet, but one may have been filled as the fight began. */
  private begin(): void {
    const { fight } = this;
    const { fighters } = fight;
    this.clock.tick = 0;
    this.earliest = 1;
    this.first = undefined;
    for (let i = 0; i < fighters.length; i++) {
      const gauge = fighters[i].turnGauge;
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

  private lineUp(gauge: TurnGauge, level: number): void {
    gauge.fillFrom(level, this.full, this.earliest);
    let before: TurnGauge | undefined;
    let after = this.first;
    for (; after !== undefined && after.isBefore(gauge); after = after.next) before = after;
    gauge.next = after;
    if (before === undefined) this.first = gauge;
    else before.next = gauge;
  }

  private leave(gauge: TurnGauge): void {
    if (this.first === gauge) this.first = gauge.next;
    else for (let each = this.first; each !== undefined; each = each.next) if (each.next === gauge) each.next = gauge.next;
  }

  /** Takes the first out of the line, or one drawn at random from those that tie with it. */
  private takeFullest(first: TurnGauge): TurnGauge {
    let tied = 1;
    for (let each = first.next; each !== undefined && each.isTiedWith(first); each = each.next) tied++;
    let drawn = first;
    if (tied > 1) for (let passed = this.fight.dice.die(tied) - 1; passed > 0; passed--) drawn = drawn.next as TurnGauge;
    this.leave(drawn);
    return drawn;
  }
}

function notASpeed({ name }: FighterInPlay, speed: unknown): never {
  throw new RangeError(`the speed of ${name} is ${String(speed)}, but must be a number, 0 or more`);
}
