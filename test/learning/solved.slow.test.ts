import { join } from "node:path";
import { expect, test } from "vitest";
import { loadScenario } from "../../src/scenario/load.js";
import { ROOT } from "../support/files.js";
import { solveDuel } from "./games/solve-duel.js";
import { expertTally, gameFile, scoreOf } from "./support.js";

const HEALS = { use: "heal", when: "life <= 4" };
const heals = ({ life, potions }) => life <= 4 && potions > 0;

const WINDER = {
  tactics: [HEALS, { use: "strike", when: "charge > 0" }, "wind-up"],
  script: (own) => (heals(own) ? "heal" : own.charge > 0 ? "strike" : "wind-up"),
};
const GUARDER = {
  tactics: [HEALS, { use: "guard", when: "target.charge > 0 and life > 8" }, "strike"],
  script: (own, other) => (heals(own) ? "heal" : other.charge > 0 && own.life > 8 ? "guard" : "strike"),
};
const STRIKER = { tactics: [HEALS, "strike"], script: (own) => (heals(own) ? "heal" : "strike") };

const DUELS = [
  ["a guard against wind-ups", { life: 12, potions: 1, ...WINDER }, { life: 14, potions: 1, ...GUARDER }],
  ["a blow that takes three wind-ups", { life: 20, windUps: 3, ...STRIKER }, { life: 24, windUps: 3, ...STRIKER }],
];

async function expertScore(sides, levels, effort) {
  const [first, second] = sides.map(({ script: _, ...fields }, i) => ({ ...fields, ai: levels[i] }));
  const file = gameFile("duel", { archetypes: { first, second }, matchups: [["first", "second"]] });
  return scoreOf(expertTally(await loadScenario(file), { effort }));
}

const free = (side) => ({ ...side, script: undefined });

test.each(DUELS)("with %s, an expert gets nine tenths of the best reply's gain", async (_, a, b) => {
  const [scripted, best] = [solveDuel(a, b), solveDuel(free(a), b)];
  const share = ((await expertScore([a, b], ["expert", "scripted"], 0.5)) - scripted) / (best - scripted);
  expect(best - scripted).toBeGreaterThan(0.05);
  expect(share).toBeGreaterThan(0.9);
});

test.each(DUELS)("with %s, two experts come within 4 points of the game's value", async (_, a, b) => {
  const score = await expertScore([a, b], ["expert", "expert"], 1);
  expect(Math.abs(score - solveDuel(free(a), free(b)))).toBeLessThan(0.04);
});

// Neller and Presser (2004): hold at 20 wins 53.47% against itself, and the best reply to it 58.74%.
test("in Pig, an expert who goes first against hold at 20 wins 56.5% or more", async () => {
  const set = ["archetypes.learner={ai: expert}", "matchups=[[learner, hold-at-20]]", "goals=null"];
  const scenario = await loadScenario(join(ROOT, "scenarios/custom/pig.yaml"), { set });
  const score = scoreOf(expertTally(scenario, { fights: 60_000 }));
  expect(score).toBeGreaterThan(0.565);
});
