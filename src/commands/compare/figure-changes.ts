import { estimateAt, type Reading } from "../../results/figures/figure.js";
import { versus } from "../../results/phrases.js";
import { estimateOf, stratumOf } from "../../results/standings.js";
import { type Matchup, matchupKey } from "../../scenario/matchups.js";
import { type Estimate, Z95, zFor } from "../../statistics/intervals.js";
import { differenceOf } from "../../statistics/significance.js";
import { bestFirst, CHANGE_CONFIDENCE, type Change, NO_CHANGE } from "../check/judge/changes.js";
import { playedOf, type Sample, withoutSharedLuck } from "../check/judge/sample.js";
import type { Compared } from "./comparison.js";

export type MatchupChange = Change & Matchup;

export interface Samples {
  readonly before: readonly Sample[];
  readonly after: readonly Sample[];
  /** By `matchupKey`, those in which the very same fights were played. */
  readonly replayed: ReadonlySet<string>;
}

/** One rate of a matchup. `id` tells which are the same before and after. */
interface Rate {
  readonly id: string | number;
  readonly name: string;
  at(z: number): Estimate;
}

/** The rates of each matchup, with intervals on their changes that hold all together. */
function changesOf({ before, after, replayed }: Samples, ratesOf: (sample: Sample) => Rate[]): MatchupChange[] {
  const ratesIn = (samples: readonly Sample[]): Map<string, Matchup & Rate> =>
    new Map(
      samples.flatMap((sample) =>
        ratesOf(sample).map((rate) => [matchupKey(sample) + rate.id, { a: sample.a, b: sample.b, ...rate }] as const),
      ),
    );
  const [was, is, from, to] = [before, after, ...withoutSharedLuck(before, after)].map(ratesIn);
  const keys = [...new Set([...is.keys(), ...was.keys()])];
  const z = zFor(CHANGE_CONFIDENCE, Math.max(1, keys.length));
  return keys.map((key) => {
    const [x, y, start, end] = [was, is, from, to].map((rates) => rates.get(key));
    const { a, b, name } = (y ?? x) as Matchup & Rate;
    const change =
      start && end && (replayed.has(matchupKey({ a, b })) ? NO_CHANGE : differenceOf(start.at(z), end.at(z)));
    return { a, b, name, ...(x && { before: x.at(Z95) }), ...(y && { after: y.at(Z95) }), ...(change && { change }) };
  });
}

function rateOf(reading: Reading, id: Rate["id"], name: string): Rate {
  return { id, name, at: (z) => estimateAt(reading, z) };
}

export function scoreChanges(samples: Samples): MatchupChange[] {
  return changesOf(samples, (sample) => [
    { id: "", name: versus(sample), at: (z) => estimateOf("score", [stratumOf(playedOf(sample), sample.a)], z) },
  ]);
}

export function pickChanges(samples: Samples): MatchupChange[] {
  const changes = changesOf(samples, ({ figures = [] }) =>
    figures.flatMap((reading) =>
      reading.measure === "score" && reading.of !== undefined ? rateOf(reading, reading.of, reading.of) : [],
    ),
  );
  const order = new Map(changes.map((change, place) => [matchupKey(change), place]));
  const placeOf = (change: MatchupChange): number => order.get(matchupKey(change)) ?? 0;
  return changes.sort((x, y) => placeOf(x) - placeOf(y) || bestFirst(x, y));
}

export function encounterChanges(samples: Samples, named: NonNullable<Compared["encounters"]>): MatchupChange[] {
  const names = new Map(named.toReversed().map((each) => [matchupKey(each) + each.encounter, each.name]));
  return changesOf(samples, (sample) =>
    (sample.figures ?? []).flatMap((reading) => {
      const { measure, encounter = 0 } = reading;
      const name = `${encounter}. ${names.get(matchupKey(sample) + encounter) ?? "encounter"}`;
      return measure === "passRate" ? rateOf(reading, encounter, name) : [];
    }),
  );
}
