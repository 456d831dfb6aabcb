import { expect, test } from "vitest";
import { SeededDice } from "../../src/engine/dice/dice.js";
import { pageKey } from "../../src/engine/dice/generator.js";
import { load, mistakesIn, tallyOf } from "../support/fights.js";
import { LIBRARY } from "./critical-beatdown-library.js";

const BASE = { body: 5, reflex: 5, mental: 3, perks: ["strong", "quick"], styles: { boxing: 6 } };
const scenarioOf = (fields, rules = {}) => ({ ...LIBRARY, rules, archetypes: { x: { ...BASE, ...fields } } });

async function sheetOf(fields, rules = {}) {
  const scenario = await load(scenarioOf(fields, rules));
  const sheet = scenario.archetypes.get("x").sheet.created;
  const moves = Object.fromEntries(sheet.moves.map((move) => [move.name, move]));
  return { ...sheet, moves, warnings: scenario.warnings.map(({ message }) => message) };
}

test("rank 6, signature +3, reflex 5 and quick +2 give the game's Attack Number 16", async () => {
  expect((await sheetOf({ signature: ["punch"] })).moves.punch.attackNumber).toBe(16);
});

test("each type of move has its own figure to hit, and its own defense", async () => {
  const { moves } = await sheetOf({
    body: 4,
    reflex: 6,
    perks: ["strong", "precise"],
    styles: { boxing: 1, wrestling: 1, street: 1 },
  });
  const figures = ["punch", "haymaker", "liver-shot", "clinch", "spear", "dart"].map((name) => [
    moves[name].attackNumber,
    moves[name].defendedBy,
  ]);
  expect(figures).toEqual([
    [7, "strike"],
    [4, "strike"],
    [10, "strike"],
    [6, "grapple"],
    [7, "dynamic"],
    [10, "dodge"],
  ]);
});

test("the derived figures follow the biometrics and perks", async () => {
  expect(await sheetOf({ body: 6, reflex: 4, mental: 5, perks: ["tough", "quick", "will"] })).toMatchObject({
    initiative: 5,
    actions: 1,
    soak: 3,
    awareness: 5,
    willpower: 7,
    stun: 16,
    knockdown: 20,
    break: 21,
    life: 80,
    warnings: [],
  });
  expect(await sheetOf({ mental: 4, perks: ["instinct"] })).toMatchObject({
    awareness: 5,
    willpower: 4,
    dodge: { number: 6 },
  });
});

test("a defense is the higher manner plus the best style that defends it", async () => {
  const sheet = await sheetOf({
    body: 5,
    reflex: 6,
    perks: ["strong", "quick"],
    styles: { boxing: 2, street: 4 },
  });
  expect(sheet).toMatchObject({
    strikeDefense: { number: 9 + 4, manner: "Slick" },
    grappleDefense: { number: 7, manner: "Brutal" },
    dynamicDefense: { number: 7 + 4, manner: "Brutal" },
  });
});

test("the settings change dynamic defense, actions and life", async () => {
  const rules = { dynamicSlickPerk: "quick", reflexPerAction: 2, lifeMultiplier: 9 };
  expect(await sheetOf({}, rules)).toMatchObject({
    dynamicDefense: { number: 7, manner: "Balanced" },
    actions: 3,
    life: 72,
  });
});

test("even the slowest fighter has one action", async () => {
  expect((await sheetOf({ reflex: 1, perks: [] })).actions).toBe(1);
});

test.each([
  [3, 0],
  [4, 1],
  [5, 2],
  [6, 3],
  [9, 3],
])("at body %i a perk is worth %i", async (body, worth) => {
  const { strong, tough, warnings } = await sheetOf({ body, perks: ["strong"] });
  expect([strong, tough]).toEqual([worth, 0]);
  expect(warnings).toHaveLength(body === 3 || body === 9 ? 1 : 0);
});

test("the natural origin adds 1 to strong, tough and will, picked or not, up to 3", async () => {
  expect(await sheetOf({ body: 6, origin: "natural" })).toMatchObject({
    strong: 3,
    tough: 1,
    will: 1,
    quick: 2,
    instinct: 0,
  });
});

test("a move belongs to its highest-ranked style, and in a tie to the first listed", async () => {
  expect((await sheetOf({ styles: { boxing: 1, street: 2 } })).moves.punch).toMatchObject({ style: "street", rank: 2 });
  expect((await sheetOf({ styles: { street: 2, boxing: 2 } })).moves.punch.style).toBe("street");
});

