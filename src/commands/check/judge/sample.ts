import type { Players } from "../../../engine/tally/learning.js";
import type { Reading } from "../../../results/figures/figure.js";
import { kindOfLuck, type Learning } from "../../../results/learning.js";
import type { Provenance } from "../../../results/results.js";
import type { Played } from "../../../results/standings.js";
import type { Lesson } from "../../../runner/lessons/lesson.js";
import { type Matchup, matchupKey } from "../../../scenario/matchups.js";
import { nameOf } from "../../../scenario/measures.js";
import { worth } from "../../../statistics/intervals.js";

export interface Spread {
  readonly mean: number;
  readonly sd: number;
}

/** As much of a matchup's result as a baseline keeps. */
export interface Sample extends Matchup {
  readonly fights: number;
  readonly aWins: number;
  readonly bWins: number;
  readonly draws: number;
  readonly rounds: Spread;
  readonly aDamage: Spread;
  readonly bDamage: Spread;
  readonly learning?: Learning;
  readonly players?: Players;
  readonly dummy?: "a" | "b";
  /** Absent in what version 0.1 stored. */
  readonly figures?: readonly Reading[];
}

/** Samples, with the inputs that they came from: a baseline, or the run that is held against it. */
export interface SampleSet extends Provenance {
  readonly matchups: readonly Sample[];
  /** What was learned to play them, which only a baseline keeps. */
  readonly lessons?: readonly Lesson[];
}

/** A matchup's samples, with the baseline's sides in the order of the run's. */
export interface Pair {
  readonly before: Sample;
  readonly after: Sample;
}

/** Whether both were played by the very same learners, whose luck then cancels. */
export function sharesLesson({ before, after }: Pair): boolean {
  return before.players?.lesson !== undefined && before.players.lesson === after.players?.lesson;
}

/** Both lists, without the luck of learning wherever that cancels, for the interval of a change. */
export function withoutSharedLuck(before: readonly Sample[], after: readonly Sample[]): [Sample[], Sample[]] {
  const against = (samples: readonly Sample[], others: readonly Sample[]): Sample[] => {
    const byKey = new Map(others.map((sample) => [matchupKey(sample), sample]));
    return samples.map((sample) => {
      const other = byKey.get(matchupKey(sample));
      return other && sharesLesson({ before: sample, after: other }) ? luckless(sample) : sample;
    });
  };
  return [against(before, after), against(after, before)];
}

/** A reading's spread holds its sample's luck. */
function luckless({ learning, ...sample }: Sample): Sample {
  const figures = sample.figures?.map((each) => ({
    ...each,
    sd: each.sd * Math.sqrt(worth(each.fights, learning?.[kindOfLuck(each.measure)]) / each.fights),
  }));
  return { ...sample, figures };
}

/** Six decimals are far finer than any noise, and keep a baseline readable. */
function rounded({ mean, sd }: Spread): Spread {
  return { mean: Number(mean.toFixed(6)), sd: Number(sd.toFixed(6)) };
}

export function sampleOf({
  a,
  b,
  fights,
  aWins,
  bWins,
  draws,
  rounds,
  aDamage,
  bDamage,
  learning,
  players,
  dummy,
  figures,
}: Sample): Sample {
  return {
    a,
    b,
    fights,
    aWins,
    bWins,
    draws,
    rounds: rounded(rounds),
    aDamage: rounded(aDamage),
    bDamage: rounded(bDamage),
    ...(learning && { learning }),
    ...(players && { players }),
    ...(dummy && { dummy }),
    ...(figures && { figures: figures.map(roundedReading) }),
  };
}

function roundedReading(reading: Reading): Reading {
  const { side, fights } = reading;
  const { mean: value, sd } = rounded({ mean: reading.value, sd: reading.sd });
  return { ...(side && { side }), ...nameOf(reading), fights, value, sd };
}

export function playedOf(sample: Sample): Played {
  return { ...sample, rounds: { ...sample.rounds, count: sample.fights } };
}

function swapped(sample: Sample): Sample {
  const { a, b, aWins, bWins, aDamage, bDamage, players } = sample;
  const figures = sample.figures?.map(
    (each): Reading => (each.side ? { ...each, side: each.side === "a" ? "b" : "a" } : each),
  );
  return {
    ...sample,
    a: b,
    b: a,
    aWins: bWins,
    bWins: aWins,
    aDamage: bDamage,
    bDamage: aDamage,
    figures,
    ...(players && { players: { ...players, a: players.b, b: players.a } }),
  };
}

/**
 * The baseline's samples by `matchupKey`. Unless side A is special, one that the scenario now lists only the other
 * way round is the same matchup, and is turned to match.
 */
export function aligned(
  samples: readonly Sample[],
  matchups: readonly Matchup[],
  asymmetric: boolean,
): Map<string, Sample> {
  const listed = new Set(matchups.map(matchupKey));
  const stored = new Set(samples.map(matchupKey));
  const turned = samples.map((sample) => {
    const reverse = matchupKey({ a: sample.b, b: sample.a });
    const isSwapped = !asymmetric && !listed.has(matchupKey(sample)) && listed.has(reverse) && !stored.has(reverse);
    return isSwapped ? swapped(sample) : sample;
  });
  return new Map(turned.map((sample) => [matchupKey(sample), sample]));
}
