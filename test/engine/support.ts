import { variablesOf } from "../../src/engine/ai/variables.js";
import { Arena } from "../../src/engine/arena.js";
import { ScriptedDice } from "../../src/engine/dice/scripted-dice.js";
import { compileCondition } from "../../src/engine/expression/compile-condition.js";

export const strike = (fighter, fight) => {
  const target = fight.target(fighter);
  fight.deal(fight.chooseMove(fighter, target), target, fighter.sheet.damage);
};

/** A matchup of bare fighters, each of which deals its `damage` every turn. */
export function matchup(a, b, { maxRounds = 1, summoned = [], ...parts } = {}) {
  const ruleset = { turn: strike, order: { initiative: ({ sheet }) => sheet.speed }, ...parts };
  const variables = variablesOf(ruleset).tactics;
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
        when: when && compileCondition(when, variables),
        aim,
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
  const arena = new Arena(matchup, { dice, narrate }).play(1, 1);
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
