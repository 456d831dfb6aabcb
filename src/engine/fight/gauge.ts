import type { Gauge } from "../api/definition.js";
import type { Game } from "../api/game.js";
import type { Flag } from "../flag.js";
import type { FightInPlay } from "./fight.js";
import type { FighterInPlay } from "./fighter.js";
import type { Schedule } from "./schedule.js";

const FULL = 1000;
const TICKS = 10;
/** A gauge that takes longer than this to fill is looked at again by then. */
const LONGEST_WAIT = 1 << 20;

/** Each tick fills every gauge by its fighter's speed, and a full gauge is spent on a turn, the fullest first. */
export class GaugeSchedule implements Schedule {
  private readonly speed: Gauge<Game>["speed"];
  private readonly full: number;
  private readonly ticks: number;
  private readonly isSteady: Flag;
  /** The places of those whose gauges were full, in listed order. Only the first `lineLength` hold. */
  private readonly line: number[] = [];
  private lineLength = 0;
  /** The ticks until a gauge is next full, which can pass all at once. */
  private wait = 0;

  constructor({ speed, full = FULL, ticks = TICKS, steady = false }: Gauge<Game>) {
    this.speed = speed;
    this.full = full;
    this.ticks = ticks;
    this.isSteady = steady ? 1 : 0;
  }

  play(fight: FightInPlay): FighterInPlay | undefined {
    const { full } = this;
    let firstActor: FighterInPlay | undefined;
    fight.areGaugesUpset = 1;
    while (fight.nextRound()) {
      for (let ticksLeft = this.ticks; ticksLeft > 0 && !fight.rawOver; ) {
        if (fight.areGaugesUpset || !this.isSteady) this.askSpeeds(fight);
        const ticks = this.wait > 1 ? Math.min(this.wait, ticksLeft) : 1;
        ticksLeft -= ticks;
        let stillFull = this.fill(fight, ticks);
        while (stillFull > 0) {
          const next = fight.fighters[this.lineLength === 1 ? this.line[0] : this.fullest(fight)];
          next.gauge -= full;
          if (next.gauge < full) stillFull--;
          this.foresee(next);
          if (firstActor === undefined) firstActor = next;
          fight.takeTurn(next);
          if (fight.rawOver) break;
          if (fight.areGaugesUpset) stillFull = this.fill(fight, 0);
        }
      }
    }
    return firstActor;
  }

  private askSpeeds(fight: FightInPlay): void {
    const { fighters } = fight;
    fight.areGaugesUpset = 0;
    this.wait = LONGEST_WAIT;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      const takesTurns = fight.takesTurns(fighter);
      const speed = takesTurns ? this.speed(fighter, fight) : 0;
      if (!(speed >= 0 && speed < Number.POSITIVE_INFINITY)) notASpeed(fighter, speed);
      fighter.speed = speed;
      if (takesTurns) this.foresee(fighter);
      else fighter.wait = LONGEST_WAIT;
    }
  }

  /** Works out how long the fighter's gauge will take to fill. */
  private foresee(fighter: FighterInPlay): void {
    const lack = this.full - fighter.gauge;
    const wait = this.isSteady && lack > 0 ? Math.min(LONGEST_WAIT, Math.ceil(lack / fighter.speed)) | 0 : 0;
    fighter.wait = wait;
    if (wait < this.wait) this.wait = wait;
  }

  /** Lets the ticks pass, and lines up those whose gauges are full. Says how many they are. */
  private fill(fight: FightInPlay, ticks: number): number {
    const { fighters } = fight;
    const { full, line } = this;
    let length = 0;
    let soonest = LONGEST_WAIT;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      const gauge = fighter.gauge + ticks * fighter.speed;
      fighter.gauge = gauge;
      if (gauge >= full && fight.takesTurns(fighter)) {
        line[length++] = i;
      } else {
        const wait = (fighter.wait - ticks) | 0;
        fighter.wait = wait;
        if (wait < soonest) soonest = wait;
      }
    }
    this.wait = soonest;
    this.lineLength = length;
    return length;
  }

  /** The place of the fullest in the line, drawn at random among equals. */
  private fullest({ fighters, dice }: FightInPlay): number {
    const { line, lineLength } = this;
    let most = this.full;
    let tied = 0;
    let first = 0;
    for (let i = 0; i < lineLength; i++) {
      const { gauge } = fighters[line[i]];
      if (gauge < most) continue;
      if (gauge > most) tied = 0;
      if (tied++ === 0) first = i;
      most = gauge;
    }
    if (tied === 1) return line[first];
    for (let i = first, left = dice.die(tied); ; i++) {
      if (fighters[line[i]].gauge === most && --left === 0) return line[i];
    }
  }
}

function notASpeed({ name }: FighterInPlay, speed: unknown): never {
  throw new RangeError(`the speed of ${name} is ${String(speed)}, but must be a number, 0 or more`);
}