test.each([
  [3, [0, 0, 0, 0]],
  [4, [1, 0, 0, 0]],
  [5, [2, 2, 0, 0]],
  [6, [3, 3, 3, 0]],
])("at rank %i the signature moves get %j, with a warning for each of the rest", async (rank, bonuses) => {
  const signature = ["punch", "haymaker", "liver-shot", "clinch"];
  const { moves, warnings } = await sheetOf({ styles: { boxing: rank }, signature });
  expect(signature.map((name) => moves[name].signature)).toEqual(bonuses);
  expect(warnings).toHaveLength(bonuses.filter((bonus) => bonus === 0).length);
});

test("bonuses are the archetype's own plus each ability's for every rank", async () => {
  const sheet = await sheetOf({
    mental: 6,
    origin: "science",
    abilities: { plating: 1, drill: 2 },
    bonus: { life: 5, attack: 1 },
  });
  expect(sheet).toMatchObject({
    soak: 1,
    life: 55 + 3 + 5,
    initiative: 9,
    strikeDefense: { number: 15 },
    grappleDefense: { number: 11 },
    dynamicDefense: { number: 13 },
  });
  expect([sheet.moves.punch.attackNumber, String(sheet.moves.punch.damage)]).toEqual([16, "11"]);
});

test("the first style is free, the rest cost 5 and 3 a further rank, and overspending warns", async () => {
  expect(await sheetOf({ styles: { boxing: 6, street: 2 }, abilities: { drill: 1 } })).toMatchObject({
    cost: 13,
    credits: 13,
    warnings: [],
  });
  const { warnings } = await sheetOf({ styles: { boxing: 6, street: 2 }, abilities: { drill: 2 } });
  expect(warnings).toEqual(["costs 16 credits, but a new character with mental 3 has 13"]);
});

test.each([
  [{ perks: ["strong", "tough"] }, "perks[1]: strong and tough are both body perks"],
  [{ origin: "magic", abilities: { plating: 1 } }, "abilities.plating: needs origin: science"],
  [{ signature: ["slash"] }, "signature[0]: none of this fighter's styles has slash"],
  [{ body: 21 }, "body: 21 is over the limit of 20"],
  [{ styles: {} }, "styles: needs a style that has a move"],
  [{ bonus: { life: -40 } }, "its life comes to 0"],
])("%j is a mistake", async (fields, message) => {
  expect(await mistakesIn(scenarioOf(fields))).toEqual([expect.stringContaining(message)]);
});

test("rolled characters are legal, spend their credits, and have the higher of two d6 in each biometric", async () => {
  const { loaded, rulebook } = await load(scenarioOf({}));
  const dice = new SeededDice();
  dice.seed(pageKey(1, "builds", "", 0), 1);
  const builds = Array.from({ length: 400 }, () => loaded.ruleset.build(dice, rulebook));
  const { warnings, archetypes } = await load({
    ...LIBRARY,
    archetypes: Object.fromEntries(builds.map((build, i) => [`b${i}`, build])),
  });
  expect(warnings).toEqual([]);
  for (const { sheet } of archetypes.values()) expect(sheet.created.credits - sheet.created.cost).toBeLessThan(3);
  const mean = builds.reduce((sum, { body, reflex, mental }) => sum + body + reflex + mental, 0) / 1200;
  expect(Math.abs(mean - 161 / 36)).toBeLessThan((4 * 1.404) / Math.sqrt(1200));
});

test.each([
  ["unlimited", 0.99],
  [1, 0.11],
])("with freeAttacks: %s, the slugger's mirror match ends in round 1 at a rate of %d", async (freeAttacks, rate) => {
  const slugger = {
    origin: "science",
    signature: ["punch"],
    abilities: { plating: 1 },
    bonus: { life: 2 },
    tactics: ["punch"],
  };
  const { rounds, fights } = tallyOf(await load(scenarioOf(slugger, { freeAttacks })), "x", "x", 40_000);
  // The known figures are rounded to a whole percent.
  expect(Math.abs(rounds[0][1] / fights - rate)).toBeLessThan(0.005 + 4 * Math.sqrt((rate * (1 - rate)) / fights));
});
