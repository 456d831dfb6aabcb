import { join } from "node:path";
import { expect, test } from "vitest";
import { Arena } from "../../src/engine/arena.js";
import { lineupOf } from "../../src/scenario/contest.js";
import { loadScenario } from "../../src/scenario/load.js";
import { ROOT } from "../support/files.js";

const FIGHTS = 1_500;

// With a listener the table keeps nothing, so every attack is resolved by the rules and every choice by the tactics.
test.each([
  ["test/cases/critical-beatdown-defaults.json", []],
  ["test/cases/critical-beatdown-settings.json", []],
  ["test/cases/critical-beatdown-teams.json", []],
  ["scenarios/critical-beatdown.yaml", ["matchups=[[tank, mystic], [kickboxer, glass-cannon]]"]],
  ["bench/duel.yaml", ["archetypes.boxer.tactics=[{use: punch, when: injuries == 1 or target.down}, liver-shot]"]],
  [
    "bench/duel.yaml",
    ["rules.furtherInjury=0", "rules.lifeMultiplier=200", "moves.punch.damage=2d6 + 6", "maxRounds=80"],
  ],
])("looking attacks up gives exactly the fights that resolving each one does: %s %j", async (file, set) => {
  const scenario = await loadScenario(join(ROOT, file), { set });
  const fights = set.includes("maxRounds=80") ? FIGHTS / 10 : FIGHTS;
  for (const matchup of scenario.matchups) {
    const lineup = lineupOf(scenario, matchup);
    const resolved = new Arena(lineup, { narrate() {} }).play(1, fights).frame.tally();
    expect(new Arena(lineup).play(1, fights).frame.tally()).toEqual(resolved);
  }
});
