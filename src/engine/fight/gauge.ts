import type { Gauge } from "../api/definition.js";
import type { Game } from "../api/game.js";
import type { FightInPlay } from "./fight.js";
import type { FighterInPlay } from "./fighter.js";
import type { Schedule } from "./schedule.js";

const FULL = 1000;
const TICKS = 10;
const TIED = -1;

/** Each tick fills every gauge by its fighter's speed, and a full gauge is spent on a turn, the fullest first. */
export class GaugeSchedule implements Schedule {
  private readonly speed: Gauge<Game>["speed"];
  private readonly full: number;
  private readonly ticks: number;
  private readonly isSteady: boolean;
  private fullestFilled = TIED;

  constructor({ speed, full = FULL, ticks = TICKS, steady = false }: Gauge<Game>) {
    this.speed = speed;
    this.full = full;
    this.ticks = ticks;
    this.isSteady = steady;
  }

  play(fight: FightInPlay): FighterInPlay | undefined {
    let firstActor: FighterInPlay | undefined;
    fight.areGaugesUpset = true;
    while (fight.nextRound()) {
      for (let tick = 0; tick < this.ticks && !fight.rawOver; tick++) {
        // V8 is slow to see that a field is true, unless it is compared.
        if (fight.areGaugesUpset || this.isSteady === false) this.askSpeeds(fight);
        // Mostly one gauge is full and its turn changes no other, which saves looking through them twice more.
        let left = this.fill(fight);
        if (left === 0) continue;
        let next = this.fullestFilled === TIED ? this.fullest(fight) : fight.fighters[this.fullestFilled];
        while (next !== undefined) {
          next.gauge -= this.full;
          if (next.gauge < this.full) left--;
          firstActor ??= next;
          fight.takeTurn(next);
          next = (left > 0 || fight.areGaugesUpset) && !fight.rawOver ? this.fullest(fight) : undefined;
        }
      }
    }
    return firstActor;
  }

  private askSpeeds(fight: FightInPlay): void {
    const { fighters } = fight;
    fight.areGaugesUpset = false;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      const speed = fight.takesTurns(fighter) ? this.speed(fighter, fight) : 0;
      if (!(speed >= 0 && speed < Number.POSITIVE_INFINITY))
        throw new RangeError(`the speed of ${fighter.name} is ${String(speed)}, but must be a number, 0 or more`);
      fighter.speed = speed;
    }
  }

  /** Says how many gauges are now full, and finds the fullest unless there is a tie. */
  private fill(fight: FightInPlay): number {
    const { fighters } = fight;
    const { full } = this;
    let filled = 0;
    let most = 0;
    let fullest = TIED;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      const gauge = fighter.gauge + fighter.speed;
      fighter.gauge = gauge;
      if (gauge < full || !fight.takesTurns(fighter)) continue;
      filled++;
      if (gauge < most) continue;
      fullest = gauge === most ? TIED : i;
      most = gauge;
    }
    this.fullestFilled = fullest;
    return filled;
  }

  /** Drawn at random among equals. */
  private fullest(fight: FightInPlay): FighterInPlay | undefined {
    const { fighters } = fight;
    let most = this.full;
    let tied = 0;
    let first = 0;
    for (let i = 0; i < fighters.length; i++) {
      const { gauge } = fighters[i];
      if (gauge < most || !fight.takesTurns(fighters[i])) continue;
      if (gauge > most) tied = 0;
      if (tied++ === 0) first = i;
      most = gauge;
    }
    if (tied <= 1) return tied === 0 ? undefined : fighters[first];
    for (let i = first, left = fight.dice.die(tied); ; i++) {
      if (fighters[i].gauge === most && fight.takesTurns(fighters[i]) && --left === 0) return fighters[i];
    }
  }
}
