import type { Decision } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { Entry } from "../fight/prepared-matchup.js";
import type { ArchetypeCounts } from "../tally/archetype-counts.js";
import type { ChoiceTally } from "../tally/tally.js";
import type { Option } from "./chooser.js";

/** An entry, with those of its choices that the fighter has. */
interface Offer<Choice> extends Pick<Entry, "when" | "aim"> {
  readonly options: readonly Option<Choice>[];
}

interface Options<Choice> {
  readonly offers: readonly Offer<Choice>[];
  /** One for each choice. */
  readonly defaults: readonly Option<Choice>[];
  /** How many options the offers and the defaults have in all. */
  readonly size: number;
}

export function optionsOf<Choice>(
  list: ChoiceTally["list"],
  entries: readonly Entry[],
  choices: ReadonlyMap<string, Choice>,
  counts: ArchetypeCounts,
): Options<Choice> {
  let size = 0;
  const option = (entry: ChoiceTally["entry"], name: string, weight: number): Option<Choice> => {
    const played = counts.choice(list, entry, name);
    return { choice: choices.get(name) as Choice, weight, index: size++, played, target: undefined };
  };
  const offers = entries.map(({ when, aim, choices: offered }, i) => ({
    when,
    aim,
    options: offered
      .filter(({ name, weight }) => weight > 0 && choices.has(name))
      .map(({ name, weight }) => option(i, name, weight)),
  }));
  const defaults = [...choices.keys()].map((name) => option("default", name, 1));
  return { offers, defaults, size };
}

/** A `tactics` or `defense` list with its default, ready to choose without allocating. */
export class DecisionList<Choice> implements Options<Choice> {
  readonly offers: readonly Offer<Choice>[];
  readonly defaults: readonly Option<Choice>[];
  readonly size: number;
  protected readonly ready: Decision<Game, Choice>["ready"];
  protected readonly legal: Decision<Game, Choice>["legal"];
  private readonly worth: Decision<Game, Choice>["worth"];
  /** For the options of the offer that is being drawn from. */
  private readonly legalWeights: number[];

  constructor({ offers, defaults, size }: Options<Choice>, decision: Decision<Game, Choice> | undefined) {
    this.offers = offers;
    this.defaults = defaults;
    this.size = size;
    this.ready = decision?.ready;
    this.legal = decision?.legal;
    this.worth = defaults.length > 1 ? decision?.worth : undefined;
    this.legalWeights = new Array<number>(size - defaults.length).fill(0);
  }

  pick(fighter: Fighter, other: Fighter, fight: Fight): Option<Choice> | undefined {
    const { offers } = this;
    for (let i = 0; i < offers.length; i++) {
      const offer = offers[i];
      if (!this.applies(offer, fighter, other, fight)) continue;
      if (offer.options.length !== 1) {
        const option = this.draw(offer, fighter, other, fight);
        if (option !== undefined) return option;
      } else if (this.legalTarget(offer.options[0], offer, fighter, other, fight) !== undefined)
        return offer.options[0];
    }
    return this.best(fighter, other, fight);
  }

  isReady(choice: Choice, fighter: Fighter, fight: Fight): boolean {
    return this.ready === undefined || this.ready(choice, fighter, fight);
  }

  isLegal({ choice }: Option<Choice>, fighter: Fighter, other: Fighter, fight: Fight): boolean {
    if (!this.isReady(choice, fighter, fight)) return false;
    return this.legal === undefined || this.legal(choice, fighter, other, fight);
  }

  protected applies({ when, aim }: Offer<Choice>, fighter: Fighter, other: Fighter, fight: Fight): boolean {
    if (aim?.where !== undefined && !aim.where.holds(fighter, other, fight)) return false;
    return when === undefined || when.holds(fighter, other, fight);
  }

  /** Whom the option would be played against, if it may be played. */
  protected legalTarget(
    option: Option<Choice>,
    _: Offer<Choice> | undefined,
    fighter: Fighter,
    other: Fighter,
    fight: Fight,
  ): Fighter | undefined {
    return this.isLegal(option, fighter, other, fight) ? other : undefined;
  }

  /** Draws among the legal options by weight, with one die as large as their sum; a lone option needs no roll. */
  private draw(offer: Offer<Choice>, fighter: Fighter, other: Fighter, fight: Fight): Option<Choice> | undefined {
    const { legalWeights } = this;
    const { options } = offer;
    let total = 0;
    let last: Option<Choice> | undefined;
    for (let i = 0; i < options.length; i++) {
      legalWeights[i] =
        this.legalTarget(options[i], offer, fighter, other, fight) === undefined ? 0 : options[i].weight;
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
      const target = this.legalTarget(option, undefined, fighter, other, fight);
      if (target === undefined) continue;
      if (this.worth === undefined) return option;
      const worth = this.worth(option.choice, fighter, target, fight);
      if (!(worth >= Number.NEGATIVE_INFINITY)) notAWorth(option, worth);
      if (best === undefined || worth > most) {
        best = option;
        most = worth;
      }
    }
    return best;
  }
}

function notAWorth({ played }: Option<unknown>, worth: unknown): never {
  throw new RangeError(`${played.list}.worth gave ${String(worth)} for ${played.choice}, but must give a number`);
}
