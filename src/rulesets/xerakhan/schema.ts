import * as z from "zod";
import { formula, life, nameIn, whole } from "../../engine/api/fields.js";
import { type DamageType, POINTS, type Point, TIERS, TYPES } from "./charts.js";

const POINT_NAMES = Object.keys(POINTS) as Point[];
const point = z.enum(POINT_NAMES);
const percent = whole(0, 100);

function byKey<Key extends string, Value>(keys: readonly Key[], value: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, Value>;
}

const byType = z.object(byKey(TYPES, () => whole().optional())).default({});

export const archetype = z.object({
  life: life().describe("The fighter is out at 0."),
  guard: whole(0).default(0).describe("The game's defense: a pool that takes damage before life, and never refills."),
  speed: whole().default(0).describe("The fastest acts first."),
  accuracy: whole().default(0).describe("Percentage points added to its chance to hit."),
  evasion: whole().default(0).describe("Percentage points taken off the chance to hit it."),
  feats: byType.describe("Added to the damage that it deals, by type. May be negative."),
  flaws: byType.describe("Added to the damage that it takes, by type. May be negative."),
  majjyckFocus: z.array(point).default([]).describe("Its Majjyck is hypercritical at these points."),
  majjyckWeakness: z.array(point).default([]).describe("Majjyck is hypercritical on it at these points."),
  moves: z.array(nameIn("moves")).min(1).describe("The moves that it knows."),
});

const effect = z.object({
  kind: z
    .enum(["burn", "stun", "weaken"])
    .describe("A burn takes life each turn, a stun takes the attack, and a weaken lowers the damage dealt."),
  turns: whole(1).default(1).describe("How many of the target's turns it lasts."),
  amount: whole(1).default(1).describe("The life that a burn takes, or the damage that a weaken takes off."),
});

const move = z.object({
  type: z.enum(TYPES).describe("Sets the hypercritical points, and how the damage meets guard."),
  tier: z
    .enum(TYPES.flatMap((type) => Object.keys(TIERS[type])))
    .optional()
    .describe("Sets the base damage of a majjyck, martial or melee move."),
  damage: formula().optional().describe("Base damage, such as 2 or 1d4 + 1, in place of the tier's."),
  aim: point.default("torso").describe("Sets the chance to hit, and whether the strike is critical."),
  effect: effect.optional().describe("What a critical or hypercritical Majjyck strike leaves on the target."),
});

/** What is wrong with a tier for a move of that type, if anything. */
function tierMistake(type: DamageType, tier: string | undefined): string | undefined {
  const tiers = Object.keys(TIERS[type]);
  if (tier === undefined || tiers.includes(tier)) return undefined;
  return tiers.length > 0
    ? `${tier} is not a ${type} tier; choose from ${tiers.join(", ")}`
    : `a ${type} move has no tier; state its damage instead`;
}

function withBaseDamage({ type, tier, damage, aim, effect }: z.output<typeof move>, context: z.RefinementCtx) {
  const reject = (field: string, message: string): void => context.addIssue({ code: "custom", path: [field], message });
  if (effect && type !== "majjyck") reject("effect", `only a majjyck move may have an effect, and this one is ${type}`);
  const mistake = tierMistake(type, tier);
  const ofTier = tier === undefined ? undefined : TIERS[type][tier];
  if (mistake !== undefined) reject("tier", mistake);
  else if (damage === undefined && ofTier === undefined) {
    const tiers = Object.keys(TIERS[type]);
    if (tier === undefined && tiers.length > 0)
      reject("tier", `is missing; choose from ${tiers.join(", ")}, or state damage`);
    else reject("damage", `is missing; every ${tier ?? type} move states its own, such as 2 or 1d4 + 1`);
  }
  return { type, tier, aim, effect, damage: damage ?? formula().parse(ofTier ?? 0) };
}

export const tables = { moves: move.transform(withBaseDamage) };

export const rules = z
  .object({
    hitChance: z
      .object(byKey(POINT_NAMES, (name) => percent.default(POINTS[name].chance)))
      .prefault({})
      .describe("The chance to hit each point, in percent, before accuracy and evasion."),
    minChance: percent.default(5).describe("No attack has a lower chance to hit, in percent."),
    maxChance: percent.default(95).describe("No attack has a higher chance to hit, in percent."),
    headStrike: z
      .enum(["hypercritical", "critical"])
      .default("hypercritical")
      .describe("What a Martial, Melee, Skill or Tech strike to the head is. The game lists it under both."),
  })
  .superRefine(({ minChance, maxChance }, context) => {
    if (minChance <= maxChance) return;
    context.addIssue({ code: "custom", path: ["minChance"], message: `${minChance} is over maxChance, ${maxChance}` });
  });

export type Character = z.output<typeof archetype>;
export type Effect = z.output<typeof effect>;
export type Rules = z.output<typeof rules>;
export type Tables = typeof tables;
