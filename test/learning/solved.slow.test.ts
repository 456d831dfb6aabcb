import { join } from "node:path";
import { expect, test } from "vitest";
import { loadScenario } from "../../src/scenario/load.js";
import { ROOT } from "../support/files.js";
import { learnedTally } from "../support/lessons.js";
import { solveDuel } from "./games/solve-duel.js";
import { gameFile, rulesFile, scoreOf } from "./support.js";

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

const FORMS = { "plug-in": gameFile, "rules file": rulesFile };
const CASES = Object.keys(FORMS).flatMap((form) => DUELS.map(([name, a, b]) => [name, form, a, b]));

async function scoreIn(form, sides, effort = 1) {
  const [first, second] = sides.map(({ script: _, ...fields }) => fields);
  const file = FORMS[form]("duel", { effort, archetypes: { first, second }, matchups: [["first", "second"]] });
  return scoreOf(await learnedTally(await loadScenario(file), form === "plug-in" ? 200_000 : 60_000));
}

const free = (side) => ({ ...side, script: undefined });
const expert = (side) => ({ ...side, ai: "expert" });

function shareOfGain(score, a, b) {
  const [scripted, best] = [solveDuel(a, b), solveDuel(free(a), b)];
  expect(best - scripted).toBeGreaterThan(0.05);
  return (score - scripted) / (best - scripted);
}

test.each(CASES)("with %s in a %s, an expert gets nine tenths of the best reply's gain", async (_, form, a, b) => {
  expect(shareOfGain(await scoreIn(form, [expert(a), b], 0.5), a, b)).toBeGreaterThan(0.9);
});

test.each(DUELS)("with %s, the default gets four fifths of the best reply's gain", async (_, a, b) => {
  expect(shareOfGain(await scoreIn("rules file", [{ ...a, tactics: undefined }, b]), a, b)).toBeGreaterThan(0.8);
});

test.each(CASES)("with %s in a %s, two experts come within 4 points of the game's value", async (_, form, a, b) => {
  const score = await scoreIn(form, [expert(a), expert(b)]);
  expect(Math.abs(score - solveDuel(free(a), free(b)))).toBeLessThan(0.04);
});

test("two experts who must outguess each other round after round come within 4 points of the game's value", async () => {
  const archetypes = { striker: { life: 5 }, blocker: { life: 3 } };
  const file = gameFile("guess", { ai: "expert", archetypes, matchups: [["striker", "blocker"]] });
  const { learning } = await learnedTally(await loadScenario(file), 40_000);
  // Each round is won with a chance of a third, and the striker needs three of seven.
  const value = 1 - (2 ** 7 + 7 * 2 ** 6 + 21 * 2 ** 5) / 3 ** 7;
  for (const { aWins, fights } of learning.learners) expect(Math.abs(aWins / fights - value)).toBeLessThan(0.04);
});

// Neller and Presser (2004): hold at 20 wins 53.47% against itself, and the best reply to it 58.74%.
test("in Pig, an expert who goes first against hold at 20 wins 56.5% or more", async () => {
  const set = ["archetypes.learner={ai: expert}", "matchups=[[learner, hold-at-20]]", "goals=null"];
  const scenario = await loadScenario(join(ROOT, "scenarios/custom/pig.yaml"), { set });
  const score = scoreOf(await learnedTally(scenario, 60_000));
  expect(score).toBeGreaterThan(0.565);
});
