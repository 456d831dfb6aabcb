import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ExpertArena } from "../../src/engine/learning/expert-arena.js";
import { LEARNERS, train } from "../../src/engine/learning/training.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { ROOT, scenarioFile } from "../support/files.js";

/** The file of a scenario for one of the games in games/. */
export function gameFile(game, scenario) {
  const plugin = readFileSync(join(ROOT, "test/learning/games", `${game}.ts`), "utf8");
  return scenarioFile({ ruleset: "./game.ts", ...scenario }, { "game.ts": plugin });
}

export const SMALL_DUEL = {
  maxRounds: 60,
  archetypes: {
    first: { life: 12, potions: 1, tactics: [{ use: "heal", when: "life <= 4" }, "strike"] },
    second: { life: 10, potions: 1, tactics: [{ use: "heal", when: "life <= 4" }, "strike"] },
  },
  matchups: [["first", "second"]],
};

export function scoreOf({ fights, draws, a }) {
  return (a.wins + draws / 2) / fights;
}

/** Learns and plays a scenario's first matchup in this thread. With fewer `learners`, those stand in for the rest. */
export function expertTally(scenario, { effort = 1, fights = 20_000, learners = 1, start = undefined } = {}) {
  const matchup = prepareMatchup(scenario, scenario.matchups[0]);
  const own = Array.from({ length: learners }, (_, learner) => train(matchup, { learner, effort, start }));
  const trainings = Array.from({ length: LEARNERS }, (_, i) => own[i % learners]);
  return { ...new ExpertArena(matchup, trainings).play(1, fights).tally(), trainings };
}
