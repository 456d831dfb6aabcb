import { LIMITS } from "../../limits.js";
import { inSeconds, UNITS_OF_TIME } from "../../text/times.js";
import { inPlainSymbols } from "../../text/typed-text.js";
import { ParseError, quoted } from "../../text/wording.js";
import { type Chain, COMPARISONS, type Expression, numeral, type Operator, type Roll } from "./syntax.js";

/** There is one language. What differs from place to place is how a mistake is worded, and which names are taken. */
export interface Setting {
  readonly noun: "formula" | "condition";
  /** What may stand where a value is missing. */
  readonly operand: string;
  /** It reads `1.5s` and `400ms`, as seconds. */
  readonly hasTimes?: boolean;
  /** A ruleset's own name wins over a keyword or dice that are spelled the same. */
  isName?(word: string): boolean;
}

const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;
const sticky = (source: string): RegExp => new RegExp(source, "iuy");
const SPACE = /\s*/y;
const NAME = sticky(String.raw`[\p{L}_]${LETTER}*(?:\.${LETTER}+)*`);
const NUMBER = sticky(String.raw`(\d+(?:\.\d+)?(?:e[+-]\d+)?|\.\d+)(?!${LETTER}|\.)(\s*%)?`);
const TIME = sticky(String.raw`(\d+(?:\.\d+)?|\.\d+) ?(${UNITS_OF_TIME})(?!${LETTER}|[.(])`);
const WORD = /'([^']*)'|"([^"]*)"|[‘“]([^’”]*)[’”]/y;
const DICE = sticky(String.raw`(\d*)d(?=(?:\d+|%)(?:(?:k[hl]?|d[hl])\d*)?(?!${LETTER}|\.)|\()`);
const DIGITS = /\d+/y;
const EXPLODE = /!!?(?!=(?!=))/y;
const KEEP = /k[hl]?|d[hl]/iy;
const TOKEN = sticky(String.raw`(?:${LETTER}|\.)+|[<>=!]=|=[<>]|<>|&&|\|\||\S`);
const OPERATOR = sticky(`(?:and|or)(?!${LETTER})|[<>=!]=|<(?!>)|[-+*/^>]`);
const SYMBOLS: Record<string, string> = { "≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "÷": "/" };

const HABITS = new Map([
  ["=", "=="],
  ["&&", "and"],
  ["||", "or"],
  ["!", "not"],
  ["&", "and"],
  ["|", "or"],
  ["=>", ">="],
  ["=<", "<="],
  ["<>", "!="],
  ["x", "*"],
  [";", ","],
]);

/** Reads an expression, in any letter case. It does not check names or types. Throws a `ParseError`. */
export function parseExpression(typed: string, { noun, operand, isName, hasTimes }: Setting): Expression {
  const text = inPlainSymbols(typed)
    .replace(/[≤≥≠×÷]/g, (symbol) => SYMBOLS[symbol])
    .trim();
  let position = 0;

  function peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = position;
    return pattern.exec(text);
  }

  function take(pattern: RegExp): RegExpExecArray | null {
    const match = peek(pattern);
    position += match?.[0].length ?? 0;
    return match;
  }

  function takeSign(sign: string): boolean {
    take(SPACE);
    const found = text[position] === sign;
    if (found) position++;
    return found;
  }

  function expected(what: string): ParseError {
    take(SPACE);
    const token = peek(TOKEN)?.[0];
    const example = noun === "formula" && what === operand ? "; write it like 2d6 + 3" : "";
    if (token === undefined) return new ParseError(`expected ${what} at the end of the ${noun}${example}`);
    const habit = HABITS.get(token);
    let advice = habit && position > 0 ? `; did you mean ${quoted(habit)}?` : example;
    if (token === "!") advice = '; did you mean "not"?';
    if (token === "=" && position === 0) advice = "; leave out the = at the start";
    if (token === "%") advice = "; a % follows a number, and a remainder is mod(a, b)";
    if (token === ",") {
      const tests = noun === "condition" ? ', and join tests with "and"' : "";
      advice = `; write numbers with a decimal point and no thousands separator${tests}`;
    }
    return new ParseError(`expected ${what} in the ${noun}, not ${quoted(token)}${advice}`);
  }

  function deeper(depth: number): number {
    if (depth >= LIMITS.depth) throw new ParseError(`the ${noun} is nested over the limit of ${LIMITS.depth} deep`);
    return depth + 1;
  }

  function chain(allowed: readonly Operator[], part: () => Expression): Expression {
    const parts = [part()];
    const operators: Operator[] = [];
    let tight: Pick<Chain, "isTight"> = {};
    for (;;) {
      take(SPACE);
      const operator = peek(OPERATOR)?.[0].toLowerCase() as Operator;
      if (!allowed.includes(operator))
        return operators.length > 0 ? { kind: "chain", operators, parts, ...tight } : parts[0];
      if (operators.length > 0 && (allowed === COMPARISONS || operator === "^")) {
        const advice = operator === "^" ? "add parentheses" : 'join two tests with "and"';
        throw new ParseError(`${quoted(operator)} follows ${quoted(operators[0])} in the ${noun}; ${advice}`);
      }
      if (allowed === COMPARISONS && /\S/.test(text[position - 1] + (text[position + operator.length] ?? "")))
        tight = { isTight: true };
      take(OPERATOR);
      operators.push(operator);
      parts.push(part());
    }
  }

  function whole(depth: number): Expression {
    return chain(["or"], () => chain(["and"], () => negation(depth)));
  }

  function negation(depth: number): Expression {
    take(SPACE);
    const word = peek(NAME)?.[0];
    if (word?.toLowerCase() !== "not" || isName?.(word)) {
      return chain(COMPARISONS, () => chain(["+", "-"], () => chain(["*", "/"], () => signed(depth, true))));
    }
    take(NAME);
    return { kind: "not", parts: [negation(deeper(depth))] };
  }

  function signed(depth: number, mayRaise: boolean): Expression {
    const isNegative = (take(/[\s+-]*/y)?.[0] ?? "").split("-").length % 2 === 0;
    const part = mayRaise ? chain(["^"], () => signed(depth, false)) : counted(depth);
    if (!isNegative) return part;
    return part.kind === "number" ? { ...part, value: 0 - part.value } : { kind: "negate", parts: [part] };
  }

  /** A value, which dice may follow as in `(level)d6`. */
  function counted(depth: number): Expression {
    const word = peek(NAME)?.[0];
    const roll = word !== undefined && isName?.(word) ? null : take(DICE);
    if (roll) return dice(numeral(roll[1] === "" ? 1 : Number(roll[1])), depth);
    let value = single(depth);
    for (let inner = depth; takeSign("["); ) {
      inner = deeper(inner);
      value = { kind: "index", parts: [value, whole(inner)] };
      if (!takeSign("]")) throw expected('"]"');
    }
    if (peek(DICE)?.[1] !== "") return value;
    take(DICE);
    return dice(value, depth);
  }

  function dice(count: Expression, depth: number): Expression {
    const size = (): Expression => (text[position] === "(" ? single(depth) : numeral(Number(take(DIGITS)?.[0] ?? 1)));
    const sides = takeSign("%") ? numeral(100) : size();
    const explode = (take(EXPLODE)?.[0] ?? "") as Roll["explode"];
    const keep = (take(KEEP)?.[0].toLowerCase().replace(/^k$/, "kh") ?? "") as Roll["keep"];
    return { kind: "dice", parts: keep ? [count, sides, size()] : [count, sides], explode, keep };
  }

  function single(depth: number): Expression {
    if (takeSign("(")) {
      const inner = whole(deeper(depth));
      if (!takeSign(")")) throw expected('")"');
      return inner;
    }
    const word = take(WORD);
    if (word) return { kind: "word", word: word[1] ?? word[2] ?? word[3] };
    const time = hasTimes && take(TIME);
    if (time) return { kind: "number", value: inSeconds(Number(time[1]), time[2]), isTime: true };
    const number = take(NUMBER);
    if (number) return numberOf(number[1], number[2] !== undefined);
    const name = peek(NAME)?.[0];
    const isKeyword = (pattern: RegExp): boolean => pattern.test(name ?? "") && !isName?.(name ?? "");
    if (name === undefined || isKeyword(/^(?:and|or|not)$/i)) throw expected(operand);
    take(NAME);
    if (isKeyword(/^(?:true|false)$/i)) return { kind: "flag", value: name.toLowerCase() === "true" };
    if (!takeSign("(")) return { kind: "name", name };
    const parts: Expression[] = [];
    do parts.push(whole(deeper(depth)));
    while (takeSign(","));
    if (!takeSign(")")) throw expected('"," or ")"');
    return { kind: "call", name, parts };
  }

  const expression = whole(0);
  take(SPACE);
  if (position === text.length) return expression;
  throw expected(noun === "formula" ? "an operator such as + or -" : 'a comparison, "and" or "or"');
}

function numberOf(digits: string, isPercent: boolean): Expression {
  if (/^[1-9]\d{0,2}\.000$/.test(digits)) {
    const readings = `${Number(digits)} or ${digits.replace(".", "")}`;
    throw new ParseError(
      `${quoted(digits)} could be ${readings}, with a decimal or a thousands separator; write the one that you mean`,
    );
  }
  const value = Number(digits);
  return isPercent ? { kind: "number", value: Number((value / 100).toPrecision(15)), isPercent } : numeral(value);
}
