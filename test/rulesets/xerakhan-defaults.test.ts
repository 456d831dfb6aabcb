import { describe, expect, test } from "vitest";
import { playScripted } from "../../src/index.js";
import { formula } from "../../src/ruleset.js";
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

  test.each(["3", "1d6", "2d4 - 3", "1d8 - 1d4"])("takes the exact mean of %s over any guard", async (text) => {
    const dice = formula().parse(text);
    for (const [aim, multiplier] of Object.entries({ arm: 1, torso: 2, heart: 3 })) {
      for (const [guard, feat] of [
        [0, 0],
        [0, 4],
        [1, 0],
        [2, 1],
        [5, 0],
        [11, 2],
        [25, 0],
      ]) {
        const meanOver = (rest) => dice.expect((total) => Math.max(0, multiplier * (total + feat) - rest));
        // A dart passes by guard. A strike's size adds a thousandth to its worth.
        const worth = 0.9 * (meanOver(guard) + meanOver(0) / 1000);
        const dart = Math.floor(worth) + 2;
        const breakEven = (100 * worth) / (1.001 * dart);
        const moves = { shot: at("tech", aim, text), dart: at("skill", "leg", dart) };
        const against = (leg) =>
          used(moves, {
            a: { feats: { tech: feat } },
            b: { guard },
            rules: { minChance: 0, maxChance: 99, hitChance: { [aim]: 90, leg } },
          });
        const picks = [await against(Math.ceil(breakEven - 1.01)), await against(Math.floor(breakEven + 1.01))];
        expect(picks, `${aim}, guard ${guard}, feat ${feat}`).toEqual(["shot", "dart"]);
      }
    }
  });
});
