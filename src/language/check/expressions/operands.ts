import { ParseError, quoted } from "../../../text/wording.js";
import { type Expression, printed, withTestOfTotal } from "../../read/syntax.js";
import {
  apply,
  type Comparison,
  constant,
  fact,
  logic,
  not,
  type Term,
  type TermOf,
  variable,
  withVariables,
} from "../../tree/terms.js";
import { refuseSureTest } from "./slips.js";
import { DESCRIBED, misplaced, type Quantity, quantity, type Scope, sizeOfList, type Value } from "./values.js";

export function check(expression: Expression, scope: Scope, words: readonly string[] = []): Value {
  return scope.check(expression, scope, words);
}

export function asNumber(expression: Expression, scope: Scope): Quantity {
  return toNumber(check(expression, scope), expression, scope);
}

/** A flag is 0 or 1, dice are rolled, a pool is its total, and a group or a pile is its size. */
export function toNumber(value: Value, expression: Expression, scope: Scope): Quantity {
  if (value.type === "number") return value;
  if (value.type === "flag" && value.notANumber) throw new ParseError(value.notANumber);
  if (value.type === "flag") return quantity(value.term, true);
  if (value.type === "pool") return quantity(apply("totalOfPool", value.term), true);
  if (value.type === "dice") return quantity(useOfDice("roll", value, expression, scope), true);
  if (value.type !== "list" || !(value.group || value.pile))
    throw misplaced(printed(expression), value, DESCRIBED.number);
  return quantity(sizeOfList(value, scope.checking.line), true);
}

export function asWhole(expression: Expression, scope: Scope): Quantity {
  const value = asNumber(expression, scope);
  if (value.isWhole) return value;
  if (value.isTime)
    throw new ParseError(
      `${quoted(printed(expression))} is a time, where a whole number belongs; for how long a status lasts, write lasts`,
    );
  throw new ParseError(
    `${quoted(printed(expression))} may come to a fraction, where a whole number belongs; put it in round(), floor() or ceil()`,
  );
}

export function noteRoll(expression: Expression, { mayRoll, checking }: Scope): void {
  if (!mayRoll) throw new ParseError(`${quoted(printed(expression))} is a roll, and nothing is rolled here`);
  checking.rolls++;
}

export function useOfDice(
  use: TermOf<"formula">["use"],
  { term, owner }: Value & { type: "dice" },
  expression: Expression,
  scope: Scope,
): Term {
  if (use === "roll" || use === "dice") noteRoll(expression, scope);
  scope.checking.formulas++;
  const parts = [term, owner, ...(scope.fighters?.() ?? [])];
  return { kind: "formula", use, line: scope.checking.line, parts };
}

const FAILING_WORDS = ["none", "no", "false", "off"];

function wordHolds(
  { term, words, isOpen }: Value & { type: "word" },
  expression: Expression,
  { checking }: Scope,
): Term {
  checking.growByWords(words.length);
  const failing = words.filter((word) => FAILING_WORDS.includes(word.toLowerCase()));
  if (failing.length === 0 && !isOpen) {
    const text = printed(expression);
    const example = words.length > 1 ? `${text} == ${words[0]}` : `element == ${text}`;
    throw new ParseError(
      `${quoted(text)} is a word that is never none, so it always holds; compare it, as in ${example}`,
    );
  }
  const word = variable("other");
  const tests = failing.map((each) => apply("!=", word, constant(checking.words.numberOf(each))));
  return withVariables([[word, term]], tests.length > 0 ? logic("and", ...tests) : constant(true));
}

/** A value holds unless it is 0, empty, or a word such as `none`. Dice that a field names are not rolled for this. */
export function asFlag(written: Expression, scope: Scope): Term {
  const expression = withTestOfTotal(written);
  const value = check(expression, scope);
  if (value.type === "flag") return value.term;
  if (!scope.isVetted) refuseSureTest(expression);
  if (value.type === "word") return wordHolds(value, expression, scope);
  if (value.type === "fighter" && value.mayBeNone) return apply("!=", value.term, constant(0));
  if (value.type === "pool") return apply(">", apply("sizeOfPool", value.term), constant(0));
  if (value.type === "entry") return apply("!=", fact("name", value.term), constant(0));
  if (value.type === "dice") return not(useOfDice("isZero", value, expression, scope));
  if (value.type === "list") return apply(">", sizeOfList(value, scope.checking.line), constant(0));
  return compared(toNumber(value, expression, scope), "!=", quantity(constant(0), true));
}

export function divisor({ term }: Quantity, expression: Expression, { checking }: Scope): Term {
  if (expression.kind !== "number")
    return {
      kind: "divisor",
      parts: [term],
      failure: checking.failure(() => `division by zero: ${printed(expression)} is 0`),
    };
  if (expression.value === 0) throw new ParseError("this divides by zero");
  return term;
}

const WITH_HAIR = {
  "<": "isUnder",
  ">=": "isUnder",
  ">": "isOver",
  "<=": "isOver",
  "==": "isNear",
  "!=": "isNear",
} as const;

export function compared(left: Quantity, operator: Comparison, right: Quantity): Term {
  if ([left, right].every(({ isWhole, isGiven }) => isWhole || isGiven)) return apply(operator, left.term, right.term);
  const test = apply(WITH_HAIR[operator], left.term, right.term);
  return operator === "<" || operator === ">" || operator === "==" ? test : not(test);
}
