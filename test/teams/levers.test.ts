import { expect, test } from "vitest";
import { explore } from "../../src/commands/explore/explore.js";
import { run } from "../../src/commands/run/run.js";
import { leversOf } from "../../src/results/levers.js";
import { load } from "../support/fights.js";
import { folderWith, scenarioFile } from "../support/files.js";

const BOARD = 'drafts: { board: { from: "*", size: 2 } }';

async function findingsOf(scenario, files) {
  const { findings } = await run(scenarioFile(scenario, files), { fights: 4000, workers: 1, out: folderWith() });
  return Object.fromEntries(findings.map((finding) => [finding.kind, finding]));
}

const squireIn = (ruleset) => `ruleset: ${ruleset}
archetypes:
  squire: { life: 24, attack: 3, gold: 1 }
${[..."abcd"].map((name) => `  ${name}: { life: 30, attack: 4, gold: 3 }`).join("\n")}
${BOARD}`;

const RULES = "apiVersion: 1\nstats: { life: whole, attack: whole, gold: 1 }\naction: [damage: d6 + attack]";

test("advice on a weak hero passes over a stat that no rule reads", async () => {
  const found = await findingsOf(squireIn("./game.yaml"), { "game.yaml": RULES });
  expect(found["weak-pick"].advice).toMatch(/^Strengthen squire, starting with its attack\./);
  expect(found["weak-pick"].cause).toContain("Its attack of 3 is the draft's lowest");
  expect(JSON.stringify(found)).not.toContain("gold");
});

test("explore warns of such a stat, and does not say that it goes with winning", async () => {
  const file = scenarioFile(squireIn("./game.yaml").replace(BOARD, "matchups: [[squire, a]]"), { "game.yaml": RULES });
  const vary = ["archetypes.squire.gold=1,2", "archetypes.squire.life=24..43"];
  const warnings = [];
  const onWarning = (text) => warnings.push(text);
  const { choices } = await explore(file, { vary, fights: 200, workers: 1, out: folderWith(), onWarning });
  expect(warnings).toEqual(["no rule reads squire's gold, so varying it changes no fight"]);
  expect(new Set(choices.map(({ field }) => field))).toEqual(new Set(["life"]));
});

test("of a plug-in's stats it names only life", async () => {
  const plugin = `import { defineRuleset, life, whole, z } from "fairfight/ruleset";
export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({ life: life(), attack: whole(), gold: whole() }),
  turn: (fighter, fight) => fight.deal(fighter.moves[0], fight.target(fighter), fight.dice.die(6) + fighter.sheet.attack),
});`;
  const found = await findingsOf(squireIn("./game.ts"), { "game.ts": plugin });
  expect(found["weak-pick"].advice).toMatch(/^Strengthen squire, starting with its life\./);
});

test("a counter is put down only to words that a rule reads", async () => {
  const rules = `apiVersion: 1
stats: { life: 20, hair: [red, black], element: [none, fire, grass] }
action: [damage: "d6 * if(element == fire and target.element == grass, 5, 1)"]`;
  const scenario = `ruleset: ./game.yaml
archetypes: { imp: { element: fire }, ent: { element: grass, hair: black }, a: {}, b: {}, c: {} }
drafts: { board: { from: "*", size: 1 } }`;
  const found = await findingsOf(scenario, { "game.yaml": rules });
  expect(found["counter-pick"].cause).toBe("Their sheets differ in element (fire and grass).");
});

const STATS =
  "stats: { life: 9, gold: 1, might: 1, stance: [calm, gold], weapon: items, bag: { type: items, list: true } }";
const FIELDS = "moves: { gold: 0, hurt: 1d6 }\ntables: { items: { gold: 0, edge: 0d6 } }\nrules: { gold: 0 }";

/** The stats of `hero` that are read, besides life. */
async function readIn(rules, { hero = "", other = "", loadout = "{}" } = {}) {
  const scenario = `ruleset: ./game.yaml
moves: { hit: {}, bribe: { hurt: 1d6 + gold } }
items: { stick: {}, purse: { edge: (gold)d4 } }
archetypes:
  base: { abstract: true, moves: [hit] }
  hero: { extends: base, ${hero} }
  other: { extends: base, ${other} }
drafts: { board: { from: "*", size: 1, loadout: ${loadout} } }`;
  const action = /^action:/m.test(rules) ? "" : "action: [damage: 1]";
  const files = { "game.yaml": ["apiVersion: 1", STATS, FIELDS, action, rules].join("\n") };
  const levers = leversOf(await load(scenario, {}, files));
  return levers.find(({ name }) => name === "hero").stats.filter((stat) => stat !== "life");
}

