import { pointsOf } from "./damage.js";
import { LEAST_WORTH, oddsOf } from "./odds.js";
import type { Rules } from "./schema.js";
import { MOST_DICE } from "./sets.js";

/** Expectations are whole numbers of this part of a point, since a fraction that leaves a function is boxed. */
export const PARTS = 100_000;

/** The default tactics' memory of one move against one target. Each case is worked out when it is first met. */
export class Forecast {
  /** Expected damage, by situation. */
  readonly damage = new Map<number, number>();
  /** Once the attack is rolled: all the points that the target expects, and those that would come off its life. */
  readonly loss = new Map<number, number>();
  readonly life = new Map<number, number>();
  private readonly points = new Map<number, Int32Array>();

  /** For each number of damage dice, the points expected of them with that modifier, less `cancelled`. */
  pointsByDice(modifier: number, cancelled: number, rules: Rules): Int32Array {
    // Cancelling a point is the same as taking one step off the roll. No roll survives a million.
    const net = Math.max(-1e6, modifier - cancelled * rules.damageStep);
    let table = this.points.get(net);
    if (table === undefined) {
      table = new Int32Array(MOST_DICE + 1);
      for (let dice = 1; dice <= MOST_DICE; dice++) {
        const odds = oddsOf(dice);
        let mean = 0;
        for (let worth = LEAST_WORTH; worth < odds.length; worth++) {
          mean += odds[worth] * pointsOf(worth + net, rules);
        }
        table[dice] = Math.round(mean * PARTS);
      }
      this.points.set(net, table);
    }
    return table;
  }
}
