import type { Judge, Menu } from "../ai/menu.js";
import type { SeenFight, SeenFighter } from "../ai/seen.js";
import type { Side } from "../api/game.js";
import { type AnyArena, type ArenaOptions, openArena } from "../arena.js";
import { FIGHTS_PER_PAGE } from "../dice/generator.js";
import type { PreparedMatchup } from "../fight/prepared-matchup.js";
import type { Brief, Tally } from "../tally/tally.js";

/** The place of a side's judge. While it is empty, the side's experts follow their scripts. */
class Seat implements Judge {
  judge: Judge | undefined = undefined;

  pick(menu: Menu, fighter: SeenFighter, fight: SeenFight): number {
    return this.judge === undefined ? menu.scripted : this.judge.pick(menu, fighter, fight);
  }
}

/** Told of each fight of a ring. Give it methods: V8 would compile closures anew for every learner. */
export interface Referee {
  /** `place` is the fight's number in its page. */
  before(place: number): void;
  after(): void;
}

/** An arena whose experts can be changed between fights. */
export class Ring implements AnyArena {
  readonly seats: Readonly<Record<Side, Seat>> = { a: new Seat(), b: new Seat() };
  referee: Referee | undefined = undefined;
  private readonly arena: AnyArena;

  constructor(matchup: PreparedMatchup, options?: ArenaOptions) {
    this.arena = openArena(matchup, { ...options, judges: this.seats });
  }

  get fight(): SeenFight {
    return this.arena.fight;
  }

  reuse(pulse?: Int32Array): this {
    this.arena.reuse(pulse);
    return this;
  }

  tally(brief?: Brief): Tally {
    return this.arena.tally(brief);
  }

  play(first: number, count: number): this {
    for (let fight = first; fight < first + count; fight++) {
      this.referee?.before(fight % FIGHTS_PER_PAGE);
      this.arena.play(fight, 1);
      this.referee?.after();
    }
    return this;
  }

  /** The sides that have an expert on them. */
  learningSides(): Side[] {
    const experts = this.fight.sides.archetypes.filter(({ prepared }) => prepared.ai === "expert");
    return (["a", "b"] as const).filter((letter) => experts.some(({ side }) => side === letter));
  }

  /** Side A's score in the latest fight, in halves. */
  halvesOfA(): number {
    const { winner } = this.fight;
    return winner === "a" ? 2 : winner === "b" ? 0 : 1;
  }
}
