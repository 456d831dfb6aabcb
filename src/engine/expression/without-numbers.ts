import { type Expression, everyPart, isRolled, numeral } from "../../language/read/syntax.js";

function rolls(expression: Expression): boolean {
  return everyPart(expression).some(isRolled);
}

/** The same without the numbers that are added to its dice, however deep they lie: `2 * 1d6` for `2 * (1d6 + 3)`. */
export function withoutNumbers(expression: Expression): Expression {
  if (!rolls(expression) || !("parts" in expression)) return numeral(0);
  const { parts } = expression;
  const changing = (isChanged: (part: Expression, i: number) => boolean): Expression => ({
    ...expression,
    parts: parts.map((part, i) => (isChanged(part, i) ? withoutNumbers(part) : part)),
  });
  const { kind } = expression;
  switch (kind === "chain" ? expression.operators[0] : kind === "call" ? expression.name.toLowerCase() : kind) {
    case "+":
    case "-":
    case "negate":
    case "sum":
      return changing(() => true);
    case "floor":
    case "ceil":
    case "ceiling":
    case "round":
    case "rounddown":
    case "roundup":
    case "mround":
    case "int":
    case "trunc":
    case "quotient":
    case "abs":
      return changing((_, i) => i === 0);
    case "*":
    case "/": {
      // Only the first factor with dice is what the others scale.
      const scaled = parts.findIndex((part) => everyPart(part).some((each) => each.kind === "dice"));
      const isDivisor = kind === "chain" && expression.operators[scaled - 1] === "/";
      return scaled < 0 ? numeral(0) : changing((_, i) => i === scaled && !isDivisor);
    }
    case "^":
      return changing((_, i) => i === 0 && rolls(parts[0]));
    case "if":
      return changing((_, i) => i % 2 === 1 || i === parts.length - 1);
    case "min":
    case "max":
    case "clamp": {
      // A bound is meant for the whole, numbers and all.
      const kept = parts.filter(rolls).map(withoutNumbers);
      return kept.length === 1 || kind !== "call" || /clamp/i.test(expression.name)
        ? kept[0]
        : { ...expression, parts: kept };
    }
    default:
      return expression;
  }
}
