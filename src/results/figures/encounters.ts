import type { Side } from "../../engine/api/game.js";
import type { Tally } from "../../engine/tally/tally.js";
import type { Matchup } from "../../scenario/matchups.js";
import type { Estimate } from "../../statistics/intervals.js";
import { estimateAt, type Reading, rateReading, withLuck } from "./figure.js";

/** How a side fares in one encounter of a gauntlet. */
export interface EncounterResult extends Matchup {
  /** The side that goes through the gauntlet. */
  readonly side: Side;
  /** From 1. */
  readonly encounter: number;
  readonly name: string;
  /** The fights that got this far. */
  readonly reached: number;
  /** Of all fights, so it counts in the encounters before. */
  readonly passRate: Estimate;
  /** Absent if no fight reached it. */
  readonly passRateIfReached?: Estimate;
  /** Life, fighters who are in, and the ruleset's resources: in the fights that got past it, before the rest. */
  readonly left: readonly { readonly name: string; readonly mean: Estimate }[];
}

export function encounterReadings({ encounters = [], fights }: Tally, side: Side): Reading[] {
  return encounters.flatMap(({ reached, passed, left }, i) => {
    const encounter = i + 1;
    const readings = [
      rateReading({ measure: "passRate", side, encounter }, passed, fights),
      rateReading({ measure: "passRateIfReached", side, encounter }, passed, reached),
      ...left.map(({ name: what, sum, squares }): Reading => {
        const value = Number(sum) / passed;
        const sd =
          passed > 1 ? Math.sqrt(Math.max(0, Number(squares) - passed * value ** 2) / (passed - 1)) : Math.abs(value);
        return { measure: "left", side, what, encounter, fights: passed, value, sd };
      }),
    ];
    return readings.filter((reading) => reading.fights > 0);
  });
}

export function encounterResults({ a, b }: Matchup, tally: Tally, side: Side): EncounterResult[] {
  const readings = withLuck(tally, encounterReadings(tally, side));
  return (tally.encounters ?? []).map(({ name, reached }, i) => {
    const [passRate, ifReached, ...left] = readings.filter(({ encounter }) => encounter === i + 1);
    return {
      ...{ a, b, side, encounter: i + 1, name, reached },
      passRate: estimateAt(passRate),
      ...(ifReached && { passRateIfReached: estimateAt(ifReached) }),
      left: left.map((reading) => ({ name: reading.what as string, mean: estimateAt(reading) })),
    };
  });
}
