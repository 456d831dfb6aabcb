import type { Die } from "../../language/read/syntax.js";
import { LIMITS } from "../../limits.js";
import type { Dice } from "./dice.js";

const PLAIN: Die = {};

function rolled(dice: Dice, sides: number, { reroll }: Die): number {
  if (reroll && !reroll.isOnce) return reroll.upTo + dice.die(sides - reroll.upTo);
  const face = dice.die(sides);
  return reroll && face <= reroll.upTo ? dice.die(sides) : face;
}

/** Dice that were rolled together, sorted from the highest. */
export class Pool {
  size = 0;
  private faces = new Int32Array(16);

  /** With `explode` 1, a die on its highest face adds another die. With 2, the new roll is added to the same die. */
  roll(dice: Dice, count: number, sides: number, explode: number, die: Die = PLAIN): void {
    const { explodesFrom = sides, faces } = die;
    this.size = 0;
    for (let i = 0; i < count; i++) {
      let face = rolled(dice, sides, die);
      let carried = 0;
      for (let times = 0; explode > 0 && face >= explodesFrom && times < LIMITS.explosions; times++) {
        if (explode === 1) this.insert(face);
        else carried += face;
        face = rolled(dice, sides, die);
      }
      this.insert(faces ? faces[face - 1] : carried + face);
    }
  }

  private insert(face: number): void {
    if (this.size === this.faces.length) this.grow();
    const { faces } = this;
    let place = this.size++;
    for (; place > 0 && faces[place - 1] < face; place--) faces[place] = faces[place - 1];
    faces[place] = face;
  }

  private grow(): void {
    const grown = new Int32Array(2 * this.size);
    grown.set(this.faces);
    this.faces = grown;
  }

  keepHighest(count: number): void {
    this.size = Math.max(0, Math.min(count, this.size)) | 0;
  }

  keepLowest(count: number): void {
    const { faces, size } = this;
    this.keepHighest(count);
    for (let i = 0; i < this.size; i++) faces[i] = faces[i + size - this.size];
  }

  /** The highest die is at place 1. Where there is no die, it is 0. */
  face(place: number): number {
    return place >= 1 && place <= this.size ? this.faces[place - 1] : 0;
  }

  total(): number {
    let total = 0;
    for (let i = 0; i < this.size; i++) total += this.faces[i];
    return total;
  }
}
