import { average, probit } from "simple-statistics";

/** A figure with its confidence interval, 95% unless said otherwise. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** One side's outcomes in one matchup. */
export interface Outcomes {
  readonly fights: number;
  readonly wins: number;
  readonly draws: number;
  /** See `worth`. */
  readonly luck?: number;
}

/**
 * How many independent fights these are worth, where they also share some luck that more of them would not even out.
 * `luck` is the variance of that, as a share of one fight's.
 */
export function worth(fights: number, luck = 0): number {
  return fights / (1 + fights * luck);
}

function atTheirWorth(outcomes: Outcomes): Outcomes {
  const { fights, wins, draws, luck } = outcomes;
  if (!luck) return outcomes;
  const share = worth(fights, luck) / fights;
  return { fights: fights * share, wins: wins * share, draws: draws * share };
}

/** How many standard errors an interval reaches each way, if `count` of them are to hold together (Bonferroni). */
export function zFor(confidence: number, count = 1): number {
  return -probit((1 - confidence) / (2 * count));
}

export const Z95 = zFor(0.95);

/** From so many fights on, a matchup's own spread is within 2% of its variance, on average. */
const FEW_FIGHTS = 50;

export function halfWidth({ low, high }: Estimate): number {
  return (high - low) / 2;
}

/** A 95% interval stretched to reach `z` standard errors each way. */
export function widened({ value, low, high }: Estimate, z: number): Estimate {
  return { value, low: value - ((value - low) * z) / Z95, high: value + ((high - value) * z) / Z95 };
}

/** Wilson's interval for a rate, which stays honest at 0 and 1. */
export function wilson(rate: number, trials: number, z = Z95): Estimate {
  const pull = (z * z) / trials;
  const center = (rate + pull / 2) / (1 + pull);
  const reach = (z * Math.sqrt((rate * (1 - rate) + pull / 4) / trials)) / (1 + pull);
  return { value: rate, low: rate === 0 ? 0 : center - reach, high: rate === 1 ? 1 : center + reach };
}

/** The mean and variance of a fight's worth (1, a half or 0) once `extra` wins and as many losses are imagined. */
function padded({ fights, wins, draws }: Outcomes, extra: number): { fights: number; mean: number; variance: number } {
  const all = fights + 2 * extra;
  const [won, drawn, lost] = [wins + extra, draws, fights - wins - draws + extra];
  const mean = (won + drawn / 2) / all;
  return { fights: all, mean, variance: (won * (1 - mean) ** 2 + drawn * (0.5 - mean) ** 2 + lost * mean ** 2) / all };
}

/**
 * (wins + half the draws) / fights. Draws make a score steadier than a rate, so this is Wilson's interval at the
 * number of fights that would give a rate the same variance. With no draws it is the win rate's.
 */
export function score(outcomes: Outcomes, z = Z95): Estimate {
  const { fights, wins, draws, luck } = outcomes;
  const { mean, variance } = padded(outcomes, (z * z) / 2);
  const trials = worth(fights, luck);
  return wilson((wins + draws / 2) / fights, draws === 0 ? trials : (trials * mean * (1 - mean)) / variance, z);
}

/**
 * The mean score over several matchups, each weighted equally and each a stratum with its own variance. The padding
 * is Price and Bonett's, which keeps the interval open where every fight went one way. For a rate, give no draws.
 */
export function stratifiedScore(strata: readonly Outcomes[], z = Z95): Estimate {
  if (strata.some(({ fights }) => fights < FEW_FIGHTS)) return scoreOfFewFights(strata, z);
  if (strata.length === 1) return score(strata[0], z);
  let [value, center, variance] = [0, 0, 0];
  for (const outcomes of strata) {
    const stratum = padded(atTheirWorth(outcomes), (z * z) / 2 / strata.length);
    value += (outcomes.wins + outcomes.draws / 2) / outcomes.fights;
    center += stratum.mean;
    variance += stratum.variance / stratum.fights;
  }
  const reach = z * Math.sqrt(variance);
  return {
    value: value / strata.length,
    low: Math.max(0, Math.min(value, center - reach)) / strata.length,
    high: Math.min(strata.length, Math.max(value, center + reach)) / strata.length,
  };
}

/**
 * A few fights understate their matchup's variance, and one shows none. What each lacks is made up from the variance
 * of all the fights pooled, which is never too small. The interval is Wilson's at the number of fights that would give
 * a rate that variance, reaching half a fight further each way, since so few can only score in coarse steps.
 */
function scoreOfFewFights(strata: readonly Outcomes[], z: number): Estimate {
  const all = strata.map((outcomes) => ({ ...padded(outcomes, (z * z) / 2 / strata.length), fights: outcomes.fights }));
  const value = average(strata.map(({ fights, wins, draws }) => (wins + draws / 2) / fights));
  const center = average(all.map((stratum) => stratum.mean));
  const pooled = average(all.map((stratum) => stratum.variance + (stratum.mean - center) ** 2));
  const worthOfOne = average(all.map(({ fights }) => 1 / fights)) / strata.length;
  const madeUp = average(all.map(({ fights, variance }) => (variance + pooled / fights) / fights)) / strata.length;
  const trials = (center * (1 - center)) / Math.min(madeUp, pooled * worthOfOne);
  return {
    value,
    low: wilson(Math.max(0, value - worthOfOne / 2), trials, z).low,
    high: wilson(Math.min(1, value + worthOfOne / 2), trials, z).high,
  };
}

/** A sample's size, mean and standard deviation. */
export interface Moments {
  readonly count: number;
  readonly mean: number;
  readonly sd: number;
}

/**
 * The variance of the mean of whole numbers. A sample with no spread may still hide a rare other value, so the
 * variance is at least what z² values one away would have added, as in Wilson's interval.
 */
export function varianceOfMean({ count, sd }: Moments, z = Z95): number {
  return Math.max(sd * sd, (z * z) / count) / count;
}

/**
 * The mean of the means of one or more samples of whole numbers from 0 up. A few values say little of their spread,
 * so there more are imagined, as far from the mean as the mean is from 0: one in each sample, and z² among them all.
 */
export function stratifiedMean(strata: readonly Moments[], z = Z95): Estimate {
  const value = strata.reduce((sum, { mean }) => sum + mean, 0) / strata.length;
  const unseen = ({ count, mean }: Moments): number =>
    count < FEW_FIGHTS ? ((1 + (z * z) / strata.length) * mean ** 2) / count ** 2 : 0;
  const variance = strata.reduce((sum, stratum) => sum + varianceOfMean(stratum, z) + unseen(stratum), 0);
  const reach = (z * Math.sqrt(variance)) / strata.length;
  return { value, low: Math.max(0, value - reach), high: value + reach };
}
