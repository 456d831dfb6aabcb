import { Evaluator, plainScope } from "../../engine/expression/evaluate.js";
import { asNumber } from "../../language/check/expressions/operands.js";
import { quantity } from "../../language/check/expressions/values.js";
import { parseExpression } from "../../language/read/parse.js";
import { type Expression, everyPart, isRolled } from "../../language/read/syntax.js";
import { RuleError, variable } from "../../language/tree/terms.js";
import { parsePercentOrNumber } from "../../text/numbers.js";
import { ParseError, quoted } from "../../text/wording.js";
import type { Node } from "../../text/yaml/node.js";
import { FLAGS } from "../validate/scalars.js";
import { fractionOf, withoutRemark } from "./cells.js";
import type { Cell } from "./grid.js";
import { wordOf } from "./settings.js";

/** A header in quotes, or a path with brackets, which the language would take for a chart. */
const HEADER = /'([^']*)'|"([^"]*)"|[\p{L}_][\p{L}\p{N}_.]*(?:\[[^\]]*\][\p{L}\p{N}_.]*)+/gu;

export interface Computation {
  readonly headers: readonly string[];
  /** Takes a cell for each of the headers. It is empty if any of them is. */
  cellFrom(cells: readonly (Cell | undefined)[]): Cell | undefined;
}

/** A formula over a row's cells. Throws a `ParseError`. */
export function computation(formula: string): Computation {
  const headers: string[] = [];
  const text = formula.replace(HEADER, (all, single, double) => `'${headers.push(single ?? double ?? all) - 1}'`);
  const numbered = (part: Expression): Expression => {
    if (part.kind === "word") return { kind: "name", name: `_${part.word}` };
    if (part.kind === "name") return { kind: "name", name: `_${headers.push(part.name) - 1}` };
    return "parts" in part ? { ...part, parts: part.parts.map(numbered) } : part;
  };
  const expression = numbered(parseExpression(text, { noun: "formula", operand: "a number or a header" }));
  if (everyPart(expression).some(isRolled))
    throw new ParseError("a column is worked out once, so it cannot roll dice; put a header such as 'D6' in quotes");

  const variables = new Map(headers.map((_, i) => [`_${i}`, variable("number")]));
  const scope = plainScope((name) => {
    const found = variables.get(name);
    return found && quantity(found, false);
  });
  const evaluator = new Evaluator();
  const run = evaluator.run(asNumber(expression, { ...scope, isVetted: true }).term);
  const inputs = [...variables.values()].map((each) => evaluator.slotOf(each));

  const cellFrom = (cells: readonly (Cell | undefined)[]): Cell | undefined => {
    for (const [i, cell] of cells.entries()) {
      if (cell === undefined || cell.fault) return cell;
      inputs[i].value = numberIn(cell);
      if (inputs[i].value === undefined)
        return {
          text: cell.text,
          fault: `${formula} needs a plain number for ${headers[i]}, not ${quoted(cell.text)}`,
        };
    }
    try {
      // As in a spreadsheet, 15 digits are kept, so that 1.1 * 10 is whole.
      const number = Number(run().toPrecision(15));
      return Number.isFinite(number) ? { text: String(number), number } : { text, fault: `${formula} gives no number` };
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return { text, fault: error.message.replace(/\b_(\d+)\b/g, (_, i) => headers[i]) };
    }
  };
  return { headers, cellFrom };
}

/** None for a formula with a mistake, which is reported when its column is made. */
export function headersReadBy(formula: Node): readonly string[] {
  try {
    return computation(wordOf(formula)).headers;
  } catch (error) {
    if (error instanceof ParseError) return [];
    throw error;
  }
}

function numberIn({ text, number }: Cell): number | undefined {
  const [figure, flag] = [withoutRemark(text), FLAGS.get(text.toLowerCase())];
  return number ?? fractionOf(figure) ?? parsePercentOrNumber(figure) ?? (flag === undefined ? flag : Number(flag));
}
