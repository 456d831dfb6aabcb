import * as z from "zod";
import type { Compiled, Ruleset } from "../engine/api/definition.js";
import { nameIn, type Shape, shapeOf, whole } from "../engine/api/fields.js";
import { TARGET_POLICIES } from "../engine/fight/prepared-matchup.js";
import { LIMITS } from "../limits.js";
import { ownTables, skillFields, skillKeys, withSkill } from "./options.js";
import { SIDE_TABLES, type SideTable } from "./sides/format.js";
import { withSettings } from "./spreadsheet/settings.js";

export const SCENARIO_FORMAT = 1;
export const DEFAULT_FIGHTS = 100_000;
/** For each archetype against a whole roster, which ranks it to within a point. */
export const DEFAULT_FIGHTS_OF_ROSTER = 10_000;

const rate = z.number().min(0).max(1).meta({ "x-kind": "rate" });
const band = (edge: z.ZodNumber): z.ZodOptional<z.ZodArray<z.ZodNumber>> => z.array(edge).length(2).optional();
const names = z.array(z.string()).min(1);
const amount = z.number().min(0);
const effect = z.number().min(-1).max(1).meta({ "x-kind": "rate" });
const seconds = amount.meta({ "x-kind": "time", "x-seconds": true });
const bandsByName = z.record(z.string(), z.array(z.number()).length(2)).optional();

const goal = z.object({
  archetype: z.string().optional().describe('An archetype, team or group, or "*" for each one.'),
  matchup: z.array(z.string()).length(2).optional().describe('Two archetypes, teams or groups, or "*".'),
  item: z.string().optional().describe('An item that a draft draws, a table of them, or "*".'),
  pair: z.array(z.string()).length(2).optional().describe('Two picks of a draft, groups or tables of them, or "*".'),
  encounter: z.string().optional().describe("An encounter of a gauntlet, by number or name; by default each."),
  card: z.string().optional().describe('A card, two of them as in "bash + strike", or "*"; by default each.'),
  map: z.string().optional().describe('One of the maps that are played on, or "*"; by default each.'),
  score: band(rate).describe("The band for (wins + half the draws) / fights."),
  winRate: band(rate).describe("The band for wins / fights."),
  drawRate: band(rate).describe("The band for draws / fights."),
  meanRounds: band(z.number().min(0)).describe("The band for the mean length of a fight."),
  meanSeconds: band(seconds).describe("On a clock, the band for the mean length of a fight."),
  timeToKill: band(seconds).describe("On a clock, the band for the mean length of the fights that the side wins."),
  anyFalls: band(rate).describe("The band for the chance that anyone on the side falls."),
  fallRate: band(rate).describe("The band for the chance that the fighter falls."),
  firstFallRate: band(rate).describe("The band for the chance that the fighter is the first of its side to fall."),
  survivalRate: band(rate).describe("The band for the chance that the fighter is in at the end."),
  damageDealt: band(amount).describe("The band for the damage that the fighter deals in a fight."),
  lifeTaken: band(amount).describe("The same, without overkill."),
  damageTaken: band(amount).describe("The band for the damage that the fighter takes in a fight."),
  healing: band(amount).describe("The band for the life that the fighter gives back in a fight."),
  damagePerRound: band(amount).describe("The band for the damage that the fighter deals in a round."),
  friendlyFire: band(amount).describe("The band for the damage that the fighter does to its own side in a fight."),
  damagePerSecond: band(amount).describe("On a clock, the band for the damage that the fighter deals in a second."),
  healingPerSecond: band(amount).describe("The same for its healing."),
  damagePerSecondOf: bandsByName.describe(
    "For moves, a band for the damage that the fighter deals with each in a second.",
  ),
  cannotAct: band(rate).describe("The band for the share of its time or its turns in which the fighter cannot act."),
  uptime: z
    .record(z.string(), z.array(rate).length(2))
    .optional()
    .describe("For statuses, a band for the share of its time or its turns in which the fighter has each."),
  gained: bandsByName.describe("For resources, a band for what the fighter gains of each in a fight."),
  spent: bandsByName.describe("The same for what it spends or loses."),
  wasted: bandsByName.describe("The same for what it would have gained beyond the most."),
  counts: bandsByName.describe("For events that the ruleset counts, a band for one fighter in one fight."),
  with: band(effect).describe("The band for what the pair gains on one side, beyond what each gives alone."),
  against: band(effect).describe("The band for what the first of the pair gains against the second."),
  passRate: band(rate).describe("The band for the chance to get past the encounter."),
  passRateIfReached: band(rate).describe("The same, among the fights that reach it."),
  drawn: band(amount).describe("The band for how often the fighter draws the card in a fight."),
  played: band(amount).describe("The band for how often it plays the card in a fight."),
  leftInHand: band(amount).describe("The band for how often the card is in its hand when it stops playing."),
  offered: band(amount).describe("The band for how often it is offered the card in a fight."),
  takeRate: band(rate).describe("The band for the chance that it takes the card when that is offered."),
  worth: band(effect).describe("The band for what one copy of the card adds to the score."),
  offerGain: band(effect).describe("The band for what taking the card adds to the score."),
  together: band(effect).describe("The band for what two cards add beyond what each does alone."),
  unmetRate: band(rate).describe("The band for the chance that a fight on the map runs out with no damage dealt."),
  terrainGain: band(effect).describe("The band for the score on the map, less that on open ground."),
  startGain: band(effect).describe("The band for the score, less that with the starting squares traded."),
  left: bandsByName.describe("For life, fighters or a resource, a band for what is left after the encounter."),
});

