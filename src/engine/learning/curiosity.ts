import type { Menu } from "../ai/menu.js";
import type { SeenFighter } from "../ai/seen.js";
import { mix } from "../situations/hash.js";

const WHIM_ONE_IN = 4;
const LONGEST_WHIM = 16;
const DRAWS = 1024;

/** Picks what a learner tries in place of its best choice. Its luck is apart from the fight's dice. */
export class Curiosity {
  /** How much worse than the best a choice may seem, and still be tried. */
  reach = 0.5;
  /** A whim is a liking for some choices and targets, which lasts for a number of choices. */
  private whim = 0;
  private whimLeft = 0;
  private readonly luck: Int32Array;

  constructor(seed: number) {
    this.luck = Int32Array.of(seed | 1);
  }

  forgetWhim(): void {
    this.whimLeft = 0;
  }

  /** Tries whatever is nearly as good as the best. */
  nearBest(menu: Menu, gains: Float64Array): number {
    const scale = this.reach / (DRAWS * DRAWS);
    let picked = 0;
    let most = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < menu.count; i++) {
      const draw = this.below(DRAWS);
      const gain = gains[i] + scale * draw * draw;
      if (gain > most) {
        most = gain;
        picked = i;
      }
    }
    return picked;
  }

  /** Now and then follows a whim for a while, since some plans pay only if they are kept up. */
  byWhim(menu: Menu, fighter: SeenFighter, best: number): number {
    if (this.whimLeft === 0) {
      if (this.below(WHIM_ONE_IN) > 0) return best;
      this.whim = this.below(1 << 20);
      this.whimLeft = (LONGEST_WHIM / (1 + this.below(LONGEST_WHIM))) | 0;
    }
    this.whimLeft--;
    let picked = 0;
    let most = -1;
    for (let i = 0; i < menu.count; i++) {
      const forChoice = mix(mix(this.whim + fighter.archetypeIndex, menu.kind), menu.choices[i]) >> 10;
      const forOther = mix(this.whim, menu.others[i].place) >> 10;
      if (forChoice + forOther > most) {
        most = forChoice + forOther;
        picked = i;
      }
    }
    return picked;
  }

  /** Marsaglia's xorshift, which is good enough to pick what to try. */
  below(range: number): number {
    let luck = this.luck[0];
    luck ^= luck << 13;
    luck ^= luck >>> 17;
    luck ^= luck << 5;
    this.luck[0] = luck;
    return (luck >>> 2) % range;
  }
}
