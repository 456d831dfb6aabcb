import { describe, expect, test } from "vitest";
import { load, tallyOf } from "../support/fights.js";
import { duel, MISS, parrier, scenarioOf } from "../support/posture.js";

describe("the default attack", () => {
  const used = async (setup, dice) => Object.keys((await duel(setup, dice)).a.damage);

  test("weighs armor against each hit", async () => {
    const a = { moves: ["sword", "flurry"] };
    expect(await used({ a }, [MISS, MISS])).toEqual(["flurry"]);
    expect(await used({ a, b: { armor: 4 } }, [MISS, MISS])).toEqual(["sword"]);
  });

  test("weighs the chance to hit", async () => {
    const setup = { a: { moves: ["wild", "sword"] }, moves: { wild: { damage: 10, bonus: -4 } } };
    expect(await used({ ...setup, b: { armorClass: 5 } }, [MISS, MISS])).toEqual(["wild"]);
    expect(await used({ ...setup, b: { armorClass: 15 } }, [MISS, MISS])).toEqual(["sword"]);
  });

  test("picks what breaks a block", async () => {
    const moves = { maul: { damage: "1d6", weight: 10 } };
    const { a } = await duel({ a: { actions: 2, moves: ["sword", "maul"] }, b: parrier, moves }, [
      [15, 1],
      [10, 4],
      MISS,
    ]);
    expect(a.damage).toEqual({ sword: [0], maul: [4] });
  });

  test("counts the repeated damage of a stagger", async () => {
    const setup = { a: { moves: ["sword", "maul"] }, b: { posture: 2 }, moves: { maul: { damage: 5, weight: 4 } } };
    expect(await used(setup, [MISS, MISS])).toEqual(["sword"]);
    expect(await used({ ...setup, rules: { staggerRepeatsDamage: true } }, [MISS, MISS])).toEqual(["maul"]);
  });

  test("turns to an unparryable move once the target has parried, while it can again", async () => {
    const setup = { a: { actions: 2, moves: ["stomp", "axe"] }, moves: { axe: { damage: 9 } } };
    const dice = [[10, 20, MISS], 10, MISS];
    expect((await duel({ ...setup, b: { ...parrier, reactions: 2 } }, dice)).a.damage).toEqual({
      axe: [0],
      stomp: [7],
    });
    expect((await duel({ ...setup, b: parrier }, dice)).a.damage).toEqual({ axe: [0, 9] });
  });
});

describe("the default defense", () => {
  /** What bob does about ann's first attack, which can hit only with a throw of 20. */
  async function choiceOf({ b, move = "sword", rules = {}, moves = {} }) {
    const setup = { a: { moves: [move], initiative: 99 }, b: { ...b, armorClass: 20, defense: [] }, rules, moves };
    const tally = tallyOf(await load({ ...scenarioOf(setup), maxRounds: 1 }), "ann", "bob", 200);
    return tally.b.choices.filter(({ list, count }) => list === "defense" && count > 0).map(({ choice }) => choice);
  }

  test.each([
    ["parries, even hopelessly, since that takes no life", { b: { parry: -100, dodge: 15 } }, "parry"],
    ["parries while posture is plentiful", { b: { parry: 19, dodge: 15 } }, "parry"],
    ["dodges where a parry would stagger", { b: { parry: 19, dodge: 15, posture: 1 } }, "dodge"],
    [
      "dodges where parrying each hit would stagger",
      { b: { parry: 19, dodge: 15, posture: 2 }, move: "flurry" },
      "dodge",
    ],
    ["dodges what it cannot parry", { b: {}, move: "stomp" }, "dodge"],
    ["keeps its reaction where a dodge cannot succeed", { b: { dodge: -100 }, move: "jab" }, "none"],
    ["keeps its reaction against a harmless attack", { b: { armor: 9, moves: ["arrow"] }, move: "claw" }, "none"],
    ["prefers a sure parry to a sure dodge, for the counterattack", { b: { parry: 19, dodge: 19 } }, "parry"],
    [
      "prefers the sure dodge where it has no counterattack",
      { b: { parry: 19, dodge: 19, moves: ["arrow"] } },
      "dodge",
    ],
  ])("%s", async (_, setup, choice) => {
    const moves = { jab: { damage: 3, weight: 1, parryable: false } };
    expect(await choiceOf({ ...setup, moves })).toEqual([choice]);
  });

  test("takes a counterattack to keep its last reaction, unless the dodge is likelier than the next hit", async () => {
    const play = (a, dodge) => duel({ a: { ...a, defense: [] }, b: parrier }, [[10, 20], [15, dodge], MISS]);
    expect((await play({}, [1, 1])).b.events.plainHits).toBe(1);
    expect((await play({ reactions: 2 }, 20)).b.events.dodged).toBe(1);
    expect((await play({ dodge: 10 }, 20)).b.events.dodged).toBe(1);
  });

  test("dodges to put out Burning", async () => {
    const setup = (move) => ({
      a: { actions: 2, moves: ["ember", "sword"], tactics: [{ use: move, when: "target.life == 50" }, "sword"] },
      b: { dodge: 7, parry: 7, moves: ["arrow"], defense: [{ use: "none", when: "life == 50" }] },
      moves: { ember: { damage: "2d6", weight: 3, inflicts: "burning" } },
    });
    expect((await duel(setup("ember"), [[10, 1, 1], [10, 20], MISS])).a.events.dodged).toBe(1);
    expect((await duel(setup("sword"), [[10, 1, 1], [10, 20], MISS])).a.events.parried).toBe(1);
  });
});
