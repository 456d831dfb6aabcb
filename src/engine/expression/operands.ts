import { ParseError, quoted } from "../../text/wording.js";
import { refuseSureTest } from "./slips.js";
import { type Expression, type Operator, printed } from "./syntax.js";
import { noted } from "./told-rolls.js";
import { DESCRIBED, eachOf, hair, misplaced, type Quantity, quantity, type Scope, type Value } from "./values.js";

export function compile(expression: Expression, scope: Scope, words: readonly string[] = []): Value {
  return scope.compile(expression, scope, words);
}

export function asNumber(expression: Expression, scope: Scope): Quantity {
  return toNumber(compile(expression, scope), expression, scope);
}

/** A flag is 0 or 1, dice are rolled, a pool is its total, and a group is its size. */
export function toNumber(value: Value, expression: Expression, scope: Scope): Quantity {
  const { program } = scope;
  if (value.type === "number") return value;
  if (value.type === "flag" && value.notANumber) throw new ParseError(value.notANumber);
  if (value.type === "flag") return quantity(`(${value.code} ? 1 : 0)`, true);
  if (value.type === "pool") return quantity(program.hold(`${value.code}.total()`), true);
  if (value.type === "dice") return noted(expression, scope, (dice) => `${dice}.roll(${value.code})`, value.code);
  if (value.type !== "list" || !value.filter) throw misplaced(printed(expression), value, DESCRIBED.number);
  const count = program.hold("0");
  eachOf(value, program, () => program.add(`${count}++;`));
  return quantity(count, true);
}

export function asWhole(expression: Expression, scope: Scope): string {
  return wholeOf(expression, scope).code;
}

export function wholeOf(expression: Expression, scope: Scope): Quantity {
  const value = asNumber(expression, scope);
  if (value.isWhole) return value;
  throw new ParseError(
    `${quoted(printed(expression))} may come to a fraction, where a whole number belongs; put it in round(), floor() or ceil()`,
  );
}

const FAILING_WORDS = ["none", "no", "false", "off"];

function wordHolds({ code, words, isOpen }: Value & { type: "word" }, expression: Expression, scope: Scope): string {
  const failing = words.filter((word) => FAILING_WORDS.includes(word.toLowerCase()));
  if (failing.length === 0 && !isOpen) {
    const text = printed(expression);
    const example = words.length > 1 ? `${text} == ${words[0]}` : `element == ${text}`;
    throw new ParseError(
      `${quoted(text)} is a word that is never none, so it always holds; compare it, as in ${example}`,
    );
  }
  return `(${failing.map((word) => `${code} !== ${scope.program.word(word)}`).join(" && ") || "true"})`;
}

/** A value holds unless it is 0, empty, or a word such as `none`. Dice that a field names are not rolled for this. */
export function asFlag(expression: Expression, scope: Scope): string {
  const value = compile(expression, scope);
  if (value.type === "flag") return value.code;
  if (!scope.isVetted) refuseSureTest(expression);
  if (value.type === "word") return wordHolds(value, expression, scope);
  if (value.type === "entry") return `(${value.code}.name !== "")`;
  if (value.type === "dice") return `!${value.code}.isZero`;
  if (value.type === "list" && !value.filter) return `(${value.code}.length > 0)`;
  return compared(toNumber(value, expression, scope), "!=", { ...quantity("0", true), isGiven: true }, scope);
}

/** The code of a number that has been checked not to be 0. */
export function divisor(value: Quantity, expression: Expression, { program }: Scope): string {
  if (expression.kind === "number") {
    if (expression.value === 0) throw new ParseError("this divides by zero");
    return value.code;
  }
  const held = program.hold(value.code);
  const isZero = value.isWhole ? `${held} === 0` : `Math.abs(${held}) < 1e-12`;
  program.failIf(isZero, () => `division by zero: ${printed(expression)} is 0`);
  return held;
}

export function compared(left: Quantity, operator: Operator, right: Quantity, { program }: Scope): string {
  if ([left, right].every(({ isWhole, isGiven }) => isWhole || isGiven))
    return `(${left.code} ${operator}${/==|!=/.test(operator) ? "=" : ""} ${right.code})`;
  const bound = program.hold(right.code);
  const [lead, slack] = [`(${left.code} - ${bound})`, hair(bound)];
  if (operator === "==" || operator === "!=") return `(Math.abs${lead} ${operator === "==" ? "<=" : ">"} ${slack})`;
  return `(${lead} ${operator} ${operator === "<" || operator === ">=" ? "-" : ""}${slack})`;
}
