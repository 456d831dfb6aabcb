import { doubt } from "../api/doubts.js";
import type { Formula } from "../expression/formula.js";
import { nextInFight, seedFight, Xoshiro128 } from "./generator.js";

/** The only source of chance that a ruleset may use: fights repeat because these dice do. */
export interface Dice {
  /** One die: a whole number from 1 to `sides`. */
  die(sides: number): number;
  /** The total of `count` dice. */
  sum(count: number, sides: number): number;
  /** Two dice for the price of one, as an index into a table of outcomes: (first - 1) * sides + (second - 1). */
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

/** Exactly fair dice, by Lemire's method: scale a draw, and draw again in the rare case that would be uneven. */
export class SeededDice extends Xoshiro128 implements Dice {
  die(sides: number): number {
    return this.below(sides) + 1;
  }

  sum(count: number, sides: number): number {
    if ((count & (DRAWS - 1)) !== count) checkCount(count);
    let total = 0;
    for (let i = 0; i < count; i++) total += this.below(sides) + 1;
    return total;
  }

  pair(sides: number): number {
    return sides >= 1 && sides % 1 === 0 ? this.below(sides * sides) : noSuchDie(sides);
  }

  roll(formula: Formula): number {
    if (formula === undefined || formula === null || !(formula.alikeDice > 0)) return rollFormula(this, formula);
    const { alikeDice, alikeSides } = formula;
    let total = formula.constant + alikeDice;
    for (let i = 0; i < alikeDice; i++) total += this.below(alikeSides);
    return total;
  }

  chance(rate: number): boolean {
    return rate > 0 && rate < 1 ? this.next() >>> 2 < rate * DRAWS : isCertain(rate);
  }

  private below(range: number): number {
    return ((range - 1) & 2047) === range - 1 ? this.belowSmall(range) : this.belowLarge(range);
  }

  /** A whole number from 0 to under `range`, which is at most 2,048: times 20 bits of a draw, that fits a word. */
  belowSmall(range: number): number {
    const scaled = Math.imul(this.next() >>> 12, range);
    return (scaled & 0xfffff) >= range ? scaled >>> 20 : this.evenedOut(scaled, range) | 0;
  }

  /** Apart from `belowSmall`, so that this rare loop is not compiled into every roll. */
  private evenedOut(first: number, range: number): number {
    let scaled = first;
    while ((scaled & 0xfffff) < 0x100000 % range) scaled = Math.imul(this.next() >>> 12, range);
    return scaled >>> 20;
  }

  private belowLarge(range: number): number {
    if (!(Number.isInteger(range) && range >= 1 && range <= DRAWS)) noSuchDie(range);
    const even = DRAWS - (DRAWS % range);
    let draw = this.next() >>> 2;
    while (draw >= even) draw = this.next() >>> 2;
    return draw % range;
  }
}

/** The dice of an arena, which are good only from being seeded to the end of that fight. */
export class FightDice extends SeededDice {}
// As methods of their own, these need no look-up through the module's imports at every roll.
FightDice.prototype.seed = seedFight;
FightDice.prototype.next = nextInFight;
