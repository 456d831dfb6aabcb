import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scenarioFile } from "../support/files.js";

/** The file of a scenario for one of the games in games/. */
export function gameFile(game, scenario) {
  const plugin = readFileSync(join(ROOT, "test/learning/games", `${game}.ts`), "utf8");
  return scenarioFile({ ruleset: "./game.ts", ...scenario }, { "game.ts": plugin });
}

/** The same for its rules file, in which moves can be tried. */
export function rulesFile(game, scenario) {
  const rules = readFileSync(join(ROOT, "test/learning/games", `${game}.rules.yaml`), "utf8");
  return scenarioFile({ ruleset: "./game.rules.yaml", ...scenario }, { "game.rules.yaml": rules });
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
