import { LIMITS } from "../../limits.js";
import { inSeconds, UNITS_OF_TIME } from "../../text/times.js";
import { inPlainSymbols } from "../../text/typed-text.js";
import { ParseError, quoted } from "../../text/wording.js";
import {
  type Chain,
  COMPARISONS,
  type Die,
  type Expression,
  everyPart,
  isRolled,
  numeral,
  type Operator,
  type Roll,
} from "./syntax.js";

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
const KEPT = String.raw`(?:(?:k[hl]?|d[hl])\d*)?(?!${LETTER}|\.)`;
const DICE = sticky(String.raw`(\d*)d(?=(?:\d+|%)(?:r[or]?[<>=\d]|${KEPT})|[({]|(?<=\dd)f${KEPT})`);
const FACES = /\{\s*(-?\d{1,6}(?:\s*,\s*-?\d{1,6}){0,999})\s*\}/y;
const REROLL = /(r[or]?)([<>=]*)(\d+)/iy;
const THRESHOLD = /(>=?)(\d+)(?![\d.]|d\d)/y;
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
  const text = outOfCell(
    inPlainSymbols(typed)
      .replace(/[≤≥≠×÷]/g, (symbol) => SYMBOLS[symbol])
      .trim(),
  );
  const isCell = typed.trimStart().startsWith("=");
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
    if (word?.toLowerCase() !== "not" || isName?.(word) || isNotCalled()) {
      return chain(COMPARISONS, () => chain(["+", "-"], () => chain(["*", "/"], () => signed(depth, true))));
    }
    take(NAME);
    return { kind: "not", parts: [negation(deeper(depth))] };
  }

  /** A spreadsheet's `NOT(flying) * 5` negates only what is in its parentheses. */
  function isNotCalled(): boolean {
    let end = position + "not".length;
    if (text[end] !== "(") return false;
    for (let open = 0; end < text.length; end++) {
      open += Number(text[end] === "(") - Number(text[end] === ")");
      if (open === 0) break;
    }
    return isCell || /^\)\s*\*/.test(text.slice(end));
  }

  function signed(depth: number, mayRaise: boolean): Expression {
    // In a spreadsheet, -2^2 is 4.
    if (isCell && mayRaise) return chain(["^"], () => signed(depth, false));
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
    const faces = facesOfDie();
    const sides = faces ? numeral(faces.length) : takeSign("%") ? numeral(100) : size();
    const reroll = rerollOfDie();
    const explode = (take(EXPLODE)?.[0] ?? "") as Roll["explode"];
    const [, sign, from] = (explode && peek(THRESHOLD)) || [];
    // Beyond its faces, it can only be a test of the total.
    const isThreshold = sign === ">=" && sides.kind === "number" && Number(from) > 1 && Number(from) <= sides.value;
    if (isThreshold) take(THRESHOLD);
    if (faces && (reroll || explode))
      throw new ParseError("a die with faces of its own is neither rolled again nor exploded");
    const own = {
      ...(faces && { faces }),
      ...(reroll && { reroll }),
      ...(isThreshold && { explodesFrom: Number(from) }),
    };
    const die = Object.keys(own).length > 0 && { die: own };
    const keep = (take(KEEP)?.[0].toLowerCase().replace(/^k$/, "kh") ?? "") as Roll["keep"];
    return { kind: "dice", parts: keep ? [count, sides, size()] : [count, sides], explode, keep, ...die };
  }

  function facesOfDie(): number[] | undefined {
    if (take(/f/iy)) return [-1, 0, 1];
    if (text[position] !== "{") return undefined;
    const listed = take(FACES)?.[1];
    if (listed === undefined) throw new ParseError("a die's faces are whole numbers, as in 2d{0, 0, 1, 1, 2, 3}");
    return listed.split(",").map(Number);
  }

  function rerollOfDie(): Die["reroll"] {
    const [typed, kind, sign, face] = take(REROLL) ?? [];
    if (typed === undefined) return undefined;
    if (kind.length === 1)
      throw new ParseError(
        `tools disagree on ${quoted(typed)}; write ro to roll again once, or rr until it is higher, as in 2d6ro<=2`,
      );
    if (sign === "<")
      throw new ParseError(
        `tools disagree on whether ${quoted(typed)} takes in ${face}; write ${kind}<=${face} if it does, and otherwise ${kind}<=${Number(face) - 1}`,
      );
    if (Number(face) < 1 || (sign !== "<=" && (Number(face) > 1 || !"=".includes(sign))))
      throw new ParseError(`only the lowest faces are rolled again; write it like ${kind}1 or ${kind}<=2`);
    return { upTo: Number(face), isOnce: kind.toLowerCase() === "ro" };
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
    const isCalled = name !== undefined && text[position + name.length] === "(";
    if (name === undefined || (isKeyword(/^(?:and|or|not)$/i) && !isCalled)) throw expected(operand);
    take(NAME);
    if (isKeyword(/^(?:true|false)$/i)) {
      take(/\(\s*\)/y);
      return { kind: "flag", value: name.toLowerCase() === "true" };
    }
    if (!takeSign("(")) return { kind: "name", name };
    const parts: Expression[] = [];
    do parts.push(whole(deeper(depth)));
    while (takeSign(","));
    if (!takeSign(")")) throw expected('"," or ")"');
    return callOf(name, parts);
  }

  const expression = whole(0);
  take(SPACE);
  if (position === text.length) return expression;
  throw expected(noun === "formula" ? "an operator such as + or -" : 'a comparison, "and" or "or"');
}

/** After a leading `=`, a formula has a spreadsheet's signs for equal and unequal, and may part values with `;`. */
function outOfCell(text: string): string {
  if (!/^=(?!=)/.test(text)) return text;
  const hasCommas = text.includes(";") && /\d,\d/.test(text);
  const signs: Record<string, string> = { "=": "==", "<>": "!=", ";": ",", ",": hasCommas ? "." : "," };
  return text.slice(1).replace(/"[^"]*"|'[^']*'|[<>=!]=|<>|[=;,]/g, (sign) => signs[sign] ?? sign);
}

/** A spreadsheet writes some operators, and dice, as functions. */
function callOf(name: string, parts: Expression[]): Expression {
  const [lower, [first, second]] = [name.toLowerCase(), parts];
  if (lower === "not" && parts.length === 1) return { kind: "not", parts };
  if (lower === "and" || lower === "or")
    return second ? { kind: "chain", operators: parts.slice(1).map(() => lower), parts } : first;
  if (lower !== "randbetween" || parts.length !== 2 || everyPart(first).some(isRolled))
    return { kind: "call", name, parts };
  const less: Expression =
    first.kind === "number"
      ? numeral(first.value - 1)
      : { kind: "chain", operators: ["-"], parts: [first, numeral(1)] };
  const sides: Expression = { kind: "chain", operators: ["-"], parts: [second, less] };
  return {
    kind: "chain",
    operators: ["+"],
    parts: [{ kind: "dice", parts: [numeral(1), sides], explode: "", keep: "" }, less],
  };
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
