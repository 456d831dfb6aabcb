import type { Judge, Menu } from "../ai/menu.js";
import { chooserOf } from "../ai/player.js";
import type { Fight, Side } from "../api/game.js";
import { Arena, type ArenaOptions } from "../arena.js";
import type { FighterInPlay } from "../fight/fighter.js";
import type { PreparedMatchup } from "../fight/prepared-matchup.js";
import type { Schedule } from "../fight/schedules/schedule.js";

/** The place of a side's judge. While it is empty, the side's experts follow their scripts. */
class Seat implements Judge {
  judge: Judge | undefined = undefined;

  pick(menu: Menu, fighter: FighterInPlay, fight: Fight): number {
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
export class Ring extends Arena {
  readonly seats: Readonly<Record<Side, Seat>>;
  referee: Referee | undefined = undefined;

  constructor(matchup: PreparedMatchup, options?: ArenaOptions) {
    const seats = { a: new Seat(), b: new Seat() };
    super(
      { ...matchup, chooserFor: ({ prepared, side }, script) => chooserOf(prepared, script, seats[side]) },
      options,
    );
    this.seats = seats;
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

  protected override playFight(schedule: Schedule, page: number, place: number): void {
    this.referee?.before(place);
    super.playFight(schedule, page, place);
    this.referee?.after();
  }
}
