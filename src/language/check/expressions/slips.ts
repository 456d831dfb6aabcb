import { inPlainSymbols } from "../../../text/typed-text.js";
import { ParseError, quoted } from "../../../text/wording.js";
import { type Chain, type Expression, isComparison, isSum, partsOf, printed, type Roll } from "../../read/syntax.js";
import type { Quantity } from "./values.js";

// Expressions that have a value, but hardly the one that their writer meant.

/** A rate of this much, written without its percent sign, is far more likely to be a percentage. */
export const DOUBTFUL_RATE = 5;

/** `1-6` would be read as -5. */
export function refuseRange(typed: string): void {
  const text = inPlainSymbols(typed).trim();
  const ranges = [
    ...text.matchAll(/(?<=^|[+(,=<>]\s*)(\d+)-(\d+)(?=\s*(?:$|[-+),]|and\b|or\b))|^([1-9]\d*)\s*-\s*(\d+)$/g),
  ];
  for (const [range, ...ends] of ranges) {
    const [least, most] = ends.filter((end) => end !== undefined).map(Number);
    if (least >= most) continue;
    const dice = `1d${most - least + 1}${least === 1 ? "" : least === 0 ? " - 1" : ` + ${least - 1}`}`;
    throw new ParseError(
      `${quoted(range)} looks like a range, but is ${least} minus ${most}; for a roll write ${dice}`,
    );
  }
}

/** The dice that stand just before a comparison's sign, if other tools would test each die there. */
function diceBeforeSign(expression: Expression): Roll | undefined {
  if (!isComparison(expression)) return undefined;
  let last = (expression as Chain).parts[0];
  while (last.kind === "chain") last = last.parts[last.parts.length - 1];
  if (last.kind !== "dice") return undefined;
  const [count] = last.parts;
  // In `d6!=6`, the sign may be meant to make the die explode.
  const { operators, isTight } = expression as Chain;
  return last.explode || (isTight && operators[0] === "!=") || count.kind !== "number" || count.value > 1
    ? last
    : undefined;
}

function notACount(test: Expression, { explode }: Roll): string {
  const exploding = explode ? ", and to explode on several faces dice are written as 3d6!>=5, with no space" : "";
  const text = printed(test);
  return `${quoted(text)} tests the total, and so is 0 or 1${exploding}; to count dice write successes(${text}), and for 0 or 1 write if(${text}, 1, 0)`;
}

/** Why `5d10>=8` or `3d6!>=5`, written as one word in the manner of other tools, may not be used as a number. */
export function doubtAboutTest(comparison: Chain): string | undefined {
  const roll = comparison.isTight ? diceBeforeSign(comparison) : undefined;
  return roll && notACount(comparison, roll);
}

/** For an expression that is a whole amount, such as damage. */
export function refuseTestOfDice(expression: Expression): void {
  const roll = diceBeforeSign(expression);
  if (roll) throw new ParseError(notACount(expression, roll));
}

/** A percentage that stands alone in an amount, or is added to it. */
export function looseShare(amount: Expression): Expression | undefined {
  const isBounding = amount.kind === "call" && /^(?:round|floor|ceil|min|max|clamp)$/i.test(amount.name);
  if (isBounding || isSum(amount)) return partsOf(amount).map(looseShare).find(Boolean);
  return amount.kind === "number" && amount.isPercent && amount.value !== 0 ? amount : undefined;
}

/** `heal: 100%` would heal 1. */
export function refuseLooseShare(amount: Expression): void {
  const share = looseShare(amount);
  if (share?.kind !== "number") return;
  const text = printed(share);
  throw new ParseError(`${text} is just ${share.value}; say what it is a share of, as in round(maxLife * ${text})`);
}

/** `if: 25%` and `if: d6` would always hold. */
export function refuseSureTest(test: Expression): void {
  const text = printed(test);
  if (test.kind === "number" && test.value > 0 && test.value < 1)
    throw new ParseError(`${text} is not 0, so it always holds; write chance(${text})`);
  if (test.kind === "dice" && test.parts[0].kind === "number" && test.parts[0].value > 0)
    throw new ParseError(`${text} is never 0, so it always holds; compare it with a number`);
}

/** `hand[0]` would always be 0, and setting it would do nothing. */
export function refusePlaceBeforeFirst(list: string, place: Expression): void {
  if (place.kind === "number" && place.value < 1)
    throw new ParseError(
      `places in a list start at 1, so there is no ${list}[${printed(place)}]; the first is ${list}[1], and the last ${list}[count(${list})]`,
    );
}

/** `roll == 19 or 20` would always hold, and so would `19 or 20` in brackets. */
export function refuseLoneNumber({ parts }: Chain): void {
  const lone = parts.find((part) => part.kind === "number" && part.value !== 0);
  const [first] = parts;
  const subject = first.kind === "chain" && isComparison(first) ? printed(first.parts[0]) : "roll";
  if (lone) throw new ParseError(`${printed(lone)} alone always holds; write ${subject} == ${printed(lone)}`);
}

/** `d100 <= crit` would compare a die with a quarter, and `life / maxLife < 50` a share with fifty. */
export function refuseShareAgainstCount(
  share: Expression,
  { isPercent }: Quantity,
  other: Expression,
  { isWhole }: Quantity,
): void {
  const isOfLife = share.kind === "chain" && /^[\w.]*life \/ [\w.]*maxLife$/i.test(printed(share));
  const isNumeral = other.kind === "number";
  if (!(isPercent || isOfLife) || (isNumeral ? other.isPercent || other.value < DOUBTFUL_RATE : !isWhole)) return;
  const text = share.kind === "chain" ? `(${printed(share)})` : printed(share);
  const advice = isNumeral ? `${printed(other)}%` : `100 * ${text}`;
  throw new ParseError(`${printed(share)} is a share, in which 25% is just 0.25; write ${advice}`);
}

/** `life < 50%` would compare life with a half. */
export function refuseFalseShare(name: Expression, value: Quantity, bound: Expression): void {
  if (bound.kind !== "number") return;
  if (name.kind === "dice" && bound.isPercent)
    throw new ParseError(
      `${printed(bound)} is just ${bound.value}; write chance(${printed(bound)}), or a plain number`,
    );
  if (name.kind !== "name") return;
  const isOutOf100 = /(?:^|\.)lifePercent$/i.test(name.name);
  if (bound.isPercent ? /lifePercent$/i.test(name.name) : isOutOf100 && bound.value > 0 && bound.value < 1)
    throw new ParseError("lifePercent runs from 0 to 100; for half write 50");
  if (!bound.isPercent || (value.isShare ?? !value.isWhole)) return;
  const advice = /life$/i.test(name.name) ? "for a share of life write lifePercent < 50" : "write a plain number";
  throw new ParseError(`${name.name} is not a share, and ${printed(bound)} is just ${bound.value}; ${advice}`);
}
