import type { Gauge } from "../api/definition.js";
import type { Game } from "../api/game.js";
import type { FightInPlay } from "./fight.js";
import type { FighterInPlay } from "./fighter.js";
import type { Schedule } from "./schedule.js";

const FULL = 1000;
const TICKS = 10;

/** Each tick fills every gauge by its fighter's speed, and a full gauge is spent on a turn, the fullest first. */
export class GaugeSchedule implements Schedule {
  private readonly speed: Gauge<Game>["speed"];
  private readonly full: number;
  private readonly ticks: number;

  constructor({ speed, full = FULL, ticks = TICKS }: Gauge<Game>) {
    this.speed = speed;
    this.full = full;
    this.ticks = ticks;
  }

  play(fight: FightInPlay): FighterInPlay | undefined {
    let firstActor: FighterInPlay | undefined;
    while (fight.nextRound()) {
      for (let tick = 0; tick < this.ticks && !fight.over; tick++) {
        if (!this.fill(fight)) continue;
        for (let next = this.fullest(fight); next !== undefined; next = fight.over ? undefined : this.fullest(fight)) {
          next.gauge -= this.full;
          firstActor ??= next;
          fight.takeTurn(next);
        }
      }
    }
    return firstActor;
  }

  /** Says whether any gauge is now full. */
  private fill(fight: FightInPlay): boolean {
    const { fighters } = fight;
    let isAnyFull = false;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      if (!fight.takesTurns(fighter)) continue;
      const speed = this.speed(fighter, fight);
      if (!(speed >= 0 && speed < Number.POSITIVE_INFINITY))
        throw new RangeError(`the speed of ${fighter.name} is ${String(speed)}, but must be a number, 0 or more`);
      fighter.gauge += speed;
      if (fighter.gauge >= this.full) isAnyFull = true;
    }
    return isAnyFull;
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
