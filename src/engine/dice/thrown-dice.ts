import { type Dice, SingleDice } from "./dice.js";

/**
 * Dice that were thrown together as one number, and are read off one by one. When they run out there is one more
 * throw, `second`, of two such dice. Any others come from `further`.
 */
export class ThrownDice extends SingleDice {
  /** Whether a die was needed that had not been thrown. */
  wentFurther = false;
  private way = 0;
  private ways = 1;
  private mayThrowAgain = false;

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
    this.ways = ways;
    this.wentFurther = false;
    this.mayThrowAgain = true;
    return this;
  }

  override chance(rate: number): boolean {
    this.wentFurther = true;
    return this.further.chance(rate);
  }

  die(sides: number): number {
    if (sides === this.sides && this.ways === 1 && this.mayThrowAgain && this.second !== undefined) {
      this.mayThrowAgain = false;
      this.way = this.second();
      this.ways = sides * sides;
    }
    if (sides !== this.sides || this.ways === 1) {
      this.wentFurther = true;
      return this.further.die(sides);
    }
    const face = this.way % sides;
    this.way = (this.way / sides) | 0;
    this.ways = (this.ways / sides) | 0;
    return face + 1;
  }
}
