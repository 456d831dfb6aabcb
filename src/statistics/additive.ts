/** The sets of picks that one side may have, each with its chance. A set has `width` places, and -1 in an empty one. */
export interface Draws {
  readonly picks: number;
  readonly width: number;
  readonly sets: Int16Array;
  readonly chances: Float64Array;
}

/** How a difference in strength becomes a score, and the way back. */
export interface Scale {
  score(difference: number): number;
  difference(score: number): number;
}

const SURELY = 1 - 1e-9;

/** Strengths may add up in points, or in odds, so that a side that wins already has less to gain. */
export const SCALES: readonly Scale[] = [
  {
    score: (difference) => 1 / (1 + Math.exp(-difference)),
    difference: (score) => Math.log(Math.max(1 - SURELY, score) / Math.max(1 - SURELY, 1 - score)),
  },
  { score: (difference) => 0.5 + difference, difference: (score) => score - 0.5 },
];

const GRID = 64;
const MOST_STEPS = 80;
/** Picks that exclude each other are corrected at once, so a whole step would overshoot. */
const STEP = 0.7;
const SETTLED = 1e-6;

/** One side's picks, with the strength of each of its sets placed on an even grid. */
class Strengths {
  readonly ofPick: Float64Array;
  /** The chance that a set has each pick. */
  readonly shares: Float64Array;
  readonly grid = new Float64Array(GRID);
  /** The chance of each point of the grid. */
  readonly mass = new Float64Array(GRID);
  /** The first side's score at each point of the grid, against all that the other side may draw. */
  readonly scores = new Float64Array(GRID);
  private readonly places: Float64Array;

  constructor(readonly draws: Draws) {
    this.ofPick = new Float64Array(draws.picks);
    this.places = new Float64Array(draws.chances.length);
    this.shares = this.sumsByPick(() => 1);
  }

  placeSets(): void {
    const { places, grid, mass, ofPick } = this;
    const { width, sets, chances } = this.draws;
    let [least, most] = [Infinity, -Infinity];
    for (let set = 0; set < places.length; set++) {
      let strength = 0;
      for (let i = set * width; i < (set + 1) * width && sets[i] >= 0; i++) strength += ofPick[sets[i]];
      places[set] = strength;
      least = Math.min(least, strength);
      most = Math.max(most, strength);
    }
    const spacing = (most - least + 1e-9) / (GRID - 1);
    for (let point = 0; point < GRID; point++) grid[point] = least + point * spacing;
    mass.fill(0);
    for (let set = 0; set < places.length; set++) {
      places[set] = (places[set] - least) / spacing;
      this.spread(set, chances[set], mass);
    }
  }

  scoreOf(set: number): number {
    const point = Math.floor(this.places[set]);
    return this.scores[point] + (this.places[set] - point) * (this.scores[point + 1] - this.scores[point]);
  }

  /** For each pick, the sum over the sets that have it of chance times value. */
  sumsByPick(valueOfSet: (set: number) => number): Float64Array {
    const { picks, width, sets, chances } = this.draws;
    const sums = new Float64Array(picks);
    for (let set = 0; set < chances.length; set++) {
      const term = chances[set] * valueOfSet(set);
      for (let i = set * width; i < (set + 1) * width && sets[i] >= 0; i++) sums[sets[i]] += term;
    }
    return sums;
  }

  /** For each pick, the chance of each point of the grid among the sets that have it. */
  massByPick(): Float64Array[] {
    const { picks, width, sets, chances } = this.draws;
    const masses = Array.from({ length: picks }, () => new Float64Array(GRID));
    for (let set = 0; set < chances.length; set++) {
      for (let i = set * width; i < (set + 1) * width && sets[i] >= 0; i++)
        this.spread(set, chances[set] / this.shares[sets[i]], masses[sets[i]]);
    }
    return masses;
  }

  /** Shares a set's chance between the two points around its strength. */
  private spread(set: number, chance: number, onto: Float64Array): void {
    const point = Math.floor(this.places[set]);
    const upper = chance * (this.places[set] - point);
    onto[point] += chance - upper;
    onto[point + 1] += upper;
  }
}

