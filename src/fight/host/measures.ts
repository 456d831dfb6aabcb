import type { Formula } from "../../engine/expression/formula.js";
import { RuleError } from "../../language/tree/terms.js";
import { onceEach } from "../../once-each.js";
import { ParseError } from "../../text/wording.js";
import { MEASURE } from "../codes.js";

const MOST_KEPT = 50_000;

/** The mean or the most of a formula, and the steps that it took to find. Those are the same whether or not it was kept. */
export interface Measured {
  readonly value: number;
  readonly steps: number;
}

/** A formula with a number for each of its names. Throws a `RuleError` if that takes it over a limit. */
export function bound(formula: Formula, values: readonly number[]): Formula {
  try {
    return formula.bind(Object.fromEntries(formula.everyName.map((name, i) => [name, values[i]])));
  } catch (error) {
    throw error instanceof ParseError ? new RuleError(`in the formula ${formula}: ${error.message}`) : error;
  }
}

const keptFor = onceEach((_: Formula) => new Map<string, Measured>());

export function measured(formula: Formula, values: readonly number[], measure: number): Measured {
  const [kept, key] = [keptFor(formula), `${values} ${measure}`];
  if (kept.size > MOST_KEPT) kept.clear();
  if (!kept.has(key)) {
    const given = bound(formula, values);
    const value =
      measure === MEASURE.isZero ? Number(given.isZero) : measure === MEASURE.most ? given.most : given.mean;
    kept.set(key, { value, steps: measure === MEASURE.isZero ? 0 : given.stepsToMeasure });
  }
  return kept.get(key) as Measured;
}
