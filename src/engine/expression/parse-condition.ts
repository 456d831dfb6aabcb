import { LIMITS } from "../../limits.js";
import { inPlainSymbols } from "../../text/typed-text.js";
import { ParseError, quoted, suggestion } from "../../text/wording.js";

const COMPARISONS = ["<", "<=", ">", ">=", "==", "!="] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** A number, or the name of a variable such as `target.life`. */
export type Operand = number | string;

export type Condition =
  | { readonly kind: "and" | "or"; readonly parts: readonly Condition[] }
  | { readonly kind: "not"; readonly part: Condition }
  | { readonly kind: "compare"; readonly left: Operand; readonly comparison: Comparison; readonly right: Operand };

const TOKEN = /-?\d+(?:\.\d+)?(?![\w.])|[\w.]+|[<>=!]=|=[<>]|<>|&&|\|\||\S/gu;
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
]);

const ADVICE = new Map([
  ["%", "; for a share of life write lifePercent < 50"],
  [",", '; write numbers with a decimal point and no thousands separator, and join tests with "and"'],
]);

/** Reads a `when`, whose words and `variables` may be in any letter case. Throws a `ParseError`. */
export function parseCondition(typed: string, variables: readonly string[]): Condition {
  const tokens =
    inPlainSymbols(typed).replaceAll("≤", "<=").replaceAll("≥", ">=").replaceAll("≠", "!=").match(TOKEN) ?? [];
  let position = 0;

  function take(word: string): boolean {
    const found = tokens[position]?.toLowerCase() === word;
    if (found) position++;
    return found;
  }

  function expected(what: string): ParseError {
    if (position === tokens.length) return new ParseError(`expected ${what} at the end of the condition`);
    const habit = HABITS.get(tokens[position]);
    const advice = habit ? `; did you mean ${quoted(habit)}?` : (ADVICE.get(tokens[position]) ?? "");
    return new ParseError(`expected ${what} in the condition, not ${quoted(tokens[position])}${advice}`);
  }

  function joined(kind: "and" | "or", depth: number): Condition {
    const parts: Condition[] = [];
    do parts.push(kind === "or" ? joined("and", depth) : single(depth));
    while (take(kind));
    return parts.length === 1 ? parts[0] : { kind, parts };
  }

  function single(depth: number): Condition {
    if (depth > LIMITS.depth) throw new ParseError(`the condition is nested over the limit of ${LIMITS.depth} deep`);
    if (take("not")) return { kind: "not", part: single(depth + 1) };
    if (take("(")) {
      const inner = joined("or", depth + 1);
      if (!take(")")) throw expected('")"');
      return inner;
    }
    const left = operand();
    const comparison = COMPARISONS.find(take);
    const right = comparison ? operand() : 0;
    const isFraction = (side: Operand): boolean => typeof side === "number" && side > 0 && side < 1;
    if ([left, right].some(isFraction) && /lifePercent\b/.test(`${left} ${right}`)) {
      throw new ParseError("lifePercent runs from 0 to 100; for half write 50");
    }
    return { kind: "compare", left, comparison: comparison ?? "!=", right };
  }

  function operand(): Operand {
    const token = tokens[position] ?? "";
    if (/^-?[1-9]\d{0,2}\.000$/.test(token)) {
      throw new ParseError(
        `${quoted(token)} could be ${Number(token)} or ${token.replace(".", "")}; write the one that you mean`,
      );
    }
    if (/^-?\d+(\.\d+)?$/.test(token)) return Number(tokens[position++]);
    if (take("true")) return 1;
    if (take("false")) return 0;
    if (!/^\w/.test(token) || /^(and|or|not)$/i.test(token)) throw expected("a variable or a number");
    const variable = variables.find((known) => take(known.toLowerCase()));
    if (variable === undefined) {
      throw new ParseError(`unknown variable ${quoted(token)}; ${suggestion(token, variables)}`);
    }
    return variable;
  }

  const condition = joined("or", 0);
  if (position < tokens.length) throw expected('a comparison, "and" or "or"');
  return condition;
}
