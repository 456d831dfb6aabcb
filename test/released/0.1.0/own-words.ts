// Takes ai, drafts, gauntlets and statuses for its own tables, fields, settings and variables.
import { defineRuleset, eachIn, formula, life, nameIn, whole, z } from "fairfight/ruleset";
import { mend } from "./lib/mend.js";
import type { Purse } from "./lib/purse.js";
// import { mend } from "./lib/old-mend.js";

export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({
    life: life(),
    ai: nameIn("ai"),
    drafts: eachIn("drafts", whole(0)).prefault({}),
    gauntlets: z.array(nameIn("gauntlets")),
    statuses: z.array(nameIn("statuses")).default([]),
  }),
  rules: z.object({ ai: whole().default(0) }),
  tables: {
    ai: z.object({ cunning: whole() }),
    drafts: z.object({ heals: whole(0) }),
    gauntlets: z.object({ damage: formula(), aim: whole().default(0), cost: whole(0).default(0), cooldown: whole(0).default(0) }),
    statuses: z.object({ guard: whole() }),
  },
  sheet: (archetype, { tables }) => ({
    ...archetype,
    ai: tables.ai.get(archetype.ai).cunning,
    drafts: [...archetype.drafts].reduce((sum, [name, count]) => sum + count * tables.drafts.get(name).heals, 0),
    statuses: archetype.statuses.reduce((sum, name) => sum + tables.statuses.get(name).guard, 0),
  }),
  moves: (sheet, { tables }) => sheet.gauntlets.map((name) => tables.gauntlets.get(name)),
  state: (sheet): Purse => ({ drafts: sheet.drafts, gauge: 0 }),
  events: ["falls"],
  amounts: ["healing"],
  variables: {
    ai: (fighter) => fighter.sheet.ai,
    drafts: (fighter) => fighter.state.drafts,
    gauntlets: (fighter) => fighter.moves.length,
    statuses: (fighter) => fighter.sheet.statuses,
    gauge: (fighter) => fighter.state.gauge,
    encounter: (_fighter, _other, fight) => fight.round % 2,
    chance: (fighter) => fighter.life % 3,
    min: (fighter) => fighter.life % 2,
  },
  defense: { choices: ["stand", "duck"] },
  turn(fighter, fight) {
    fighter.state.gauge++;
    fighter.amounts.healing.add(mend(fighter, fight));
    const target = fight.target(fighter);
    const move = fight.chooseMove(fighter, target);
    if (!move) return;
    const needed = fight.chooseDefense(target, fighter) === "duck" ? 5 : 3;
    const hits = fight.dice.die(6) + move.sheet.aim + fighter.sheet.ai + fight.rules.ai >= needed;
    fight.deal(move, target, hits ? Math.max(0, fight.dice.roll(move.sheet.damage) - target.sheet.statuses) : 0);
    if (target.isOut) target.events.falls++;
  },
});
