import * as z from "zod";
import type { Rulebook } from "../../engine/api/definition.js";
import { eachIn, formula, nameIn, whole } from "../../engine/api/fields.js";

export const BIOMETRICS = ["body", "reflex", "mental"] as const;
export const PERKS_OF = {
  body: ["strong", "tough"],
  reflex: ["precise", "quick"],
  mental: ["instinct", "will"],
} as const;
const PERKS = [...PERKS_OF.body, ...PERKS_OF.reflex, ...PERKS_OF.mental] as const;
export const ORIGINS = ["natural", "magic", "science"] as const;
export const CATEGORIES = ["strike", "grapple", "dynamic"] as const;

export type Perk = (typeof PERKS)[number];
export type Category = (typeof CATEGORIES)[number];

/** More free attacks than any turn will see, since one attack in 36 is a botch. */
const UNLIMITED = 100_000_000;

const rank = whole(1, 20);
const adjustment = whole().optional();
const bonuses = z.object({
  attack: adjustment,
  damage: adjustment,
  soak: adjustment,
  initiative: adjustment,
  life: whole(-1e9, 1e9).optional(),
  strikeDefense: adjustment,
  grappleDefense: adjustment,
  dynamicDefense: adjustment,
});

export const archetype = z.object({
  body: rank,
  reflex: rank,
  mental: rank,
  perks: z.array(z.enum(PERKS)).default([]).describe("At most one for each biometric."),
  origin: z.enum(ORIGINS).optional(),
  styles: eachIn("styles", rank).describe("Each style with its rank. The first is the rolled one, and costs nothing."),
  signature: z
    .array(nameIn("moves"))
    .default([])
    .describe("Signature moves, which need their style at rank 4 or more."),
  abilities: eachIn("abilities", rank).prefault({}).describe("Each ability with its rank."),
  bonus: bonuses.default({}).describe("Flat adjustments, for bosses and fine tuning."),
});

export const tables = {
  moves: z.object({
    type: z.enum(["strike", "targeted", "grapple", "dynamic", "rush", "projectile"]),
    damage: formula([...BIOMETRICS, ...PERKS, "rank"])
      .optional()
      .describe("Such as 2d6 + body. With none, it deals none."),
    bonus: whole().default(0).describe("Added to hit."),
    stunCheck: z.boolean().default(false),
    hold: z.boolean().default(false),
    knockdown: z.boolean().default(false),
    edged: z.boolean().default(false).describe("Ignores tough."),
  }),
  styles: z.object({
    moves: z.array(nameIn("moves")).default([]),
    defends: z.array(z.enum(CATEGORIES)).default([]).describe("The defenses that its rank is added to."),
  }),
  abilities: z.object({
    origin: z.enum(ORIGINS).optional().describe("Only fighters of this origin may have it."),
    perRank: bonuses.default({}),
  }),
};

export const rules = z.object({
  freeAttacks: z
    .union([z.literal("unlimited"), whole(0)])
    .transform((cap) => (cap === "unlimited" ? UNLIMITED : cap))
    .prefault("unlimited")
    .describe("The most free attacks that stuns can give in one turn."),
  initiative: z.enum(["each-round", "once"]).default("each-round"),
  reflexPerAction: whole(1).default(3),
  lifeMultiplier: whole(1).default(5).describe("Life is this times STUN."),
  firstInjury: whole(0, 1000).default(3),
  furtherInjury: whole(0, 1000).default(1),
  signatureDamage: z.boolean().default(true).describe("Whether the signature bonus adds to damage too."),
  dynamicSlickPerk: z.enum(["instinct", "quick"]).default("instinct"),
});

export type Character = z.output<typeof archetype>;
export type Bonus = keyof z.output<typeof bonuses>;
export type Rules = z.output<typeof rules>;
export type Tables = typeof tables;
export type Book = Rulebook<Rules, Tables>;
