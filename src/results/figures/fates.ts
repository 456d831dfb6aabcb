import type { Side } from "../../engine/api/game.js";
import type { FateTally as Fate } from "../../engine/tally/fate.js";
import type { Tally } from "../../engine/tally/tally.js";
import type { FigureName } from "../../scenario/measures.js";
import { type Reading, rateReading } from "./figure.js";

type Sums = Fate["falls"];

/** A sample that holds fewer falls, or fewer fights without one, than this says too little of their spread. */
const LEAST_EVENTS = 30;

/** What became of each archetype on a side, for one fighter in one fight; and the chance that anyone falls. */
export function fateReadings(tally: Tally, side: Side): Reading[] {
  const { fates = [], anyFalls } = tally[side];
  return [
    ...(anyFalls === undefined ? [] : [rateReading({ measure: "anyFalls", side }, anyFalls, tally.fights)]),
    ...fates.filter(({ fighters }) => fighters > 0).flatMap((fate) => readingsOf(fate, side)),
  ];
}

function readingsOf(fate: Fate, side: Side): Reading[] {
  const { archetype: of, fights, fighters, samples } = fate;
  const copies = fighters / fights;
  const mean = ({ measure, what }: FigureName, sums: Sums): Reading => ({
    measure,
    side,
    of,
    ...(what !== undefined && { what }),
    fights,
    value: Number(sums.total) / fighters,
    sd: Math.sqrt(varianceOf(sums, fate)) / copies,
  });
  const rate = (name: FigureName, sums: Sums): Reading => {
    const reading = mean(name, sums);
    // One who is revived may fall again, which is still one fight in which it fell.
    const value = Math.min(1, reading.value);
    const most = Math.sqrt(value * (1 - value));
    const events = Math.min(Number(sums.sampled), samples * copies - Number(sums.sampled)) / copies;
    return { ...reading, value, sd: copies === 1 || events < LEAST_EVENTS ? most : Math.min(most, reading.sd) };
  };
  return [
    rate({ measure: "fallRate" }, fate.falls),
    rate({ measure: "firstFallRate" }, fate.firstFalls),
    rate({ measure: "survivalRate" }, fate.survivals),
    mean({ measure: "damageDealt" }, fate.damageDealt),
    mean({ measure: "lifeTaken" }, fate.lifeTaken),
    mean({ measure: "damageTaken" }, fate.damageTaken),
    mean({ measure: "healing" }, fate.healing),
    { measure: "damagePerRound", side, of, fights, ...perRound(fate) },
    ...fate.counts.map(({ event, figure }) => mean({ measure: "count", what: event }, figure)),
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
