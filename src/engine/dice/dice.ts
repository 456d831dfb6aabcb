import { doubt } from "../api/doubts.js";
import type { Formula } from "../expression/formula.js";
import { Xoshiro128 } from "./generator.js";

/** The only source of chance that a ruleset may use: fights repeat because these dice do. */
export interface Dice {
  /** One die: a whole number from 1 to `sides`. */
  die(sides: number): number;
  /** The total of `count` dice. */
  sum(count: number, sides: number): number;
  /** Two dice, as an index into a table of outcomes: (first - 1) * sides + (second - 1). */
  pair(sides: number): number;
  /** A formula's number plus its dice. Bind its names first, if it has any. */
  roll(formula: Formula): number;
  /** True at that rate, such as 0.125. A rate of 0 or 1, or beyond those, rolls nothing. */
  chance(rate: number): boolean;
}

const DRAWS = 2 ** 30;

/** The outcome of a chance that needs no roll. */
function isCertain(rate: number): boolean {
  if (!(rate <= 0 || rate >= 1)) throw new RangeError(`a chance is ${String(rate)}, but must be a number from 0 to 1`);
  return rate >= 1;
}

/** For a count that is not a small whole number. A pool that a penalty takes below 0 may well be meant to roll nothing. */
function checkCount(count: number): void {
  if (!Number.isInteger(Number(count ?? Number.NaN)))
    throw new RangeError(`the count given to dice.sum is ${String(count)}, but must be a whole number, 0 or more`);
  if (count < 0)
    doubt("gives dice.sum a negative count, which rolls no dice; if that is meant, use Math.max(0, count)");
}

export function noSuchDie(sides: number): never {
  throw new RangeError(`a die cannot have ${String(sides)} sides`);
}

function notAFormula(given: unknown): never {
  throw new TypeError(`dice.roll was given ${String(given)}, but needs a formula, such as a formula() field gives`);
}

function rollFormula(dice: Dice, formula: Formula): number {
  const terms = formula?.dice ?? notAFormula(formula);
  let total = formula.constant;
  for (let i = 0; i < terms.length; i++) {
    const term = terms[i];
    const rolled = dice.sum(term.count, term.sides);
    total = term.subtracted ? total - rolled : total + rolled;
  }
  return formula.isPlain === true ? total : total + formula.rollRest(dice);
}

/** Dice that make every roll from single dice, in order. */
export abstract class SingleDice implements Dice {
  abstract die(sides: number): number;

  sum(count: number, sides: number): number {
    if ((count & (DRAWS - 1)) !== count) checkCount(count);
    let total = 0;
    for (let i = 0; i < count; i++) total += this.die(sides);
    return total;
  }

  pair(sides: number): number {
    return (this.die(sides) - 1) * sides + this.die(sides) - 1;
  }

  roll(formula: Formula): number {
    return rollFormula(this, formula);
  }

  /** A d100 at or under the rate. */
  chance(rate: number): boolean {
    return rate > 0 && rate < 1 ? this.die(100) / 100 <= rate : isCertain(rate);
  }
}

/** Dice for what is drawn outside the fights, such as random builds. They are exactly fair. */
export class SeededDice extends SingleDice {
  private readonly generator = new Xoshiro128();

  seed(key: Int32Array, place: number): void {
    this.generator.seed(key, place);
  }

  die(sides: number): number {
    if (!(Number.isInteger(sides) && sides >= 1 && sides <= DRAWS)) noSuchDie(sides);
    const even = DRAWS - (DRAWS % sides);
    let draw = this.generator.next() >>> 2;
    while (draw >= even) draw = this.generator.next() >>> 2;
    return (draw % sides) + 1;
  }

  override chance(rate: number): boolean {
    return rate > 0 && rate < 1 ? this.generator.next() >>> 2 < rate * DRAWS : super.chance(rate);
  }
}
