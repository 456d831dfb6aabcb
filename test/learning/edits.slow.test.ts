import { expect, test } from "vitest";
import { weights } from "../../src/commands/weights/weights.js";
import { loadScenario } from "../../src/scenario/load.js";
import { gameFile, loadGame } from "../rules-file/support.js";
import { folderWith } from "../support/files.js";
import { coachHere, learnedTally } from "../support/lessons.js";
import { scoreOf } from "./support.js";

const FIGHTS = 2000;
const LUCK = 4 * Math.sqrt(0.5 / FIGHTS);
const RULES = `stats: { life: whole, regen: 0 }
moves: { damage: 0d6, cost: 0, charge: 0, status: status }
resources: { mana: { start: 0, eachTurn: regen, cost: move.cost } }
statuses: { stun: { turns: 1, losesTurn: true } }
action: [{ if: move.damage, damage: move.damage }, gain: { mana: move.charge }, give: move.status]`;
const file = (moves, a) =>
  gameFile(
    RULES,
    `moves: { hit: { damage: 1d6 }, ${moves} }
archetypes: { a: ${a}, b: { life: 50, moves: [hit] } }
matchups: [[a, b]]`,
  );
const SAVER = file(
  "focus: { aim: self, charge: 1 }, nova: { damage: 50, cost: 6 }",
  "{ life: 40, moves: [hit, focus, nova] }",
);
const MONK = file("daze: { damage: 1d2, status: stun, cost: 1 }", "{ life: 50, moves: [hit, daze] }");
const IDLER = file("focus: { aim: self }, nova: { damage: 60, cost: 4 }", "{ life: 40, moves: [hit, focus, nova] }");

test.each([
  ["a blow no longer kills", SAVER, "moves.nova.damage=49"],
  ["there is a choice for the first time", MONK, "archetypes.a.regen=1"],
  ["a useless move comes to pay", IDLER, "moves.focus.charge=1"],
])("after a small edit by which %s, a figure is that of a fresh run", async (_, path, edit) => {
  const coach = coachHere();
  await learnedTally(await loadScenario(path), 1, coach);
  const edited = await loadScenario(path, { set: [edit] });
  const [held, fresh] = [await learnedTally(edited, FIGHTS, coach), await learnedTally(edited, FIGHTS)];
  expect(scoreOf(fresh)).toBeGreaterThan(0.9);
  expect(Math.abs(scoreOf(held) - scoreOf(fresh))).toBeLessThan(LUCK);
});

test("a move is worth what is lost by one who has learned to do without it", async () => {
  const without = await loadScenario(SAVER, { set: ["archetypes.a.moves=[hit, focus]"] });
  const lost = scoreOf(await learnedTally(without, FIGHTS)) - 1;
  const results = await weights(SAVER, "a", { fights: FIGHTS, workers: 1, out: folderWith() });
  const { change } = results.weights.find(({ name }) => name === "nova");
  expect(Math.abs(change.value - lost)).toBeLessThan(LUCK);
});

test.each([1, 2, 3, 4, 5, 6])(
  "on seed %i, rock, paper and scissors is even, and is fought to its end",
  async (seed) => {
    const rules = `moves: { kind: [rock, paper, scissors] }
charts: { beats: { rock: { scissors: 1 }, paper: { rock: 1 }, scissors: { paper: 1 }, otherwise: 0 } }
turns: { initiative: 0, chooseFirst: true }
action: [damage: "beats[move.kind][target.move.kind]"]`;
    const scenario = `seed: ${seed}
moves: { rock: { kind: rock }, paper: { kind: paper }, scissors: { kind: scissors } }
archetypes: { a: { life: 3, moves: [rock, paper, scissors] }, b: { life: 3, moves: [scissors, paper, rock] } }`;
    const tally = await learnedTally(await loadGame(rules, scenario), 4 * FIGHTS);
    expect(Math.abs(scoreOf(tally) - 0.5)).toBeLessThan(LUCK);
    expect(tally.draws).toBe(0);
  },
);
