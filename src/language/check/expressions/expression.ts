import { hint, ParseError, quoted } from "../../../text/wording.js";
import { type Chain, type Expression, isComparison, isSum, printed } from "../../read/syntax.js";
import { apply, type Comparison, constant, fact, joined, logic, not, type TermOf, text } from "../../tree/terms.js";
import { wordIn } from "../../tree/words.js";
import { lookUp } from "./charts.js";
import { checkCall } from "./functions.js";
import { asFlag, asNumber, asWhole, check, compared, divisor, toNumber } from "./operands.js";
import { checkRoll } from "./rolls.js";
import {
  doubtAboutTest,
  refuseFalseShare,
  refuseLoneNumber,
  refusePlaceBeforeFirst,
  refuseShareAgainstCount,
} from "./slips.js";
import { DESCRIBED, flag, isNone, misplaced, quantity, type Scope, type Value, within } from "./values.js";

/** Resolves an expression's names and checks its types. `words` fit here, and win over other names. Throws a `ParseError`. */
export function checkExpression(expression: Expression, scope: Scope, words: readonly string[] = []): Value {
  return scope.checking.part((): Value => {
    switch (expression.kind) {
      case "number":
        if (expression.isTime) return { ...quantity(constant(expression.value), false), isGiven: true, isTime: true };
        return { ...quantity(constant(expression.value), Number.isInteger(expression.value)), isGiven: true };
      case "flag":
        return flag(constant(expression.value));
      case "word":
        return literal(expression.word, scope);
      case "name":
        return named(expression.name, scope, words);
      case "not":
        return flag(not(asFlag(expression.parts[0], scope)));
      case "negate": {
        const { term, isWhole } = asNumber(expression.parts[0], scope);
        return quantity(joined(constant(0), "-", term), isWhole);
      }
      case "index":
        return indexed(expression.parts[0], expression.parts[1], scope);
      case "dice":
        return checkRoll(expression, scope);
      case "call":
        return scope.call?.(expression, scope) ?? checkCall(expression, scope, words);
      case "chain":
        if (isComparison(expression)) return comparison(expression, scope);
        return /and|or/.test(expression.operators[0]) ? tests(expression, scope) : arithmetic(expression, scope);
    }
  });
}

function literal(word: string, { checking }: Scope): Value {
  return { type: "word", term: constant(checking.words.numberOf(word)), words: [word] };
}

function named(name: string, scope: Scope, words: readonly string[]): Value {
  if (wordIn(words, name) !== undefined) return literal(name, scope);
  const whole = scope.find(name.toLowerCase(), scope);
  if (whole) return whole;
  if (wordIn(scope.words, name) !== undefined) return literal(name, scope);

  const [head, ...rest] = name.split(".");
  let value = rest.length > 0 ? scope.find(head.toLowerCase()) : undefined;
  if (value === undefined) {
    const known = rest.length > 0 && !scope.names().some((each) => each.includes(".")) ? head : name;
    throw new ParseError(`${scope.unknown(known)}; ${hint(known, words, scope.names())}`);
  }
  let owner = head;
  for (const step of rest) {
    const members: Value["members"] = value.members;
    value = members?.get(step.toLowerCase(), value.term);
    if (value === undefined) {
      const known = (members?.names() ?? []).map((member) => `${owner}.${member}`);
      const advice = members ? hint(`${owner}.${step}`, known) : `${owner} has no parts`;
      throw new ParseError(`${scope.unknown(`${owner}.${step}`)}; ${advice}`);
    }
    owner += `.${step}`;
  }
  return value;
}

function indexed(of: Expression, key: Expression, scope: Scope): Value {
  const value = check(of, scope);
  if (value.type === "chart") return lookUp(value, printed(of), key, scope);
  if (value.type !== "pool") throw misplaced(printed(of), value, "a chart or a pool()");
  if (!scope.isVetted && !scope.hasParams) refusePlaceBeforeFirst(printed(of), key);
  return quantity(apply("faceOfPool", value.term, asWhole(key, scope).term), true);
}

function tests(chain: Chain, scope: Scope): Value {
  if (!scope.isVetted && !scope.hasParams) refuseLoneNumber(chain);
  return flag({ ...logic(chain.operators[0] as "and" | "or"), parts: chain.parts.map((part) => asFlag(part, scope)) });
}

