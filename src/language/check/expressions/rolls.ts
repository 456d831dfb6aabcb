import { LIMITS } from "../../../limits.js";
import { grouped, ParseError } from "../../../text/wording.js";
import { HAIR } from "../../arithmetic.js";
import {
  type Expression,
  everyPart,
  isComparison,
  isSum,
  partsOf,
  printed,
  type Roll,
  withTestOfTotal,
} from "../../read/syntax.js";
import { apply, type Comparison, constant, type Term, variable } from "../../tree/terms.js";
import { asNumber, asWhole, check, compared, noteRoll, toNumber } from "./operands.js";
import { DOUBTFUL_RATE } from "./slips.js";
import { flag, misplaced, quantity, type Scope, type Value, within } from "./values.js";

/** A chance that is counted out of 100 would always hold, and so is refused. */
function rateOf(part: Expression, scope: Scope): Term {
  const rate = asNumber(part, scope);
  const { isWhole, isGiven, isPercent, isShare } = rate;
  const advice = (text: string): string =>
    `a chance runs from 0 to 1; write it as a percentage such as 25%, or write chance(${text} / 100)`;
  const terms = isSum(part) ? partsOf(part) : [part];
  for (const term of terms.filter(({ kind }) => kind === "name")) {
    const field = check(term, scope);
    if (field.type === "number" && field.isWhole && field.isGiven)
      throw new ParseError(`${printed(term)} is a whole number, but ${advice(printed(term))}`);
  }
  // A ratio or a percentage may well pass 100%.
  const parts = everyPart(part);
  if (
    part.kind === "number" ||
    isPercent ||
    parts.some((each) => each.kind === "chain" && each.operators.includes("/"))
  )
    return rate.term;
  const isCount = (isWhole || (isGiven && !isShare)) && !parts.some((each) => each.kind === "number" && each.isPercent);
  const text = part.kind === "chain" ? `(${printed(part)})` : printed(part);
  const failure = scope.checking.failure((shown) => `${printed(part)} is ${shown}, but ${advice(text)}`);
  return within(rate, Number.NEGATIVE_INFINITY, isCount ? 1 : DOUBTFUL_RATE - HAIR.least, failure);
}

export function checkChance(part: Expression, scope: Scope): Value {
  if (part.kind === "number" && part.value > 1 && !part.isPercent)
    throw new ParseError(`a chance of ${part.value} is over 1; did you mean ${part.value}%?`);
  noteRoll({ kind: "call", name: "chance", parts: [part] }, scope);
  return flag({ kind: "chance", parts: [rateOf(part, scope)] });
}

/** How many dice there are, and their sides. A number that is written out is checked now. */
function sizesOf({ parts: [count, sides], explode, die }: Roll, scope: Scope): Term[] {
  const fewest = Math.max(explode ? 2 : 1, (die?.reroll?.upTo ?? 0) + 1);
  const tooMany = (value: number): string =>
    `${grouped(value)} dice is over the limit of ${grouped(LIMITS.formulaDice)} in a formula`;
  const wrongSides = (value: number): string => {
    if (value < fewest && die?.reroll) return "every face of this die would be rolled again";
    if (value < fewest) return explode ? "a die that explodes needs at least 2 sides" : "a die needs at least 1 side";
    return `${grouped(value)} is over the limit of ${grouped(LIMITS.formulaValue)} for a value in a formula`;
  };
  const checked = (part: Expression, least: number, most: number, message: (value: number) => string): Term => {
    const { term } = asWhole(part, scope);
    if (part.kind !== "number")
      return within(quantity(apply("max", constant(0), term), true), least, most, scope.checking.failure(message));
    const size = Math.max(0, part.value);
    if (size < least || size > most) throw new ParseError(message(size));
    return constant(size);
  };
  return [checked(count, 0, LIMITS.formulaDice, tooMany), checked(sides, fewest, LIMITS.formulaValue, wrongSides)];
}

export function checkRoll(roll: Roll, scope: Scope): Value {
  if (roll.explode || roll.keep || roll.die) return toNumber(checkPool(roll, scope), roll, scope);
  const parts = sizesOf(roll, scope);
  noteRoll(roll, scope);
  return quantity({ kind: "roll", parts }, true);
}

export function checkPool(roll: Expression, scope: Scope): Value {
  if (roll.kind !== "dice") throw misplaced(printed(roll), check(roll, scope), "a roll such as 5d6 or (skill)d10");
  noteRoll(roll, scope);
  const { explode, keep, die } = roll;
  const parts = [...sizesOf(roll, scope), ...(keep ? [asWhole(roll.parts[2], scope).term] : [])];
  return { type: "pool", term: { kind: "pool", parts, explode, keep, die, line: scope.checking.line } };
}

/** Counts the dice of a pool that pass a test against a number, or against another pool's dice, paired from the top. */
export function checkSuccesses(written: Expression, scope: Scope): Value {
  const test = withTestOfTotal(written);
  if (test.kind !== "chain" || !isComparison(test))
    throw new ParseError("successes() takes a test of each die; write it like successes(5d10 >= 8)");
  const [left, right] = test.parts;
  const pool = left.kind === "dice" ? checkPool(left, scope) : check(left, scope);
  if (pool.type !== "pool") throw misplaced(printed(left), pool, "a roll such as (skill)d10, or a pool()");
  const other = right.kind === "dice" ? checkPool(right, scope) : check(right, scope);
  const isPaired = other.type === "pool";
  const against = isPaired ? quantity(other.term, true) : toNumber(other, right, scope);
  const [face, bound] = [variable("number"), variable("number")];
  const passes = compared(quantity(face, true), test.operators[0] as Comparison, { ...against, term: bound });
  const parts = [pool.term, against.term, passes];
  return quantity({ kind: "successes", face, bound, isPaired, line: scope.checking.line, parts }, true);
}