/** What a model expects of the sets that have two picks. */
export interface Expectation {
  readonly score: number;
  /** How many of the sets have both, and the variance of their scores. */
  readonly sets: number;
  readonly variance: number;
}

/**
 * A game in which nothing interacts: each pick has a strength, a side has the sum of its picks', and the difference
 * gives the score. The strengths are those at which every pick scores as it was seen to. All scores are the first side's.
 */
export class AdditiveModel {
  private readonly sides: readonly Strengths[];
  private readonly table = Array.from({ length: GRID }, () => new Float64Array(GRID));
  private edge = 0;

  /** `seen` has, for each side, the score when it had each pick; NaN if it never did. */
  constructor(
    draws: readonly [Draws, Draws],
    overall: number,
    seen: readonly (readonly number[])[],
    private readonly scale: Scale,
  ) {
    this.sides = draws.map((each) => new Strengths(each));
    const gap = (observed: number, expected: number): number => scale.difference(observed) - scale.difference(expected);
    const lastGaps = seen.map((scores) => new Float64Array(scores.length));
    for (let step = 0, motion = Infinity; step < MOST_STEPS && motion > SETTLED; step++) {
      const common = gap(overall, this.settle());
      this.edge += common;
      motion = step === 0 ? Infinity : 0;
      for (const [s, side] of this.sides.entries()) {
        const sums = side.sumsByPick((set) => side.scoreOf(set));
        for (const [pick, share] of side.shares.entries()) {
          if (share === 0 || share > SURELY || Number.isNaN(seen[s][pick])) continue;
          const own = gap(seen[s][pick], sums[pick] / share) - common;
          side.ofPick[pick] += ((s === 0 ? STEP : -STEP) * own) / (1 - share);
          motion = Math.max(motion, Math.abs(own - lastGaps[s][pick]));
          lastGaps[s][pick] = own;
        }
      }
    }
    this.settle();
  }

  /** When that side has both picks, the lower first. Undefined if no set has. */
  together(s: number): (first: number, second: number) => Expectation | undefined {
    const side = this.sides[s];
    const { picks, width, sets, chances } = side.draws;
    const [counts, masses, sums, squares] = [0, 1, 2, 3].map(() => new Float64Array(picks * picks));
    for (let set = 0; set < chances.length; set++) {
      const score = side.scoreOf(set);
      for (let i = set * width; i < (set + 1) * width && sets[i] >= 0; i++) {
        for (let j = set * width; j < i; j++) {
          const cell = Math.min(sets[i], sets[j]) * picks + Math.max(sets[i], sets[j]);
          counts[cell]++;
          masses[cell] += chances[set];
          sums[cell] += chances[set] * score;
          squares[cell] += chances[set] * score * score;
        }
      }
    }
    return (first, second) => {
      const cell = first * picks + second;
      if (counts[cell] === 0) return undefined;
      const score = sums[cell] / masses[cell];
      return { score, sets: counts[cell], variance: Math.max(0, squares[cell] / masses[cell] - score ** 2) };
    };
  }

  /** When the first side has one pick and the second another. */
  opposed(): (first: number, second: number) => number {
    const [ours, theirs] = this.sides.map((side) => side.massByPick());
    const against = theirs.map((mass) => this.table.map((row) => dot(row, mass)));
    return (first, second) => dot(ours[first], against[second]);
  }

  /** Works out the scores from the strengths, and gives the overall one. */
  private settle(): number {
    const [a, b] = this.sides;
    a.placeSets();
    b.placeSets();
    b.scores.fill(0);
    for (const [i, row] of this.table.entries()) {
      for (let j = 0; j < GRID; j++) {
        row[j] = this.scale.score(this.edge + a.grid[i] - b.grid[j]);
        b.scores[j] += a.mass[i] * row[j];
      }
      a.scores[i] = dot(row, b.mass);
    }
    return dot(a.scores, a.mass);
  }
}

function dot(left: ArrayLike<number>, right: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < left.length; i++) sum += left[i] * right[i];
  return sum;
}