/** Keys whose names a ruleset may also use for its tables. */
const OF_ROSTER = {
  opponents: z
    .enum(["drawn", "all"])
    .optional()
    .describe(
      "Whether each archetype meets opponents drawn from the whole roster, or every other; by default all, unless those are too many.",
    ),
  price: z.string().optional().describe("The field of an archetype that is its price or its tier."),
};

/** The fields that are the same in every ruleset. */
const scenario = z.object({
  formatVersion: whole(1).default(SCENARIO_FORMAT),
  description: z.string().optional(),
  ruleset: z.string().describe("A built-in ruleset, or the path of a rules file or a plug-in: ./game.rules.yaml"),
  include: z.array(z.string()).optional().describe("Files merged in order under this one, relative to it."),
  seed: whole(0, Number.MAX_SAFE_INTEGER).default(1),
  fights: whole(1, LIMITS.fights)
    .meta({ "x-kind": "count" })
    .optional()
    .describe("For each matchup; 100000 by default."),
  precision: rate
    .min(0.000001)
    .max(0.5)
    .meta({ "x-kind": "rate" })
    .optional()
    .describe("Stop a matchup when its interval's half-width is this small."),
  maxRounds: whole(1, LIMITS.rounds).default(100).describe("A fight is a draw when this round ends."),
  params: z
    .record(z.string().regex(/^[\p{L}\p{N}_]+$/u), z.number())
    .optional()
    .describe("Numbers to use as $name."),
  teams: z
    .record(z.string(), names.max(LIMITS.fightersOnASide))
    .optional()
    .describe("Archetypes that fight as one side."),
  groups: z.record(z.string(), names).optional().describe("Names for several sides, to use in matchups and goals."),
  matchups: z.array(names.max(2)).optional().describe("By default, every pair of different archetypes."),
  goals: z.array(goal).optional().describe("What balanced means here."),
  options: z
    .object({ ...SIDE_TABLES, ...OF_ROSTER })
    .optional()
    .describe("Keys of fairfight's whose names the ruleset may also use."),
});

const condition = z.string().meta({ "x-kind": "condition" });

const entry = z.union([
  z.string(),
  z.object({
    use: z
      .union([z.string(), z.record(z.string(), z.number().min(0).max(1000))])
      .describe("A choice, or choices with weights."),
    against: z
      .array(nameIn("archetypes"))
      .min(1)
      .optional()
      .describe("The entry applies only against these archetypes."),
    when: condition.optional(),
    aim: z
      .union([
        condition,
        z.object({ where: condition.optional(), lowest: condition.optional(), highest: condition.optional() }),
      ])
      .optional()
      .describe("Whom to aim at: weakest, strongest, first, random, a condition, or where, lowest and highest."),
  }),
]);

/** The fields of an archetype that are the same in every ruleset. */
const archetype = z.object({
  extends: z.string().optional().describe("The archetype that this one starts from."),
  abstract: z.boolean().optional().describe("A template, which does not fight."),
  description: z.string().optional(),
  target: z.enum(TARGET_POLICIES).default("weakest").describe("Which enemy it attacks."),
  tactics: z.array(entry).optional().describe("A priority list that picks each move."),
  defense: z.array(entry).optional().describe("A priority list that picks each defense."),
  options: z
    .object({
      memberOf: z
        .string()
        .optional()
        .describe('The side that it is made for. It stays out of default matchups and "*".'),
    })
    .optional()
    .describe("Fields of fairfight's whose names the ruleset may also use."),
});

/** In a game whose default is learned, that picks the enemy too, unless the archetype says whom to pick. */
const ofLearnedGame = archetype.extend({
  target: z
    .enum([...TARGET_POLICIES, "best"])
    .default("best")
    .describe("Which enemy it attacks."),
});