function arithmetic(chain: Chain, scope: Scope): Value {
  const { operators, parts } = chain;
  const values = parts.map((part, i) => {
    const value = asNumber(part, scope);
    return operators[i - 1] === "/" ? { ...value, term: divisor(value, part, scope), isWhole: false } : value;
  });
  const terms = values.map(({ term }) => term);
  const isWhole = values.every((value) => value.isWhole);
  if (operators[0] !== "^") {
    const isPercent =
      isSum(chain) &&
      values.some((value) => value.isPercent) &&
      values.every((value, i) => value.isPercent || parts[i].kind === "number");
    const term = { kind: "chain", parts: terms, operators } as TermOf<"chain">;
    return { ...quantity(term, isWhole), isPercent };
  }
  const power = quantity(apply("power", ...terms), isWhole && parts[1].kind === "number" && parts[1].value >= 0);
  const failure = scope.checking.failure((value) => `${printed(chain)} comes to ${value}`);
  return { ...power, term: within(power, -Number.MAX_VALUE, Number.MAX_VALUE, failure) };
}

function comparison(chain: Chain, scope: Scope): Value {
  const { parts } = chain;
  const operator = chain.operators[0] as Comparison;
  const isOfSameness = operator === "==" || operator === "!=";
  const wordsOf = (value: Value): readonly string[] => (value.type === "word" ? value.words : []);
  const side = (part: Expression, words: readonly string[]): Value => {
    const value = check(part, scope, words);
    return value.type === "dice" ? toNumber(value, part, scope) : value;
  };
  let left = side(parts[0], []);
  if (left.type === "entry" && left.known && isOfSameness) {
    const typed = parts[1].kind === "word" ? parts[1].word : printed(parts[1]);
    const name = wordIn(left.known, typed);
    if (name !== undefined) return flag(apply(operator, fact("name", left.term), text(name)));
    const advice = left.known.length > 0 ? `${hint(typed, left.known)}, or ` : "";
    throw new ParseError(
      `the rules do not know ${quoted(typed)}; ${advice}tell the scenario's entries apart by a field`,
    );
  }
  const right = side(parts[1], parts[0].kind === "word" ? [] : wordsOf(left));
  // In `poison == move.status`, only the right side shows that the left is a word.
  if (parts[0].kind === "name" && left.type !== "word" && wordIn(wordsOf(right), parts[0].name))
    left = literal(parts[0].name, scope);

  if ((left.type === "word" || left.type === "fighter" || left.type === "square") && isOfSameness) {
    const isNobody = left.type === "fighter" && left.mayBeNone && isNone(right);
    if (right.type !== left.type && !isNobody) throw misplaced(printed(parts[1]), right, DESCRIBED[left.type]);
    const possible = (value: Value): readonly string[] => ("isOpen" in value ? scope.words : wordsOf(value));
    const isAnyWord = [left, right].some((value, i) => "isOpen" in value && parts[1 - i].kind === "word");
    if (left.type === "word" && !isAnyWord) requireOverlap(parts, [possible(left), possible(right)], scope);
    return flag(apply(operator, left.term, right.term));
  }
  const numbers = [toNumber(left, parts[0], scope), toNumber(right, parts[1], scope)];
  for (const i of [0, 1]) {
    refuseFalseShare(parts[i], numbers[i], parts[1 - i]);
    refuseShareAgainstCount(parts[i], numbers[i], parts[1 - i], numbers[1 - i]);
  }
  return { type: "flag", term: compared(numbers[0], operator, numbers[1]), notANumber: doubtAboutTest(chain) };
}

function requireOverlap(
  parts: readonly Expression[],
  [left, right]: readonly (readonly string[])[],
  scope: Scope,
): void {
  const [owner, known, fewer] = left.length < right.length ? [parts[1], right, left] : [parts[0], left, right];
  scope.checking.growByWords(fewer.length);
  if (fewer.some((word) => wordIn(known, word) !== undefined)) return;
  throw new ParseError(`${printed(owner)} is never ${quoted(fewer[0])}; ${hint(fewer[0], known)}`);
}
