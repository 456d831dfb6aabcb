import { hint, ParseError, quoted } from "../../text/wording.js";
import { lookUp } from "./chart.js";
import { compileCall } from "./functions.js";
import { asFlag, asNumber, asWhole, compared, compile, divisor, toNumber } from "./operands.js";
import { compileRoll } from "./rolls.js";
import { doubtAboutTest, refuseFalseShare, refuseLoneNumber, refuseShareAgainstCount } from "./slips.js";
import { type Chain, type Expression, isComparison, isSum, printed } from "./syntax.js";
import { DESCRIBED, flag, misplaced, quantity, type Scope, type Value, wordIn } from "./values.js";

/**
 * Checks an expression and writes its code. Rolls, loops and checks become lines of the scope's program, in the order
 * written. `words` are those that fit here, which win over other names. Throws a `ParseError`.
 */
export function compileExpression(expression: Expression, scope: Scope, words: readonly string[] = []): Value {
  scope.program.grow();
  switch (expression.kind) {
    case "number":
      return { ...quantity(`(${expression.value})`, Number.isInteger(expression.value)), isGiven: true };
    case "flag":
      return flag(String(expression.value));
    case "word":
      return literal(expression.word, scope);
    case "name":
      return named(expression.name, scope, words);
    case "not":
      return flag(`!${asFlag(expression.parts[0], scope)}`);
    case "negate": {
      const { code, isWhole } = asNumber(expression.parts[0], scope);
      return quantity(`(0 - ${code})`, isWhole);
    }
    case "index":
      return indexed(expression.parts[0], expression.parts[1], scope);
    case "dice":
      return compileRoll(expression, scope);
    case "call":
      return scope.call?.(expression, scope) ?? compileCall(expression, scope, words);
    case "chain":
      if (isComparison(expression)) return comparison(expression, scope);
      return /and|or/.test(expression.operators[0]) ? logic(expression, scope) : arithmetic(expression, scope);
  }
}

function literal(word: string, { program }: Scope): Value {
  return { type: "word", code: String(program.word(word)), words: [word] };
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
    value = members?.get(step.toLowerCase());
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
  const value = compile(of, scope);
  if (value.type === "chart") return lookUp(value, printed(of), key, scope);
  if (value.type !== "pool") throw misplaced(printed(of), value, "a chart or a pool()");
  return quantity(scope.program.hold(`${value.code}.face(${asWhole(key, scope)})`), true);
}

function logic(chain: Chain, scope: Scope): Value {
  const { program } = scope;
  const {
    operators: [operator],
    parts,
  } = chain;
  if (!scope.isVetted && !scope.hasParams) refuseLoneNumber(chain);
  const tests = parts.map((part) => program.apart(() => asFlag(part, scope)));
  if (tests.every(({ lines }) => lines.length === 0))
    return flag(`(${tests.map(({ result }) => result).join(operator === "and" ? " && " : " || ")})`);
  // What is moot is not worked out, and so rolls nothing.
  const holds = program.hold(String(operator === "and"));
  for (const { lines, result } of tests) {
    program.block(`if (${operator === "and" ? "" : "!"}${holds})`, () => {
      program.addAll(lines);
      program.add(`${holds} = ${result};`);
    });
  }
  return flag(holds);
}

function arithmetic(chain: Chain, scope: Scope): Value {
  const { program } = scope;
  const { operators, parts } = chain;
  const values = parts.map((part, i) => {
    const value = asNumber(part, scope);
    if (operators[i - 1] !== "/") return value;
    return { ...value, code: divisor(value, part, scope), isWhole: false };
  });
  const isWhole = values.every((value) => value.isWhole);
  if (operators[0] !== "^") {
    const code = `(${values.map(({ code }, i) => (i ? ` ${operators[i - 1]} ${code}` : code)).join("")})`;
    const isPercent =
      isSum(chain) &&
      values.some((value) => value.isPercent) &&
      values.every((value, i) => value.isPercent || parts[i].kind === "number");
    return { ...quantity(code, isWhole), isPercent };
  }
  const power = program.hold(`Math.pow(${values[0].code}, ${values[1].code})`);
  program.failIf(`!Number.isFinite(${power})`, (value) => `${printed(chain)} comes to ${value}`, power);
  return quantity(power, isWhole && parts[1].kind === "number" && parts[1].value >= 0);
}

function comparison(chain: Chain, scope: Scope): Value {
  const {
    operators: [operator],
    parts,
  } = chain;
  const wordsOf = (value: Value): readonly string[] => (value.type === "word" ? value.words : []);
  const side = (part: Expression, words: readonly string[]): Value => {
    const value = compile(part, scope, words);
    return value.type === "dice" ? toNumber(value, part, scope) : value;
  };
  let left = side(parts[0], []);
  if (left.type === "entry" && left.known && (operator === "==" || operator === "!=")) {
    const typed = parts[1].kind === "word" ? parts[1].word : printed(parts[1]);
    const name = wordIn(left.known, typed);
    if (name !== undefined) return flag(`(${left.code}.name ${operator}= ${scope.program.constant(name)})`);
    const advice = left.known.length > 0 ? `${hint(typed, left.known)}, or ` : "";
    throw new ParseError(
      `the rules do not know ${quoted(typed)}; ${advice}tell the scenario's entries apart by a field`,
    );
  }
  const right = side(parts[1], parts[0].kind === "word" ? [] : wordsOf(left));
  // In `poison == move.status`, only the right side shows that the left is a word.
  if (parts[0].kind === "name" && left.type !== "word" && wordIn(wordsOf(right), parts[0].name))
    left = literal(parts[0].name, scope);

  if ((left.type === "word" || left.type === "fighter") && (operator === "==" || operator === "!=")) {
    if (right.type !== left.type) throw misplaced(printed(parts[1]), right, DESCRIBED[left.type]);
    const possible = (value: Value): readonly string[] => ("isOpen" in value ? scope.words : wordsOf(value));
    if (left.type === "word") requireOverlap(parts, [possible(left), possible(right)]);
    return flag(`(${left.code} ${operator}= ${right.code})`);
  }
  const numbers = [toNumber(left, parts[0], scope), toNumber(right, parts[1], scope)];
  for (const i of [0, 1]) {
    refuseFalseShare(parts[i], numbers[i], parts[1 - i]);
    refuseShareAgainstCount(parts[i], numbers[i], parts[1 - i], numbers[1 - i]);
  }
  return { type: "flag", code: compared(numbers[0], operator, numbers[1], scope), notANumber: doubtAboutTest(chain) };
}

function requireOverlap(parts: readonly Expression[], [left, right]: readonly (readonly string[])[]): void {
  if (left.some((word) => wordIn(right, word) !== undefined)) return;
  const [owner, known, [word]] = left.length < right.length ? [parts[1], right, left] : [parts[0], left, right];
  throw new ParseError(`${printed(owner)} is never ${quoted(word)}; ${hint(word, known)}`);
}
