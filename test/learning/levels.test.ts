import { expect, test } from "vitest";
import { loadScenario } from "../../src/scenario/load.js";
import { matchupPacker } from "../../src/scenario/packed-matchup.js";
import { load, mistakesIn, tallyOf } from "../support/fights.js";
import { gameFile, SMALL_DUEL } from "./support.js";

const duel = (more = {}, options = {}) => loadScenario(gameFile("duel", { ...SMALL_DUEL, ...more }), options);
const skills = (scenario) => {
  const { a, b } = matchupPacker(scenario)(scenario.matchups[0]);
  return [a.members[0].skill, b.members[0].skill];
};

/** Each move's share of side A's choices in the first round, where all are legal but `heal`. */
async function firstMoves(more, fights = 20_000) {
  const archetypes = { first: { life: 9, tactics: ["strike"] }, second: { life: 9 } };
  const { choices } = tallyOf(await duel({ archetypes, maxRounds: 1, ...more }), "first", "second", fights).a;
  const shareOf = (move) => choices.reduce((sum, { choice, count }) => sum + (choice === move ? count : 0), 0) / fights;
  return { shareOf, error: 4.5 * Math.sqrt(0.25 / fights) };
}

test("a random player picks every legal choice alike, and no other", async () => {
  const { shareOf, error } = await firstMoves({ ai: "random" });
  for (const move of ["strike", "swing", "wind-up", "guard"])
    expect(Math.abs(shareOf(move) - 0.25)).toBeLessThan(error);
  expect(shareOf("heal")).toBe(0);
});

test("a mistake is any legal choice, the script's own included", async () => {
  const { shareOf, error } = await firstMoves({ mistakes: "40%" });
  expect(Math.abs(shareOf("strike") - 0.7)).toBeLessThan(error);
  expect(Math.abs(shareOf("guard") - 0.1)).toBeLessThan(error);
});

test("a random player spreads its blows over the enemies", async () => {
  const archetypes = { hero: { life: 99, ai: "random" }, frail: { life: 20 }, stout: { life: 30 } };
  const scenario = { archetypes, maxRounds: 1, teams: { pair: ["frail", "stout"] }, matchups: [["hero", "pair"]] };
  const { b } = tallyOf(await loadScenario(gameFile("party", scenario)), "hero", "pair", 10_000);
  const [frail, stout] = b.fates.map(({ damageTaken }) => damageTaken.total);
  expect(Math.abs(frail / (frail + stout) - 0.5)).toBeLessThan(0.025);
});

test("--ai comes before the scenario's level, and an archetype's own before both", async () => {
  const archetypes = { first: { life: 9 }, second: { life: 9, ai: "scripted", mistakes: "5%" } };
  const scenario = await duel({ archetypes, ai: "random", effort: 2 }, { ai: "expert" });
  expect(skills(scenario)).toEqual([
    { ai: "expert", effort: 2 },
    { mistakes: 0.05, effort: 2 },
  ]);
});

test("every way to say a level resolves alike, and scripted leaves no trace", async () => {
  const expert = (await duel({ ai: "expert" })).resolved;
  expect((await duel({ options: { ai: "expert" } })).resolved).toEqual(expert);
  expect((await duel({}, { ai: "expert" })).resolved).toEqual(expert);
  expect((await duel({ ai: "expert" }, { ai: "scripted" })).resolved).toEqual((await duel()).resolved);
});

test("a plug-in's own ai and effort keep their meaning, and the level is then under options", async () => {
  const plugin = `import { defineRuleset, z } from "fairfight/ruleset";
export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({ life: z.number(), ai: z.string(), effort: z.number() }),
  tables: { ai: z.object({ cunning: z.number() }) },
  turn: (fighter, fight) => fight.deal(fighter.moves[0], fight.target(fighter), fighter.sheet.effort),
});`;
  const content = {
    ruleset: "./own.mjs",
    ai: { sly: { cunning: 3 } },
    archetypes: {
      fox: { life: 5, ai: "expert", effort: 500 },
      hen: { life: 5, ai: "sly", effort: 1, options: { ai: "random" } },
    },
  };
  const scenario = await load(content, {}, { "own.mjs": plugin });
  expect(skills(scenario)).toEqual([undefined, { ai: "random" }]);
  expect(scenario.archetypes.get("fox").sheet).toMatchObject({ ai: "expert", effort: 500 });
  const asExperts = await load(content, { ai: "expert" }, { "own.mjs": plugin });
  expect(skills(asExperts)).toEqual([{ ai: "expert" }, { ai: "random" }]);
  expect(asExperts.resolved.ai).toEqual(content.ai);
});

test.each([
  [{ ai: "exprt" }, {}, /ai: .*did you mean "expert"/],
  [{}, { ai: "hard" }, /--ai hard.*random/],
  [{ mistakes: 10 }, {}, /mistakes: .*10%/],
  [{ effort: 0 }, {}, /effort: .*0\.01/],
])("%j with %j is refused by name", async (keys, options, message) => {
  const archetypes = { one: { life: 9, moves: ["cut"] } };
  const mistakes = await mistakesIn(
    { ruleset: "posture", moves: { cut: { damage: 1 } }, archetypes, ...keys },
    options,
  );
  expect(mistakes).toEqual([expect.stringMatching(message)]);
});

test("an entry with against applies only to those archetypes, and a misspelled one is refused", async () => {
  const tactics = [{ use: "swing", against: ["second"] }, "strike"];
  const archetypes = { first: { life: 9, tactics }, second: { life: 9 }, third: { life: 9 } };
  const scenario = await duel({ archetypes });
  const movesAgainst = (other) =>
    tallyOf(scenario, "first", other, 10).a.choices.flatMap(({ choice, count }) => (count > 0 ? [choice] : []));
  expect([movesAgainst("second"), movesAgainst("third")]).toEqual([["swing"], ["strike"]]);
  tactics[0].against = ["secnod"];
  await expect(duel({ archetypes })).rejects.toThrow(/against.*did you mean "second"/);
});
