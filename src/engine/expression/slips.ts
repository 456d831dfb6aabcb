import { inPlainSymbols } from "../../text/typed-text.js";
import { ParseError, quoted } from "../../text/wording.js";
import { type Chain, type Expression, isComparison, printed, type Roll } from "./syntax.js";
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
  const exploding = explode ? ", and dice explode only on their highest face" : "";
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

/** `heal: 100%` would heal 1, and `attack + 30%` would add 0.3. `stat` is the one whose new value it is, if any. */
export function refuseShareOfNothing(amount: Expression, stat?: string): void {
  const isSum = amount.kind === "chain" && /[-+]/.test(amount.operators[0]);
  const isRounded = amount.kind === "call" && /^(?:round|floor|ceil)$/i.test(amount.name);
  if (isRounded) refuseShareOfNothing(amount.parts[0], stat);
  for (const term of isSum ? amount.parts : [amount]) {
    if (term.kind === "number" && term.isPercent && term.value !== 0)
      throw new ParseError(
        `${printed(term)} is just ${term.value}; say what it is a share of, as in round(${stat ?? "maxLife"} * ${printed(term)})`,
      );
  }
}

/** `if: 25%` and `if: d6` would always hold. */
export function refuseSureTest(test: Expression): void {
  const text = printed(test);
  if (test.kind === "number" && test.value > 0 && test.value < 1)
    throw new ParseError(`${text} is not 0, so it always holds; write chance(${text})`);
  if (test.kind === "dice" && test.parts[0].kind === "number" && test.parts[0].value > 0)
    throw new ParseError(`${text} is never 0, so it always holds; compare it with a number`);
}

/** `roll == 19 or 20` would always hold. */
export function refuseLoneAlternative({ operators, parts }: Chain): void {
  for (const [i, part] of parts.entries()) {
    const before = parts[i - 1];
    if (operators[0] !== "or" || part.kind !== "number" || part.value < 2) continue;
    if (before?.kind === "chain" && before.operators[0] === "==")
      throw new ParseError(`${part.value} alone always holds; write ${printed(before.parts[0])} == ${part.value}`);
  }
}

/** `life < 50%` would compare life with a half, and `d100 <= crit` a die with a quarter. */
export function refuseFalseShare(name: Expression, value: Quantity, bound: Expression): void {
  if (name.kind !== "name") return;
  const isOutOf100 = (each: Expression): boolean => each.kind === "name" && /(?:^|\.)lifePercent$/i.test(each.name);
  const isLarge = bound.kind === "number" && !bound.isPercent && bound.value >= DOUBTFUL_RATE;
  if (value.isPercent && (isLarge || isOutOf100(bound) || bound.kind === "dice")) {
    const advice = isLarge ? `write ${printed(bound)}%` : `write 100 * ${name.name}`;
    throw new ParseError(`${name.name} is a share, in which 25% is just 0.25; ${advice}`);
  }
  if (bound.kind !== "number") return;
  if (bound.isPercent ? /lifePercent$/i.test(name.name) : isOutOf100(name) && bound.value > 0 && bound.value < 1)
    throw new ParseError("lifePercent runs from 0 to 100; for half write 50");
  if (!bound.isPercent || (value.isShare ?? !value.isWhole)) return;
  const advice = /life$/i.test(name.name) ? "for a share of life write lifePercent < 50" : "write a plain number";
  throw new ParseError(`${name.name} is not a share, and ${printed(bound)} is just ${bound.value}; ${advice}`);
}

/** `d100 <= 25%` would never hold. */
export function refuseShareOfDice(roll: Expression, bound: Expression): void {
  if (roll.kind === "dice" && bound.kind === "number" && bound.isPercent)
    throw new ParseError(
      `${printed(bound)} is just ${bound.value}; write chance(${printed(bound)}), or a plain number`,
    );
}
