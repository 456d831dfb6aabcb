import type { Decision } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { FighterInPlay } from "../fight/fighter.js";
import type { Condition } from "../fight/prepared-matchup.js";
import { isTrue } from "../flag.js";
import { ChoiceMemory, NOT_RECALLED } from "./choice-memory.js";
import type { Option } from "./chooser.js";
import type { Offer, Options } from "./options.js";

/** An offer as it is tried. V8 follows a chain in half the steps that it takes to go through an array. */
class Link<Choice> {
  /** What must hold before any of its options is considered. */
  readonly applies: Condition["holds"] | undefined;
  /** Its option, unless there are several to draw from. */
  readonly only: Option<Choice> | undefined;

  constructor(
    readonly offer: Offer<Choice>,
    applies: Condition["holds"] | undefined,
    readonly next: Link<Choice> | undefined,
  ) {
    this.applies = applies;
    this.only = offer.options.length === 1 ? offer.options[0] : undefined;
  }
}

const MOST_SITUATION = 2 ** 30 - 1;

/** The condition of an entry that is read against a given fighter. */
function conditionOf({ aim, when }: Offer<unknown>): Condition["holds"] | undefined {
  const [first, second] = [aim?.where?.holds, when?.holds];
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
  protected readonly situation: Decision<Game, Choice>["situation"];
  private readonly memory = new ChoiceMemory();
  private readonly first: Link<Choice> | undefined;
  /** For the options of the offer that is being drawn from. */
  private readonly legalWeights: number[];

  /** Unless the other fighter `isGiven`, an entry's conditions are left to `isLegal`. */
  constructor(
    { offers, defaults, size }: Options<Choice>,
    decision: Decision<Game, Choice> | undefined,
    isGiven = true,
  ) {
    this.offers = offers;
    this.defaults = defaults;
    this.size = size;
    this.ready = decision?.ready;
    this.legal = decision?.legal;
    this.worth = defaults.length > 1 ? decision?.worth : undefined;
    this.situation = isGiven && this.worth ? decision?.situation : undefined;
    // With no worth to weigh, the default is one more entry for each choice.
    const lone = (option: Option<Choice>): Offer<Choice> => ({ when: undefined, aim: undefined, options: [option] });
    const tried = this.worth ? offers : [...offers, ...defaults.map(lone)];
    this.first = tried.reduceRight<Link<Choice> | undefined>(
      (next, offer) => new Link(offer, isGiven ? conditionOf(offer) : undefined, next),
      undefined,
    );
    this.legalWeights = new Array<number>(size - defaults.length).fill(0);
  }

  /** The default's options may have no `offer`. */
  abstract isLegal(
    option: Option<Choice>,
    fighter: Fighter,
    other: Fighter,
    fight: Fight,
    offer?: Offer<Choice>,
  ): boolean;

  /** Asked only if the ruleset has a `worth`, and straight after `isLegal`. */
  protected abstract worthOf(
    option: Option<Choice>,
    fighter: Fighter,
    other: Fighter,
    fight: Fight,
  ): number | undefined;

  protected situationOf(_fighter: Fighter, _other: Fighter, _fight: Fight): number | undefined {
    return undefined;
  }

  pick(fighter: Fighter, other: Fighter, fight: Fight): Option<Choice> | undefined {
    for (let link = this.first; link !== undefined; link = link.next) {
      const { applies, only } = link;
      if (applies !== undefined && !isTrue(applies(fighter, other, fight))) continue;
      if (only === undefined) {
        const option = this.draw(link.offer, fighter, other, fight);
        if (option !== undefined) return option;
      } else if (this.isLegal(only, fighter, other, fight, link.offer)) return only;
    }
    if (this.situation !== undefined) return this.remembered(fighter, other, fight);
    return this.worth === undefined ? undefined : this.best(fighter, other, fight);
  }

  private remembered(fighter: Fighter, other: Fighter, fight: Fight): Option<Choice> | undefined {
    const situation = this.situationOf(fighter, other, fight) as number;
    const against = (other as FighterInPlay).archetypeIndex;
    const place = (situation & MOST_SITUATION) === situation ? this.memory.recall(against, situation) : NOT_RECALLED;
    if (place === NOT_RECALLED) return this.learned(situation, fighter, other, fight);
    return place < 0 ? undefined : this.defaults[place];
  }

  private learned(situation: number, fighter: Fighter, other: Fighter, fight: Fight): Option<Choice> | undefined {
    const best = this.best(fighter, other, fight);
    if (situation < 0) return best;
    const place = best === undefined ? -1 : this.defaults.indexOf(best);
    const isSound = (situation & MOST_SITUATION) === situation;
    if (isSound && this.memory.keep((other as FighterInPlay).archetypeIndex, situation, place)) return best;
    const fault = isSound
      ? "for choices that differ; it must settle all that ready, legal and worth read"
      : "but must give a whole number under 2^30";
    throw new RangeError(`${this.defaults[0].played.list}.situation gave ${String(situation)}, ${fault}`);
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

function notAWorth({ played }: Option<unknown>, worth: unknown): never {
  throw new RangeError(`${played.list}.worth gave ${String(worth)} for ${played.choice}, but must give a number`);
}
