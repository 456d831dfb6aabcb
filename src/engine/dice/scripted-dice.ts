import { noSuchDie, SingleDice } from "./dice.js";

/** Dice that show the given faces in order, and fail when the script does not fit what the rules roll. */
export class ScriptedDice extends SingleDice {
  private used = 0;

  constructor(private readonly faces: readonly number[]) {
    super();
  }

  die(sides: number): number {
    if (!(sides >= 1 && sides % 1 === 0)) noSuchDie(sides);
    if (this.used === this.faces.length) {
      throw new Error(`too few rolls: the rules ask for a d${sides} after the ${this.used} in the script`);
    }
    const face = this.faces[this.used++];
    if (!Number.isInteger(face) || face < 1 || face > sides) {
      throw new Error(`roll ${this.used} of the script is ${face}, but the rules ask for a d${sides}`);
    }
    return face;
  }

  assertAllUsed(): void {
    const unused = this.faces.slice(this.used);
    if (unused.length > 0) throw new Error(`unused rolls: the fight ended before ${unused.join(", ")}`);
  }
}
