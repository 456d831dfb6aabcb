import { join } from "node:path";
import { expect, test } from "vitest";
import { Arena } from "../../src/engine/arena.js";
import { loadScenario } from "../../src/scenario/load.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { ROOT } from "../support/files.js";

const FIGHTS = 1_500;

// With a listener the table keeps nothing, so every attack is resolved by the rules and every choice by the tactics.
test.each([
  ["test/cases/critical-beatdown-defaults.json", []],
  ["test/cases/critical-beatdown-settings.json", []],
  ["test/cases/critical-beatdown-teams.json", []],
  ["scenarios/critical-beatdown.yaml", ["matchups=[[tank, mystic], [kickboxer, glass-cannon]]"]],
  [
    "scenarios/critical-beatdown-unlimited.yaml",
    ["matchups=[[boxer, wrestler], [tank, tank]]", "rules.initiative=once"],
  ],
  ["bench/duel.yaml", ["maxRounds=2", "rules.reflexPerAction=7"]],
  ["bench/duel.yaml", ["archetypes.boxer.tactics=[{use: punch, when: injuries == 1 or target.down}, liver-shot]"]],
  [
    "bench/duel.yaml",
    ["rules.furtherInjury=0", "rules.lifeMultiplier=200", "moves.punch.damage=2d6 + 6", "maxRounds=80"],
  ],
])("looking attacks and turns up gives exactly the fights that resolving each one does: %s %j", async (file, set) => {
  const scenario = await loadScenario(join(ROOT, file), { set });
  const fights = set.includes("maxRounds=80") ? FIGHTS / 10 : FIGHTS;
  for (const sides of scenario.matchups) {
    const matchup = prepareMatchup(scenario, sides);
    const resolved = new Arena(matchup, { narrate() {} }).play(1, fights).tally();
    expect(new Arena(matchup).play(1, fights).tally()).toEqual(resolved);
    const remembering = new Arena(matchup);
    remembering.rememberTurns();
    remembering.play(5_000, 100).reuse();
    expect(remembering.play(1, fights).tally()).toEqual(resolved);
  }
});

test("matchups that take turns on one thread keep their own tables", async () => {
  const scenario = await loadScenario(join(ROOT, "bench/duel.yaml"));
  const { a, b } = scenario.matchups[0];
  const matchups = [prepareMatchup(scenario, { a, b }), prepareMatchup(scenario, { a: b, b })];
  const arenas = matchups.map((matchup) => new Arena(matchup));
  expect(arenas.map((arena) => arena.rememberTurns())).toEqual([true, true]);
  for (let first = 1; first < FIGHTS; first += 100) for (const arena of arenas) arena.play(first, 100);
  expect(arenas.map((arena) => arena.tally())).toEqual(
    matchups.map((matchup) => new Arena(matchup, { narrate() {} }).play(1, FIGHTS).tally()),
  );
});

test.each([
  [[], true],
  [["archetypes.boxer.tactics=null"], true],
  [["archetypes.boxer.tactics[0].when=life > 9"], false],
  [["archetypes.boxer.tactics[1].use={punch: 1, liver-shot: 1}"], false],
])("turns are remembered only where tactics follow from the situation: %j", async (set, isRemembered) => {
  const scenario = await loadScenario(join(ROOT, "bench/duel.yaml"), { set });
  expect(new Arena(prepareMatchup(scenario, scenario.matchups[0])).rememberTurns()).toBe(isRemembered);
});
