import { playScripted } from "../../src/index.js";

export const MOVES = {
  sword: { damage: "2d6", weight: 3 },
  flurry: { damage: "1d6", weight: 2, hits: 3 },
  claw: { damage: "1d8" },
  stomp: { damage: 7, weight: 4, parryable: false },
  arrow: { damage: "1d10", weight: 2, ranged: true },
  brand: { damage: "1d6", weight: 2, inflicts: "burning" },
  frost: { damage: "1d6", weight: 2, inflicts: "chill" },
};

export function scenarioOf({ a = {}, b = {}, rules = {}, moves = {} }) {
  const fighter = { life: 50, moves: ["sword"], defense: ["none"] };
  return {
    ruleset: "posture",
    rules,
    moves: { ...MOVES, ...moves },
    archetypes: { ann: { ...fighter, ...a }, bob: { ...fighter, ...b } },
    teams: { bobs: ["bob", "bob"] },
  };
}

/** Initiative throws on which ann acts first. */
const ANN_FIRST = [20, 1];
export const MISS = 1;

export function duel(setup, dice, rounds = 1) {
  return playScripted({ scenario: scenarioOf(setup), a: "ann", b: "bob", dice: [ANN_FIRST, dice], rounds });
}

export const parrier = { defense: ["parry", "none"] };
export const dodger = { defense: ["dodge", "none"] };
