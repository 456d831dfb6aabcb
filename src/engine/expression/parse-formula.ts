import { refuseTestOfDice } from "../../language/check/expressions/slips.js";
import { parseExpression } from "../../language/read/parse.js";
import { type Expression, printed, withNames } from "../../language/read/syntax.js";
import { wordIn } from "../../language/tree/words.js";
import { hint, ParseError, quoted } from "../../text/wording.js";
import { Formula } from "./formula.js";
import { checkTerm, termsOf } from "./terms.js";

/** What stands before the stat in `target.might` and `base(might)`. */
const FORM = /^(?:base\()?(?:target\.)?/;

const FORMS = ". A formula can name only what is a whole number, also as target.life or base(life)";

/** On a map, a formula may name this. */
export const DISTANCE = "distance(target)";

/** Where `names` has any such, `base(might)` is one name, and so is the distance. */
function withBases(expression: Expression, names: readonly string[]): Expression {
  if (!("parts" in expression)) return expression;
  const isBase =
    expression.kind === "call" &&
    expression.name.toLowerCase() === "base" &&
    names.some((name) => name.startsWith("base("));
  if (isBase || (names.includes(DISTANCE) && printed(expression).toLowerCase() === DISTANCE))
    return { kind: "name", name: printed(expression) };
  return { ...expression, parts: expression.parts.map((part) => withBases(part, names)) };
}

/** Reads a formula that may use `names`, in any letter case, and that comes to a whole number. Throws a `ParseError`. */
export function parseFormula(typed: string, names: readonly string[] = []): Formula {
  const known = (word: string): string | undefined => wordIn(names, word);
  const written = parseExpression(typed, {
    noun: "formula",
    operand: names.length > 0 ? "a whole number, dice or a name" : "a whole number or dice",
    isName: (word) => !/^d\d+$/i.test(word) && known(word) !== undefined,
  });
  const expression = withNames(withBases(written, names), (word) => {
    const name = known(word);
    if (name !== undefined) return { kind: "name", name };
    const alike = names.filter((each) => FORM.exec(each)?.[0] === FORM.exec(word.toLowerCase())?.[0]);
    const advice =
      names.length > 0 ? hint(word, alike.length > 0 ? alike : names) : "this formula takes only numbers and dice";
    const forms = names.some((each) => each.startsWith("target.")) && !advice.endsWith("?") ? FORMS : "";
    throw new ParseError(`unknown name ${quoted(word)} in the formula; ${advice}${forms}`);
  });
  refuseTestOfDice(expression);
  const terms = termsOf(expression);
  if (terms.rest) checkTerm(terms.rest);
  return new Formula(terms.constant, terms.dice, terms.names, terms.rest);
}
