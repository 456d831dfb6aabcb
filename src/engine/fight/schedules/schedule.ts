import type { FightInPlay } from "../fight.js";
import type { FighterInPlay } from "../fighter.js";
import { Initiative } from "./turn-order.js";

/** Says who acts next. */
export interface Schedule {
  /** Has turns taken until the fight is over or its last round ends. Gives the fighter who took the first. */
  play(fight: FightInPlay): FighterInPlay | undefined;
}

/** One turn each a round, in order of initiative. */
export class Rounds implements Schedule {
  readonly initiative: Initiative;

  constructor(fight: FightInPlay) {
    this.initiative = new Initiative(fight);
  }

  play(fight: FightInPlay): FighterInPlay | undefined {
    return fight.fighters.length === 2 ? this.duel(fight) : this.melee(fight);
  }

  private melee(fight: FightInPlay): FighterInPlay | undefined {
    const { initiative } = this;
    const { order } = initiative;
    let firstActor: FighterInPlay | undefined;
    let count = 0;
    while (fight.nextRound()) {
      if (fight.rawRound <= initiative.lastRound) count = initiative.settle(fight, 0);
      else if (fight.hasArrivals) count = initiative.settle(fight, count);
      firstActor ??= order[0];
      for (let i = 0; i < count && !fight.rawOver; i++) {
        if (fight.takesTurns(order[i]) && !order[i].isArriving) fight.takeTurn(order[i]);
      }
    }
    return firstActor;
  }

  /** What `melee` does, for two fighters and without its lists. */
  private duel(fight: FightInPlay): FighterInPlay | undefined {
    const { initiative } = this;
    const { fighters } = fight;
    let firstActor: FighterInPlay | undefined;
    let first = 0;
    while (fight.nextRound()) {
      if (fight.rawRound <= initiative.lastRound) first = initiative.firstOfTwo(fighters[0], fighters[1], fight);
      firstActor ??= fighters[first];
      // One call for both turns, so that V8 has the room to inline it.
      for (let turn = 0; turn < 2 && !fight.rawOver; turn++) fight.takeTurn(fighters[first ^ turn]);
    }
    return firstActor;
  }
}
