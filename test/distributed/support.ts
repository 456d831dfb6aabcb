import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../../src/commands/run/run.js";
import { folderWith, ROOT } from "../support/files.js";

export const ROSTER = join(ROOT, "scenarios/critical-beatdown.yaml");
export const DUEL = join(ROOT, "bench/duel.yaml");

/** Every file of a folder, by name. */
export function filesIn(...path) {
  const folder = join(...path);
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** The files that a run writes: on one thread here, unless it is given a queue. */
export async function filesOfRun(file, options = {}) {
  const out = folderWith();
  await run(file, { out, workers: options.queue ? undefined : 1, ...options });
  return filesIn(out);
}

/** A plug-in in which each turn deals a d6. `before` is code to run first in every turn, and `top` as it loads. */
export function brawl(before = "", top = "") {
  return `import { defineRuleset, z } from "fairfight/ruleset";
${top}
export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({ life: z.number() }),
  turn(fighter, fight) {
    ${before}
    fight.deal(fighter.moves[0], fight.target(fighter), fight.dice.die(6));
  },
});
`;
}

export const BRAWLERS = `description: |
  Three brawlers,
  on two lines.
ruleset: ./brawl.mjs
fights: 1001
archetypes:
  small: { life: 10 }
  middling: { life: 12 }
  large: { life: 14 }
goals:
  - { archetype: "*", score: [30%, 70%] }
`;
