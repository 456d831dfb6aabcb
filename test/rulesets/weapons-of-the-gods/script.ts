import { playScripted } from "../../../src/index.js";

export const WEAPONS = {
  stick: { kind: "artful" },
  club: { kind: "brutal" },
  bow: { kind: "ranged" },
  sword: { kind: "artful", speed: 2, strike: 3, damage: 5 },
  pole: { kind: "artful", strike: 3, twoHanded: true },
  crossbow: { kind: "ranged", strike: 3 },
};

/** With pools of one die: ann wins initiative over bob; an attack is defended; an attack hits by 1. */
export const ANN_FIRST = "9 0";
export const MISS = "0 9";
export const HIT = "1 0";

/** Every hit is a critical, and earns one damage die. */
export const ALWAYS_CRITICAL = { criticalMargin: 1, marginPerDie: 100 };

/** Ann's hits are all criticals with that effect. A damage die of 0 is 2 points with a stick, and 1 unarmed. */
export function critical(effect, { rules, ...rest } = {}) {
  return { move: { critical: effect }, rules: { ...ALWAYS_CRITICAL, ...rules }, ...rest };
}
export const CRITICAL = `${HIT} 0`;

/**
 * Ann and bob have 50 life, a stick with no bonuses, one die in every skill, and block. Ann's move is `move`, and
 * everyone else's a plain cut. `others` are like bob, and `a` and `b` are the teams.
 */
export function scenarioOf({
  ruleset = "weapons-of-the-gods",
  ann,
  bob,
  others = {},
  move = {},
  moves,
  weapons,
  rules,
  a = ["ann"],
  b = ["bob"],
}) {
  const fighter = (fields) => ({ life: 50, weapon: "stick", moves: ["cut"], defense: ["block"], ...fields });
  const archetypes = { ann: { moves: ["move"], ...ann }, bob, ...others };
  return {
    ruleset,
    rules: rules ?? {},
    weapons: { ...WEAPONS, ...weapons },
    moves: { cut: {}, move, ...moves },
    archetypes: Object.fromEntries(Object.entries(archetypes).map(([name, fields]) => [name, fighter(fields)])),
    teams: { A: a, B: b },
    matchups: [["A", "B"]],
  };
}

/**
 * Plays a round for each of `rounds`, which lists its dice. A digit is a d10 as the game numbers it, 0 to 9, which a
 * script gives as the face 1 to 10: "993" is a pool of three. "#2" is the face 2 of a die that the frame rolls, for a
 * tie in turn order or a random choice.
 */
export async function play(setup, ...rounds) {
  const faces = rounds.flat().join(" ").match(/#?\d/g) ?? [];
  const dice = faces.map((face) => (face.startsWith("#") ? Number(face[1]) : Number(face) + 1));
  const result = await playScripted({ scenario: scenarioOf(setup), a: "A", b: "B", dice, rounds: rounds.length });
  const lines = result.commentary.map((line) => line.trim());
  const said = (words) => lines.filter((line) => line.includes(words));
  return {
    ...result,
    ann: result.a.state[0],
    bob: result.b.state[0],
    said,
    /** The total of each roll whose line has those words. */
    totals: (words) => said(words).map((line) => Number(line.match(/-?\d+$/)[0])),
  };
}
