import { describe, expect, test } from "vitest";
import { openArena } from "../../../src/engine/arena.js";
import { prepareMatchup } from "../../../src/scenario/packed-matchup.js";
import { load, tallyOf, totalOf } from "../../support/fights.js";
import { ALWAYS_CRITICAL, ANN_FIRST, HIT, MISS, play, scenarioOf } from "./script.js";

describe("variables", () => {
  /** Ann lands `move` in round 1. In round 2 she plays `cut` only if the condition holds. */
  const asking = (when, move, rest = {}) => ({
    move,
    rules: ALWAYS_CRITICAL,
    ...rest,
    ann: { weapon: null, moves: ["move", "cut"], tactics: [{ use: "cut", when }, "move"], ...rest.ann },
  });

  test.each([
    ["prone", { critical: "down" }, ["0", MISS], ["9 0", MISS, "0", MISS]],
    ["disarmed", { critical: "disarm" }, ["0", MISS], ["9 0", MISS, "0", MISS]],
    ["bound", { critical: "stun" }, ["0"], ["9 0", MISS, "0"]],
    ["grappled", { critical: "grapple" }, ["0", MISS], ["9 0", MISS, "0", MISS]],
    ["maimed", { critical: "maim" }, [MISS], ["9 0", MISS, MISS]],
    ["disoriented", { critical: "disorient" }, [MISS], ["9 0", MISS, MISS]],
    ["embarrassed", { critical: "embarrass" }, [MISS], ["9 0", MISS, "0", MISS]],
    ["blind", { inflicts: "blindness" }, [MISS], ["9 0", MISS, MISS]],
    ["burning", { inflicts: "burning", rounds: 2 }, [MISS], ["0", "9 0", MISS, MISS]],
    ["poisoned", { inflicts: "poison" }, ["0", MISS], ["9 0", MISS, "0", MISS]],
  ])("%s is 0 before the condition, and 1 during it", async (variable, move, turnOfBob, second) => {
    const fight = await play(
      asking(`target.${variable} and not ${variable}`, move),
      [ANN_FIRST, HIT, "5", ...turnOfBob],
      second,
    );
    expect(fight.said("ann uses").map((line) => line.split(" ")[2])).toEqual(["move", "cut"]);
  });

  test("embarrassed already holds in the round before it bites, and a defense list reads it", async () => {
    const ann = { defense: [{ use: "dodge", when: "target.embarrassed" }, "block"] };
    const fight = await play({ ann, move: { critical: "embarrass" }, rules: ALWAYS_CRITICAL }, [
      ANN_FIRST,
      HIT,
      "0",
      MISS,
    ]);
    expect(fight.said("ann dodges")).toHaveLength(1);
  });

  test("chi is both pools, and both lists read gap", async () => {
    const defense = [{ use: "dodge", when: "gap == 2" }, "block"];
    const archer = { weapon: "bow", chi: 3, jade: 4, defense };
    const setup = asking("chi == 7 and gap == 2", {}, { ann: archer, bob: archer, rules: { distance: 2 } });
    const fight = await play(setup, [ANN_FIRST, MISS, MISS]);
    expect([fight.a.damage, fight.said("dodges").length]).toEqual([{ cut: [0] }, 2]);
  });
});

/** The choices that side A made, in the first round of many fights. */
async function defaultsOf(setup, list) {
  const { a } = tallyOf(await load({ ...scenarioOf(setup), maxRounds: 1 }), "A", "B", 200);
  return a.choices.filter((choice) => choice.list === list && choice.count > 0).map(({ choice }) => choice);
}

