import type { FightInPlay } from "./fight.js";
import type { FighterInPlay } from "./fighter.js";
import { Lineup } from "./lineup.js";

/** What happens at one moment, so that the order in which fighters are listed decides nothing. Rules files use it. */
export class Moment {
  readonly lineup: Lineup;
  /** How many `together` steps are under way. Meanwhile a fighter with no life stays in. */
  together = 0;
  /** How many things are under way that must be done before the winner is settled. */
  private holds = 0;
  private rollCalls = 0;

  constructor(private readonly fight: FightInPlay) {
    this.lineup = new Lineup(fight.dice, fight.ruleset.asymmetric);
  }

  /** Steps that stop early, or fail, leave their part behind. */
  reset(): void {
    this.lineup.size = this.together = this.holds = 0;
  }

  holdWinner(): void {
    this.holds++;
  }

  releaseWinner(): void {
    this.dropHold();
    this.settleWinner();
  }

  /** Leaves it to the next fall, or to `settleWinner`. */
  dropHold(): void {
    this.holds--;
  }

  settleWinner(): void {
    if (this.fight.rawOver && this.holds === 0) this.fight.settle();
  }

  /** Calls on each fighter who is in, in a drawn order, and then on any who have come in meanwhile. */
  rollCall(act: (fighter: FighterInPlay, fight: FightInPlay) => void): void {
    const { fight, lineup } = this;
    const { fighters } = fight;
    const from = lineup.size;
    this.rollCalls = (this.rollCalls % 2 ** 29) + 1;
    for (;;) {
      for (let i = 0; i < fighters.length; i++) {
        if (fighters[i].rawIsOut || fighters[i].lastRollCall === this.rollCalls) continue;
        fighters[i].lastRollCall = this.rollCalls;
        lineup.add(fighters[i]);
      }
      const end = lineup.size;
      if (end === from) return;
      lineup.shuffle(from);
      for (let i = from; i < end; i++) if (!lineup.fighters[i].rawIsOut) act(lineup.fighters[i], fight);
      lineup.size = from;
    }
  }

  beginTogether(): void {
    this.together++;
  }

  /** All who are to fall are out before the rules hear of any. `then` is told of each, once the winner is settled. */
  endTogether(then?: (fallen: FighterInPlay, fight: FightInPlay) => void): void {
    if (--this.together > 0) return;
    const { fight, lineup } = this;
    const { fighters } = fight;
    const from = lineup.size;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      if (!fighter.rawIsOut && (fighter.rawLife === 0 || fighter.isLeaving)) lineup.add(fighter);
      fighter.overkill = 0;
    }
    const end = lineup.size;
    lineup.shuffle(from);
    this.holdWinner();
    for (let i = from; i < end; i++) fight.fall(lineup.fighters[i]);
    for (let i = from; i < end; i++) fight.ruleset.goesOut?.(lineup.fighters[i], fight);
    this.releaseWinner();
    for (let i = from; i < end; i++) then?.(lineup.fighters[i], fight);
    lineup.size = from;
  }
}
