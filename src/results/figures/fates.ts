import type { Side } from "../../engine/api/game.js";
import type { FateTally as Fate } from "../../engine/tally/fate.js";
import type { Tally } from "../../engine/tally/tally.js";
import type { Measure } from "../../scenario/measures.js";
import { type Reading, rateReading } from "./figure.js";

type Sums = Fate["falls"];

/** A sample that holds fewer falls, or fewer fights without one, than this says too little of their spread. */
const LEAST_EVENTS = 30;

/** What became of each archetype on a side, for one fighter in one fight; and the chance that anyone falls. */
export function fateReadings(tally: Tally, side: Side): Reading[] {
  const { fates = [], anyFalls } = tally[side];
  const readings = anyFalls === undefined ? [] : [rateReading({ measure: "anyFalls", side }, anyFalls, tally.fights)];
  for (const fate of fates) if (fate.fighters > 0) readings.push(...readingsOf(fate, side));
  return readings;
}

function readingsOf(fate: Fate, side: Side): Reading[] {
  const { archetype: of, fights, fighters, samples } = fate;
  const copies = fighters / fights;
  const meanOf = (sums: Sums): number => Number(sums.total) / fighters;
  const sdOf = (sums: Sums): number => Math.sqrt(varianceOf(sums, fate)) / copies;
  const reading = (measure: Measure, value: number, sd: number): Reading => ({ measure, side, of, fights, value, sd });
  const mean = (measure: Measure, sums: Sums): Reading => reading(measure, meanOf(sums), sdOf(sums));
  const rate = (measure: Measure, sums: Sums): Reading => {
    // One who is revived may fall again, which is still one fight in which it fell.
    const value = Math.min(1, meanOf(sums));
    const most = Math.sqrt(value * (1 - value));
    const events = Math.min(Number(sums.sampled), samples * copies - Number(sums.sampled)) / copies;
    return reading(measure, value, copies === 1 || events < LEAST_EVENTS ? most : Math.min(most, sdOf(sums)));
  };
  const count = ({ event: what, figure }: Fate["counts"][number]): Reading => ({
    measure: "count",
    side,
    of,
    what,
    fights,
    value: meanOf(figure),
    sd: sdOf(figure),
  });
  const { value, sd } = perRound(fate);
  return [
    rate("fallRate", fate.falls),
    rate("firstFallRate", fate.firstFalls),
    rate("survivalRate", fate.survivals),
    mean("damageDealt", fate.damageDealt),
    mean("lifeTaken", fate.lifeTaken),
    mean("damageTaken", fate.damageTaken),
    mean("healing", fate.healing),
    ...(fate.course?.rates ? [] : [reading("damagePerRound", value, sd)]),
    ...(fate.friendlyFire ? [mean("friendlyFire", fate.friendlyFire)] : []),
    ...fate.counts.map(count),
  ];
}

/** A variance that comes from few fights is itself in doubt, so it is widened about as Student's t would. */
function widening(samples: number): number {
  return (samples + 6) / Math.max(1, samples - 1);
}

/** The variance from fight to fight. The mean is of all fights, but the spread is known only from the sampled ones. */
function varianceOf({ total, sampled, squares }: Sums, { fights, samples }: Fate): number {
  const mean = Math.abs(Number(total)) / fights;
  if (samples < 2) return mean * Math.max(1, 4 * mean);
  // What the sample missed altogether comes up in about one of so many fights at most.
  if (Number(squares) === 0) return mean * Math.max(1, mean * samples);
  const sampleMean = Math.abs(Number(sampled)) / samples;
  const variance = Math.max(0, Number(squares) / samples - sampleMean ** 2) * widening(samples);
  // The variance of something rare goes with how often it happens, which all the fights tell better than the sample.
  const isRare = variance > sampleMean ** 2 && sampleMean > 0;
  return isRare ? (variance * mean) / sampleMean : variance;
}

/** A ratio of two totals, whose variance is that of the damage less what the rounds explain (the delta method). */
function perRound(fate: Fate): Pick<Reading, "value" | "sd"> {
  const { damageDealt: dealt, rounds, dealtByRounds, fights, samples } = fate;
  const meanRounds = Number(rounds.total) / fights;
  if (meanRounds === 0) return { value: 0, sd: 0 };
  const value = Number(dealt.total) / Number(rounds.total);
  const squares = Number(dealt.squares) - 2 * value * Number(dealtByRounds) + value ** 2 * Number(rounds.squares);
  const variance = samples < 2 ? varianceOf(dealt, fate) : (Math.max(0, squares) / samples) * widening(samples);
  return { value, sd: Math.sqrt(variance) / meanRounds };
}
