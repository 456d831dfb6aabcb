import type { Side } from "../../engine/api/game.js";
import type { Tally } from "../../engine/tally/tally.js";
import type { Goal } from "../../scenario/goals.js";
import { type Matchup, matchupKey } from "../../scenario/matchups.js";
import { isEffect, isOfCourse, isOutcome } from "../../scenario/measures.js";
import type { PackedMatchup } from "../../scenario/packed-matchup.js";
import type { Draft } from "../../scenario/sides/drafts.js";
import { cardReadings } from "./cards.js";
import { courseReadings } from "./course.js";
import { encounterReadings } from "./encounters.js";
import { fateReadings } from "./fates.js";
import { heldName, keyOfFigure, type Reading, withLuck } from "./figure.js";
import { mapReadings } from "./maps.js";
import { pairReadings } from "./pairs.js";
import { pickReadings, type Slots } from "./picks.js";

/** A scenario's drafts and gauntlets as plain JSON. Each list is absent if it would be empty. */
export interface SpecialSides {
  readonly drafts?: readonly Draft[];
  readonly gauntlets?: readonly { readonly name: string; readonly encounters: readonly string[] }[];
}

/** What a tally does not say of its matchup's sides. */
export interface Makeup {
  readonly slots: Slots;
  /** The side that goes through a gauntlet. */
  readonly carried: Side;
}

/** Larger runs keep only the figures that their goals judge; the rest are in the CSV files. */
export const MOST_MATCHUPS_WITH_FIGURES = 1_225;
/** The same goes for the pairs of a draft of over 20 picks. */
const MOST_PAIRS_KEPT = 400;
/** And for the figures of each status, resource and move. */
const MOST_MATCHUPS_WITH_COURSE = 120;

export function makeupOf({ drafts = [], gauntlets = [] }: SpecialSides, { a, b }: Matchup): Makeup {
  const slotsOf = (side: string): Draft["slots"] => drafts.find(({ name }) => name === side)?.slots ?? [];
  return { slots: { a: slotsOf(a), b: slotsOf(b) }, carried: gauntlets.some(({ name }) => name === a) ? "b" : "a" };
}

export function makeupOfPacked({ a, b }: PackedMatchup): Makeup {
  const slotsOf = ({ slots = [] }: PackedMatchup["a"]): Draft["slots"] =>
    slots.map((slot) => ({ ...slot, from: slot.from.map(({ name }) => name) }));
  return { slots: { a: slotsOf(a), b: slotsOf(b) }, carried: a.encounters ? "b" : "a" };
}

/** Every named figure that the tally holds. Pairs take a model, which costs far more than the rest. */
export function readingsOf(tally: Tally, { slots, carried }: Makeup, withPairs = true): Reading[] {
  const readings = [
    ...pickReadings(tally, slots),
    ...encounterReadings(tally, carried),
    ...fateReadings(tally, "a"),
    ...fateReadings(tally, "b"),
    ...courseReadings(tally, "a"),
    ...courseReadings(tally, "b"),
    ...cardReadings(tally, "a"),
    ...cardReadings(tally, "b"),
    ...mapReadings(tally, "a"),
    ...mapReadings(tally, "b"),
    ...(withPairs ? pairReadings(tally, slots) : []),
  ];
  return withLuck(tally, readings);
}

/** Says which of a matchup's figures stay in memory, in `results.json` and in a baseline. Without detail, only those of goals do. */
export function figureKeeper(
  goals: readonly Goal[],
  matchups: number,
  hasDetail = true,
): (matchup: Matchup, readings: readonly Reading[]) => Reading[] {
  const judged = new Set(
    goals.flatMap((goal) =>
      goal.matchup && !isOutcome(goal) ? matchupKey(goal.matchup) + keyOfFigure(heldName(goal)) : [],
    ),
  );
  const isOfNote = ({ measure, value }: Reading): boolean =>
    !(isOfCourse(measure) || measure === "cannotAct") || (value > 0 && matchups <= MOST_MATCHUPS_WITH_COURSE);
  return (matchup, readings) => {
    const hasFewPairs = readings.filter(({ measure }) => isEffect(measure)).length <= MOST_PAIRS_KEPT;
    return readings.filter(
      (reading) =>
        (hasDetail &&
          matchups <= MOST_MATCHUPS_WITH_FIGURES &&
          (hasFewPairs || !isEffect(reading.measure)) &&
          isOfNote(reading)) ||
        (judged.size > 0 && judged.has(matchupKey(matchup) + keyOfFigure(reading))),
    );
  };
}
