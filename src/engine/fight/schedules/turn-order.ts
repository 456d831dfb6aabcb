import type { TurnOrder } from "../../api/definition.js";
import type { Fight, Game } from "../../api/game.js";
import { type Dice, SeededDice } from "../../dice/dice.js";
import { twoRollsOf } from "../../dice/two-rolls.js";
import type { FightInPlay } from "../fight.js";
import type { FighterInPlay } from "../fighter.js";

const AT_RANDOM: TurnOrder<Game> = { initiative: () => 0 };
const SIDE_A_FIRST: TurnOrder<Game> = { initiative: (fighter) => (fighter.side === "a" ? 1 : 0) };

/** The order of turns in a round. */
export class Initiative {
  readonly order: FighterInPlay[] = [];
  /** The last round in which the order is settled. */
  readonly lastRound: number;
  private readonly rule: TurnOrder<Game>;
  /** See `twoRollsOf`. */
  readonly twoRolls: Int16Array | undefined;
  private readonly ways: number;

  constructor(private readonly fight: FightInPlay) {
    const { ruleset, rules, maxRounds, dice } = fight;
    this.rule = ruleset.order ?? (ruleset.asymmetric ? SIDE_A_FIRST : AT_RANDOM);
    this.twoRolls = this.rule.roll && dice instanceof SeededDice ? twoRollsOf(this.rule.roll) : undefined;
    this.ways = (this.twoRolls?.length ?? 0) >> 1;
    const { eachRound = false } = this.rule;
    this.lastRound = (typeof eachRound === "function" ? eachRound(rules) : eachRound) ? maxRounds : 1;
  }

  /** 0 if `a` acts first, and 1 if `b` does. */
  firstOfTwo(a: FighterInPlay, b: FighterInPlay, fight: Fight): number {
    const { rule, twoRolls } = this;
    let lead: number;
    if (twoRolls === undefined) {
      lead = this.initiativeOf(a, fight) - this.initiativeOf(b, fight);
    } else {
      const way = (fight.dice as SeededDice).belowSmall(this.ways) << 1;
      lead = rule.initiative(a, fight, twoRolls[way]) - rule.initiative(b, fight, twoRolls[way | 1]);
    }
    return Math.abs(lead) > 0 ? +(lead < 0) : firstOfTied(this.broken(a, b, lead), fight.dice);
  }

  /** The lead of `a` in initiative if neither rolled, and its lead in the tie-break, as whole numbers. */
  leadsBeforeRolls(a: FighterInPlay, b: FighterInPlay, fight: Fight): [lead: number, tieBreak: number] {
    const lead = this.rule.initiative(a, fight, 0) - this.rule.initiative(b, fight, 0);
    // Rolls are whole, so a fraction of a lead does nothing but break ties.
    return [Math.floor(lead), Math.sign(this.broken(a, b, lead - Math.floor(lead) || 0))];
  }

  private initiativeOf(fighter: FighterInPlay, fight: Fight): number {
    const { rule } = this;
    return rule.initiative(fighter, fight, rule.roll === undefined ? 0 : fight.dice.roll(rule.roll));
  }

  /**
   * Gives a place in `order` to all who take turns, after the `placed` who keep theirs, and gives their number. It is an
   * insertion sort, in which a fighter takes a place drawn at random among those it ties with.
   */
  settle(fight: FightInPlay, placed: number): number {
    const { order } = this;
    const { fighters } = fight;
    fight.hasArrivals = 0;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      fighter.isArriving = 0;
      if (placed === 0) fighter.hasPlaceInOrder = 0;
      if (!fighter.hasPlaceInOrder && fight.takesTurns(fighter)) fighter.initiative = this.initiativeOf(fighter, fight);
    }
    let count = placed;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      if (fighter.hasPlaceInOrder || !fight.takesTurns(fighter)) continue;
      fighter.hasPlaceInOrder = 1;
      let place = count++;
      for (; place > 0 && this.lead(fighter, order[place - 1]) > 0; place--) order[place] = order[place - 1];
      let tied = 0;
      while (tied < place && this.lead(fighter, order[place - tied - 1]) === 0) tied++;
      if (tied > 0) {
        for (let passed = fight.dice.die(tied + 1) - 1; passed > 0; passed--, place--) order[place] = order[place - 1];
      }
      order[place] = fighter;
    }
    return count;
  }

  private lead(fighter: FighterInPlay, other: FighterInPlay): number {
    return this.broken(fighter, other, fighter.initiative - other.initiative);
  }

  /** The lead in initiative, or where there is none, the lead in the tie-break. */
  private broken(fighter: FighterInPlay, other: FighterInPlay, lead: number): number {
    if (Number.isNaN(lead)) throw new RangeError("initiative must be a finite number");
    const rule = this.rule;
    if (lead !== 0 || rule.tieBreak === undefined) return lead;
    const tieBreak = rule.tieBreak(fighter, this.fight) - rule.tieBreak(other, this.fight);
    if (Number.isNaN(tieBreak)) throw new RangeError("tieBreak must be a finite number");
    return tieBreak;
  }
}

export function firstOfTied(tieBreak: number, dice: Dice): number {
  return tieBreak === 0 ? dice.die(2) - 1 : +(tieBreak < 0);
}
