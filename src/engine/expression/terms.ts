import { asWhole } from "../../language/check/expressions/operands.js";
import { quantity } from "../../language/check/expressions/values.js";
import { type Expression, everyPart, isRolled, numeral, partsOf, printed } from "../../language/read/syntax.js";
import { constant as constantTerm } from "../../language/tree/terms.js";
import { LIMITS } from "../../limits.js";
import { grouped, ParseError, quoted } from "../../text/wording.js";
import { evaluator, plainScope } from "./evaluate.js";

export interface DiceTerm {
  readonly count: number;
  readonly sides: number;
  readonly subtracted: boolean;
}

/** An expression as a sum. Most formulas have no `rest`, and are rolled and worked out the quicker for it. */
export interface Terms {
  readonly constant: number;
  readonly dice: readonly DiceTerm[];
  readonly names: ReadonlyMap<string, number>;
  /** The sum of what is not a plain number, plain dice or a multiple of a name. */
  readonly rest: Expression | undefined;
}

/** Throws a `ParseError` for what is over a limit. */
export function termsOf(expression: Expression): Terms {
  const dice: DiceTerm[] = [];
  const names = new Map<string, number>();
  const others: Expression[] = [];
  let constant = 0;
  let diceCount = 0;

  function add(term: Expression, sign: number): void {
    const factors = term.kind === "chain" && term.operators.every((each) => each === "*") ? term.parts : [term];
    const [varying, ...more] = factors.filter((factor) => !isWholeNumber(factor));
    const times = (): number =>
      factors.filter(isWholeNumber).reduce((all, { value }) => within(all * within(value)), sign);
    if (term.kind === "negate") add(term.parts[0], -sign);
    else if (term.kind === "chain" && /[+-]/.test(term.operators[0])) {
      for (const [i, part] of term.parts.entries()) add(part, term.operators[i - 1] === "-" ? -sign : sign);
    } else if (varying === undefined) constant += times();
    else if (varying.kind === "negate" && more.length === 0 && varying.parts[0].kind === "name") {
      addName(varying.parts[0].name, -times());
    } else if (varying.kind === "name" && more.length === 0) addName(varying.name, times());
    else if (term.kind === "dice" && !term.explode && !term.keep && !term.die && term.parts.every(isWholeNumber)) {
      const [count, sides] = [term.parts[0].value, within(term.parts[1].value)];
      if (sides < 1) throw new ParseError("a die needs at least 1 side");
      diceCount += Math.max(0, count);
      if (count > 0) dice.push({ count, sides, subtracted: sign < 0 });
    } else others.push(sign < 0 ? { kind: "negate", parts: [term] } : term);
  }

  function addName(name: string, times: number): void {
    names.set(name, within((names.get(name) ?? 0) + times));
  }

  add(folded(expression), 1);
  if (diceCount > LIMITS.formulaDice)
    throw new ParseError(`${grouped(diceCount)} dice is over the limit of ${grouped(LIMITS.formulaDice)} in a formula`);
  for (const [name, multiplier] of names) if (multiplier === 0) names.delete(name);
  return { constant: within(constant), dice, names, rest: sumOf(others) };
}

export function rollOf({ count, sides, subtracted }: DiceTerm): Expression {
  const roll: Expression = { kind: "dice", parts: [numeral(count), numeral(sides)], explode: "", keep: "" };
  return subtracted ? { kind: "negate", parts: [roll] } : roll;
}

export function sumOf(parts: readonly Expression[]): Expression | undefined {
  return parts.length > 1 ? { kind: "chain", operators: parts.slice(1).map(() => "+"), parts } : parts[0];
}

function isWholeNumber(expression: Expression): expression is Expression & { kind: "number" } {
  return expression.kind === "number" && Number.isInteger(expression.value);
}

function within(value: number): number {
  if (Math.abs(value) <= LIMITS.formulaValue) return value | 0;
  throw new ParseError(
    `${grouped(Math.abs(value))} is over the limit of ${grouped(LIMITS.formulaValue)} for a value in a formula`,
  );
}

/** Works out the terms and the sizes of dice that need neither a name nor a roll, so that `(floor(7 / 2))d6` is plain 3d6. */
function folded(expression: Expression): Expression {
  if (!("parts" in expression)) return expression;
  const isPlain = expression.kind === "chain" && expression.operators.every((each) => /[-+*]/.test(each));
  if (!isPlain && !everyPart(expression).some((part) => part.kind === "name" || isRolled(part))) {
    try {
      return numeral(evaluator(expression)());
    } catch (error) {
      throw new ParseError((error as Error).message);
    }
  }
  const isSum = isPlain && expression.operators[0] !== "*";
  if (expression.kind !== "dice") return isSum ? { ...expression, parts: partsOf(expression).map(folded) } : expression;
  const size = (part: Expression): Expression => {
    const { constant, dice, names, rest } = termsOf(part);
    return dice.length === 0 && names.size === 0 && rest === undefined ? numeral(constant) : part;
  };
  return { ...expression, parts: expression.parts.map(size) };
}

/** Throws a `ParseError` unless the expression comes to a whole number whenever its names are whole. */
export function checkTerm(term: Expression): void {
  if (term.kind === "number") {
    throw new ParseError(
      `${quoted(printed(term))} has a decimal or a thousands separator; a formula comes to a whole number`,
    );
  }
  asWhole(term, { ...plainScope(() => quantity(constantTerm(0), true)), hasParams: true });
}
