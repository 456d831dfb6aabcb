import { dispatch, type Int, type Real } from "../../compiler/lift/subset.js";
import { LIMITS } from "../../limits.js";
import { LIMIT, MEASURE } from "../codes.js";
import { host, narrator } from "./host.js";
import { spendSteps } from "./limits.js";
import type { Formula, Phrase } from "./records/sheets.js";
import { type Fighter, fight } from "./records/state.js";

// The scenario's own expressions: the formulas of its fields, and the conditions of its tactics.

const UNMEASURED = -1 / 0;

export function workOut(phrase: Phrase, self: Fighter, target: Fighter | undefined): Real {
  return dispatch(phrase.routine, phrase, self, target);
}

export function holds(phrase: Phrase | undefined, self: Fighter, target: Fighter): boolean {
  return !phrase || workOut(phrase, self, target) !== 0;
}

/** To a formula, its `owner` is self. Its target is the rule's, unless that is the owner or there is none. */
function otherOf(owner: Fighter, self: Fighter, target: Fighter | undefined): Fighter | undefined {
  return owner === self || (target && target !== owner) ? target : self;
}

export function rollFormula(formula: Formula, owner: Fighter, self: Fighter, target: Fighter | undefined): Real {
  const other = otherOf(owner, self, target);
  const total = workOut(formula.whole, owner, other);
  if (narrator) {
    // Telling must not use up steps, or a replay would stop sooner than its fight.
    const { stepsLeft } = fight;
    readNames(formula, owner, other);
    fight.stepsLeft = stepsLeft;
    narrator.rolledFormula(formula, total);
  }
  return total;
}

export function rollDiceAlone(formula: Formula, owner: Fighter, self: Fighter, target: Fighter | undefined): Real {
  return workOut(formula.diceAlone, owner, otherOf(owner, self, target));
}

export function measureFormula(
  measure: Int,
  formula: Formula,
  owner: Fighter,
  self: Fighter,
  target: Fighter | undefined,
): Real {
  if (measure === MEASURE.isZero && formula.hasDice) return 0;
  if (formula.names.length > 0) readNames(formula, owner, otherOf(owner, self, target));
  if (formula.measures[measure] === UNMEASURED) formula.measures[measure] = host.measure(formula, measure);
  return formula.measures[measure];
}

function readNames(formula: Formula, owner: Fighter, other: Fighter | undefined): void {
  spendSteps(formula.names.length, 0);
  fight.formulas++;
  if (fight.formulas > LIMITS.depth) host.exceed(LIMIT.circle, 0);
  for (let i = 0; i < formula.names.length; i++) {
    const value = workOut(formula.names[i], owner, other);
    if (value === formula.values[i]) continue;
    formula.values[i] = value;
    for (let measure = 0; measure < 3; measure++) formula.measures[measure] = UNMEASURED;
  }
  fight.formulas--;
}

/** A table by word has none past its last, and a scenario may bring other words. */
export function intAt(table: readonly Int[], place: Int): Int {
  return place < table.length ? table[place] : 0;
}
