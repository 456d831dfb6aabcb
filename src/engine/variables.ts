import type { Ruleset, Variable } from "./definition.js";
import type { Fighter, Game } from "./game.js";

/** Where a variable's value comes from. One of the target's is read with the two fighters swapped. */
export interface Reading {
  readonly read: Variable<Game>;
  readonly ofTarget: boolean;
}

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

/** Every variable that a condition in that list may name. */
export function variablesOf(ruleset: Ruleset, list: "tactics" | "defense"): Map<string, Reading> {
  const readings = new Map<string, Reading>();
  const ofFighters = Object.entries({ ...OF_EVERY_FIGHTER, ...ruleset.variables });
  for (const [name, read] of [...Object.entries({ round, ...ruleset[list]?.variables }), ...ofFighters]) {
    readings.set(name, { read, ofTarget: false });
  }
  for (const [name, read] of ofFighters) readings.set(`target.${name}`, { read, ofTarget: true });
  return readings;
}
