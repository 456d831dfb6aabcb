import { luckOf } from "../generated/luck.js";
import { folderWith, scenarioFile } from "../support/files.js";

const RULES = `apiVersion: 1
stats: { attack: whole, armor: 0, gold: 1, rank: [low, middle, high] }
turns: { initiative: d20 }
action: [{ if: d20 + attack >= 10 + target.armor, damage: d6 + attack }]`;

/** Each costs about what it is worth. */
export function unitsOf(count, seed = 1) {
  const luck = luckOf(seed);
  return Object.fromEntries(
    Array.from({ length: count }, (_, i) => {
      const [life, attack, armor] = [luck.between(20, 50), luck.between(1, 6), luck.between(0, 5)];
      return [`unit${i}`, { life, attack, armor, gold: Math.round(life / 3 + 2 * attack + armor) }];
    }),
  );
}

export const fileOf = (scenario) =>
  scenarioFile({ ruleset: "./game.rules.yaml", ...scenario }, { "game.rules.yaml": RULES });
export const options = (more) => ({ workers: 1, out: folderWith(), ...more });
