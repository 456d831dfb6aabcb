import { expect, test } from "vitest";
import { loadScenario } from "../../src/scenario/load.js";
import { filesOfRun } from "../distributed/support.js";
import { tallyOf } from "../support/fights.js";
import { scenarioFile } from "../support/files.js";
import { learnedTally } from "../support/lessons.js";
import { gameFile, scoreOf } from "./support.js";

test("a team learns to strike the healer first, where the script never wins that way", async () => {
  const teamsAt = (ai, target = "weakest") =>
    loadScenario(
      gameFile("party", {
        effort: 0.05,
        archetypes: { hero: { life: 26, ai, target }, brute: { life: 20 }, healer: { life: 24, heals: 9 } },
        teams: { heroes: ["hero", "hero"], foes: ["brute", "healer"] },
        matchups: [["heroes", "foes"]],
      }),
    );
  const scripted = scoreOf(tallyOf(await teamsAt("scripted"), "heroes", "foes", 4000));
  const tally = await learnedTally(await teamsAt("expert"), 4000);
  const [brute, healer] = tally.b.fates.map(({ firstFalls }) => firstFalls.total);
  expect(healer / (brute + healer)).toBeGreaterThan(0.9);
  expect(scoreOf(tally)).toBeGreaterThan(scripted + 0.3);
});

test("two experts who must outguess each other settle near the game's value", async () => {
  // Each should pick high a third of the time or block it two thirds, and side A then wins a third.
  const archetypes = { striker: { life: 1 }, blocker: { life: 1 } };
  const file = gameFile("guess", { ai: "expert", archetypes, matchups: [["striker", "blocker"]] });
  expect(Math.abs(scoreOf(await learnedTally(await loadScenario(file))) - 1 / 3)).toBeLessThan(0.04);
});

test("an expert keeps a script that cannot be bettered", async () => {
  const archetypes = { striker: { life: 1, ai: "expert", tactics: ["high"] }, blocker: { life: 1, defense: ["low"] } };
  const scenario = await loadScenario(
    gameFile("guess", { effort: 0.02, archetypes, matchups: [["striker", "blocker"]] }),
  );
  const tally = await learnedTally(scenario, 500);
  expect([scoreOf(tally), tally.learning]).toEqual([1, undefined]);
});

test("a ruleset that fails in practice is named, with no fight to replay", async () => {
  const plugin = `import { defineRuleset, z } from "fairfight/ruleset";
export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({ life: z.number() }),
  moves: () => [{ name: "jab" }, { name: "unfinished" }],
  turn(fighter, fight) {
    const move = fight.chooseMove(fighter, fight.target(fighter));
    if (move.name === "unfinished") throw new Error("not written yet");
    fight.deal(move, fight.target(fighter), 1);
  },
});`;
  const archetypes = { one: { life: 3 }, two: { life: 3 } };
  const file = scenarioFile({ ruleset: "./own.mjs", ai: "expert", archetypes }, { "own.mjs": plugin });
  const error = await filesOfRun(file).catch((thrown) => thrown);
  expect(error.message).toMatch(/^one vs two: .*not written yet.*while its players were learning/s);
  expect(error.fight).toBeUndefined();
});