describe("the default attack", () => {
  const skilled = { moves: ["cut", "move"], skills: { melee: 9 } };
  const moveFirst = { ...skilled, moves: ["move", "cut"] };

  test.each([
    ["a called shot on a great weakness", { move: { calledShot: 30 }, ann: skilled, bob: { weakness: 60 } }, "move"],
    ["no called shot without one", { move: { calledShot: 30 }, ann: moveFirst }, "cut"],
    ["an area attack on a crowd", { move: { area: true }, ann: skilled, b: ["bob", "bob"] }, "move"],
    ["the first listed among equals", { move: { area: true }, ann: skilled }, "cut"],
    ["damage over poison", { move: { inflicts: "poison" }, ann: moveFirst }, "cut"],
    ["damage over a stun", { move: { critical: "stun" }, ann: moveFirst }, "cut"],
    ["a grapple that an armed fighter cannot convert", { move: { critical: "grapple" }, ann: moveFirst }, "move"],
    ["a hopeless attack over enduring", { bob: { armor: 500 }, rules: { hazard: "birds" } }, "move"],
  ])("is %s", async (_, setup, move) => expect(await defaultsOf(setup, "tactics")).toEqual([move]));

  test.each([
    ["77", "move"],
    ["76", "cut"],
  ])("counts on the River: after initiative of %s it is %s", async (initiative, move) => {
    // Three dice reach 30 once in 100 rolls, and with a banked die nearly four times as often.
    const ann = { moves: ["cut", "move"], river: 1, skills: { initiative: 2, melee: 3 } };
    const setup = { move: { calledShot: 30 }, ann, bob: { weakness: 1000 } };
    const fight = await play(setup, [initiative, "0", "012 9", "0 789"]);
    expect(Object.keys(fight.a.damage)).toEqual([move]);
  });

  test("deals as much as the better of its moves does alone, on either side of the break-even weakness", async () => {
    const dealt = async (weakness, moves) => {
      const ann = { moves, weapon: "sword", skills: { melee: 7 } };
      const bob = { weakness, aura: 1, chi: 9, armor: 5, defense: [], lightfoot: 5, skills: { melee: 4, dodge: 2 } };
      const scenario = await load({ ...scenarioOf({ ann, bob, move: { calledShot: 33 } }), maxRounds: 1 });
      return totalOf(tallyOf(scenario, "A", "B", 20_000).a.fightDamage);
    };
    for (const weakness of [5, 30]) {
      const [cut, called] = [await dealt(weakness, ["cut"]), await dealt(weakness, ["move"])];
      expect(called > cut).toBe(weakness === 30);
      expect(await dealt(weakness, ["cut", "move"])).toBe(Math.max(cut, called));
    }
  });
});

describe("the default defense", () => {
  const attacker = { skills: { melee: 6, ranged: 6 }, weapon: "keen" };
  const weapons = { keen: { kind: "artful", strike: 30 }, longbow: { kind: "ranged", strike: 30 } };
  const swordsman = { defense: [], weapon: "sword", skills: { melee: 4, dodge: 4 } };

  test.each([
    ["blocks with the better roll", swordsman, attacker, "block"],
    ["dodges with the better roll", { ...swordsman, lightfoot: 5 }, attacker, "dodge"],
    ["dodges a shot", swordsman, { ...attacker, weapon: "longbow" }, "dodge"],
    ["avoids poison, which takes no life", { ...swordsman, lightfoot: 5 }, { ...attacker, moves: ["move"] }, "dodge"],
  ])("%s", async (_, ann, bob, defense) => {
    const setup = { ann: { ...ann, moves: ["cut"] }, bob, weapons, move: { inflicts: "poison" } };
    expect(await defaultsOf(setup, "defense")).toEqual([defense]);
  });

  test("sees the attack total: a sure small roll against a weak attack, a long shot against a strong one", async () => {
    const bob = { defense: [], lightfoot: 12, skills: { melee: 6 } };
    const setup = {
      ann: { skills: { melee: 3 }, defense: ["dodge"] },
      bob: { ...bob, life: 1 },
      rules: { marginPerDie: 100 },
    };
    const weak = await play(setup, [ANN_FIRST, "221", "0", "012345 9"]);
    const strong = await play(setup, [ANN_FIRST, "222", "012345", "0"]);
    expect([weak.said("bob dodges").length, strong.said("bob blocks").length]).toEqual([1, 1]);
  });
});

test("what the defaults remember of earlier fights changes no later one", async () => {
  const effects = ["disarm", "disorient", "down", "embarrass", "stun", "maim"];
  const moves = Object.fromEntries(effects.map((critical) => [critical, { critical }]));
  moves.sand = { inflicts: "blindness", rounds: 2 };
  const mischief = Object.fromEntries(Object.keys(moves).map((name) => [name, 1]));
  // Half of each side spreads conditions; the other half weighs a called shot against a cut in what results.
  const fighter = (weapon, rest) => ({
    ...{ life: 30, chi: 4, aura: 2, river: 1, lightfoot: 5, weakness: 15, defense: [], ambush: true, target: "random" },
    skills: { initiative: 3, melee: 6, fight: 5, ranged: 7, dodge: 4 },
    weapon,
    moves: ["cut", "move"],
    ...rest,
  });
  const setup = {
    moves,
    move: { calledShot: 30 },
    ann: fighter("pole"),
    bob: fighter("crossbow"),
    others: { cid: fighter("sword", { moves: Object.keys(moves), tactics: [{ use: mischief }] }) },
    a: ["ann", "cid"],
    b: ["bob", "cid"],
    rules: { criticalMargin: 3, stackPenalties: true },
  };
  const matchup = prepareMatchup(await load(scenarioOf(setup)), { a: "A", b: "B" });
  const fights = 400;
  const backward = openArena(matchup);
  for (let fight = fights; fight > 0; fight--) backward.play(fight, 1);
  expect(backward.tally()).toEqual(openArena(matchup).play(1, fights).tally());
});
