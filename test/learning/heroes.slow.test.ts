import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { load } from "../support/fights.js";
import { ROOT } from "../support/files.js";
import { learnedTally } from "../support/lessons.js";
import { scoreOf } from "./support.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const RULES = { "game.rules.yaml": read("scenarios/custom/heroes.rules.yaml").replace(/^defaultMove: first.*/m, "") };

/** The benchmark's fight, in which only the sides that are `free` have no tactics. */
function heroes(free, fields = {}) {
  const scenario = { ...parse(read("bench/heroes.yaml")), ruleset: "./game.rules.yaml" };
  for (const [side, members] of Object.entries(scenario.teams))
    for (const archetype of members.map((name) => scenario.archetypes[name]))
      Object.assign(archetype, free.includes(side) ? fields : { tactics: archetype.moves });
  return scenario;
}

test.each([
  ["order", "scripted", 0.72],
  ["wild", "scripted", 0.95],
  ["order", "expert", 0.81],
  ["wild", "expert", 0.98],
])("with no tactics, %s at the level %s scores %f or more", async (side, ai, least) => {
  const score = scoreOf(await learnedTally(await load(heroes([side], { ai }), {}, RULES)));
  expect(side === "order" ? score : 1 - score).toBeGreaterThan(least);
});

test("a mirror match of two learned sides is even, and is fought to its end", async () => {
  const fights = 10_000;
  const scenario = await load({ ...heroes(["order"]), matchups: [["order", "order"]] }, {}, RULES);
  const tally = await learnedTally(scenario, fights);
  expect(tally.players).toMatchObject({ a: "learned", b: "learned" });
  expect(Math.abs(scoreOf(tally) - 0.5)).toBeLessThan(4 * Math.sqrt(0.25 / fights));
  expect(tally.draws / fights).toBeLessThan(0.01);
});
