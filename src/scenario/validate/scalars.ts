import type { Shape } from "../../engine/api/fields.js";
import { parseFormula } from "../../engine/expression/parse-formula.js";
import { DOUBTFUL_RATE, refuseRange } from "../../language/check/expressions/slips.js";
import {
  eitherReading,
  parseCount,
  parseNumber,
  parsePercentOrNumber,
  readingsOf,
  withoutMark,
} from "../../text/numbers.js";
import { DOUBTFUL_TIME, eitherUnit, inSeconds, partsOfTime, storedTime } from "../../text/times.js";
import { inPlainSymbols } from "../../text/typed-text.js";
import { exactPercent, grouped, hint, ParseError, quoted, suggestion } from "../../text/wording.js";
import type { Scalar } from "../../text/yaml/node.js";

/** A param in a value, with its name in braces or bare. */
export const PARAM = /\$(?:\{([^{}]*)\}|([\p{L}\p{N}_]*))/gu;

/** What a scalar may refer to. */
export interface References {
  readonly params: ReadonlyMap<string, number>;
  /** The names in one of the scenario's tables. */
  namesIn(table: string): ReadonlySet<string>;
}

/** A spreadsheet saves TRUE and FALSE in its own language. */
export const FLAGS = new Map([
  ..."true yes y on wahr vrai verdadero verdadeiro vero waar".split(" ").map((word) => [word, true] as const),
  ..."false no n off falsch faux falso onwaar".split(" ").map((word) => [word, false] as const),
  ["1", true],
  ["0", false],
]);

