import type { Decision } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { Condition, Entry } from "../fight/prepared-matchup.js";
import type { ArchetypeCounts } from "../tally/archetype-counts.js";
import type { ChoiceTally } from "../tally/tally.js";
import type { Option } from "./chooser.js";

/** An entry, with those of its choices that the fighter has. */
export interface Offer<Choice> extends Pick<Entry, "when" | "aim"> {
  /** What must hold before any of its options is considered. */
  readonly applies: Condition["holds"] | undefined;
  readonly options: readonly Option<Choice>[];
}

export interface Options<Choice> {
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
    applies: bothOf(aim?.where?.holds, when?.holds),
    options: offered
      .filter(({ name, weight }) => weight > 0 && choices.has(name))
      .map(({ name, weight }) => option(i, name, weight)),
  }));
  const defaults = [...choices.keys()].map((name) => option("default", name, 1));
  return { offers, defaults, size };
}

function bothOf(first: Offer<unknown>["applies"], second: Offer<unknown>["applies"]): Offer<unknown>["applies"] {
  if (first === undefined || second === undefined) return first ?? second;
  return (fighter, other, fight) => first(fighter, other, fight) && second(fighter, other, fight);
}

/**
 * A `tactics` or `defense` list with its default, ready to choose without allocating. Each kind of list asks the ruleset
 * from lines of its own, since V8 inlines a call only if it always goes to the same function.
 */
export abstract class DecisionList<Choice> implements Options<Choice> {
  readonly offers: readonly Offer<Choice>[];
  readonly defaults: readonly Option<Choice>[];
  readonly size: number;
  protected readonly ready: Decision<Game, Choice>["ready"];
  protected readonly legal: Decision<Game, Choice>["legal"];
  protected readonly worth: Decision<Game, Choice>["worth"];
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

  /** The default's options have no `offer`. */
  abstract isLegal(option: Option<Choice>, fighter: Fighter, other: Fighter, fight: Fight, offer?: Offer<Choice>): boolean;

  /** Asked only if the ruleset has a `worth`, and straight after `isLegal`. */
  protected abstract worthOf(option: Option<Choice>, fighter: Fighter, other: Fighter, fight: Fight): number | undefined;

  pick(fighter: Fighter, other: Fighter, fight: Fight): Option<Choice> | undefined {
    const { offers } = this;
    for (let i = 0; i < offers.length; i++) {
      const offer = offers[i];
      const { applies, options } = offer;
      if (applies !== undefined && !applies(fighter, other, fight)) continue;
      if (options.length !== 1) {
        const option = this.draw(offer, fighter, other, fight);
        if (option !== undefined) return option;
      } else if (this.isLegal(options[0], fighter, other, fight, offer)) return options[0];
    }
    return this.best(fighter, other, fight);
  }

  /** Draws among the legal options by weight, with one die as large as their sum; a lone option needs no roll. */
  private draw(offer: Offer<Choice>, fighter: Fighter, other: Fighter, fight: Fight): Option<Choice> | undefined {
    const { legalWeights } = this;
    const { options } = offer;
    let total = 0;
    let last: Option<Choice> | undefined;
    for (let i = 0; i < options.length; i++) {
      legalWeights[i] = this.isLegal(options[i], fighter, other, fight, offer) ? options[i].weight : 0;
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
      const worth = this.worthOf(option, fighter, other, fight) as number;
      if (!(worth >= Number.NEGATIVE_INFINITY)) notAWorth(option, worth);
      if (best === undefined || worth > most) {
        best = option;
        most = worth;
      }
    }
    return best;
  }
}

/** A `tactics` list read against a given target. */
export class MoveList<M> extends DecisionList<M> {
  isReady(move: M, fighter: Fighter, fight: Fight): boolean {
    return this.ready === undefined || this.ready(move, fighter, fight);
  }

  isLegal({ choice }: Option<M>, fighter: Fighter, target: Fighter, fight: Fight): boolean {
    if (!this.isReady(choice, fighter, fight)) return false;
    return this.legal === undefined || this.legal(choice, fighter, target, fight);
  }

  protected worthOf({ choice }: Option<M>, fighter: Fighter, target: Fighter, fight: Fight): number | undefined {
    return this.worth?.(choice, fighter, target, fight);
  }
}

export class DefenseList extends DecisionList<string> {
  isLegal({ choice }: Option<string>, defender: Fighter, attacker: Fighter, fight: Fight): boolean {
    if (this.ready !== undefined && !this.ready(choice, defender, fight)) return false;
    return this.legal === undefined || this.legal(choice, defender, attacker, fight);
  }

  protected worthOf({ choice }: Option<string>, defender: Fighter, attacker: Fighter, fight: Fight): number | undefined {
    return this.worth?.(choice, defender, attacker, fight);
  }
}

function notAWorth({ played }: Option<unknown>, worth: unknown): never {
  throw new RangeError(`${played.list}.worth gave ${String(worth)} for ${played.choice}, but must give a number`);
}
