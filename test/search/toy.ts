import { dirname, join } from "node:path";
import { scenarioFile } from "../support/files.js";

/** A game that is cheap to play. Nothing reads `lore`, an `aim` over 16 is doubtful, and a `curse` ends in an error. */
export const TOY = `
import { defineRuleset, formula, life, nameIn, whole, z } from "fairfight/ruleset";
export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({
    life: life(),
    aim: whole(1, 20),
    damage: formula().prefault("1d6"),
    lore: whole(0, 9).default(3),
    curse: z.boolean().default(false),
    moves: z.array(nameIn("moves")).default(["jab"]),
  }),
  tables: { moves: z.object({ bonus: whole().default(0) }) },
  sheet(archetype, { warn }) {
    if (archetype.aim > 16) warn(["aim"], "is over 16");
    return archetype;
  },
  moves: (sheet, { tables }) => sheet.moves.map((name) => tables.moves.get(name)),
  turn(fighter, fight) {
    const target = fight.target(fighter);
    const move = fight.chooseMove(fighter, target);
    const roll = fight.dice.die(20);
    if (fighter.sheet.curse && roll === 20 && fight.round === 4) throw new Error("the curse strikes");
    const damage = roll <= fighter.sheet.aim ? fight.dice.roll(fighter.sheet.damage) + move.sheet.bonus : 0;
    fight.deal(move, target, Math.max(0, damage));
  },
});
`;

export const ROSTER = `# Three who are not even.
ruleset: ./toy.mjs
params: { edge: 1 }
moves:
  jab: {}
  hook: { bonus: $edge }
archetypes:
  ant: { life: 8, aim: 10 } # the weakest
  bee: { life: 12, aim: 12 }
  cat: { life: 14, aim: 12, moves: [hook, jab] }
`;

/** A fresh scenario of the toy game, and a folder for its reports. */
export function toy(text = ROSTER, others = {}) {
  const file = scenarioFile(text, { "toy.mjs": TOY, ...others });
  return { file, out: join(dirname(file), "out"), workers: 1 };
}

/** Runs a task, and gives its results with its warnings and the number of fights that it played. */
export async function watched(task, { file, ...options }, ...more) {
  const warnings = [];
  let fights = 0;
  const onProgress = (progress) => {
    fights = progress.fights;
  };
  const results = await task(file, ...more, { ...options, onProgress, onWarning: (text) => warnings.push(text) });
  return { results, warnings, fights };
}

/** The standard error of a score over so many fights, at most. */
export function errorOf(fights) {
  return 0.5 / Math.sqrt(fights);
}
