import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sheetsOf } from "../../../src/results/sheets.js";
import { loadScenario } from "../../../src/scenario/load.js";
import { load, mistakesIn } from "../../support/fights.js";
import { ROOT } from "../../support/files.js";
import { play, scenarioOf } from "./script.js";

describe("mistakes", () => {
  test.each([
    [{ move: { calledShot: 30, critical: "down" } }, /moves\.move\.critical.*a called shot has no other effect/],
    [{ move: { calledShot: 30, inflicts: "poison" } }, /moves\.move\.inflicts.*a called shot has no other effect/],
    [{ move: { calledShot: 41 } }, /calledShot.*40/],
    [{ ann: { skills: { melee: 13 } } }, /skills\.melee.*12/],
    [{ ann: { skills: { dodge: 0 } } }, /skills\.dodge.*1/],
    [{ ann: { weapon: "swrod" } }, /ann\.weapon.*did you mean "sword"/],
    [{ ann: { moves: [] } }, /ann\.moves.*at least 1/],
    [{ ann: { moves: ["endure"] }, moves: { endure: {} } }, /ann\.moves\[0\].*every fighter already has/],
    [{ rules: { hazard: "lav" } }, /rules\.hazard.*lava/],
    [{ rules: { hazard: { modifier: 5 } } }, /rules\.hazard\.dice.*missing/],
    [{ rules: { damageStep: 0 } }, /rules\.damageStep/],
  ])("%j is refused", async (setup, message) => {
    expect(await mistakesIn(scenarioOf(setup))).toEqual([expect.stringMatching(message)]);
  });
});

describe("warnings", () => {
  test.each([
    [{ ann: { aura: 2 } }, /without chi/],
    [{ ann: { river: 2 } }, /stays empty/],
    [{ ann: { skills: { fight: 6 } } }, /stick is artful, and rolls melee/],
    [{ move: { critical: "grapple" } }, /only when unarmed/],
    [{ move: { calledShot: 30 }, ann: { skills: { melee: 2 } } }, /needs a total of 30, but this fighter's best is 29/],
    [{ move: { inflicts: "poison", rounds: 2 } }, /rounds of move do nothing/],
  ])("%j fights, with a warning", async (setup, message) => {
    const { warnings } = await load(scenarioOf(setup));
    expect(warnings.map((warning) => warning.message)).toEqual([expect.stringMatching(message)]);
  });

  test.each(["weapons-of-the-gods.yaml", "weapons-of-the-gods-hazard.yaml"])("%s has none", async (file) => {
    expect((await loadScenario(join(ROOT, "scenarios", file))).warnings).toEqual([]);
  });
});

test("an archetype with only life is unarmed, with one die in each skill and a plain attack", async () => {
  const [sheet] = sheetsOf(
    await load({ ruleset: "weapons-of-the-gods", archetypes: { x: { life: 5 }, y: { life: 5 } } }),
  );
  expect(sheet.figures).toMatchObject({ weapon: "none", damage: "-5", attack: "1 die, mean 14.5", tactics: "none" });
  expect(sheet.moves.filter(({ innate }) => !innate).map(({ name }) => name)).toEqual(["attack"]);
});

test("the sheet gives each roll's pool, bonus and mean, and each move's effects", async () => {
  const ann = { weapon: "pole", lightfoot: 5, skills: { melee: 7 } };
  const move = { area: true, critical: "maim", inflicts: "burning", rounds: 3 };
  const [sheet] = sheetsOf(await load(scenarioOf({ ann, move })));
  expect(sheet.figures).toMatchObject({ attack: "7 dice +3, mean 30.7", dodge: "1 die +5, mean 19.5" });
  expect(sheet.moves[0].figures).toEqual({ critical: "maim", inflicts: "burning for 3 rounds", notes: "area" });
});

test("the commentary shows every die and every term", async () => {
  const ann = { weapon: "sword", river: 2, blind: true, skills: { initiative: 3, melee: 3 } };
  const bob = { armor: 4, aura: 1, chi: 3, lightfoot: 5, defense: ["dodge"] };
  const fight = await play({ ann, bob, move: { critical: "down" } }, ["626 0", "163 8", "380", "8", "0 501"]);
  expect(fight.commentary).toEqual([
    "Round 1",
    "ann: initiative [6 6 2] banks [6 6] in the River, leaving 12 + speed 2 = 14",
    "bob: initiative [0] 10",
    "ann uses move on bob (sword)",
    "  attack: melee [6 3 1] with the River's [6 6] 36 + strike 3 - blind 5 = 34",
    "  bob dodges: [8] 18 + lightfoot 5 = 23",
    "  a critical by 11, damage [8 3 0] 18 + sword 5 - armor 4 = 19: 3 points",
    "  bob's Chi Aura cancels 1 (now chi 2)",
    "bob loses 2 life to move (50 -> 48)",
    "  bob is knocked prone",
    "bob rolls athletics to stand: [8] 18 + lightfoot 5 = 23",
    "  23 reaches 15: succeeds",
    "bob uses cut on ann (stick)",
    "  attack: melee [0] 10",
    "  ann blocks: melee [5 1 0] 15 + strike 3 = 18",
    "  defended by 8",
  ]);
});