/** Letter case, spaces, hyphens and underscores do not tell keywords apart. */
export function loosely(word: string): string {
  return inPlainSymbols(word)
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

export function keywordsOf(shape: Shape): readonly unknown[] | undefined {
  return shape.const === undefined ? shape.enum : [shape.const];
}

/** What a field takes, to follow "expected". */
export function described(shape: Shape): string {
  const keywords = keywordsOf(shape);
  if (keywords) return keywords.length === 1 ? String(keywords[0]) : `one of ${keywords.join(", ")}`;
  const kinds = {
    formula: "a formula such as 2d6 + 3",
    condition: "a condition such as life < 10",
    rate: "a rate such as 45% or 0.45",
    time: "a time such as 1.5s, 400ms or 2min",
    count: "a whole number such as 100000, 500k or 2M",
  };
  if (shape["x-kind"]) return kinds[shape["x-kind"]];
  const branches = shape.anyOf ?? shape.oneOf;
  if (branches) return [...new Set(branches.map(described))].join(", or ");
  const types = {
    integer: "a whole number",
    number: "a number",
    boolean: "true or false",
    array: "a list",
    object: "a map",
  };
  return types[shape.type as keyof typeof types] ?? (shape["x-table"] ? `a name from ${shape["x-table"]}` : "text");
}

/** A typed scalar in the one form that its field stores. Throws a `ParseError`. */
export function readScalar(value: Scalar, text: string, shape: Shape, references: References): Scalar {
  const kind = shape["x-kind"];
  const unexpected = (): ParseError => new ParseError(`expected ${described(shape)}, not ${quoted(text)}`);
  if (kind === "formula") return readFormula(text, shape, references);
  if (kind === "condition") return withParams(text, references).replace(/\s+/g, " ");

  const keywords = keywordsOf(shape);
  if (keywords) {
    const number = typeof keywords[0] === "number" ? parseNumber(withParams(text, references)) : undefined;
    const keyword =
      keywords.find((known) => known === value || known === number) ??
      keywords.find((known) => typeof known !== "number" && loosely(String(known)) === loosely(text));
    if (keyword !== undefined) return keyword as Scalar;
    throw new ParseError(`unknown value ${quoted(text)}; ${suggestion(text, keywords.map(String))}`);
  }
  if (shape.type === "boolean") {
    const word = withParams(text, references).toLowerCase();
    const flag = FLAGS.get(String(parseNumber(word) ?? word));
    if (flag === undefined) throw unexpected();
    return flag;
  }
  if (kind === "time") {
    const [count, unit] = partsOfTime(withParams(text, references)) ?? [];
    const plain: Shape = { type: "number", maximum: unit?.startsWith("ms") ? undefined : DOUBTFUL_TIME };
    const number = readNumber(count ?? value, count ?? text, plain, references);
    if (number === undefined || text.endsWith("%")) throw unexpected();
    if (unit === undefined && number >= DOUBTFUL_TIME && !shape["x-seconds"]) throw new ParseError(eitherUnit(number));
    const seconds = withinBounds(inSeconds(number, unit ?? "s"), shape);
    if (shape.type === "integer" && !Number.isInteger(seconds))
      throw new ParseError(`expected whole seconds, not ${quoted(text)}`);
    return shape["x-seconds"] ? seconds : storedTime(seconds);
  }
  if (shape.type === "integer" || shape.type === "number") {
    const number = readNumber(value, withoutMark(text), shape, references);
    if (number === undefined || (shape.type === "integer" && !Number.isInteger(number))) throw unexpected();
    // A param has lost its percent sign, so it may be a rate over 100% where the field allows one.
    const isMeant = text.endsWith("%") || (text.startsWith("$") && isWithinReach(number, shape));
    // A share that may pass 100% is stored, and so may be written, as 1.5. But 25 is far more likely to be 25%.
    const mayPassAll = (shape.maximum ?? 1) > 1;
    const isDoubtful = mayPassAll ? number >= DOUBTFUL_RATE && Number.isInteger(2 * number) : number > 1;
    if (kind === "rate" && isDoubtful && !isMeant) {
      const other = mayPassAll && isWithinReach(number, shape) ? ` If not, write ${exactPercent(number)}.` : "";
      throw new ParseError(`a rate of ${number} is over 1; did you mean ${number}%?${other}`);
    }
    return withinBounds(number, shape);
  }
  if (shape.type !== "string") return value;
  const table = shape["x-table"];
  if (table === undefined || references.namesIn(table).has(text)) return text;
  throw new ParseError(`there is no ${quoted(text)} in ${table}; ${hint(text, references.namesIn(table))}`);
}

/** Checks what only the text as typed shows, since a param may put one minus after another. */
function readFormula(text: string, shape: Shape, references: References): string {
  const plain = inPlainSymbols(text);
  if (/^\d+(?:-\d+){1,2}$|^\d+[/.]\d+[/.]\d+|^\d+-[a-z]{3}(?:-\d+)?$/i.test(plain) && !namesOne(plain, shape)) {
    throw new ParseError(`${quoted(text)} looks like a range or a date; write a formula such as 1d6 + 2`);
  }
  refuseRange(text);
  if (/[+-]-/.test(plain)) throw new ParseError(`${quoted(text)} has two signs in a row; write one + or -`);
  return parseFormula(withParams(text, references), shape["x-names"]).toString();
}

function namesOne(formula: string, { "x-names": names = [] }: Shape): boolean {
  return names.some((name) => formula.toLowerCase().includes(name.toLowerCase()));
}

function readNumber(value: Scalar, text: string, shape: Shape, references: References): number | undefined {
  const readings = readingsOf(text);
  if (readings) {
    const { mark, small, large } = readings;
    const isWhole = shape.type === "integer";
    // Decimals follow a point and a whole number has none, so only the two other cases are in doubt.
    if (isWhole && mark === ",") return isWithinReach(large, shape) || !Number.isInteger(small) ? large : small;
    if ((!isWhole && mark === ".") || !isWithinReach(large, shape)) return small;
    throw new ParseError(eitherReading(text, readings));
  }
  if (Number.isFinite(value)) return (value as number) + 0;
  const filled = withParams(text, references);
  if (shape["x-kind"] === "count") return parseCount(filled);
  return shape.type === "number" ? parsePercentOrNumber(filled) : parseNumber(filled);
}

export function isWithinReach(number: number, { minimum = number, maximum = number }: Shape): boolean {
  return number >= minimum && number <= maximum;
}

function withinBounds(number: number, { minimum, maximum, "x-kind": kind }: Shape): number {
  const shown = (bound: number): string => (kind === "rate" ? exactPercent(bound) : grouped(bound));
  if (minimum !== undefined && number < minimum) {
    throw new ParseError(`${shown(number)} is too small; the least is ${shown(minimum)}`);
  }
  if (maximum !== undefined && number > maximum) {
    throw new ParseError(`${shown(number)} is over the limit of ${shown(maximum)}`);
  }
  return number;
}

function withParams(text: string, { params }: References): string {
  if (!text.includes("$")) return text;
  const filled = text.replace(PARAM, (found, braced, bare, at: number) => {
    const name: string = braced ?? bare;
    const value = params.get(name);
    if (value === undefined) {
      throw new ParseError(`there is no ${quoted(name)} in params; ${hint(`$${name}`, withDollars(params.keys()))}`);
    }
    if (/[\d.]/.test(text[at - 1] ?? "") || /[\d.$]/.test(text[at + found.length] ?? "")) {
      throw new ParseError(`$${name} touches another number in ${quoted(text)}; to multiply, write 2*$${name}`);
    }
    return String(value);
  });
  return filled.replace(/^--(?=\d)/, "");
}

function* withDollars(names: Iterable<string>): Generator<string> {
  for (const name of names) yield `$${name}`;
}

/** The branch of a shape that is of one of these types. */
export function branchOf(shape: Shape, ...types: string[]): Shape | undefined {
  return [shape, ...(shape.anyOf ?? shape.oneOf ?? [])].find(({ type }) =>
    [type].flat().some((each) => types.includes(each ?? "")),
  );
}
