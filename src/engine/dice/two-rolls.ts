import type { Formula } from "../expression/formula.js";
import { ScriptedDice } from "./scripted-dice.js";
import { ThrownDice } from "./thrown-dice.js";

const MOST_WAYS = 2048;

const tables = new WeakMap<Formula, Int16Array | undefined>();

/**
 * Every way that a formula can fall twice, as pairs of totals side by side, so that one draw makes both rolls.
 * Undefined unless it is just a few dice of one kind.
 */
export function twoRollsOf(formula: Formula): Int16Array | undefined {
  if (!tables.has(formula)) tables.set(formula, tabulate(formula));
  return tables.get(formula);
}

function tabulate(formula: Formula): Int16Array | undefined {
  const sides = formula.dice[0]?.sides ?? 1;
  const ways = sides ** (2 * formula.diceCount);
  if (
    !formula.isPlain ||
    formula.constant !== 0 ||
    sides === 1 ||
    ways > MOST_WAYS ||
    formula.dice.some((term) => term.sides !== sides)
  )
    return undefined;
  const dice = new ThrownDice(sides, new ScriptedDice([]));
  const table = new Int16Array(2 * ways);
  for (let way = 0; way < ways; way++) table.set([dice.show(way, ways).roll(formula), dice.roll(formula)], 2 * way);
  return table;
}
