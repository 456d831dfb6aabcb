import type { Judge, Menu } from "../ai/menu.js";
import type { SeenFight, SeenFighter } from "../ai/seen.js";
import { type Ranges, type Sight, subjectOf } from "./sight.js";

/** Plays the script with slips, and notes how far each variable ranges. */
export class Survey implements Judge {
  /** One choice in this many is made at random. */
  oneIn = 1;
  /** For each kind of choice and each variable, the range that was seen of each archetype. */
  private readonly seen: Map<string, [least: number, most: number]>[][];

  constructor(private readonly sight: Sight) {
    this.seen = sight.names.map((names) => names.map(() => new Map()));
  }

  pick(menu: Menu, fighter: SeenFighter, fight: SeenFight): number {
    const { sight } = this;
    const { dice } = fight;
    const other = subjectOf(fighter, menu.others[dice.die(menu.count) - 1]);
    const count = sight.look(menu.kind, fighter, other, fight);
    for (let i = 0; i < count; i++) {
      const value = sight.values[i];
      if (!Number.isFinite(value)) continue;
      const ranges = this.seen[menu.kind][i];
      const whose = i >= 2 * sight.ofFighter ? "" : (i < sight.ofFighter ? fighter : other).archetype.prepared.name;
      const range = ranges.get(whose);
      if (range === undefined) ranges.set(whose, [value, value]);
      else if (value < range[0]) range[0] = value;
      else if (value > range[1]) range[1] = value;
    }
    return dice.die(this.oneIn) === 1 ? dice.die(menu.count) - 1 : menu.scripted;
  }

  ranges(): Ranges {
    return this.seen.map((variables) =>
      variables.map((byArchetype) => {
        const ranges = [...byArchetype.values()];
        if (ranges.length === 0) return [0, 0];
        const [least, most] = [Math.min(...ranges.flat()), Math.max(...ranges.flat())];
        return least < most && ranges.every(([low, high]) => low === high) ? null : [least, most];
      }),
    );
  }
}
