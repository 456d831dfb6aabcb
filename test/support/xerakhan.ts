import { playScripted } from "../../src/index.js";

export const HIT = 1;
export const MISS = 100;

/** Ann acts first and knows `moves`. Bob has a jab that takes 3. */
export function scenarioOf(moves, { a = {}, b = {}, rules = {} } = {}) {
  return {
    ruleset: "xerakhan",
    rules,
    moves: { ...moves, jab: { type: "tech", damage: 3, aim: "arm" } },
    archetypes: {
      ann: { life: 50, speed: 1, moves: Object.keys(moves), ...a },
      bob: { life: 50, moves: ["jab"], ...b },
    },
    teams: { bobs: ["bob", "bob"] },
  };
}

export function duel(moves, setup, dice, rounds = 1) {
  return playScripted({ scenario: scenarioOf(moves, setup), a: "ann", b: "bob", dice, rounds });
}

/** The life that one hit with the move takes. */
export async function damageOf(move, setup = {}) {
  return (await duel({ move }, setup, [HIT, MISS])).a.damage.move[0];
}

export const poke = { type: "tech", damage: 1, aim: "arm" };
export const spell = (effect, aim = "torso") => ({ type: "majjyck", damage: 0, aim, effect });
