import { ParseError, quoted, suggestion } from "../../text/wording.js";
import { Formula } from "./formula.js";
import { parseExpression } from "./parse.js";
import { refuseTestOfDice } from "./slips.js";
import { withNames } from "./syntax.js";
import { checkTerm, termsOf } from "./terms.js";

/** Reads a formula that may use `names`, in any letter case, and that comes to a whole number. Throws a `ParseError`. */
export function parseFormula(typed: string, names: readonly string[] = []): Formula {
  const known = (word: string): string | undefined => names.find((name) => name.toLowerCase() === word.toLowerCase());
  const written = parseExpression(typed, {
    noun: "formula",
    operand: names.length > 0 ? "a whole number, dice or a name" : "a whole number or dice",
    isName: (word) => !/^d\d+$/i.test(word) && known(word) !== undefined,
  });
  const expression = withNames(written, (word) => {
    const name = known(word);
    if (name !== undefined) return { kind: "name", name };
    const advice = names.length > 0 ? suggestion(word, names) : "this formula takes only numbers and dice";
    throw new ParseError(`unknown name ${quoted(word)} in the formula; ${advice}`);
  });
  refuseTestOfDice(expression);
  const terms = termsOf(expression);
  if (terms.rest) checkTerm(terms.rest);
  return new Formula(terms.constant, terms.dice, terms.names, terms.rest);
}
