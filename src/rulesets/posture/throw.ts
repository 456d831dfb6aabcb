import type { Formula } from "fairfight/ruleset";

/** Chances are whole parts of this, since a fraction that a function returns is allocated. */
export const CERTAIN = 1_000_000;

/** Dice with more totals than this have their chances looked up in steps. */
const MOST_STEPS = 256;

/** The dice of a throw, with the chance of reaching each total, for the default tactics. */
export class Throw {
  private readonly least: number;
  private readonly step: number;
  private readonly chances: Int32Array;

  constructor(readonly formula: Formula) {
    this.least = formula.least | 0;
    const spread = formula.most - this.least;
    this.step = Math.ceil((spread + 1) / MOST_STEPS);
    this.chances = Int32Array.from({ length: Math.floor(spread / this.step) + 1 }, (_, i) =>
      Math.round(CERTAIN * formula.expect((total) => Number(total >= this.least + i * this.step))),
    );
  }

  /** The chance that the dice show `needed` or more. */
  chanceOf(needed: number): number {
    if (needed <= this.least) return CERTAIN;
    const index = Math.ceil((needed - this.least) / this.step);
    return index < this.chances.length ? this.chances[index] : 0;
  }
}
