import { describe, expect, test } from "vitest";
import { playScripted } from "../../src/index.js";
import { formula } from "../../src/ruleset.js";
import { BaseDamage } from "../../src/rulesets/xerakhan/base-damage.js";
import { duel, HIT, MISS, poke, scenarioOf, spell } from "../support/xerakhan.js";

describe("the default attack", () => {
  const used = async (moves, setup = {}) => Object.keys((await duel(moves, setup, [MISS, MISS])).a.damage)[0];
  const at = (type, aim, damage = 3) => ({ type, aim, damage });

  test("weighs the chance against the multiplier", async () => {
    const moves = { leg: at("melee", "leg"), heart: at("melee", "heart"), torso: at("melee", "torso") };
    expect(await used(moves)).toBe("torso");
    expect(await used(moves, { a: { accuracy: 30 } })).toBe("heart");
    expect(await used(moves, { b: { evasion: 40 } })).toBe("leg");
  });

  test("goes round the guard that is left", async () => {
    const moves = { kick: at("martial", "leg", 5), cut: at("melee", "leg", 4), dart: at("skill", "leg", 2) };
    expect(await used(moves)).toBe("kick");
    expect(await used(moves, { b: { guard: 1 } })).toBe("cut");
    expect(await used(moves, { b: { guard: 3 } })).toBe("dart");
  });

  test("picks the largest strike where guard would stop them all", async () => {
    expect(await used({ poke, cut: at("melee", "leg") }, { b: { guard: 50 } })).toBe("cut");
  });

  test("counts flaws, and a weaken that it is under", async () => {
    const moves = { torso: at("melee", "torso", 2), leg: at("tech", "leg", 2) };
    expect(await used(moves, { b: { flaws: { tech: 1 } } })).toBe("leg");
    const scenario = scenarioOf({ leg: at("tech", "leg", 3), head: at("melee", "head", 4) });
    scenario.moves.jab = spell({ kind: "weaken", amount: 2 });
    scenario.rules = { hitChance: { head: 20 } };
    const { a } = await playScripted({
      scenario,
      a: "ann",
      b: "bob",
      dice: [
        [MISS, HIT],
        [MISS, MISS],
      ],
      rounds: 2,
    });
    expect(a.damage).toEqual({ leg: [0], head: [0] });
  });

  test.each(["3", "1d6", "2d4 - 3", "1d8 - 1d4"])("takes the exact mean of %s over any guard", (text) => {
    const dice = formula().parse(text);
    const base = new BaseDamage(dice);
    for (const multiplier of [1, 2, 3]) {
      for (let threshold = -12; threshold <= 25; threshold++) {
        const mean = dice.expect((total) => Math.max(0, multiplier * total - threshold));
        expect(Math.abs(base.meanOver(threshold, multiplier) - 1000 * mean)).toBeLessThan(0.501);
      }
    }
  });
});
