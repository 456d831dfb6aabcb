import type { FighterInPlay } from "./fighter.js";

/** Makes a list of fighters again and again. Changing an array's length allocates, so it keeps one of each length. */
export class FighterList {
  private readonly added: FighterInPlay[] = [];
  private readonly byLength: FighterInPlay[][] = [];
  private length = 0;

  add(fighters: readonly FighterInPlay[]): this {
    for (let i = 0; i < fighters.length; i++) this.added[this.length++] = fighters[i];
    return this;
  }

  /** Adds all that those so far can summon, and that those can. */
  addSummons(): this {
    for (let i = 0; i < this.length; i++) this.add(this.added[i].summons);
    return this;
  }

  /** Gives the list, which holds until the next is taken, and starts another. */
  take(): readonly FighterInPlay[] {
    const { added, length } = this;
    this.byLength[length] ??= added.slice(0, length);
    const list = this.byLength[length];
    for (let i = 0; i < length; i++) list[i] = added[i];
    this.length = 0;
    return list;
  }
}
