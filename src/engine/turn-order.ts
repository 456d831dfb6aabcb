import type { Combatant } from "./combatant.js";
import type { TurnOrder } from "./definition.js";
import type { Fight, Game } from "./game.js";
import type { Lineup } from "./lineup.js";

const AT_RANDOM: TurnOrder<Game> = { initiative: () => 0 };
const SIDE_A_FIRST: TurnOrder<Game> = { initiative: (fighter) => (fighter.side === "a" ? 1 : 0) };

/** Who acts when. */
export class Initiative {
  /** The first `count` of these act, in order. */
  readonly order: Combatant[];
  count = 0;
  readonly eachRound: boolean;
  private readonly rule: TurnOrder<Game>;

  constructor(
    private readonly fighters: readonly Combatant[],
    { ruleset, rules }: Lineup,
  ) {
    this.order = fighters.slice();
    this.rule = ruleset.order ?? (ruleset.asymmetric ? SIDE_A_FIRST : AT_RANDOM);
    const { eachRound = false } = this.rule;
    this.eachRound = typeof eachRound === "function" ? eachRound(rules) : eachRound;
  }

  /** An insertion sort, in which a fighter takes a place drawn at random among those it ties with. */
  settle(fight: Fight): void {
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
    this.count = count;
  }

  private lead(fighter: Combatant, other: Combatant): number {
    const lead = fighter.initiative - other.initiative;
    if (Number.isNaN(lead)) throw new RangeError("initiative must be a finite number");
    const rule = this.rule;
    return lead !== 0 || rule.tieBreak === undefined ? lead : rule.tieBreak(fighter) - rule.tieBreak(other);
  }
}
