import * as z from "zod";
import { life, nameIn, whole } from "../../engine/api/fields.js";
import { MOST_DICE } from "./sets.js";

/** The largest bonus, armor or aura. Rolls are mostly worth 10 to 50, so anything near it already decides a fight. */
const MOST_BONUS = 1000;

const HAZARD_NAMES = ["mosquitoes", "birds", "swords", "drowning", "scalding", "lava"] as const;
const HAZARDS = {
  mosquitoes: { dice: 1, modifier: 0, armor: true, freeDefense: true },
  birds: { dice: 2, modifier: 0, armor: true, freeDefense: false },
  swords: { dice: 1, modifier: 15, armor: true, freeDefense: false },
  drowning: { dice: 1, modifier: 5, armor: false, freeDefense: false },
  scalding: { dice: 2, modifier: 0, armor: false, freeDefense: true },
  lava: { dice: 3, modifier: 5, armor: false, freeDefense: false },
};

const signed = (text: string) => whole(-MOST_BONUS, MOST_BONUS).default(0).describe(text);
const amount = (text: string) => whole(0, MOST_BONUS).default(0).describe(text);
const flag = (text: string) => z.boolean().default(false).describe(text);
const pool = (text: string) => whole(1, MOST_DICE).default(1).describe(text);

const skills = z.object({
  initiative: pool("Rolled for turn order every round. It also fills the River."),
  fight: pool("Attacks and blocks unarmed, or with a brutal weapon."),
  melee: pool("Attacks and blocks with an artful weapon."),
  ranged: pool("Attacks and blocks with a ranged weapon."),
  dodge: pool("The defense that needs no weapon."),
  athletics: pool("Stands up, retrieves a weapon, and escapes an entanglement or a grapple."),
  finesse: pool("Escapes an entanglement or a grapple, if it is larger than athletics."),
  hardiness: pool("Shakes off a stun or poison, and resists a hazard."),
  awareness: pool("Notices an ambush."),
  tactics: whole(0, MOST_DICE)
    .default(0)
    .describe("Keeps enemies from standing or rearming, and prepares for a hazard. At 0 it is never rolled."),
});

export const archetype = z.object({
  life: life().describe("The points of damage that put it out."),
  chi: whole(0).default(0).describe("Chi of every color but Jade. It is spent before jade."),
  jade: whole(0).default(0).describe("Jade chi, which pays for anything and alone cures a maiming."),
  aura: amount("The most points of one hit that its Chi Aura cancels, at 1 chi each."),
  river: whole(0, MOST_DICE).default(0).describe("The most dice that it banks from initiative for an attack."),
  armor: amount("Taken off damage rolls against it."),
  lightfoot: amount("The Mobility Bonus, added to dodge and athletics rolls."),
  weakness: amount("Added to the damage roll of a called shot on it."),
  ambush: flag("Each enemy must pass an awareness roll, or be surprised for round 1."),
  blind: flag("Blind from the start, and for good."),
  weapon: nameIn("weapons").optional().describe("With none, it fights unarmed."),
  skills: skills.prefault({}).describe("Final dice pools."),
  moves: z.array(nameIn("moves")).min(1).optional().describe("By default, one plain move named attack."),
});

const move = z.object({
  critical: z
    .enum(["disarm", "disorient", "down", "embarrass", "entangle", "stun", "grapple", "knock-back", "maim"])
    .optional()
    .describe("What a critical hit does."),
  inflicts: z.enum(["burning", "blindness", "poison"]).optional().describe("What any hit does."),
  rounds: whole(1).optional().describe("How long burning (by default 1) or blindness (by default for good) lasts."),
  area: flag("Also attacks every other enemy who stands where the target does."),
  calledShot: whole(30, 40)
    .optional()
    .describe("A difficulty that the attack must also reach. The hit adds the target's weakness to its damage roll."),
});

export const tables = {
  weapons: z.object({
    kind: z.enum(["artful", "brutal", "ranged"]).describe("Artful rolls melee, brutal fight, and ranged ranged."),
    speed: signed("Added to initiative."),
    strike: signed("Added to attacks and blocks."),
    damage: signed("Added to damage rolls."),
    twoHanded: flag("A maimed fighter cannot use it."),
  }),
  moves: move.superRefine((fields, context) => {
    for (const effect of ["critical", "inflicts"] as const) {
      if (fields.calledShot === undefined || fields[effect] === undefined) continue;
      const message = `a called shot has no other effect; remove ${effect} or calledShot`;
      context.addIssue({ code: "custom", path: [effect], message });
    }
  }),
};

const customHazard = z.object({
  dice: whole(1, MOST_DICE).describe("Its damage dice."),
  modifier: signed("Added to its damage roll."),
  armor: flag("Whether armor is taken off its damage roll."),
  freeDefense: flag("Whether everyone resists it with hardiness, at no cost of an action."),
});

export const rules = z.object({
  distance: whole(0, 10_000).default(0).describe("How far apart the sides start, in steps of a round's movement."),
  hazard: z
    .union([z.enum(["none", ...HAZARD_NAMES]), customHazard])
    .transform((given) => {
      if (given === "none") return undefined;
      return typeof given === "string" ? { kind: given, ...HAZARDS[given] } : { kind: "hazard", ...given };
    })
    .prefault("none")
    .describe("What harms every fighter at the start of every round."),
  chiPerRound: whole(0).default(0).describe("What chi and jade each regain every round, up to their start."),
  stackPenalties: flag("Whether all the penalties on a roll add up. By default only the worst counts."),
  criticalMargin: whole(1).default(10).describe("A hit by this much or more is a critical."),
  marginPerDie: whole(1).default(5).describe("A hit earns one damage die, and one more for each this much of margin."),
  damageStep: whole(1).default(5).describe("Each this much of a damage roll is one point."),
});

export type Character = z.output<typeof archetype>;
export type MoveFields = z.output<typeof move>;
export type Rules = z.output<typeof rules>;
export type Tables = typeof tables;
