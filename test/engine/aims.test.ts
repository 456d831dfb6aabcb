import { expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { lives, matchup, play } from "./support.js";

/** The move and target that a0 chooses, once a1 is hurt and a2 is out. `aims` is by move. */
function actionOf(aims, fighter = {}, parts = {}, faces = []) {
  let action = "";
  const roundStart = (fight) => {
    fight.harm("cold", fight.fighters[1], 6);
    fight.harm("cold", fight.fighters[2], 10);
  };
  const turn = (actor, fight) => {
    if (actor.name === "a0") action = `${fight.chooseAction(actor)?.name} ${actor.aimedAt.name}`;
  };
  const aim = ({ name }) => aims[name] ?? ENEMIES;
  const enemies = [{ life: 9 }, { life: 5 }, { life: 7, taunts: true }, { life: 8, taunts: true }];
  play(matchup([fighter, { life: 20 }, {}], enemies, { roundStart, turn, aim, ...parts }), faces);
  return action;
}

const ENEMIES = { among: "enemies" };
const TAUNTED = { among: "enemies", priority: ({ sheet }) => sheet.taunts === true };

test.each([
  ["an enemy by the archetype's policy", ENEMIES, "x b1"],
  ["the ally with the least share of life", { among: "allies" }, "x a1"],
  ["itself", { among: "self" }, "x a0"],
  ["the fallen", { among: "fallen" }, "x a2"],
  ["anyone", { among: "all", preference: ({ life }) => life }, "x a1"],
  ["only those who taunt", TAUNTED, "x b2"],
  ["only those allowed", { among: "enemies", allows: ({ life }) => life > 7 }, "x b3"],
  ["nobody, so that the next move is played", { among: "allies", allows: () => false }, "y b1"],
])("a move aims at %s", (_, x, expected) => {
  expect(actionOf({ x })).toBe(expected);
});

test("an entry's aim narrows and ranks the candidates, but cannot get past a taunt", () => {
  const aiming = (aim) => ({ tactics: [[{ z: 1 }, undefined, aim]] });
  expect(actionOf({}, aiming({ policy: "strongest" }))).toBe("z b0");
  expect(actionOf({ z: TAUNTED }, aiming({ policy: "strongest" }))).toBe("z b3");
  expect(actionOf({}, aiming({ where: "it.life > 6" }))).toBe("z b2");
  expect(actionOf({ z: TAUNTED }, aiming({ where: "it.life == 9" }))).toBe("x b1");
});

test("a condition reads whoever the move would be aimed at, and the enemy for a move on oneself", () => {
  const when = (condition) => ({ tactics: [[{ z: 1 }, condition]] });
  expect(actionOf({ z: { among: "allies" } }, when("target.life == 14"))).toBe("z a1");
  expect(actionOf({ z: { among: "self" } }, when("target.life == 5"))).toBe("z a0");
});

test("a random target is drawn once for a choice, and never for a move that is not ready", () => {
  const tactics = { ready: ({ name }) => name !== "x", legal: ({ name }) => name !== "y" };
  expect(actionOf({ x: TAUNTED }, { target: "random" }, { tactics }, [4])).toBe("z b3");
});

test("an entry's aim holds in a ruleset that asks for the target before the move", () => {
  const tactics = [[{ y: 1 }, undefined, { where: "it.life == 9" }]];
  expect(lives(play(matchup([{ damage: 1, tactics }], [{ life: 3 }, { life: 9 }])))).toEqual([10, 3, 8]);
});

test("a chance holds at its rate, and a certain one rolls nothing", () => {
  const seen = [];
  const turn = ({ side }, { dice }) => side === "a" && seen.push([0, 1, 0.29, 0.29].map((rate) => dice.chance(rate)));
  play(matchup([{}], [{}], { turn }), [29, 30]);
  expect(seen).toEqual([[false, true, true, false]]);
  expect(() => play(matchup([{}], [{}], { turn: (_, { dice }) => dice.chance(undefined) }))).toThrow("a chance is");

  let held = 0;
  const [rolls, rate] = [200_000, 0.125];
  openArena(matchup([{}], [{}], { turn: (_, { dice }) => (held += +dice.chance(rate)) })).play(1, rolls / 2);
  expect(Math.abs(held / rolls - rate)).toBeLessThan(4.5 * Math.sqrt((rate * (1 - rate)) / rolls));
});
