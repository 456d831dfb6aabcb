import { onceEach } from "../../once-each.js";
import type { Ruleset, Variable } from "../api/definition.js";
import type { Fighter, Game } from "../api/game.js";
import type { SeenVariable } from "./seen.js";

/** For each list, the variables that its conditions may name. */
export type Variables = Record<"tactics" | "defense", ReadonlyMap<string, Variable<Game>>>;

function stillIn(fighters: readonly Fighter[]): number {
  let count = 0;
  for (let i = 0; i < fighters.length; i++) if (!fighters[i].isOut) count++;
  return count;
}

const OF_EVERY_FIGHTER: Record<string, Variable<Game>> = {
  life: (fighter) => fighter.life,
  lifePercent: (fighter) => ((100 * fighter.life) / fighter.maxLife) | 0,
  allies: (fighter) => stillIn(fighter.team) - (fighter.isOut ? 0 : 1),
  enemies: (fighter) => stillIn(fighter.enemies),
};

const round: Variable<Game> = (_fighter, _other, fight) => fight.round;

export const variablesOf = onceEach(gather);

export function seenVariablesOf(ruleset: Ruleset): Record<keyof Variables, ReadonlyMap<string, SeenVariable>> {
  return variablesOf(ruleset) as unknown as Record<keyof Variables, ReadonlyMap<string, SeenVariable>>;
}

/** None for a whole number or a flag, and for a word its list. */
export function typeOfVariable(
  name: string,
  { variableTypes = {} }: Ruleset,
): "fraction" | readonly string[] | undefined {
  const own = name.replace(/^target\./, "");
  return Object.hasOwn(variableTypes, own) ? variableTypes[own] : undefined;
}

function gather(ruleset: Ruleset): Variables {
  const own = Object.entries({ ...OF_EVERY_FIGHTER, ...ruleset.variables });
  const ofTarget = own.map(([name, read]): [string, Variable<Game>] => [
    `target.${name}`,
    (a, b, fight) => read(b, a, fight),
  ]);
  const withShared = (more = {}): Variables["tactics"] =>
    new Map([...Object.entries<Variable<Game>>(more), ["round", round], ...own, ...ofTarget]);
  return { tactics: withShared(ruleset.tactics?.variables), defense: withShared(ruleset.defense?.variables) };
}
