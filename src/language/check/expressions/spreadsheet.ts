import { ParseError } from "../../../text/wording.js";
import { parseExpression } from "../../read/parse.js";
import { type Expression, numeral, printed, withNames } from "../../read/syntax.js";
import { type Term, type Variable, withVariables } from "../../tree/terms.js";
import { type Builtin, builtin, MANY } from "./builtin.js";
import { check, toNumber } from "./operands.js";
import { quantity, type Scope, type Value, variableFor, withValues } from "./values.js";

// A spreadsheet's usual functions, each written in the language's own. A game's formula of the same name comes first.

const MOST_PLACES = 9;

const read = (text: string): Expression => parseExpression(text, { noun: "formula", operand: "" });

/** Works each of the `held` parts out once, and has the formula know it by that name. The `others` are put in as they are. */
function asFormula(
  formula: string,
  held: Readonly<Record<string, Expression>>,
  scope: Scope,
  words: readonly string[] = [],
  others: readonly Expression[] = [],
): Value {
  const given: [Variable, Term][] = [];
  const values = Object.entries(held).map(([name, part]): [string, Value] => {
    const checked = check(part, scope);
    const value = checked.type === "word" ? checked : toNumber(checked, part, scope);
    const term = variableFor(value);
    given.push([term, value.term]);
    // No name that a designer can write has this sign.
    return [`#${name}`, value.type === "number" ? quantity(term, value.isWhole) : { ...value, term }];
  });
  const expression = withNames(
    read(formula),
    (name) => others[Number(name.slice(1))] ?? { kind: "name", name: `#${name}`, shown: printed(held[name]) },
  );
  const value = check(expression, { ...withValues(scope, values), isVetted: true }, words);
  return { ...value, term: withVariables(given, value.term) };
}

function plainly(example: string, formula: string, ...names: string[]): Builtin {
  return builtin(example, names.length, names.length, (parts, scope) =>
    asFormula(formula, Object.fromEntries(names.map((name, i) => [name, parts[i]])), scope),
  );
}

/** `whole` rounds the `xx` in it to a whole number. */
export function toPlaces(name: string, whole: string): Builtin {
  return builtin(`${name}(attack / 3, 0)`, 1, 2, ([xx, places = numeral(0)], scope) => {
    if (places.kind !== "number" || !Number.isInteger(places.value) || Math.abs(places.value) > MOST_PLACES)
      throw new ParseError(`the places of ${name}() are a plain whole number, as in ${name}(attack / 3, 0)`);
    const [size, [there, back]] = [10 ** Math.abs(places.value), places.value > 0 ? "*/" : "/*"];
    return asFormula(
      size === 1 ? whole : `(${whole.replaceAll("xx", `(xx ${there} ${size})`)}) ${back} ${size}`,
      { xx },
      scope,
    );
  });
}

export function toMultiple(name: string, round: string): Builtin {
  return builtin(`${name}(attack, 5)`, 1, 2, ([xx, step], scope) =>
    step ? asFormula(`${round}(xx / step) * step`, { xx, step }, scope) : asFormula(`${round}(xx)`, { xx }, scope),
  );
}

export function joinedBy(sign: string, parts: readonly Expression[], scope: Scope, end = ""): Value {
  return asFormula(`(${parts.map((_, i) => `p${i}`).join(sign)})${end}`, {}, scope, [], parts);
}

/** `tests` has one for each value but the last, which is taken if none holds. */
function picked(
  key: Expression | undefined,
  tests: string[],
  values: string[],
  parts: readonly Expression[],
  scope: Scope,
  words: readonly string[],
): Value {
  const pairs = tests.map((test, i) => `${test}, ${values[i]}, `).join("");
  return asFormula(pairs ? `if(${pairs}${values.at(-1)})` : values[0], key ? { key } : {}, scope, words, parts);
}

const places = (parts: readonly Expression[], from: number, step: number): string[] =>
  [...parts.keys()].filter((i) => i >= from && (i - from) % step === 0).map((i) => `p${i}`);

const TOWARD_ZERO = "if(xx < 0, ceil(xx), floor(xx))";

export const SPREADSHEET_FUNCTIONS = new Map<string, Builtin>(
  Object.entries({
    int: plainly("INT(attack / 2)", "floor(xx)", "xx"),
    trunc: toPlaces("TRUNC", TOWARD_ZERO),
    rounddown: toPlaces("ROUNDDOWN", TOWARD_ZERO),
    roundup: toPlaces("ROUNDUP", "if(xx < 0, floor(xx), ceil(xx))"),
    ceiling: toMultiple("CEILING", "ceil"),
    mround: toMultiple("MROUND", "round"),
    quotient: plainly("QUOTIENT(attack, 2)", TOWARD_ZERO.replaceAll("xx", "xx / by"), "xx", "by"),
    sign: plainly("SIGN(level - target.level)", "if(xx < 0, -1, xx > 0, 1, 0)", "xx"),
    exp: plainly("EXP(level / 10)", `${Math.E} ^ xx`, "xx"),
    median: plainly("MEDIAN(1, attack, 9)", "max(min(xx, yy), min(max(xx, yy), zz))", "xx", "yy", "zz"),
    power: builtin("POWER(level, 2)", 2, 2, (parts, scope) => joinedBy(" ^ ", parts, scope)),
    ifs: builtin("IFS(level > 5, 3, TRUE, 1)", 2, MANY, (parts, scope, words) => {
      const last = parts[parts.length - 2];
      if (parts.length % 2 === 1 || last.kind !== "flag" || !last.value)
        throw new ParseError("IFS() needs a last pair for when no test holds, as in IFS(level > 5, 3, TRUE, 1)");
      return picked(undefined, places(parts, 0, 2).slice(0, -1), places(parts, 1, 2), parts, scope, words);
    }),
    switch: builtin('SWITCH(element, "fire", 2, 1)', 4, MANY, (parts, scope, words) => {
      if (parts.length % 2 === 1)
        throw new ParseError('SWITCH() needs a last value for when none matches, as in SWITCH(element, "fire", 2, 1)');
      const tests = places(parts, 1, 2)
        .slice(0, -1)
        .map((each) => `key == ${each}`);
      return picked(parts[0], tests, [...places(parts, 2, 2), `p${parts.length - 1}`], parts, scope, words);
    }),
    choose: builtin("CHOOSE(level, 2, 4, 7)", 2, MANY, (parts, scope, words) => {
      const values = places(parts, 1, 1);
      return picked(
        parts[0],
        values.slice(1).map((_, i) => `key < ${i + 2}`),
        values,
        parts,
        scope,
        words,
      );
    }),
  }),
);
