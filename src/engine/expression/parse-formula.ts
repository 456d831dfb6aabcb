import { LIMITS } from "../../limits.js";
import { inPlainSymbols } from "../../text/typed-text.js";
import { grouped, ParseError, quoted, suggestion } from "../../text/wording.js";
import { type DiceTerm, Formula } from "./formula.js";

const SIGNS = /[\s+-]*/y;
const DICE = /(\d*)d(\d+)(?!\w)/iy;
const NAME = /(?:(\d+)\s*\*\s*)?([a-z_]\w*)(?:\s*\*\s*(-?\d+))?/iy;
/** `5.0` is 5, but `5.000` may be five thousand. */
const NUMBER = /(\d+)(?:\.(?!000(?!0))0+)?(?![\w.])(?:\s*\*\s*(-?\d+)(?![\w.]))?/y;

/** Reads a formula that may use `names`, in any letter case. Throws a `ParseError`. */
export function parseFormula(typed: string, names: readonly string[] = []): Formula {
  const text = inPlainSymbols(typed).replaceAll("×", "*").trim();
  const dice: DiceTerm[] = [];
  const multipliers = new Map<string, number>();
  let constant = 0;
  let diceCount = 0;
  let position = 0;

  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) position = pattern.lastIndex;
    return match;
  };
  const expected = (what: string): ParseError => {
    const place = position < text.length ? `at ${quoted(text.slice(position))}` : "at the end";
    if (/^[.,]\d|^\d+\.\d/.test(text.slice(position))) {
      return new ParseError(
        `${quoted(text)} has a decimal or a thousands separator; a formula takes plain whole numbers`,
      );
    }
    return new ParseError(`expected ${what} ${place} of the formula; write it like 2d6 + 3`);
  };

  do {
    const isFirst = position === 0;
    const signs = take(SIGNS)?.[0] ?? "";
    if (!isFirst && signs.trim() === "") throw expected("+ or -");
    const sign = signs.split("-").length % 2 === 0 ? -1 : 1;

    const roll = take(DICE);
    const named = roll ? null : take(NAME);
    const number = roll || named ? null : take(NUMBER);
    if (roll) {
      const term = { count: roll[1] === "" ? 1 : Number(roll[1]), sides: within(roll[2]), subtracted: sign < 0 };
      if (term.sides === 0) throw new ParseError("a die needs at least 1 side");
      diceCount += term.count;
      if (diceCount > LIMITS.formulaDice) {
        throw new ParseError(
          `${grouped(diceCount)} dice is over the limit of ${grouped(LIMITS.formulaDice)} in a formula`,
        );
      }
      if (term.count > 0) dice.push(term);
    } else if (number) {
      constant += sign * within(within(number[1]) * within(number[2] ?? 1));
    } else if (named) {
      const name = knownName(named[2], names);
      multipliers.set(
        name,
        within((multipliers.get(name) ?? 0) + sign * within(named[1] ?? 1) * within(named[3] ?? 1)),
      );
    } else {
      throw expected(names.length > 0 ? "a whole number, dice or a name" : "a whole number or dice");
    }
  } while (position < text.length);

  for (const [name, multiplier] of multipliers) if (multiplier === 0) multipliers.delete(name);
  return new Formula(within(constant), dice, multipliers);
}

function within(value: string | number): number {
  if (Math.abs(Number(value)) <= LIMITS.formulaValue) return Number(value) | 0;
  throw new ParseError(
    `${grouped(Number(value))} is over the limit of ${grouped(LIMITS.formulaValue)} for a value in a formula`,
  );
}

function knownName(word: string, names: readonly string[]): string {
  const name = names.find((known) => known.toLowerCase() === word.toLowerCase());
  if (name !== undefined) return name;
  if (/^d\d+$/i.test(word)) throw new ParseError(`dice take no multiplier: write 2${word} for two dice`);
  const advice = names.length > 0 ? suggestion(word, names) : "this formula takes only whole numbers and dice";
  throw new ParseError(`unknown name ${quoted(word)} in the formula; ${advice}`);
}
