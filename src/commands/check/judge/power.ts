import { probit } from "simple-statistics";
import { LIMITS } from "../../../limits.js";
import type { Tolerances } from "../../../results/tolerance.js";
import { wilson, zFor } from "../../../statistics/intervals.js";
import { rateDistance } from "../../../statistics/significance.js";
import { rarestPick } from "./figure-shifts.js";
import type { Sample } from "./sample.js";
import { RATES, strictestFigureZ, strictestZ } from "./shifts.js";

/** The least chance of catching a shift in a rate of twice its tolerance. */
const POWER = 0.99;
const Z_POWER = probit(POWER);
/** A baseline's rates are estimates, so each is taken at its least favorable within so many standard errors. */
const Z_DOUBT = zFor(0.99);
/** The same for a baseline that is yet to be played, wide enough to hold whatever that one finds and then doubts. */
const Z_DOUBT_AHEAD = 8;
/** Beyond this many times the baseline's fights, a run adds next to nothing: the noise left is the baseline's. */
const MOST_TIMES_BASELINE = 20;
/** About as many named figures as a large draft has. Ten times as many would ask a tenth more fights. */
const MOST_FIGURES = 1_000;

/** As much of a sample as its power depends on. */
export type Counts = Pick<Sample, "fights" | "aWins" | "bWins" | "draws" | "figures">;

/** A count of fights rounded up to two digits, as one would type it. */
export function roundedUp(fights: number): number {
  const step = 10 ** Math.max(0, Math.floor(Math.log10(fights)) - 1);
  return Math.ceil(fights / step) * step;
}

/**
 * Whether samples are large enough to catch a shift. The answers rest on the baseline's rates and on the number of
 * fights in the run, never on how those came out, so that noise in a run cannot make it inconclusive.
 */
export class Power {
  private readonly z: number;

  constructor(
    private readonly tolerances: Tolerances,
    private readonly matchups: number,
  ) {
    this.z = strictestZ(matchups);
  }

  /** A baseline is thick enough if it suffices against a run of its own size. */
  suffices(baseline: Counts, runFights = baseline.fights): boolean {
    return this.catchesAll(baseline, Z_DOUBT, baseline.fights, runFights);
  }

  /** The same, where the luck of learning makes the fights of each worth only so many. */
  sufficesAtWorth(baseline: Counts, baselineFights: number, runFights: number): boolean {
    return this.catchesAll(baseline, Z_DOUBT, baselineFights, runFights);
  }

  /** The fights that a run needs against this baseline, or infinity if the baseline is too thin for any. */
  runFights(baseline: Counts): number {
    return leastCount((fights) => this.suffices(baseline, fights), MOST_TIMES_BASELINE * baseline.fights);
  }

  /** The fights that this baseline would need if it went on as it began. */
  grownFights(baseline: Counts): number {
    return leastCount((fights) => this.catchesAll(baseline, Z_DOUBT, fights, fights));
  }

  /** The fights that are sure to do for a fresh baseline of this matchup, and for each run against it. */
  freshFights(sample: Counts): number {
    return leastCount((fights) => this.catchesAll(sample, Z_DOUBT_AHEAD, fights, fights));
  }

  private catchesAll(sample: Counts, doubt: number, baselineFights: number, runFights: number): boolean {
    if (!this.catchesPicks(sample, doubt, baselineFights, runFights)) return false;
    return RATES.every(({ measure, field }) => {
      const tolerance = this.tolerances[measure];
      // A rate and its complement behave alike, and the hardest shift to see is the one that straddles a half.
      const count = Math.min(sample[field], sample.fights - sample[field]);
      const { low, high } = wilson(count / sample.fights, sample.fights, doubt);
      const rates = [Math.min(high, 0.5), Math.max(low, Math.min(high, 0.5 - tolerance))];
      return rates.every((rate) =>
        [2 * tolerance, -2 * tolerance].every((shift) => this.catches(rate, shift, baselineFights, runFights)),
      );
    });
  }

  /** A draft's win rate says little, so its rarest pick must have the power too, at a score near a half. */
  private catchesPicks(sample: Counts, doubt: number, baselineFights: number, runFights: number): boolean {
    const seen = rarestPick(sample);
    if (seen === undefined) return true;
    const share = wilson(seen, sample.fights, doubt).low;
    const { score } = this.tolerances;
    const z = strictestFigureZ(this.matchups * MOST_FIGURES);
    return this.catches(0.5 - Math.min(0.5, score), 2 * score, share * baselineFights, share * runFights, z);
  }

  /** Whether the shift, seen as small as bad luck makes it once in a hundred, is still beyond tolerance and significant. */
  private catches(rate: number, shift: number, baselineFights: number, runFights: number, z = this.z): boolean {
    const shifted = rate + shift;
    if (shifted < 0 || shifted > 1) return true;
    const [ofBaseline, ofRun] = [(rate * (1 - rate)) / baselineFights, (shifted * (1 - shifted)) / runFights];
    const error = Math.sqrt(ofBaseline + ofRun);
    // Counts are whole, which in a small sample can cost half a fight more.
    const loss = Z_POWER * error + 0.5 / Math.min(baselineFights, runFights);
    if (loss >= Math.abs(shift) / 2) return false;
    // Each sample bears the bad luck in proportion to its variance.
    const luck = error === 0 ? 0 : (Math.sign(shift) * loss) / error ** 2;
    const baseline = { rate: rate + luck * ofBaseline, fights: baselineFights };
    return rateDistance(baseline, { rate: shifted - luck * ofRun, fights: runFights }) >= z;
  }
}

/** The least round count up to about `most` that is enough, or infinity. */
function leastCount(isEnough: (fights: number) => boolean, most: number = LIMITS.fights): number {
  let [tooFew, enough] = [0, Math.min(roundedUp(most), LIMITS.fights)];
  if (!isEnough(enough)) return Number.POSITIVE_INFINITY;
  while (roundedUp(tooFew + 1) < roundedUp(enough)) {
    const middle = Math.ceil(Math.sqrt((tooFew + 1) * (enough - 1)));
    if (isEnough(middle)) enough = middle;
    else tooFew = middle;
  }
  return roundedUp(enough);
}
