import type { Combatant } from "./combatant.js";
import type { TurnOrder } from "./definition.js";
import type { Fight, Game } from "./game.js";
import type { Lineup } from "./lineup.js";

const AT_RANDOM: TurnOrder<Game> = { initiative: () => 0 };
const SIDE_A_FIRST: TurnOrder<Game> = { initiative: (fighter) => (fighter.side === "a" ? 1 : 0) };

/** Who acts when. */
export class Initiative {
  readonly order: Combatant[];
  /** The last round in which the order is settled. */
  readonly lastRound: number;
  private readonly rule: TurnOrder<Game>;

  constructor(
    private readonly fighters: readonly Combatant[],
    { ruleset, rules, maxRounds }: Lineup,
  ) {
    this.order = fighters.slice();
    this.rule = ruleset.order ?? (ruleset.asymmetric ? SIDE_A_FIRST : AT_RANDOM);
    const { eachRound = false } = this.rule;
    this.lastRound = (typeof eachRound === "function" ? eachRound(rules) : eachRound) ? maxRounds : 1;
  }

  /** 0 if `a` acts first, and 1 if `b` does. */
  firstOfTwo(a: Combatant, b: Combatant, fight: Fight): number {
    const { rule } = this;
    const lead = rule.initiative(a, fight) - rule.initiative(b, fight);
    return Math.abs(lead) > 0 ? +(lead < 0) : this.firstOfTied(a, b, lead, fight);
  }

  private firstOfTied(a: Combatant, b: Combatant, lead: number, fight: Fight): number {
    const tieBreak = this.broken(a, b, lead);
    return tieBreak === 0 ? fight.dice.die(2) - 1 : +(tieBreak < 0);
  }

  /**
   * Puts those who are still in at the start of `order`, and gives their number. It is an insertion sort, in which a
   * fighter takes a place drawn at random among those it ties with.
   */
  settle(fight: Fight): number {
    const { fighters, order } = this;
    for (let i = 0; i < fighters.length; i++) {
      if (!fighters[i].isOut) fighters[i].initiative = this.rule.initiative(fighters[i], fight);
    }
    let count = 0;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      if (fighter.isOut) continue;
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

  private lead(fighter: Combatant, other: Combatant): number {
    return this.broken(fighter, other, fighter.initiative - other.initiative);
  }

  /** The lead in initiative, or where there is none, the lead in the tie-break. */
  private broken(fighter: Combatant, other: Combatant, lead: number): number {
    if (Number.isNaN(lead)) throw new RangeError("initiative must be a finite number");
    const rule = this.rule;
    return lead !== 0 || rule.tieBreak === undefined ? lead : rule.tieBreak(fighter) - rule.tieBreak(other);
  }
}
