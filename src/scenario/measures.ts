/** What a matchup's outcomes alone tell. These are also the figures of a standing. */
export const OUTCOME_MEASURES = ["score", "winRate", "drawRate", "meanRounds"] as const;
/** Of one fighter in one fight. */
export const FATE_MEASURES = [
  "fallRate",
  "firstFallRate",
  "survivalRate",
  "damageDealt",
  "lifeTaken",
  "damageTaken",
  "healing",
  "damagePerRound",
  "friendlyFire",
] as const;
export const ENCOUNTER_MEASURES = ["passRate", "passRateIfReached"] as const;
/** What two picks give beyond what each gives alone, on one side or on opposite sides. */
export const RELATIONS = ["with", "against"] as const;

/** Of one kind of card: how often for one fighter in one fight, and what it or a pair adds to a side's score. */
export const CARD_COUNTS = ["drawn", "played", "leftInHand", "offered"] as const;
export const CARD_WORTHS = ["worth", "offerGain", "together"] as const;
export const CARD_MEASURES = [...CARD_COUNTS, "takeRate", ...CARD_WORTHS] as const;

/** Of a side on one map. A goal writes the first as `score`. */
export const MAP_MEASURES = ["mapScore", "terrainGain", "startGain", "unmetRate"] as const;

/** On a clock: of a side, and of a fighter. */
export const LENGTHS = ["meanSeconds", "timeToKill"] as const;
export const PER_SECOND = ["damagePerSecond", "healingPerSecond"] as const;
export const FLOWS = ["gained", "spent", "wasted"] as const;
/** Of a fighter, and one of its statuses, resources or moves. */
export const COURSE_MEASURES = ["uptime", ...FLOWS, "damagePerSecondOf"] as const;

export type OutcomeMeasure = (typeof OUTCOME_MEASURES)[number];
export type FateMeasure = (typeof FATE_MEASURES)[number];
export type Relation = (typeof RELATIONS)[number];
export type Measure =
  | OutcomeMeasure
  | FateMeasure
  | Relation
  | (typeof ENCOUNTER_MEASURES)[number]
  | (typeof CARD_MEASURES)[number]
  | (typeof MAP_MEASURES)[number]
  | (typeof LENGTHS | typeof PER_SECOND | typeof COURSE_MEASURES)[number]
  | "cannotAct"
  | "anyFalls"
  | "count"
  | "left";

/** Which figure of a side in a matchup is meant. Goals, baselines and the searches all name figures so. */
export interface FigureName {
  readonly measure: Measure;
  /** The archetype or item whose figure it is. Without it, the figure is the whole side's. */
  readonly of?: string;
  /** The event that is counted, the resource that is left, the second pick of a pair, a card, a map, a status or a move. */
  readonly what?: string;
  /** From 1. */
  readonly encounter?: number;
}

/** The name alone, with its members always in one order. */
export function nameOf({ measure, of, what, encounter }: FigureName): FigureName {
  return {
    measure,
    ...(of !== undefined && { of }),
    ...(what !== undefined && { what }),
    ...(encounter !== undefined && { encounter }),
  };
}

/** Whether wins, draws and lengths are all that it takes to work the figure out. */
export function isOutcome(name: FigureName): boolean {
  return name.of === undefined && (OUTCOME_MEASURES as readonly string[]).includes(name.measure);
}

/** A pick belongs to a matchup, since either side may draw it. */
export function isOfPick({ measure, of }: FigureName): boolean {
  return of !== undefined && (measure === "score" || isEffect(measure));
}

export function isOfCard(measure: string): boolean {
  return (CARD_MEASURES as readonly string[]).includes(measure);
}

export function isOfMap(measure: string): boolean {
  return (MAP_MEASURES as readonly string[]).includes(measure);
}

export function isOfCourse(measure: string): boolean {
  return (COURSE_MEASURES as readonly string[]).includes(measure);
}

export function isLength(measure: string): boolean {
  return (LENGTHS as readonly string[]).includes(measure);
}

/** The name of two cards as one figure has it. */
export function pairOfCards(...cards: readonly string[]): string {
  return cards.toSorted().join(" + ");
}

/** Whether it is a difference of scores, which is shown in points. */
export function isDifference(measure: string): boolean {
  return isEffect(measure) || ([...CARD_WORTHS, "terrainGain", "startGain"] as string[]).includes(measure);
}

/** Of a pair of picks. */
export function isEffect(measure: string): measure is Relation {
  return measure === "with" || measure === "against";
}

const RATES: ReadonlySet<string> = new Set([
  ...["score", "winRate", "drawRate", "anyFalls", "fallRate", "firstFallRate", "survivalRate"],
  ...ENCOUNTER_MEASURES,
  ...RELATIONS,
  ...CARD_WORTHS,
  ...MAP_MEASURES,
  "takeRate",
  "uptime",
  "cannotAct",
]);

/** Whether it is shown as a percentage, and its changes in points. */
export function isRate(measure: string): boolean {
  return RATES.has(measure);
}

/** The least and the most that a figure can be. No fight is shorter than a round, and only a ruleset's own amounts go below zero. */
export function rangeOf(measure: Measure): [least: number, most: number] {
  if (isRate(measure)) return [isDifference(measure) ? -1 : 0, 1];
  const least = measure === "meanRounds" ? 1 : measure === "count" || measure === "left" ? -Infinity : 0;
  return [least, Infinity];
}
