import { join } from "node:path";
import { expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { loadScenario } from "../../src/scenario/load.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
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
    expect(arena.knowNumbers().play(5_000, 100).reuse().play(1, FIGHTS).tally()).toEqual(told);
  }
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
