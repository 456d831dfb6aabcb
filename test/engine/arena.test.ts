import { join } from "node:path";
import { expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { parseOverride } from "../../src/scenario/compose/overrides.js";
import { loadScenario, openScenario } from "../../src/scenario/load.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { ROOT } from "../support/files.js";

const FIGHTS = 600;

test.each([
  ["test/cases/critical-beatdown-teams.json", []],
  ["scenarios/critical-beatdown.yaml", ["matchups=[[tank, mystic], [kickboxer, glass-cannon]]"]],
  ["scenarios/critical-beatdown-unlimited.yaml", ["matchups=[[tank, tank]]", "rules.initiative=once"]],
  ["bench/duel.yaml", ["maxRounds=2", "rules.reflexPerAction=7"]],
  ["bench/duel.yaml", ["archetypes.boxer.tactics=[{use: punch, when: injuries == 1 or target.down}, liver-shot]"]],
])("fights are the same when told, and when the matchup's numbers are compiled in: %s %j", async (file, set) => {
  const scenario = await loadScenario(join(ROOT, file), { set });
  for (const sides of scenario.matchups) {
    const matchup = prepareMatchup(scenario, sides);
    const told = openArena(matchup, { narrate() {} })
      .play(1, FIGHTS)
      .tally();
    const arena = openArena(matchup);
    expect(arena.play(1, FIGHTS).tally()).toEqual(told);
    expect(arena.know("fights").play(5_000, 100).reuse().play(1, FIGHTS).tally()).toEqual(told);
  }
});

test.each([
  ...["heroes", "cards", "clash", "skirmish"].map((name) => `bench/${name}.yaml`),
  ...["heroes", "d20-party", "cards", "monsters"].map((name) => `scenarios/custom/${name}.yaml`),
])(
  "a module that knows all that can happen in its fights plays the same ones, whatever was played before: %s",
  async (file) => {
    const scenario = await loadScenario(join(ROOT, file));
    const matchup = prepareMatchup(scenario, scenario.matchups.at(-1));
    const plain = openArena(matchup).play(1, FIGHTS).tally();
    const arena = openArena(matchup).play(5_000, 1).know("fights");
    // A tally plays the controls beside its fights, in a module of their own.
    arena.play(6_000, 50).tally();
    expect(arena.reuse().play(1, FIGHTS).tally()).toEqual(plain);
  },
);

test.each([
  [
    "bench/heroes.yaml",
    ["archetypes.knight.attack=170", "moves.bash.status=slow", "archetypes.priest.moves=[mend, raise, strike]"],
  ],
  ["bench/duel.yaml", ["archetypes.boxer.body=6", "moves.slam.damage=3d6 + body + strong", "maxRounds=2"]],
])("variants of %s that share a module each keep their own numbers", async (file, changes) => {
  const source = await openScenario(join(ROOT, file), {});
  const matchups = [[], ...changes.map((change) => [parseOverride(change, "--set")]), []].map((overrides) => {
    const scenario = resolveScenario(source, overrides);
    return prepareMatchup(scenario, scenario.matchups[0]);
  });
  const tallies = matchups.map((matchup) => openArena(matchup).play(1, 200).tally());
  expect(new Set(tallies.map((tally) => JSON.stringify(tally))).size).toBe(changes.length + 1);
  const arenas = matchups.map((matchup) => openArena(matchup).play(1, 1).know("variants"));
  expect(arenas.map((arena) => arena.reuse().play(1, 200).tally())).toEqual(tallies);
});

test.each(["bench/duel.yaml", "bench/d20-duel.yaml"])(
  "matchups of %s that take turns on one thread keep apart",
  async (file) => {
    const scenario = await loadScenario(join(ROOT, file));
    const { a, b } = scenario.matchups[0];
    const matchups = [prepareMatchup(scenario, { a, b }), prepareMatchup(scenario, { a: b, b })];
    const arenas = matchups.map((matchup) => openArena(matchup));
    for (let first = 1; first < FIGHTS; first += 100) for (const arena of arenas) arena.play(first, 100);
    expect(arenas.map((arena) => arena.tally())).toEqual(
      matchups.map((each) => openArena(each).play(1, FIGHTS).tally()),
    );
  },
);
