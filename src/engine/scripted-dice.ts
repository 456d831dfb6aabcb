import { type Dice, rollFormula } from "./dice.js";
import type { Formula } from "./formula.js";

/** Dice that show the given faces in order, and fail when the script does not fit what the rules roll. */
export class ScriptedDice implements Dice {
  private used = 0;

  constructor(private readonly faces: readonly number[]) {}

  die(sides: number): number {
    if (this.used === this.faces.length) {
      throw new Error(`too few rolls: the rules ask for a d${sides} after the ${this.used} in the script`);
    }
    const face = this.faces[this.used++];
    if (!Number.isInteger(face) || face < 1 || face > sides) {
      throw new Error(`roll ${this.used} of the script is ${face}, but the rules ask for a d${sides}`);
    }
    return face;
  }

  sum(count: number, sides: number): number {
    let total = 0;
    for (let i = 0; i < count; i++) total += this.die(sides);
    return total;
  }

  pair(sides: number): number {
    return (this.die(sides) - 1) * sides + this.die(sides) - 1;
  }

  roll(formula: Formula): number {
    return rollFormula(this, formula);
  }

  assertAllUsed(): void {
    const unused = this.faces.slice(this.used);
    if (unused.length > 0) throw new Error(`unused rolls: the fight ended before ${unused.join(", ")}`);
  }
}
