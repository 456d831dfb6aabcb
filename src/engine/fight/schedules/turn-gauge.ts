import type { Flag } from "../../flag.js";
import type { FighterInPlay } from "../fighter.js";

/** Later than the last tick of any fight. */
export const NEVER = 2 ** 30 - 1;

/** Speeds that are fractions may add up to a hair less than they should, which must not cost a tick. */
const AS_GOOD_AS_FULL = 1 - 1e-10;

/** The ticks of the encounter under way. */
export class Clock {
  tick = 0;
}

/** One fighter's turn gauge. It is not filled tick by tick: it knows when it will be full, and works back from that. */
export class TurnGauge {
  /** What it gains in a tick. */
  speed = 0;
  /** The tick of its next turn, and what it will hold then. */
  due = NEVER;
  levelWhenDue = 0;
  isInLine: Flag = 0;
  /** The gauge whose turn comes after its own. */
  next: TurnGauge = this;

  constructor(
    readonly fighter: FighterInPlay,
    private readonly clock: Clock,
  ) {}

  get level(): number {
    return this.speed === 0 ? this.levelWhenDue : this.levelWhenDue - (this.due - this.clock.tick) * this.speed;
  }

  empty(): void {
    this.speed = this.levelWhenDue = 0;
  }

  /** Has it fill from `level` at its speed, and be due when it is `full`, though not before the tick `earliest`. */
  fillFrom(level: number, full: number, earliest: number): void {
    const { speed } = this;
    const { tick } = this.clock;
    const lacking = full * AS_GOOD_AS_FULL - level;
    const wait = lacking <= 0 ? 0 : speed > 0 ? Math.ceil(lacking / speed) : NEVER;
    const due = wait >= NEVER - tick ? NEVER : Math.max(earliest, (tick + wait) | 0);
    this.due = due;
    this.levelWhenDue = level + (due - tick) * speed;
  }

  /** Has it stay at `level`, and give no turn. */
  stopAt(level: number): void {
    this.speed = 0;
    this.due = NEVER;
    this.levelWhenDue = level;
  }

  /** The sooner comes first, then the fuller, then the one that is listed first. */
  isBefore(other: TurnGauge): boolean {
    if (this.due !== other.due) return this.due < other.due;
    if (this.levelWhenDue !== other.levelWhenDue) return this.levelWhenDue > other.levelWhenDue;
    return this.fighter.place < other.fighter.place;
  }

  isTiedWith(other: TurnGauge): boolean {
    return this.due === other.due && this.levelWhenDue === other.levelWhenDue;
  }
}
