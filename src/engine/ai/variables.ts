import type { Ruleset, Variable } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";

/** Reads the variable in a slot as a number. */
export type Read = (slot: number, fighter: Fighter, other: Fighter, fight: Fight) => number;

export interface Variables {
  readonly read: Read;
  /** For each list, the slot of every variable that its conditions may name. */
  readonly tactics: ReadonlyMap<string, number>;
  readonly defense: ReadonlyMap<string, number>;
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

const known = new WeakMap<Ruleset, Variables>();

export function variablesOf(ruleset: Ruleset): Variables {
  const variables = known.get(ruleset) ?? gather(ruleset);
  known.set(ruleset, variables);
  return variables;
}

function gather(ruleset: Ruleset): Variables {
  const slots: Slot[] = [];
  const place = (variables: Record<string, Variable<Game>>, prefix = ""): [string, number][] =>
    Object.entries(variables).map(([name, read]) => [prefix + name, slots.push({ read, ofTarget: prefix !== "" }) - 1]);
  const ofFighters = { ...OF_EVERY_FIGHTER, ...ruleset.variables };
  const shared = [...place({ round, ...ofFighters }), ...place(ofFighters, "target.")];
  const tactics = new Map([...place({ ...ruleset.tactics?.variables }), ...shared]);
  const defense = new Map([...place({ ...ruleset.defense?.variables }), ...shared]);
  return { read: dispatcher(slots), tactics, defense };
}

interface Slot {
  readonly read: Variable<Game>;
  readonly ofTarget: boolean;
}

/**
 * A switch with a case for each slot. V8 inlines a call that always reaches the same function, but not one that goes
 * through a table. Only slot numbers enter this code: nothing from a scenario does.
 */
function dispatcher(slots: readonly Slot[]): Read {
  const cases = slots.map(({ ofTarget }, i) => `case ${i}: return +v${i}(${ofTarget ? "b, a" : "a, b"}, fight);`);
  const constants = slots.map((_, i) => `const v${i} = slots[${i}].read;`);
  const source = `${constants.join("")} return (slot, a, b, fight) => { switch (slot) { ${cases.join("")} } };`;
  return new Function("slots", source)(slots);
}