/** Only a game with a map has these. */
const MAP_SHAPES: Record<string, Shape> = {
  maps: {
    type: "object",
    description: "Each map, as rows of marks or as the path of a spreadsheet.",
    additionalProperties: { anyOf: [{ type: "array", items: { type: "string" } }, { type: "string" }], "x-rows": true },
  },
  map: {
    description: "The map that is played on, or several of which one is drawn for each fight.",
    anyOf: [shapeOf(nameIn("maps")), { type: "array", items: shapeOf(nameIn("maps")), minItems: 1 }],
  },
};
const STAND = shapeOf(condition.describe("It walks to the square for which this is highest."));

const DUMMY = shapeOf(
  z.boolean().describe("It does nothing and loses no life, so that a fight against it lasts for maxRounds seconds."),
);

/** The fields of an archetype that come with a map or a clock, unless the game has a stat of that name. */
export function addedFields({ compiled, archetype }: Ruleset): Record<string, Shape> {
  const all = { ...(compiled?.map && { stand: STAND }), ...(compiled?.hasClock && { dummy: DUMMY }) };
  return Object.fromEntries(
    Object.entries(all).filter(([key]) => !Object.hasOwn(shapeOf(archetype).properties ?? {}, key)),
  );
}

export type GoalData = z.output<typeof goal>;
export type EntryData = z.output<typeof entry>;
export type ArchetypeData = z.output<typeof ofLearnedGame> & Readonly<Record<string, unknown>>;

/** A scenario with includes, `--set`, `extends`, params and defaults all applied. It is itself a scenario. */
export type ResolvedScenario = z.output<typeof scenario> & {
  readonly rules: Readonly<Record<string, unknown>>;
  readonly archetypes: Readonly<Record<string, ArchetypeData>>;
  readonly [table: string]: unknown;
};

export const OUR_SCENARIO_KEYS: readonly string[] = [...Object.keys(scenario.shape), "rules", "archetypes"];

/** `defense` is ours only where the ruleset has such a list; elsewhere it may be a stat. */
export function ourArchetypeKeys(ruleset: Ruleset): string[] {
  return [
    ...Object.keys(archetype.shape).filter((key) => key !== "defense" || ruleset.defense),
    ...Object.keys(addedFields(ruleset)),
    ...skillFields(ruleset),
  ];
}

/** The scenario's maps of named entries. Archetypes are last, since they refer to the others. */
export function tablesOf(ruleset: Ruleset): string[] {
  return ["params", ...Object.keys(ruleset.tables ?? {}), "teams", ...ourSideTables(ruleset), "groups", "archetypes"];
}

/** Those that are ours at the top of a scenario, since the ruleset has no table of that name. */
function ourSideTables(ruleset: Ruleset): SideTable[] {
  return (Object.keys(SIDE_TABLES) as SideTable[]).filter((table) => !ownTables(ruleset).includes(table));
}

export function archetypeShape(ruleset: Ruleset): Shape {
  const own = shapeOf(ruleset.archetype);
  const { properties } = shapeOf((ruleset.compiled as Compiled).learning.learnsDefault ? ofLearnedGame : archetype);
  const ours = ourArchetypeKeys(ruleset).map((key) => [key, properties?.[key] ?? addedFields(ruleset)[key]]);
  return withSkill({ ...own, properties: { ...own.properties, ...Object.fromEntries(ours) } }, skillFields(ruleset));
}

/** The shape of a whole scenario of that ruleset. */
export function scenarioShape(ruleset: Ruleset): Shape {
  const tableOf = (entries: Shape): Shape => ({ type: "object", additionalProperties: entries });
  const { properties, required = [] } = shapeOf(scenario);
  const { teams, groups, matchups, goals, options, ...head } = properties as Record<string, Shape>;
  const tables = Object.entries(ruleset.tables ?? {}).map(([name, entries]) => [name, tableOf(shapeOf(entries))]);
  const shape: Shape = {
    type: "object",
    required: [...required, "archetypes"],
    properties: {
      ...head,
      ...(ruleset.compiled?.hasClock && { maxRounds: { ...head.maxRounds, "x-kind": "time", "x-seconds": true } }),
      rules: { ...shapeOf(ruleset.rules ?? z.object({})), default: {} },
      ...(ruleset.compiled?.map && MAP_SHAPES),
      ...Object.fromEntries(tables),
      archetypes: tableOf(archetypeShape(ruleset)),
      teams,
      ...Object.fromEntries(ourSideTables(ruleset).map((table) => [table, options.properties?.[table]])),
      ...Object.fromEntries(
        Object.keys(OF_ROSTER)
          .filter((key) => !ownTables(ruleset).includes(key))
          .map((key) => [key, options.properties?.[key]]),
      ),
      groups,
      matchups,
      goals,
      options,
    },
  };
  return withSettings(withSkill(shape, skillKeys(ruleset)), tablesOf(ruleset));
}
