import type { Dice } from "../dice/dice.js";
import type { Picks } from "../tally/picks.js";
import type { FighterInPlay } from "./fighter.js";
import type { Archetype, Slot } from "./prepared-matchup.js";

/** A slot with a fighter ready for each build, and its picks by their places in `names`. */
interface ReadySlot {
  readonly count: number;
  readonly heroes: readonly { readonly pick: number; readonly builds: readonly FighterInPlay[] }[];
  readonly loadouts: readonly (readonly number[])[];
}

/** What a draft may deal: its heroes, and then its items. */
export function picksOf(slots: readonly Slot[]): string[] {
  const heroes = slots.flatMap(({ from }) => from.map(([{ name }]) => name));
  return [...new Set([...heroes, ...slots.flatMap(({ loadouts }) => loadouts.flat())])];
}

/** Draws a side's heroes, and their items, anew for each fight. */
export class Draft implements Picks {
  readonly names: readonly string[];
  readonly dealt: Int32Array;
  count = 0;
  /** In the order drawn. */
  readonly drawn: FighterInPlay[] = [];
  private readonly slots: readonly ReadySlot[];
  private readonly isDealt: Uint8Array;

  constructor(slots: readonly Slot[], enlist: (build: Archetype) => FighterInPlay) {
    this.names = picksOf(slots);
    const places = new Map(this.names.map((name, place) => [name, place]));
    const pickOf = (name: string): number => places.get(name) as number;
    this.slots = slots.map(({ count, from, loadouts }) => ({
      count,
      heroes: from.map((builds) => ({ pick: pickOf(builds[0].name), builds: builds.map((build) => enlist(build)) })),
      loadouts: loadouts.map((items) => items.map(pickOf)),
    }));
    this.dealt = new Int32Array(this.names.length);
    this.isDealt = new Uint8Array(this.names.length);
  }

  /** No hero comes twice, but each draws its own items. No slot may be able to run dry. */
  draw(dice: Dice): readonly FighterInPlay[] {
    const { slots, isDealt, drawn } = this;
    while (this.count > 0) isDealt[this.dealt[--this.count]] = 0;
    for (let i = 0, place = 0; i < slots.length; i++) {
      const { count, heroes, loadouts } = slots[i];
      for (let filled = 0; filled < count; filled++) {
        let hero = heroes[dice.die(heroes.length) - 1];
        while (isDealt[hero.pick] === 1) hero = heroes[dice.die(heroes.length) - 1];
        this.deal(hero.pick);
        let build = 0;
        for (let j = 0; j < loadouts.length; j++) {
          const item = dice.die(loadouts[j].length) - 1;
          this.deal(loadouts[j][item]);
          build = build * loadouts[j].length + item;
        }
        drawn[place++] = hero.builds[build];
      }
    }
    return drawn;
  }

  private deal(pick: number): void {
    if (this.isDealt[pick] === 0) this.dealt[this.count++] = pick;
    this.isDealt[pick] = 1;
  }
}
