import { describe, expect, test } from "vitest";
import { sheetsOf } from "../../src/results/sheets.js";
import { load, mistakesIn } from "../support/fights.js";
import { poke, scenarioOf, spell } from "../support/xerakhan.js";

describe("the sheet", () => {
  test("shows each move with the fighter's accuracy, feat and focus", async () => {
    const move = { ...spell({ kind: "burn", turns: 3 }, "head"), damage: "1d4" };
    const a = { accuracy: 10, feats: { majjyck: 2 }, majjyckFocus: ["head"] };
    const [ann] = sheetsOf(await load(scenarioOf({ move }, { a })));
    expect(ann.figures).toMatchObject({ feats: "majjyck +2", flaws: "none", "Majjyck focus": "head" });
    expect(ann.moves[0].figures).toMatchObject({
      "to hit": "35%",
      damage: "1d4 + 2",
      strike: "hypercritical x2",
      effect: "burn 1 for 3 turns",
    });
  });

  test.each([
    [poke, { feats: { melee: 1 } }, "has no melee move"],
    [poke, { majjyckFocus: ["arm"] }, "no majjyck move aimed at the arm"],
    [spell({ kind: "burn" }, "leg"), {}, "only on a target with a weakness there"],
    [spell({ kind: "stun", amount: 2 }), {}, "turns sets its length"],
  ])("warns of what is wasted: %j, %j", async (move, a, warning) => {
    const { warnings } = await load(scenarioOf({ move }, { a }));
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining(warning)]);
  });

  test.each([
    [{ type: "melee", tier: "arcane" }, /move\.tier.*arcane is not a melee tier; choose from improvised/],
    [{ type: "melee" }, /move\.tier.*is missing; choose from improvised.*or state damage/],
    [{ type: "tech", tier: "heavy", damage: 1 }, /move\.tier.*a tech move has no tier/],
    [{ type: "skill" }, /move\.damage.*every skill move states its own/],
    [{ type: "majjyck", tier: "chaos" }, /move\.damage.*every chaos move states its own/],
    [{ ...poke, effect: { kind: "stun" } }, /move\.effect.*only a majjyck move/],
    [{ ...poke, aim: "hart" }, /move\.aim.*heart/],
  ])("refuses the move %j", async (move, mistake) => {
    expect(await mistakesIn(scenarioOf({ move }))).toEqual([expect.stringMatching(mistake)]);
  });

  test("refuses a minChance over maxChance", async () => {
    const mistakes = await mistakesIn(scenarioOf({ poke }, { rules: { minChance: 96 } }));
    expect(mistakes).toEqual([expect.stringMatching(/rules\.minChance.*96 is over maxChance, 95/)]);
  });
});
