import type { Judge, Menu } from "../ai/menu.js";
import type { Fight } from "../api/game.js";
import type { FighterInPlay } from "../fight/fighter.js";
import { type Ranges, type Sight, subjectOf } from "./sight.js";

/** Plays the script with slips, and notes how far each variable ranges. */
export class Survey implements Judge {
  /** One choice in this many is made at random. */
  oneIn = 1;
  private readonly seen: [least: number, most: number][][];

  constructor(private readonly sight: Sight) {
    this.seen = sight.names.map((names) => names.map(() => [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY]));
  }

  pick(menu: Menu, fighter: FighterInPlay, fight: Fight): number {
    const { sight } = this;
    const { dice } = fight;
    sight.look(menu.kind, fighter, subjectOf(fighter, menu.others[dice.die(menu.count) - 1]), fight);
    for (const [i, range] of this.seen[menu.kind].entries()) {
      if (!Number.isFinite(sight.values[i])) continue;
      range[0] = Math.min(range[0], sight.values[i]);
      range[1] = Math.max(range[1], sight.values[i]);
    }
    return dice.die(this.oneIn) === 1 ? dice.die(menu.count) - 1 : menu.scripted;
  }

  ranges(): Ranges {
    return this.seen.map((ranges) => ranges.map(([least, most]) => (least <= most ? [least, most] : [0, 0])));
  }
}
