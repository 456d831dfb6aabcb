import type { Decision } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { Condition, Entry } from "../fight/prepared-matchup.js";
import type { ArchetypeCounts } from "../tally/archetype-counts.js";
import type { ChoiceTally } from "../tally/tally.js";
import type { Option } from "./chooser.js";

/** An entry, with those of its choices that the fighter has. */
interface Offer<Choice> {
  readonly when: Condition | undefined;
  readonly options: readonly Option<Choice>[];
}

/** A `tactics` or `defense` list with its default, ready to choose without allocating. */
export class DecisionList<Choice> {
  readonly offers: readonly Offer<Choice>[];
  /** One for each choice. */
  readonly defaults: readonly Option<Choice>[];
  /** How many options the offers and the defaults have in all. */
  size = 0;
  /** For the options of the offer that is being drawn from. */
  private readonly legalWeights: number[];
  private readonly legal: Decision<Game, Choice>["legal"];
  private readonly worth: Decision<Game, Choice>["worth"];

  constructor(
    list: ChoiceTally["list"],
    entries: readonly Entry[],
    choices: ReadonlyMap<string, Choice>,
    decision: Decision<Game, Choice> | undefined,
    counts: ArchetypeCounts,
  ) {
    const option = (entry: ChoiceTally["entry"], name: string, weight: number): Option<Choice> => {
      return {
        choice: choices.get(name) as Choice,
        weight,
        index: this.size++,
        played: counts.choice(list, entry, name),
      };
    };
    this.offers = entries.map(({ when, choices: offered }, i) => ({
      when,
      options: offered
        .filter(({ name, weight }) => weight > 0 && choices.has(name))
        .map(({ name, weight }) => option(i, name, weight)),
    }));
    this.defaults = [...choices.keys()].map((name) => option("default", name, 1));
    this.legalWeights = new Array<number>(this.size).fill(0);
    this.legal = decision?.legal;
    this.worth = this.defaults.length > 1 ? decision?.worth : undefined;
  }

  pick(fighter: Fighter, other: Fighter, fight: Fight): Option<Choice> | undefined {
    const { offers } = this;
    for (let i = 0; i < offers.length; i++) {
      const { when, options } = offers[i];
      if (when !== undefined && !when.holds(fighter, other, fight)) continue;
      if (options.length !== 1) {
        const option = this.draw(options, fighter, other, fight);
        if (option !== undefined) return option;
      } else if (this.isLegal(options[0], fighter, other, fight)) return options[0];
    }
    return this.best(fighter, other, fight);
  }

  isLegal({ choice }: Option<Choice>, fighter: Fighter, other: Fighter, fight: Fight): boolean {
    return this.legal === undefined || this.legal(choice, fighter, other, fight);
  }

  /** Draws among the legal options by weight, with one die as large as their sum; a lone option needs no roll. */
  private draw(
    options: readonly Option<Choice>[],
    fighter: Fighter,
    other: Fighter,
    fight: Fight,
  ): Option<Choice> | undefined {
    const { legalWeights } = this;
    let total = 0;
    let last: Option<Choice> | undefined;
    for (let i = 0; i < options.length; i++) {
      legalWeights[i] = this.isLegal(options[i], fighter, other, fight) ? options[i].weight : 0;
      total += legalWeights[i];
      if (legalWeights[i] > 0) last = options[i];
    }
    if (last === undefined || last.weight === total) return last;
    for (let i = 0, left = fight.dice.die(total); ; i++) {
      left -= legalWeights[i];
      if (left <= 0) return options[i];
    }
  }

  private best(fighter: Fighter, other: Fighter, fight: Fight): Option<Choice> | undefined {
    let best: Option<Choice> | undefined;
    let most = 0;
    for (let i = 0; i < this.defaults.length; i++) {
      const option = this.defaults[i];
      if (!this.isLegal(option, fighter, other, fight)) continue;
      if (this.worth === undefined) return option;
      const worth = this.worth(option.choice, fighter, other, fight);
      if (best === undefined || worth > most) {
        best = option;
        most = worth;
      }
    }
    return best;
  }
}
