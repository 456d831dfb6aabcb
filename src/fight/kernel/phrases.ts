import { addressOf, dispatch, type Int, type Real } from "../../compiler/lift/subset.js";
import { LIMITS } from "../../limits.js";
import { LIMIT, MEASURE } from "../codes.js";
import { keyOfReal, mixedKey } from "./averages/kept.js";
import { host, narrator } from "./host.js";
import { spendSteps } from "./limits.js";
import type { Formula, Phrase } from "./records/sheets.js";
import { type Fighter, fight } from "./records/state.js";

// The scenario's own expressions: the formulas of its fields, and the conditions of its tactics.

const UNMEASURED = -1 / 0;
const STEPS_OF_MEASURE = 2_000;

export function workOut(phrase: Phrase, self: Fighter, target: Fighter | undefined): Real {
  return dispatch(phrase.routine, phrase, self, target);
}

export function holds(phrase: Phrase | undefined, self: Fighter, target: Fighter): boolean {
  return !phrase || workOut(phrase, self, target) !== 0;
}

/** To a formula, its `owner` is self. Its target is the rule's, or else the rule's self if the owner is another. */
function otherOf(owner: Fighter, self: Fighter, target: Fighter | undefined): Fighter | undefined {
  return owner === self || (target && target !== owner) ? target : self;
}

export function rollFormula(formula: Formula, owner: Fighter, self: Fighter, target: Fighter | undefined): Real {
  const other = otherOf(owner, self, target);
  const total = workOut(formula.whole, owner, other);
  narrator?.rolledFormula(formula, owner, other, total);
  return total;
}

export function rollDiceAlone(formula: Formula, owner: Fighter, self: Fighter, target: Fighter | undefined): Real {
  const other = otherOf(owner, self, target);
  const total = workOut(formula.diceAlone, owner, other);
  narrator?.rolledDiceAlone(formula, owner, other, total);
  return total;
}

/** One half of a key that stands for the formula, with what its names now come to. */
export function keyOfFormula(
  formula: Formula,
  owner: Fighter,
  self: Fighter,
  target: Fighter | undefined,
  half: Int,
): Int {
  let key = addressOf(formula);
  for (const name of formula.everyName)
    key = mixedKey(key, keyOfReal(workOut(name, owner, otherOf(owner, self, target)), half), half);
  return key;
}

export function measureFormula(
  measure: Int,
  line: Int,
  formula: Formula,
  owner: Fighter,
  self: Fighter,
  target: Fighter | undefined,
): Real {
  if (measure === MEASURE.isZero && formula.hasDice) return 0;
  const other = otherOf(owner, self, target);
  fight.formulas++;
  if (fight.formulas > LIMITS.depth) host.exceed(LIMIT.circle, 0);
  const sure = workOut(formula.sure, owner, other);
  readNames(formula, owner, other);
  fight.formulas--;
  if (formula.isCostly || formula.measures[measure] === UNMEASURED)
    formula.measures[measure] = host.measure(formula, measure);
  spendSteps(formula.names.length > 0 ? STEPS_OF_MEASURE : 1, line);
  const rolled = formula.measures[measure];
  return measure === MEASURE.isZero ? (sure === 0 ? rolled : 0) : sure + rolled;
}

function readNames(formula: Formula, owner: Fighter, other: Fighter | undefined): void {
  for (let i = 0; i < formula.names.length; i++) {
    const value = workOut(formula.names[i], owner, other);
    if (value === formula.values[i]) continue;
    formula.values[i] = value;
    for (let measure = 0; measure < 3; measure++) formula.measures[measure] = UNMEASURED;
  }
}

/** A table by word has none past its last, and a scenario may bring other words. */
export function intAt(table: readonly Int[], place: Int): Int {
  return place < table.length ? table[place] : 0;
}