test.each([
  ["action: [damage: GOLD]", ["gold"]],
  ["action: [damage: target.gold]", ["gold"]],
  ["action: [{ if: gold > 1, then: [{ do: [damage: 1], repeat: might }] }]", ["gold", "might"]],
  ['action: [damage: "sum(enemies, it.gold)"]', ["gold"]],
  ["action: [let: { count: gold, foe: target }, damage: count + foe.might]", ["gold", "might"]],
  ["turns: { initiative: gold }", ["gold"]],
  ["legal: gold > 0", ["gold"]],
  ["defaultMove: gold", ["gold"]],
  ["aims: { enemy: { among: enemies, priority: it.gold } }", ["gold"]],
  ["triggers: { beforeHit: [gain: { damage: gold }] }", ["gold"]],
  ["rest: [heal: gold]", ["gold"]],
  ["basicMoves: { wait: { when: gold > 1, do: [heal: might] } }", ["gold", "might"]],
  ["reactions: { duck: { worth: gold } }\naction: [react, damage: 1]", ["gold"]],
  ["statuses: { count: { absorbs: gold } }\naction: [give: count]", ["gold"]],
  ["charts: { wealth: [1, 2] }\naction:\n  - damage: wealth[gold]", ["gold"]],
  ["derived: { worth: 2 * gold, rank: worth + 1 }\naction: [damage: rank]", ["gold", "worth", "rank"]],
  ["derived: { worth: 2 * gold }", []],
  ["formulas: { worth: 2 * gold }\naction: [damage: worth]", ["gold"]],
  ["formulas: { worth: 2 * gold }", []],
  ["formulas: { twice(gold): 2 * gold }\naction: [damage: twice(might)]", ["might"]],
  ["formulas: { purseOf(who): who.gold }\naction: [damage: purseOf(target)]", ["gold"]],
  ["procedures: { pay-off: [damage: gold] }\naction: [do: pay-off]", ["gold"]],
  ["procedures: { pay: [damage: gold] }", []],
  ["resources: { gold: { most: gold, cost: move.gold, eachTurn: might } }", ["gold", "might"]],
  ["resources: { coins: gold }\naction: [damage: coins]", ["gold"]],
  ["resources: { coins: gold }\naction: [damage: 1, gain: { coins: might }]", []],
  ["resources: { coins: 0 }\naction: [damage: coins, gain: { target.coins: might }]", ["might"]],
  ["resources: { gold: 0 }\naction: [damage: gold]", []],
  ["resources: { gold: 0 }\naction: [damage: base(gold)]", ["gold"]],
  ["statuses: { rich: { change: { might: might + gold } } }\naction: [give: rich, damage: might]", ["gold", "might"]],
  ["statuses: { rich: { change: { might: might + gold } } }\naction: [give: rich, damage: 1]", []],
  ["action: [damage: move.gold + rules.gold + weapon.gold]", ["weapon"]],
  ['action: [damage: "sum(bag, it.gold)"]', ["bag"]],
  ["action: [{ if: stance == gold, damage: 1 }]", ["stance"]],
  ["description: gold\naction: [{ harm: 1, as: gold }, count: gold, count: { loot: might }]", []],
])("%j reads %j", async (rules, stats) => {
  expect(await readIn(rules)).toEqual(stats);
});

test.each([
  ["its own move's dice", "move.hurt", { hero: "moves: [bribe]" }, ["gold"]],
  ["another's dice", "move.hurt", { other: "moves: [bribe]" }, []],
  ["dice that no rule rolls", "1", { hero: "moves: [bribe]" }, []],
  ["its item's dice", "weapon.edge", { hero: "weapon: purse" }, ["gold", "weapon"]],
  ["the dice of an item that it may draw", "weapon.edge", { loadout: "{ weapon: items }" }, ["gold", "weapon"]],
  ["the dice of a move that it may draw", "move.hurt", { loadout: "{ moves: [bribe] }" }, ["gold"]],
  ["its own tactics", "1", { hero: "tactics: [{ use: hit, when: gold > 1 }]" }, ["gold"]],
  ["another's tactics, of itself", "1", { other: "tactics: [{ use: hit, when: gold > 1 }]" }, []],
  ["another's tactics, of its target", "1", { other: "tactics: [{ use: hit, when: target.gold > 1 }]" }, ["gold"]],
  ["another's aim", "1", { other: "tactics: [{ use: hit, aim: { highest: it.gold } }]" }, ["gold"]],
])("a stat in %s", async (_where, damage, scenario, stats) => {
  expect(await readIn(`action: [damage: ${damage}]`, scenario)).toEqual(stats);
});
