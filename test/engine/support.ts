import { openArena } from "../../src/engine/arena.js";
import { ScriptedDice } from "../../src/engine/dice/scripted-dice.js";
import { compileCondition } from "../../src/engine/expression/compile-condition.js";
import { onKernel } from "../../src/fight/plugin/arena.js";

export const strike = (fighter, fight) => {
  const target = fight.target(fighter);
  fight.deal(fight.chooseMove(fighter, target), target, fighter.sheet.damage);
};

/** Each is compiled when it first plays, so a test of many cases shares one. */
export const plugin = (parts = {}) =>
  onKernel({ turn: strike, order: { initiative: ({ sheet }) => sheet.speed }, ...parts });

/** A matchup of bare fighters, each of which deals its `damage` every turn. */
export function matchup(a, b, { maxRounds = 1, summoned = [], ruleset: shared, ...parts } = {}) {
  const ruleset = shared ?? plugin(parts);
  const team = (name, members) => ({
    name,
    members: members.map(({ life = 10, target = "weakest", tactics = [], name: own, summons, ...sheet }, i) => ({
      name: own ?? `${name}${i}`,
      summons,
      sheet: { damage: 0, speed: name === "a" ? 100 - i : -i, ...sheet },
      life,
      moves: ["x", "y", "z"].map((move) => ({ name: move })),
      target,
      tactics: tactics.map(([weights, when, aim]) => ({
        when: when === undefined ? undefined : compileCondition(when, ruleset, "tactics"),
        aim: aim?.where ? { where: compileCondition(aim.where, ruleset, "tactics", true) } : aim,
        choices: Object.entries(weights).map(([move, weight]) => ({ name: move, weight })),
      })),
      defense: [],
    })),
  });
  return {
    ruleset,
    rules: {},
    maxRounds,
    seed: 1,
    a: team("a", a),
    b: team("b", b),
    summoned: team("s", summoned).members,
  };
}

export function play(matchup, faces = [], narrate = undefined) {
  const dice = new ScriptedDice(faces);
  const arena = openArena(matchup, { dice, narrate }).play(1, 1);
  dice.assertAllUsed();
  return arena;
}

export const lives = (arena) => arena.fight.fighters.map(({ life }) => life);
export const chosen = (arena) =>
  arena
    .tally()
    .a.choices.filter(({ count }) => count > 0)
    .map(({ entry, choice }) => `${entry}:${choice}`)
    .join();

/** Whether the condition holds for the first of side A, on the first turn. */
export function holds(text, ruleset, own = {}, enemies = [{}]) {
  const arena = openArena(matchup([{ ...own, tactics: [[{ y: 1 }, text]] }], enemies, { ruleset }));
  return chosen(arena.play(1, 1)) === "0:y";
}
