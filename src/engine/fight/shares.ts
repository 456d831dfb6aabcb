import { HAIR } from "../expression/values.js";
import type { FighterInPlay } from "./fighter.js";

/** Who gave how many of the stacks of one fighter's status, so that what it does is credited to each in proportion. */
export class Shares {
  /** The first `count` hold, from the one who gave longest ago. */
  readonly givers: FighterInPlay[] = [];
  /** Each giver's part of the amount that was split last. */
  readonly portions: number[] = [];
  count = 0;
  /** A status that is given by a shared one is shared in the same proportions, so these may be fractions. */
  private readonly stacks: number[] = [];
  /** What rounding has kept from each so far, so that a small amount does not always go to the same one. */
  private readonly owed: number[] = [0.5];
  private total = 0;

  /** The one who gave last. */
  get latest(): FighterInPlay {
    return this.givers[this.count - 1];
  }

  /**
   * Notes `stacks` that `doer` gives on top of those `held`, up to the `most`. `sole` gave all those held, unless these
   * shares tell of them already.
   */
  give(
    doer: FighterInPlay | Shares,
    stacks: number,
    most: number,
    held: number,
    sole: FighterInPlay | undefined,
  ): void {
    if (doer === this) {
      const growth = Math.min(most, held + stacks) / this.total;
      for (let i = 0; i < this.count; i++) this.stacks[i] *= growth;
      this.total = Math.min(most, held + stacks);
      return;
    }
    if (held === 0 || sole !== undefined) this.count = this.total = 0;
    if (held > 0 && sole !== undefined) this.add(sole, held);
    if (!(doer instanceof Shares)) this.add(doer, stacks);
    else
      for (let i = 0; i < doer.count; i++)
        this.add(doer.givers[i], (Math.min(most, stacks) * doer.stacks[i]) / doer.total);
    this.keep(most);
  }

  /** The stacks of whoever gave longest ago go first. */
  keep(stacks: number): void {
    while (this.total > stacks + HAIR.least) {
      const lost = Math.min(this.stacks[0], this.total - stacks);
      this.total -= lost;
      this.stacks[0] -= lost;
      if (this.stacks[0] < HAIR.least) this.drop(0);
    }
  }

  /** Fills `portions` with whole numbers that add up to the amount. */
  split(amount: number): void {
    const { owed, portions, count } = this;
    let left = amount;
    for (let i = 0; i < count; i++) {
      const exact = (amount * this.stacks[i]) / this.total;
      portions[i] = Math.floor(exact) | 0;
      owed[i] += exact - portions[i];
      left -= portions[i];
    }
    for (; left > 0; left--) {
      let neediest = 0;
      for (let i = 1; i < count; i++) if (owed[i] > owed[neediest]) neediest = i;
      portions[neediest]++;
      owed[neediest]--;
    }
  }

  private add(giver: FighterInPlay, stacks: number): void {
    let held = 0;
    let owed = 0;
    for (let i = 0; i < this.count; i++) {
      if (this.givers[i] !== giver) continue;
      held = this.stacks[i];
      owed = this.owed[i];
      this.drop(i);
    }
    this.put(this.count++, giver, held + stacks, owed);
    this.total += stacks;
  }

  private drop(place: number): void {
    this.count--;
    for (let i = place; i < this.count; i++) this.put(i, this.givers[i + 1], this.stacks[i + 1], this.owed[i + 1]);
  }

  private put(place: number, giver: FighterInPlay, stacks: number, owed: number): void {
    this.givers[place] = giver;
    this.stacks[place] = stacks;
    this.owed[place] = owed;
  }
}
