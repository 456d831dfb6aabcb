import type { Formula } from "fairfight/ruleset";

/** Means are in whole parts of a life, since a fraction that a function returns is allocated. */
const PARTS = 1000;

/** Dice with more totals than this have their means interpolated. */
const MOST_STEPS = 256;

/** A move's base damage, with what the default tactic needs to weigh it against any guard without rolling. */
export class BaseDamage {
  private readonly least: number;
  private readonly step: number;
  /** How far the roll exceeds `least`, `least + step` and so on, on average. The last is 0. */
  private readonly excesses: Float64Array;

  constructor(readonly formula: Formula) {
    this.least = formula.least | 0;
    const spread = formula.most - this.least;
    this.step = Math.ceil((spread + 1) / MOST_STEPS);
    this.excesses = Float64Array.from({ length: Math.ceil(spread / this.step) + 1 }, (_, i) =>
      formula.expect((total) => Math.max(0, total - this.least - i * this.step)),
    );
  }

  /** The mean of max(0, multiplier * roll - threshold). It is linear between two totals, so interpolating is exact. */
  meanOver(threshold: number, multiplier: number): number {
    const { excesses, step } = this;
    const place = (threshold / multiplier - this.least) / step;
    if (place >= excesses.length - 1) return 0;
    const below = place | 0;
    const excess =
      place <= 0
        ? excesses[0] - place * step
        : excesses[below] + (place - below) * (excesses[below + 1] - excesses[below]);
    return Math.round(PARTS * multiplier * excess);
  }
}
