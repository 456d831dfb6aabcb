import type { Shape } from "../engine/fields.js";
import { parseFormula } from "../engine/parse-formula.js";
import { grouped, ParseError, quoted, suggestion } from "../engine/wording.js";
import type { Scalar } from "./node.js";
import { parseCount, parseNumber, parsePercentOrNumber } from "./numbers.js";

/** What a scalar may refer to. */
export interface References {
  readonly params: ReadonlyMap<string, number>;
  /** The names in one of the scenario's tables. */
  namesIn(table: string): ReadonlySet<string>;
}

const FLAGS = new Map([
  ...["true", "yes", "y", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "n", "off", "0"].map((word) => [word, false] as const),
]);

/** Letter case, spaces, hyphens and underscores do not tell keywords apart. */
export function loosely(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, "");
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
  if (kind === "formula") return parseFormula(withParams(text, references), shape["x-names"]).toString();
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
    const flag = FLAGS.get(withParams(text, references).toLowerCase());
    if (flag === undefined) throw unexpected();
    return flag;
  }
  if (shape.type === "integer" || shape.type === "number") {
    const parse = kind === "count" ? parseCount : shape.type === "number" ? parsePercentOrNumber : parseNumber;
    const number = Number.isFinite(value) ? (value as number) + 0 : parse(withParams(text, references));
    if (number === undefined || (shape.type === "integer" && !Number.isInteger(number))) throw unexpected();
    if (kind === "rate" && number > 1 && !text.endsWith("%")) {
      throw new ParseError(`a rate of ${number} is over 1; did you mean ${number}%?`);
    }
    return withinBounds(number, shape);
  }
  if (shape.type !== "string") return value;
  const table = shape["x-table"];
  if (table === undefined || references.namesIn(table).has(text)) return text;
  throw new ParseError(`there is no ${quoted(text)} in ${table}; ${suggestion(text, [...references.namesIn(table)])}`);
}

function withinBounds(number: number, { minimum, maximum, "x-kind": kind }: Shape): number {
  const shown = (bound: number): string =>
    kind === "rate" ? `${Number((bound * 100).toPrecision(12))}%` : grouped(bound);
  if (minimum !== undefined && number < minimum) {
    throw new ParseError(`${shown(number)} is too small; the least is ${shown(minimum)}`);
  }
  if (maximum !== undefined && number > maximum) {
    throw new ParseError(`${shown(number)} is over the limit of ${shown(maximum)}`);
  }
  return number;
}

function withParams(text: string, { params }: References): string {
  const filled = text.replace(/\$([\p{L}\p{N}_]*)/gu, (_, name: string) => {
    const value = params.get(name);
    if (value !== undefined) return String(value);
    const known = [...params.keys()].map((param) => `$${param}`);
    throw new ParseError(`there is no ${quoted(name)} in params; ${suggestion(`$${name}`, known)}`);
  });
  return filled.replace(/^--(?=\d)/, "");
}
