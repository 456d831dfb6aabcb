import { ParseError, quoted } from "../../text/wording.js";
import { type Expression, printed } from "./syntax.js";
import { type Quantity, quantity, type Scope } from "./values.js";

/** The rolls since the last line of a replay, which the narrating copy of the code adds to. */
export const ROLLS_TO_TELL: string[] = [];

export function note(text: unknown, result: unknown): void {
  if (String(text) === String(result)) return;
  ROLLS_TO_TELL.push(`${text}: ${typeof result === "boolean" ? (result ? "yes" : "no") : result}`);
}

export function noteChance(rate: number, holds: boolean): void {
  if (rate > 0 && rate < 1) note(`${Number((100 * rate).toFixed(2))}% chance`, holds);
}

export function diceFor(expression: Expression, { dice, program }: Scope): string {
  if (dice === undefined) throw new ParseError(`${quoted(printed(expression))} is a roll, and nothing is rolled here`);
  program.rolls++;
  return dice;
}

/** Rolls now, and notes the result for a replay under the code `label`. */
export function noted(expression: Expression, scope: Scope, roll: (dice: string) => string, label?: string): Quantity {
  const { program } = scope;
  const result = program.hold(roll(diceFor(expression, scope)));
  program.tell(`${program.constant(note)}(${label ?? program.constant(printed(expression))}, ${result});`);
  return quantity(result, true);
}
