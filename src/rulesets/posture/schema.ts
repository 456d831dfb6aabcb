import * as z from "zod";
import { formula, life, nameIn, whole } from "../../engine/api/fields.js";

/** With no more actions and hits than this, a round of the largest teams and formulas takes under a second. */
const MOST_IN_A_ROW = 20;

const bonusTo = (what: string) => whole().default(0).describe(`Added to ${what}.`);

export const archetype = z.object({
  life: life().describe("The fighter is out at 0."),
  posture: whole(1).default(10).describe("The fighter is staggered at 0, until its next turn."),
  size: z
    .enum(["humanoid", "monster"])
    .default("humanoid")
    .describe("A plain hit takes half its weight from a humanoid's posture, and all of it from a monster's."),
  attack: bonusTo("the Attack Throw"),
  parry: bonusTo("the Parry Throw"),
  dodge: bonusTo("the Dodge Throw"),
  initiative: bonusTo("the throw for turn order"),
  armorClass: whole().default(10).describe("An Attack Throw under this misses."),
  armor: whole(0).default(0).describe("Taken off the damage of each plain hit."),
  actions: whole(1, MOST_IN_A_ROW).default(1).describe("Attacks in a turn."),
  reactions: whole(0, 1000)
    .optional()
    .describe("Parries and dodges from one turn to the next. By default 1 for a humanoid and 0 for a monster."),
  moves: z.array(nameIn("moves")).min(1).describe("The moves that it knows."),
});

export const tables = {
  moves: z.object({
    damage: formula().describe("Rolled for each hit, such as 2d6 + 2."),
    weight: whole(1)
      .optional()
      .describe("Sets the posture that a hit takes. With none, a plain hit takes half the life lost."),
    hits: whole(1, MOST_IN_A_ROW).default(1).describe("Hits that share one Attack Throw."),
    bonus: bonusTo("the Attack Throw"),
    ranged: z.boolean().default(false).describe("A ranged move cannot be a counterattack."),
    parryable: z.boolean().default(true).describe("Whether it can be parried. Any move can be dodged or blocked."),
    inflicts: z.enum(["burning", "chill"]).optional().describe("The condition that a plain hit leaves."),
  }),
};

export const rules = z.object({
  throw: formula().prefault("d20").describe("The dice of every throw: attack, parry, dodge and initiative."),
  parryCost: whole(0).default(1).describe("The posture that each parried hit costs."),
  postureRecovery: whole(0).default(0).describe("The posture regained at the start of each turn."),
  bracingPersists: z
    .boolean()
    .default(false)
    .describe("A house rule: bracing lasts until an attack is blocked, and not just until the next turn."),
  failedDodgeCostsPosture: z.boolean().default(false).describe("Whether the hits after a failed dodge take posture."),
  staggerRepeatsDamage: z
    .boolean()
    .default(false)
    .describe("Whether a plain hit that staggers deals its rolled damage again, with no armor."),
  burnDamage: formula().prefault("1d4").describe("The life that a burning fighter loses at the start of its turn."),
  chillPenalty: whole(0).default(2).describe("Taken off every throw of a chilled fighter."),
  conditionTurns: whole(1).default(3).describe("How many of its bearer's turns Burning or Chill lasts."),
});

export type Character = z.output<typeof archetype>;
export type Rules = z.output<typeof rules>;
export type Tables = typeof tables;
