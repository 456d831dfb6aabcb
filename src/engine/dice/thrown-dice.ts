import type { Flag } from "../flag.js";
import { type Dice, SingleDice } from "./dice.js";

/**
 * Dice that were thrown together as one number, and are read off one by one. When they run out there is one more
 * throw, `second`, of two such dice. Any others come from `further`.
 */
export class ThrownDice extends SingleDice {
  /** Whether a die was needed that had not been thrown. */
  wentFurther: Flag = 0;
  private way = 0;
  private ways = 1;
  private mayThrowAgain: Flag = 0;

  constructor(
    private readonly sides: number,
    private readonly further: Dice,
    private readonly second?: () => number,
  ) {
    super();
  }

  /** The digits of `way`, in base `sides`, are the faces less 1. */
  show(way: number, ways: number): this {
    this.way = way;
    this.ways = ways | 0;
    this.wentFurther = 0;
    this.mayThrowAgain = 1;
    return this;
  }

  /** In how many ways the dice of the latest throw that are still unread can fall. */
  get unreadWays(): number {
    return this.ways;
  }

  override chance(rate: number): boolean {
    this.wentFurther = 1;
    return this.further.chance(rate);
  }

  die(sides: number): number {
    return sides === this.sides && this.ways > 1 ? this.readOff(sides) : this.unthrown(sides);
  }

  private readOff(sides: number): number {
    const { way } = this;
    const rest = (way / sides) | 0;
    this.way = rest;
    this.ways = (this.ways / sides) | 0;
    return (way - Math.imul(rest, sides) + 1) | 0;
  }

  private unthrown(sides: number): number {
    if (sides === this.sides && this.mayThrowAgain && this.second !== undefined) {
      this.mayThrowAgain = 0;
      this.way = this.second();
      this.ways = sides * sides;
      if (this.ways > 1) return this.readOff(sides);
    }
    this.wentFurther = 1;
    return this.further.die(sides);
  }
}
